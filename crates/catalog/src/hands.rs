//! The hands of a file in any supported format, whatever it is called.

use std::path::Path;

use qipai_engine::{Message, Playable, Reading, TextLines, message};
use qipai_files::{Lines, RawHand, RecordReader};

use crate::{GAMES, Job, with_game};

/// Lines that may stand before the first hand, such as a title, comments or a mail header.
const MOST_PREAMBLE: usize = 1000;

/// Is shown each hand in turn, numbered from 1.
pub trait Reader {
    /// Why the reading ended early.
    type Stop: From<Message>;

    fn hand<G: Playable>(&mut self, number: u64, reading: Reading<G>) -> Result<(), Self::Stop>;
    fn unreadable(&mut self, number: u64, game: Option<&str>, problem: Message) -> Result<(), Self::Stop>;
}

/// Holds one hand at a time, and returns how many there were. An error about the whole file names it.
pub fn read_hands<R: Reader>(path: &Path, reader: &mut R) -> Result<u64, R::Stop> {
    read_lines(Lines::open(path)?, reader)?
        .ok_or_else(|| not_a_record().at(&Message::raw(path.display())).into())
}

pub fn not_a_record() -> Message {
    message!("this is not a game record that qipai can read", "这不是 qipai 能读取的对局记录")
}

/// As [`read_hands`], from any source. `None` if it is in no known format.
pub fn read_lines<R: Reader>(mut lines: Lines<'_>, reader: &mut R) -> Result<Option<u64>, R::Stop> {
    if let Some(game) =
        GAMES.iter().find(|game| game.signatures.iter().any(|signature| lines.starts_with(signature)))
    {
        return with_game(game.id, Binary { bytes: lines.into_bytes(), reader })?.map(Some);
    }
    // A line without end is not text.
    while lines.number() < MOST_PREAMBLE
        && let Some(Ok(line)) = lines.next()
    {
        let game = GAMES.iter().find(|game| (game.recognises)(&line));
        if game.is_some() || RecordReader::recognises(&line) {
            let first = lines.number();
            let lines = Box::new((first..).zip([Ok(line)].into_iter().chain(lines)));
            return match game {
                Some(game) => with_game(game.id, Import { lines, reader })?,
                None => read_records(lines, reader),
            }
            .map(Some);
        }
    }
    Ok(None)
}

fn read_records<R: Reader>(lines: TextLines<'_>, reader: &mut R) -> Result<u64, R::Stop> {
    let (mut records, mut number) = (RecordReader::new(lines), 0);
    while let Some(hand) = records.next_hand() {
        number += 1;
        match hand.and_then(|hand| with_game(&hand.game(), Own { hand, number, reader })) {
            Ok(outcome) => outcome?,
            Err(problem) => reader.unreadable(number, None, problem)?,
        }
    }
    Ok(number)
}

fn pass_on<G: Playable, R: Reader>(
    reader: &mut R,
    number: u64,
    hand: Result<Reading<G>, Message>,
) -> Result<(), R::Stop> {
    match hand {
        Ok(reading) => reader.hand(number, reading),
        Err(problem) => reader.unreadable(number, Some(G::ID), problem),
    }
}

struct Own<'a, 'b, R> {
    hand: RawHand<'a, 'b>,
    number: u64,
    reader: &'a mut R,
}

impl<R: Reader> Job for Own<'_, '_, R> {
    type Output = Result<(), R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        pass_on(self.reader, self.number, self.hand.read::<G>())
    }
}

struct Import<'a, R> {
    lines: TextLines<'a>,
    reader: &'a mut R,
}

impl<R: Reader> Job for Import<'_, R> {
    type Output = Result<u64, R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        G::import(self.lines)
            .try_fold(0, |number, hand| pass_on(self.reader, number + 1, hand).map(|()| number + 1))
    }
}

struct Binary<'a, R> {
    bytes: Result<Vec<u8>, Message>,
    reader: &'a mut R,
}

impl<R: Reader> Job for Binary<'_, R> {
    type Output = Result<u64, R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        pass_on(self.reader, 1, self.bytes.and_then(|bytes| G::import_binary(&bytes))).map(|()| 1)
    }
}
