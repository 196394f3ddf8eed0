//! A match's record, or a dropped file or zip in any supported format. The room keeps neither, so each question reads it
//! again. The hands of a zip are numbered through all its files.

use std::collections::BTreeSet;
use std::path::Path;

use qipai_catalog::{CollectionVisitor, FoundHand, Place, read_collection};
use qipai_engine::{Lang, Message, Record, Seat, message};
use qipai_files::Source;
use qipai_parts::{
    ImportedHand, Json, Playable, PlayerTracker, RefereedHand, numbered_seat, player_name, to_json,
};

use super::hand::{CheckCancelled, StudiedHand};
use super::question::{Ask, Question};
use super::review::{Digests, Whose};
use crate::player_names::PlayerNames;

/// The answer about the wanted hand, which waits until the reader has counted all the hands.
type Found<'a> = Box<dyn FnOnce(u64) -> Result<Json, Message> + 'a>;

/// Is shown every hand of the file in turn. Those before the wanted one are played too, so that bots' memories carry over.
struct HandFinder<'a> {
    wanted: u64,
    question: &'a Question,
    lang: Lang,
    check_cancelled: CheckCancelled<'a>,
    tracker: PlayerTracker,
    found: Option<Result<Found<'a>, Message>>,
    digests: Digests,
    /// The number of the hand that was read last.
    last: u64,
    games: BTreeSet<String>,
    /// Why the first file that gave no hands did not.
    file_problem: Option<Message>,
}

/// Answers a question about hand `wanted`, or for digests about the hands from that one on.
pub fn answer_about_file(
    source: Source<'_>,
    wanted: u64,
    question: &Question,
    lang: Lang,
    check_cancelled: CheckCancelled<'_>,
) -> Result<Json, Message> {
    let mut finder = HandFinder {
        wanted,
        question,
        lang,
        check_cancelled,
        tracker: PlayerTracker::default(),
        found: None,
        digests: Digests::default(),
        last: 0,
        games: BTreeSet::new(),
        file_problem: None,
    };
    let hands = read_collection(source, &mut finder)?;
    if let Some(problem) = finder.file_problem.filter(|_| hands == 0) {
        return Err(problem);
    }
    match question.ask {
        Ask::Digests => return Ok(to_json(&finder.digests)),
        Ask::Count => return Ok(to_json(&hands)),
        Ask::Games => return Ok(to_json(&finder.games)),
        _ => {}
    }
    let found =
        finder.found.ok_or_else(|| message!("the file has {hands} hands", "文件里共有 {hands} 局"))?;
    found.map_err(|why| why.at(&message!("hand {wanted}", "第 {wanted} 局")))?(hands)
}

impl<'a> HandFinder<'a> {
    /// Starts afresh at each file, whose own player may be another.
    fn enter(&mut self, place: Place<'_>, game: Option<&str>) -> Result<(), Message> {
        if place.in_file == 1 {
            self.tracker = PlayerTracker::default();
        }
        self.last = place.overall;
        self.games.extend(game.map(String::from));
        (self.check_cancelled)()
    }

    /// Counts a hand that has no digest, if it lies among those that this answer is about.
    fn skip(&mut self, number: u64, problem: Message) {
        if number >= self.wanted && self.digests.next.is_none() {
            self.digests.skip_hand(problem.at(&message!("hand {number}", "第 {number} 局")).get(self.lang));
        }
    }

    fn play<G: Playable>(&mut self, reading: &ImportedHand<G>) -> Result<RefereedHand<G>, Message> {
        let mut refereed = self.tracker.play(&reading.record)?;
        refereed.fault = refereed.fault.or(reading.fault.clone());
        Ok(refereed)
    }

    /// The seats that the question is about. It is never empty.
    fn seats<G: Playable>(
        &self,
        record: &Record<G>,
        refereed: &RefereedHand<G>,
    ) -> Result<Vec<Seat>, Message> {
        let seats = refereed.start.game().seats();
        match &self.question.seat {
            Some(number) => Ok(vec![numbered_seat(seats, number)?]),
            None => self.tracker.seats_of(record, seats, self.question.player.as_deref()),
        }
    }

