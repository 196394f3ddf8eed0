//! The hands of a file in any supported format, whatever it is called.

use std::path::Path;

use qipai_engine::{Message, Words, message};
use qipai_files::{Lines, RawHand, RecordReader};
use qipai_parts::{ImportedHand, Playable, TextLines};

use crate::{GAMES, GameVisitor, with_game};

/// Lines that may stand before the first hand, such as a title, comments or a mail header.
const MAX_PREAMBLE: usize = 1000;
const PACKED: Words = Words(
    "this file is an archive or a document; unpack it, or save it as text",
    "这是压缩包或文档，请先解压或另存为纯文本",
);
const WIDE: Words =
    Words("this file is in UTF-32; save it as UTF-8", "这个文件是 UTF-32 编码，请另存为 UTF-8");
/// How the files begin that people bring by mistake.
const OTHER_KINDS: [(&[u8], Words); 9] = [
    (b"\x1f\x8b", PACKED),
    (b"PK\x03\x04", PACKED),
    (b"Rar!", PACKED),
    (b"7z\xbc\xaf", PACKED),
    (b"\xd0\xcf\x11\xe0", PACKED),
    (b"%PDF-", PACKED),
    (b"{\\rtf", PACKED),
    (b"\xff\xfe\0\0", WIDE),
    (b"\0\0\xfe\xff", WIDE),
];

/// Is shown each hand in turn, numbered from 1.
pub trait Reader {
    /// Why the reading ended early.
    type Stop: From<Message>;

    fn hand<G: Playable>(&mut self, number: u64, reading: ImportedHand<G>) -> Result<(), Self::Stop>;
    fn unreadable(&mut self, number: u64, game: Option<&str>, problem: Message) -> Result<(), Self::Stop>;
}

/// Holds one hand at a time, and returns how many there were. An error about the whole file names it.
pub fn read_hands<R: Reader>(path: &Path, reader: &mut R) -> Result<u64, R::Stop> {
    Ok(read_lines(Lines::open(path)?, reader)?.map_err(|why| why.in_file(path))?)
}

/// A move that a player keeps in a file, such as a layout.
pub fn load_move<G: Playable>(view: &G::View, mut file: Lines<'_>) -> Result<G::Action, Message> {
    let is_binary = G::SIGNATURES.iter().any(|signature| file.starts_with(signature));
    G::load(view, &if is_binary { file.into_bytes()? } else { file.into_text(64)?.into_bytes() })
}

/// As [`read_hands`], from any source. The inner error is about the whole file.
pub fn read_lines<R: Reader>(mut lines: Lines<'_>, reader: &mut R) -> Result<Result<u64, Message>, R::Stop> {
    if let Some(game) =
        GAMES.iter().find(|game| game.signatures.iter().any(|signature| lines.starts_with(signature)))
    {
        return with_game(game.id, Binary { bytes: lines.into_bytes(), reader })?.map(Ok);
    }
    if let Some((_, why)) = OTHER_KINDS.iter().find(|(signature, _)| lines.starts_with(signature)) {
        return Ok(Err(Message::new(|lang| why.get(lang).into())));
    }
    // A line without end is not text.
    while lines.number() < MAX_PREAMBLE
        && let Some(Ok(line)) = lines.next()
    {
        let is_quoted = line.starts_with('>');
        let unquoted =
            move |line: String| if is_quoted { line.trim_start_matches(['>', ' ']).into() } else { line };
        let line = unquoted(line);
        let game = GAMES.iter().find(|game| (game.recognises)(&line));
        if game.is_some() || RecordReader::recognises(&line) {
            let first = lines.number();
            let rest = lines.map(move |line| line.map(unquoted));
            let lines = Box::new((first..).zip([Ok(line)].into_iter().chain(rest)));
            return match game {
                Some(game) => with_game(game.id, Import { lines, reader })?,
                None => read_records(lines, reader),
            }
            .map(Ok);
        }
    }
    Ok(Err(match lines.number() {
        MAX_PREAMBLE => message!(
            "this is not a game record: none begins in its first {MAX_PREAMBLE} lines",
            "这不是对局记录：前 {MAX_PREAMBLE} 行里没有任何对局的开头"
        ),
        _ => message!("this is not a game record that qipai can read", "这不是 qipai 能读取的对局记录"),
    }))
}

fn read_records<R: Reader>(lines: TextLines<'_>, reader: &mut R) -> Result<u64, R::Stop> {
    let mut records = RecordReader::new(lines);
    let mut number = 0;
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
    hand: Result<ImportedHand<G>, Message>,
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

impl<R: Reader> GameVisitor for Own<'_, '_, R> {
    type Output = Result<(), R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        let mut hand = self.hand.read::<G>();
        if let Ok(reading) = &mut hand {
            G::migrate(&mut reading.record);
        }
        pass_on(self.reader, self.number, hand)
    }
}

struct Import<'a, R> {
    lines: TextLines<'a>,
    reader: &'a mut R,
}

impl<R: Reader> GameVisitor for Import<'_, R> {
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

impl<R: Reader> GameVisitor for Binary<'_, R> {
    type Output = Result<u64, R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        pass_on(self.reader, 1, self.bytes.and_then(|bytes| G::import_binary(&bytes))).map(|()| 1)
    }
}
