//! A hand from the database, as one person may see it.

use qipai_catalog::{GameVisitor, is_human, with_game};
use qipai_engine::{
    Annotation, Lang, Message, Record, RecordLine, Seat, Seats, Step, Table, Turn, excerpt, message,
};
use qipai_llm::Note;
use qipai_parts::{ExportSlot, Json, Judgement, Playable, RefereedHand, numbered_seat, to_json};

use super::hand::{CheckCancelled, StudiedHand};
use super::lesson::Lesson;
use super::question::{Ask, Question};
use crate::dyn_table::read_header;
use crate::error::{Error, Result};
use crate::occupant::Occupant;
use crate::person::OWNER;
use crate::player_names::PlayerNames;
use crate::stored::StoredHand;

pub(super) const OWN_FORMAT: &str = "qipai";

/// A stored hand, together with who is asking about it.
pub struct PastHand {
    pub(crate) game: String,
    pub(crate) hand: StoredHand,
    pub(crate) number: u32,
    /// How many hands the table has to show.
    pub(crate) of: u32,
    /// The number of the person who is asking. A spectator has none.
    pub(crate) person: Option<u32>,
    /// It is the present hand of an open table, and so may yet be played on.
    pub(crate) is_current: bool,
}

impl PastHand {
    /// The seat that the person who is asking had in this hand.
    pub(super) fn seat(&self) -> Option<Seat> {
        self.hand
            .occupants
            .iter()
            .position(|occupant| self.person.is_some_and(|me| occupant.is_person(me)))
            .map(|at| Seat(at as u8))
    }

    pub(super) fn has_no_people(&self) -> bool {
        self.hand.occupants.iter().all(|occupant| !is_human(&occupant.player))
    }

    pub(super) fn lesson<G: Playable>(&self, step: usize, judgement: &Judgement<G>) -> Lesson {
        let Judgement { grade, loss, ref position, .. } = *judgement;
        Lesson {
            hand: self.number,
            started: self.hand.started,
            step,
            grade,
            loss,
            position: position.clone(),
        }
    }

    /// Whether the question is about a move that the asker has already made, in a game whose coach corrects each move
    /// at once. The answer holds only what that seat saw at the time, so it need not wait for the end of the hand.
    fn is_about_own_move<G: Playable>(&self, question: &Question, table: &Table<G>) -> bool {
        let is_own_view = question.seat.is_none() && question.player.is_none();
        let step = table.entries().get(question.step).map(|entry| &entry.step);
        let is_own_move = matches!(step, Some(Step::Act(seat, _)) if self.seat() == Some(*seat));
        G::CORRECTS && question.ask == Ask::Position && is_own_view && is_own_move
    }

    /// The record, without the cards that other people may keep to themselves. An export has no `question`.
    fn record<G: Playable>(&self, question: Option<&Question>) -> Result<Record<G>, Message> {
        let StoredHand { header, occupants, lines, scores, started, .. } = &self.hand;
        let mut record = Record::<G>::open(read_header(header)?)?;
        for line in lines {
            record.read(RecordLine::parse(line)?)?;
        }
        record.scores = scores.clone();
        record.players = occupants.iter().map(Occupant::recorded_name).collect();
        record.started = jiff::Timestamp::from_second(*started).ok().map(|time| time.to_string());
        if self.person != Some(OWNER) {
            // A provider's complaint may name the owner's account.
            for entry in &mut record.entries {
                if let Some(mut note) = Note::of(&entry.note)
                    && let Some(fallback) = &mut note.fallback
                {
                    fallback.why.clear();
                    entry.note = Some(Annotation::new(&note));
                }
            }
        }
        let people: Seats =
            Seat::all(occupants.len()).filter(|&seat| is_human(&occupants[seat].player)).collect();
        record.people = Some(people.iter().collect());
        record.hero = self.seat();
        let table = record.referee()?.table;
        let is_in_play = self.is_current && table.turn() != Turn::Over && !people.is_empty();
        let is_harmless = G::PERFECT_INFORMATION
            || question.is_some_and(|question| self.is_about_own_move(question, &table));
        if is_in_play && !is_harmless {
            return Err(message!("the hand is still in play", "本局还没有结束"));
        }
        G::conceal(&mut record, &table, self.seat().map_or(people, |seat| people.without(seat)));
        Ok(record)
    }