    fn is_own<G: Playable>(&self, record: &Record<G>, refereed: &RefereedHand<G>, seat: Seat) -> bool {
        let own = self.tracker.seats_of(record, refereed.start.game().seats(), None);
        own.is_ok_and(|own| own.contains(&seat))
    }

    /// A hand that cannot be opened, or that the player is not in, has no digest.
    fn digest<G: Playable>(&mut self, number: u64, reading: &ImportedHand<G>) -> Result<(), Message> {
        let refereed = match self.play(reading) {
            Ok(refereed) => refereed,
            Err(problem) => {
                self.skip(number, problem);
                return Ok(());
            }
        };
        for seat in self.seats(&reading.record, &refereed).unwrap_or_default() {
            let name = player_name(&reading.record, seat, self.lang);
            let is_own = self.is_own(&reading.record, &refereed, seat);
            let whose = Whose { seat, name, is_own, category: G::category(&reading.record) };
            self.digests.add(number, whose, &refereed, self.lang, self.check_cancelled)?;
        }
        Ok(())
    }

    fn open<G: Playable>(&mut self, number: u64, reading: &ImportedHand<G>) -> Result<Found<'a>, Message> {
        let HandFinder { question, check_cancelled, .. } = *self;
        let refereed = self.play(reading)?;
        let seat = match self.seats(&reading.record, &refereed) {
            Ok(seats) => seats[0],
            // A hand without the file's own player can still be watched.
            Err(_) if question.player.is_none() && question.seat.is_none() => Seat(0),
            Err(absent) => return Err(absent),
        };
        if question.ask == Ask::Player {
            let key = qipai_parts::player_key(&reading.record, seat);
            return Ok(Box::new(move |_| Ok(to_json(&key))));
        }
        let names = PlayerNames::of_record(&reading.record, refereed.start.game().seats(), self.lang)?;
        let is_own = self.is_own(&reading.record, &refereed, seat);
        Ok(Box::new(move |of| {
            question.answer(
                &StudiedHand { refereed, names, seat, is_own, number, of, formats: Vec::new() },
                check_cancelled,
            )
        }))
    }
}

impl CollectionVisitor for HandFinder<'_> {
    type Stop = Message;

    fn hand<G: Playable>(&mut self, place: Place<'_>, found: FoundHand<G>) -> Result<(), Message> {
        self.enter(place, Some(G::ID))?;
        let number = place.overall;
        let reading = found.imported;
        match self.question.ask {
            Ask::Count | Ask::Games => {}
            _ if number < self.wanted => _ = self.tracker.play(&reading.record),
            Ask::Digests if self.digests.next.is_some() => {}
            Ask::Digests if self.digests.is_full::<G>() => self.digests.next = Some(number),
            Ask::Digests if found.is_repeat => {
                _ = self.tracker.play(&reading.record);
                self.digests.repeats += 1;
            }
            Ask::Digests => self.digest(number, &reading)?,
            _ if number == self.wanted => self.found = Some(self.open(number, &reading)),
            _ => {}
        }
        Ok(())
    }

    fn unreadable(&mut self, place: Place<'_>, game: Option<&str>, problem: Message) -> Result<(), Message> {
        self.enter(place, game)?;
        if self.question.ask == Ask::Digests {
            self.skip(place.overall, problem);
        } else if place.overall == self.wanted {
            self.found = Some(Err(problem));
        }
        Ok(())
    }

    fn unreadable_file(&mut self, _: &Path, problem: Message) -> Result<(), Message> {
        // A file just before the wanted hand was counted by the answer before this one, if there was one.
        if (self.wanted == 1 || self.last >= self.wanted) && self.digests.next.is_none() {
            self.digests.skip_file(problem.get(self.lang));
        }
        self.file_problem.get_or_insert(problem);
        (self.check_cancelled)()
    }
}
