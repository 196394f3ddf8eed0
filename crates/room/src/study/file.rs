//! A match's record, or a dropped file in any supported format. The room keeps neither, so each question reads it again.

use qipai_catalog::{Reader, game_info, read_lines};
use qipai_engine::{Lang, Message, Record, Seat, message};
use qipai_files::Lines;
use qipai_parts::{ImportedHand, Playable, RefereedHand, Sitting, numbered_seat};

use super::review::Digests;
use super::{Ask, Hand, Question};
use crate::cast::Cast;
use crate::players::is_model;
use crate::seating::Sitter;
use crate::wire::{Json, raw};
use crate::work::Cancellation;

/// Answers once it is known how many hands there are.
type Found<'a> = Box<dyn FnOnce(u64) -> Result<Json, Message> + 'a>;

struct Picker<'a> {
    wanted: u64,
    question: &'a Question,
    lang: Lang,
    cancellation: &'a Cancellation,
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
    cancellation: &Cancellation,
) -> Result<Json, Message> {
    let mut picker = Picker {
        wanted,
        question,
        lang,
        cancellation,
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

impl<'a> Picker<'a> {
    fn play<G: Playable>(&mut self, reading: &ImportedHand<G>) -> Result<RefereedHand<G>, Message> {
        let mut played = self.sitting.play(&reading.record)?;
        played.fault = played.fault.or(reading.fault.clone());
        Ok(played)
    }

    /// The seats that the question is about. It is never empty.
    fn seats<G: Playable>(&self, record: &Record<G>, played: &RefereedHand<G>) -> Result<Vec<Seat>, Message> {
        let seats = played.start.game().seats();
        match &self.question.seat {
            Some(number) => Ok(vec![numbered_seat(seats, number)?]),
            None => self.sitting.seats_of(record, seats, self.question.player.as_deref()),
        }
    }

    /// A hand that cannot be opened, or that the player is not in, has no digest.
    fn digest<G: Playable>(&mut self, number: u64, reading: &ImportedHand<G>) -> Result<(), Message> {
        let Ok(played) = self.play(reading) else { return Ok(()) };
        for seat in self.seats(&reading.record, &played).unwrap_or_default() {
            self.digests.add(number, &reading.record, &played, seat, self.lang, self.cancellation)?;
        }
        Ok(())
    }

    fn open<G: Playable>(&mut self, number: u64, reading: &ImportedHand<G>) -> Result<Found<'a>, Message> {
        let Picker { question, cancellation, .. } = *self;
        let played = self.play(reading)?;
        let seat = match self.seats(&reading.record, &played) {
            Ok(seats) => seats[0],
            // A hand without the file's own player can still be watched.
            Err(_) if question.player.is_none() && question.seat.is_none() => Seat(0),
            Err(absent) => return Err(absent),
        };
        if question.ask == Ask::Player {
            let key = qipai_parts::player_key(&reading.record, seat);
            return Ok(Box::new(move |_| Ok(raw(&key))));
        }
        let cast = cast(&reading.record, played.start.game().seats(), self.lang)?;
        Ok(Box::new(move |of| {
            Hand { played, cast, seat, number, of, formats: Vec::new() }.answer(question, cancellation)
        }))
    }
}

impl Reader for Picker<'_> {
    type Stop = Message;

    fn hand<G: Playable>(&mut self, number: u64, reading: ImportedHand<G>) -> Result<(), Message> {
        self.cancellation.check()?;
        match self.question.ask {
            _ if number < self.wanted => _ = self.sitting.play(&reading.record),
            Ask::Digests if self.digests.is_full::<G>() => _ = self.digests.next.get_or_insert(number),
            Ask::Digests => self.digest(number, &reading)?,
            _ if number == self.wanted => self.found = Some(self.open(number, &reading)),
            _ => {}
        }
        Ok(())
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Result<(), Message> {
        if number == self.wanted {
            self.found = Some(Err(problem));
        }
        self.cancellation.check()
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
