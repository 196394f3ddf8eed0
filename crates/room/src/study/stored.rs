//! A hand from the database, as one person may see it.

use qipai_catalog::{GameVisitor, game_info, is_human, with_game};
use qipai_engine::{Lang, Message, Record, RecordLine, Seat, Seats, Turn, excerpt, message};
use qipai_parts::{ExportSlot, Playable, RefereedHand, numbered_seat};

use super::{Hand, Question};
use crate::cast::Cast;
use crate::dealer::read_header;
use crate::seating::{OWNER, Sitter};
use crate::store::StoredHand;
use crate::wire::Json;
use crate::work::Cancellation;

const OWN_FORMAT: &str = "qipai";

pub(crate) struct Past {
    pub(crate) game: String,
    pub(crate) hand: StoredHand,
    pub(crate) number: u32,
    /// How many hands the table has to show.
    pub(crate) of: u32,
    /// The number of whoever is asking.
    pub(crate) person: Option<u32>,
    /// It may yet be played on.
    pub(crate) is_current: bool,
}

impl Past {
    fn seat(&self) -> Option<Seat> {
        self.hand
            .sitters
            .iter()
            .position(|sitter| self.person.is_some_and(|me| sitter.is(me)))
            .map(|at| Seat(at as u8))
    }

    /// Without what other people may keep to themselves.
    fn record<G: Playable>(&self) -> Result<Record<G>, Message> {
        let StoredHand { header, sitters, lines, scores, started, .. } = &self.hand;
        let mut record = Record::<G>::open(read_header(header)?)?;
        lines.iter().try_for_each(|line| record.read(RecordLine::parse(line)?))?;
        (record.scores, record.players) = (scores.clone(), sitters.iter().map(Sitter::recorded).collect());
        record.started = jiff::Timestamp::from_second(*started).ok().map(|time| time.to_string());
        if self.person != Some(OWNER) {
            // A provider's complaint may name the owner's account.
            let notes = record.entries.iter_mut().filter_map(|entry| entry.note.as_mut());
            notes.filter_map(|note| note.fallback.as_mut()).for_each(|fallback| fallback.why.clear());
        }
        let people: Seats =
            Seat::all(sitters.len()).filter(|&seat| is_human(&sitters[seat].player)).collect();
        let table = record.referee()?.table;
        if self.is_current && table.turn() != Turn::Over && !people.is_empty() && !G::PERFECT_INFORMATION {
            return Err(message!("the hand is still in play", "本局还没有结束"));
        }
        G::conceal(&mut record, &table, self.seat().map_or(people, |seat| people.without(seat)));
        Ok(record)
    }

    /// The outer error is that the hand cannot be shown, and the inner that the question cannot be answered.
    pub(crate) fn answer(
        &self,
        question: &Question,
        lang: Lang,
        cancellation: &Cancellation,
    ) -> Result<Result<Json, Message>, Message> {
        struct Study<'a>(&'a Past, &'a Question, Lang, &'a Cancellation);

        impl GameVisitor for Study<'_> {
            type Output = Result<Result<Json, Message>, Message>;

            fn run<G: Playable>(self) -> Self::Output {
                let Study(past, question, lang, cancellation) = self;
                let (record, sitters) = (past.record::<G>()?, &past.hand.sitters);
                let seat = match question.seat.as_ref().or(question.player.as_ref()) {
                    Some(number) => numbered_seat(sitters.len(), number)?,
                    None => past.seat().unwrap_or_default(),
                };
                let hand = Hand {
                    played: RefereedHand::new(
                        &record,
                        serde_json::from_value(past.hand.memories.clone()).unwrap_or_default(),
                    )?,
                    cast: Cast {
                        salt: past.number.into(),
                        ..Cast::new(game_info(G::ID)?, sitters, past.seat(), lang)
                    },
                    seat,
                    number: past.number.into(),
                    of: past.of.into(),
                    formats: [OWN_FORMAT].into_iter().chain(G::EXPORTS.iter().copied()).collect(),
                };
                Ok(hand.answer(question, cancellation))
            }
        }

        with_game(&self.game, Study(self, question, lang, cancellation))?
    }

    pub(crate) fn export(&self, format: Option<&str>) -> Result<Vec<u8>, Message> {
        struct Export<'a>(&'a Past, &'a str);

        impl GameVisitor for Export<'_> {
            type Output = Result<Vec<u8>, Message>;

            fn run<G: Playable>(self) -> Self::Output {
                let (record, Export(past, format)) = (self.0.record::<G>()?, self);
                let slot = ExportSlot {
                    number: past.number.into(),
                    alone: true,
                    seat: past.seat().unwrap_or_default(),
                };
                match format {
                    OWN_FORMAT => Ok(record.to_text().into_bytes()),
                    _ if G::EXPORTS.contains(&format) => {
                        G::export(&record, &record.referee()?.table, format, slot)
                    }
                    _ => Err(message!("there is no format `{}`", "没有 `{}` 这种格式", excerpt(format, 20))),
                }
            }
        }

        with_game(&self.game, Export(self, format.unwrap_or(OWN_FORMAT)))?
    }
}
