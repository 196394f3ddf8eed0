//! Reads the hands of a file in any supported format. The game and the format are recognised from the content,
//! never from the file's name.

use std::path::Path;

use qipai_engine::{Message, Words, tr};
use qipai_files::{Lines, RawHand, RecordReader};
use qipai_parts::{ImportedHand, Playable, TextLines};

use crate::games::{GAMES, GameVisitor, with_game};

/// The most lines that may stand before the first hand, such as a title, comments or a mail header.
const MAX_PREAMBLE_LINES: usize = 1000;
/// JSON may take this many lines to reach a key that tells its format.
const MAX_OPENING_LINES: usize = 12;
/// The size limit of a text file that holds one move.
const MAX_MOVE_KIB: usize = 64;
const IS_ARCHIVE: Words = Words(
    "this file is an archive or a document; unpack it, or save it as text",
    "这是压缩包或文档，请先解压或另存为纯文本",
);
const IS_UTF32: Words =
    Words("this file is in UTF-32; save it as UTF-8", "这个文件是 UTF-32 编码，请另存为 UTF-8");
/// The magic bytes of files that people bring by mistake, each with what to do about it.
const UNSUPPORTED: [(&[u8], Words); 9] = [
    (b"\x1f\x8b", IS_ARCHIVE),
    (b"PK\x03\x04", IS_ARCHIVE),
    (b"Rar!", IS_ARCHIVE),
    (b"7z\xbc\xaf", IS_ARCHIVE),
    (b"\xd0\xcf\x11\xe0", IS_ARCHIVE),
    (b"%PDF-", IS_ARCHIVE),
    (b"{\\rtf", IS_ARCHIVE),
    (b"\xff\xfe\0\0", IS_UTF32),
    (b"\0\0\xfe\xff", IS_UTF32),
];

/// A visitor for a file's hands. Exactly one of its methods is called for each hand, in order, with numbers from 1. An
/// error from either ends the reading.
pub trait HandVisitor {
    /// Why the reading ended early.
    type Stop: From<Message>;

    /// Takes a hand that was parsed, wholly or up to a fault. The referee has not checked it yet.
    fn hand<G: Playable>(&mut self, number: u64, imported: ImportedHand<G>) -> Result<(), Self::Stop>;
    /// Takes the reason that a hand could not be parsed at all, and its game if that is known.
    fn unreadable(&mut self, number: u64, game: Option<&str>, problem: Message) -> Result<(), Self::Stop>;
}

/// Shows `reader` each hand of a file, and returns how many there were. Only one hand is in memory at a time.
pub fn read_hands<R: HandVisitor>(path: &Path, reader: &mut R) -> Result<u64, R::Stop> {
    Ok(read_lines(Lines::open(path)?, reader)?.map_err(|why| why.in_file(path))?)
}

/// Reads a move that a player keeps in a file, such as a Junqi layout.
pub fn load_move<G: Playable>(view: &G::View, mut file: Lines<'_>) -> Result<G::Action, Message> {
    let is_binary = G::SIGNATURES.iter().any(|signature| file.starts_with(signature));
    let bytes = if is_binary { file.into_bytes()? } else { file.into_text(MAX_MOVE_KIB)?.into_bytes() };
    G::load(view, &bytes)
}

/// As [`read_hands`], from any source. The inner error is about the whole file.
pub fn read_lines<R: HandVisitor>(
    mut lines: Lines<'_>,
    reader: &mut R,
) -> Result<Result<u64, Message>, R::Stop> {
    if let Some(game) =
        GAMES.iter().find(|game| game.signatures.iter().any(|signature| lines.starts_with(signature)))
    {
        return with_game(game.id, ImportBinary { bytes: lines.into_bytes(), reader })?.map(Ok);
    }
    if let Some((_, why)) = UNSUPPORTED.iter().find(|(signature, _)| lines.starts_with(signature)) {
        return Ok(Err(Message::new(|lang| why.get(lang).into())));
    }
    // An overlong line ends the search, since such a file is not text.
    while lines.number() < MAX_PREAMBLE_LINES
        && let Some(Ok(line)) = lines.next()
    {
        let first = lines.number();
        // In a reply to a mail, every line of the game starts with `>`.
        let is_quoted = line.starts_with('>');
        let unquoted =
            move |line: String| if is_quoted { line.trim_start_matches(['>', ' ']).into() } else { line };
        let mut opening = vec![unquoted(line)];
        // Several formats are JSON, whose first line may hold only brackets. The first keys tell them apart.
        while opening.len() < MAX_OPENING_LINES
            && is_only_brackets(&opening[0])
            && opening.last().is_some_and(|line| may_be_json(line))
            && let Some(Ok(line)) = lines.next()
        {
            opening.push(unquoted(line));
        }
        let game_of = |text: &str| GAMES.iter().find(|game| (game.recognises)(text));
        let game = match &opening[..] {
            [line] => game_of(line),
            lines => game_of(&lines.iter().map(|line| line.trim()).collect::<String>()),
        };
        if game.is_some() || RecordReader::recognises(&opening[0]) {
            let lines = if game.is_none() { lines.with_long_lines() } else { lines };
            let rest = lines.map(move |line| line.map(unquoted));
            let lines = Box::new((first..).zip(opening.into_iter().map(Ok).chain(rest)));
            return match game {
                Some(game) => with_game(game.id, ImportText { lines, reader })?,
                None => read_records(lines, reader),
            }
            .map(Ok);
        }
    }
    Ok(Err(unknown_format(lines.number() >= MAX_PREAMBLE_LINES)))
}

