//! A match's record, or a dropped file in any supported format. The room keeps neither, so each question reads it again.

use qipai_catalog::{Reader, game_info, read_lines};
use qipai_engine::{Lang, Message, Playable, Reading, Record, Sitting, message, reviewed_seat};
use qipai_files::Lines;

use super::review::Digests;
use super::{Ask, Hand, Question};
use crate::cast::Cast;
use crate::players::is_model;
use crate::seating::Sitter;
use crate::wire::{Json, raw};

/// Answers once it is known how many hands there are.
type Found<'a> = Box<dyn FnOnce(u64) -> Result<Json, Message> + 'a>;

struct Picker<'a> {
    wanted: u64,
    question: &'a Question,
    lang: Lang,
    sitting: Sitting,
    found: Option<Result<Found<'a>, Message>>,
    digests: Digests,
}

/// About hand `wanted`, or for digests the hands from that one on.
pub(crate) fn of_file(
    lines: Lines<'_>,
    wanted: u64,
    question: &Question,
    lang: Lang,
) -> Result<Json, Message> {
    let mut picker = Picker {
        wanted,
        question,
        lang,
        sitting: Sitting::default(),
        found: None,
        digests: Digests::default(),
    };
    let hands = read_lines(lines, &mut picker)??;
    if question.ask == Ask::Digests {
        return Ok(raw(&picker.digests));
    }
    let found =
        picker.found.ok_or_else(|| message!("the file has {hands} hands", "文件里共有 {hands} 局"))?;
    found.map_err(|why| why.at(&message!("hand {wanted}", "第 {wanted} 局")))?(hands)
}

impl Picker<'_> {
    fn open<G: Playable>(
        &mut self,
        number: u64,
        Reading { record, fault }: Reading<G>,
    ) -> Result<Hand<G>, Message> {
        let mut played = self.sitting.play(&record)?;
        played.fault = played.fault.or(fault);
        let seats = played.start.game().seats();
        let seat = reviewed_seat(&record, seats, self.question.player.as_deref())?;
        Ok(Hand {
            played,
            cast: cast(&record, seats, self.lang)?,
            seat,
            number,
            of: number,
            formats: Vec::new(),
        })
    }
}

impl Reader for Picker<'_> {
    type Stop = Message;

    fn hand<G: Playable>(&mut self, number: u64, reading: Reading<G>) -> Result<(), Message> {
        let question = self.question;
        match question.ask {
            _ if number < self.wanted => _ = self.sitting.play(&reading.record),
            Ask::Digests if self.digests.is_full::<G>() => _ = self.digests.next.get_or_insert(number),
            Ask::Digests => self.open(number, reading).iter().for_each(|hand| self.digests.add(hand)),
            _ if number == self.wanted => {
                let answer =
                    |hand: Hand<G>| Box::new(move |of| Hand { of, ..hand }.answer(question)) as Found;
                self.found = Some(self.open(number, reading).map(answer));
            }
            _ => {}
        }
        Ok(())
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Result<(), Message> {
        if number == self.wanted {
            self.found = Some(Err(problem));
        }
        Ok(())
    }
}

fn cast<G: Playable>(record: &Record<G>, seats: usize, lang: Lang) -> Result<Cast, Message> {
    let player = |seat| record.players.get(seat).filter(|name: &&String| !name.is_empty()).cloned();
    let sitters: Vec<Sitter> = (0..seats)
        .map(|seat| Sitter { player: player(seat).unwrap_or("human".into()), person: None })
        .collect();
    let game = game_info(G::ID)?;
    let mut cast = Cast::new(game, &sitters, None, lang);
    // A file's other names are people's.
    let is_person =
        |name: &String| game.players().all(|bot| bot != name) && !is_model(name) && !name.starts_with("cmd:");
    cast.players.iter_mut().filter(|name| is_person(name)).for_each(|name| *name = "human".into());
    Ok(cast)
}