    pub(super) fn open<G: Playable>(
        &self,
        question: &Question,
        lang: Lang,
    ) -> Result<StudiedHand<G>, Message> {
        let record = self.record::<G>(Some(question))?;
        let occupants = &self.hand.occupants;
        let seat = match question.seat.as_ref().or(question.player.as_ref()) {
            Some(number) => numbered_seat(occupants.len(), number)?,
            None => self.seat().unwrap_or_default(),
        };
        let memories = serde_json::from_value(self.hand.memories.clone()).unwrap_or_default();
        let names = PlayerNames::new(occupants, self.seat(), lang);
        Ok(StudiedHand {
            refereed: RefereedHand::new(&record, memories)?,
            names: PlayerNames { talk_seed: self.number.into(), ..names },
            seat,
            is_own: self.seat() == Some(seat),
            number: self.number.into(),
            of: self.of.into(),
            formats: [OWN_FORMAT].into_iter().chain(G::EXPORTS.iter().copied()).collect(),
        })
    }

    /// A hand that cannot be shown yet is a stale request, and a question without an answer an invalid one. A review
    /// of the asker's own moves also gives what is worth keeping of it.
    pub fn answer(
        &self,
        question: &Question,
        lang: Lang,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<(Json, Vec<Lesson>)> {
        struct Study<'a>(&'a PastHand, &'a Question, Lang, CheckCancelled<'a>);

        impl GameVisitor for Study<'_> {
            type Output = Result<(Json, Vec<Lesson>)>;

            fn run<G: Playable>(self) -> Self::Output {
                let Study(past, question, lang, check_cancelled) = self;
                let hand = past.open::<G>(question, lang).map_err(Error::stale)?;
                if question.ask != Ask::Review || !hand.is_own {
                    return Ok((
                        question.answer(&hand, check_cancelled).map_err(Error::invalid)?,
                        Vec::new(),
                    ));
                }
                let (review, judged) = hand.review(question.step, check_cancelled).map_err(Error::invalid)?;
                let lessons = judged.iter().map(|(step, judgement)| past.lesson(*step, judgement));
                Ok((to_json(&review), lessons.collect()))
            }
        }

        with_game(&self.game, Study(self, question, lang, check_cancelled))?
    }

    /// The hand as a file, in qipai's own format unless another is named.
    pub fn export(&self, format: Option<&str>) -> Result<Vec<u8>, Message> {
        self.export_as(format.unwrap_or(OWN_FORMAT), true)
    }

    /// `alone` says whether the file holds only this hand.
    pub(super) fn export_as(&self, format: &str, alone: bool) -> Result<Vec<u8>, Message> {
        struct Export<'a>(&'a PastHand, &'a str, bool);

        impl GameVisitor for Export<'_> {
            type Output = Result<Vec<u8>, Message>;

            fn run<G: Playable>(self) -> Self::Output {
                let record = self.0.record::<G>(None)?;
                let Export(past, format, alone) = self;
                let slot =
                    ExportSlot { number: past.number.into(), alone, seat: past.seat().unwrap_or_default() };
                match format {
                    OWN_FORMAT => Ok(record.to_text().into_bytes()),
                    _ if G::EXPORTS.contains(&format) => {
                        G::export(&record, &record.referee()?.table, format, slot)
                    }
                    _ => Err(message!("there is no format `{}`", "没有 `{}` 这种格式", excerpt(format, 20))),
                }
            }
        }

        with_game(&self.game, Export(self, format, alone))?
    }
}