fn is_only_brackets(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().all(|c| c == '[' || c == '{' || c.is_whitespace())
}

fn may_be_json(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| matches!(first, '[' | '{' | '"'))
}

/// Says that a file is in no known format, and lists those that are read.
fn unknown_format(gave_up: bool) -> Message {
    Message::new(|lang| {
        let importers = GAMES.iter().filter(|game| !game.imports.is_empty());
        let formats = importers.map(|game| {
            tr!(lang, "for {}, {}", "{}的 {}", game.name.get(lang), game.imports.join(lang.pick(", ", "、")))
        });
        let formats = formats.collect::<Vec<_>>().join(lang.pick("; ", "；"));
        let what = if gave_up {
            tr!(
                lang,
                "this is not a game record: none begins in its first {MAX_PREAMBLE_LINES} lines",
                "这不是对局记录：前 {MAX_PREAMBLE_LINES} 行里没有任何对局的开头"
            )
        } else {
            tr!(lang, "this is not a game record that qipai can read", "这不是 qipai 能读取的对局记录")
        };
        tr!(
            lang,
            "{what}. It reads its own records; {formats}",
            "{what}。可以读取：qipai 自己的记录；{formats}"
        )
    })
}

fn read_records<R: HandVisitor>(lines: TextLines<'_>, reader: &mut R) -> Result<u64, R::Stop> {
    let mut records = RecordReader::new(lines);
    let mut number = 0;
    while let Some(hand) = records.next_hand() {
        number += 1;
        match hand.and_then(|hand| with_game(&hand.game(), ReadRecord { hand, number, reader })) {
            Ok(outcome) => outcome?,
            Err(problem) => reader.unreadable(number, None, problem)?,
        }
    }
    Ok(number)
}

fn deliver<G: Playable, R: HandVisitor>(
    reader: &mut R,
    number: u64,
    hand: Result<ImportedHand<G>, Message>,
) -> Result<(), R::Stop> {
    match hand {
        Ok(imported) => reader.hand(number, imported),
        Err(problem) => reader.unreadable(number, Some(G::ID), problem),
    }
}

/// Reads one hand of qipai's own format.
struct ReadRecord<'a, 'b, R> {
    hand: RawHand<'a, 'b>,
    number: u64,
    reader: &'a mut R,
}

impl<R: HandVisitor> GameVisitor for ReadRecord<'_, '_, R> {
    type Output = Result<(), R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        let mut hand = self.hand.read::<G>();
        if let Ok(imported) = &mut hand {
            G::migrate(&mut imported.record);
        }
        deliver(self.reader, self.number, hand)
    }
}

/// Imports all the hands of another program's text file.
struct ImportText<'a, R> {
    lines: TextLines<'a>,
    reader: &'a mut R,
}

impl<R: HandVisitor> GameVisitor for ImportText<'_, R> {
    type Output = Result<u64, R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        let mut count = 0;
        for hand in G::import(self.lines) {
            count += 1;
            deliver(self.reader, count, hand)?;
        }
        Ok(count)
    }
}

/// Imports the one hand of another program's binary file.
struct ImportBinary<'a, R> {
    bytes: Result<Vec<u8>, Message>,
    reader: &'a mut R,
}

impl<R: HandVisitor> GameVisitor for ImportBinary<'_, R> {
    type Output = Result<u64, R::Stop>;

    fn run<G: Playable>(self) -> Self::Output {
        deliver(self.reader, 1, self.bytes.and_then(|bytes| G::import_binary(&bytes))).map(|()| 1)
    }
}
