//! The list of the formats that are read, and the splitting of a file into hands.

use std::iter::Peekable;

use qipai_engine::{Message, message};
use qipai_parts::{ImportedHand, TextLines};

use super::history::History;
use super::{ohh_file, pacific, party, phh_file, pokernow, pokernow_rows, stars, stars_header, winamax, wpn};
use crate::rules::Holdem;

/// One hand may take at most this many lines and bytes. No real hand comes near either.
pub(super) const MAX_LINES: usize = 5000;
pub(super) const MAX_BYTES: usize = 128 << 10;

/// A line of a file, with its number.
pub(super) type Line = (usize, String);
/// A refereed hand, or the reason why not even its beginning could be read.
pub(super) type Imported = Result<ImportedHand<Holdem>, Message>;
pub(super) type Hands<'a> = Box<dyn Iterator<Item = Imported> + 'a>;

pub(super) struct Format {
    pub(super) name: &'static str,
    /// Returns whether a hand or a file of this format begins with a line. It is asked about every line of
    /// every site's text, so it should say no quickly.
    pub(super) begins: fn(&str) -> bool,
    pub(super) reader: Reader,
}

#[derive(Clone, Copy)]
pub(super) enum Reader {
    /// A hand runs from its first line to the first line of the next. One file may mix such formats.
    Text(TextReader),
    /// The format takes the rest of the file, and splits it into hands itself.
    File(fn(TextLines<'_>) -> Hands<'_>),
}

#[derive(Clone, Copy)]
pub(super) struct TextReader {
    /// Each of these accepts just one line of a hand, so a second starts a new hand even if its first line is
    /// lost.
    pub(super) markers: &'static [fn(&str) -> bool],
    /// Translates one hand's lines. None is blank, and the format's `begins` accepts the first.
    pub(super) translate: fn(&[Line]) -> Result<History<'_>, Message>,
}

/// A line belongs to the first format that accepts it.
const FORMATS: &[Format] = &[
    Format { name: "PHH", begins: phh_file::starts_hand, reader: Reader::File(phh_file::read_file) },
    Format { name: "Open Hand History", begins: ohh_file::begins, reader: Reader::File(ohh_file::read_file) },
    Format { name: "PokerNow", begins: pokernow_rows::begins, reader: Reader::File(pokernow::read_file) },
    Format { name: "Winamax", begins: winamax::is_header, reader: Reader::Text(winamax::READER) },
    Format { name: "PartyPoker", begins: party::is_header, reader: Reader::Text(party::READER) },
    Format { name: "888poker", begins: pacific::is_header, reader: Reader::Text(pacific::READER) },
    Format { name: "WPN", begins: wpn::is_header, reader: Reader::Text(wpn::READER) },
    Format { name: "GGPoker", begins: stars_header::is_ggpoker, reader: Reader::Text(stars::READER) },
    Format { name: "PokerStars", begins: stars_header::is_header, reader: Reader::Text(stars::READER) },
];

pub(super) const NAMES: [&str; FORMATS.len()] = {
    let mut names = [""; FORMATS.len()];
    let mut at = 0;
    while at < names.len() {
        names[at] = FORMATS[at].name;
        at += 1;
    }
    names
};

pub(super) fn format_of(line: &str) -> Option<&'static Format> {
    FORMATS.iter().find(|format| (format.begins)(line))
}

/// Returns the reader of the site whose hand begins with `line`.
fn text_reader(line: &str) -> Option<TextReader> {
    FORMATS.iter().find_map(|format| match format.reader {
        Reader::Text(reader) if (format.begins)(line) => Some(reader),
        _ => None,
    })
}

/// Reads a file in the format of its first line.
pub(super) fn read_file(lines: TextLines<'_>) -> Hands<'_> {
    let mut lines = lines.peekable();
    let format = lines.peek().and_then(|(_, line)| format_of(line.as_deref().ok()?));
    let opens_json = lines.peek().is_some_and(|(_, line)| line.as_deref().is_ok_and(ohh_file::only_opens));
    match format.map(|format| format.reader) {
        Some(Reader::Text(reader)) => read_text(lines, reader),
        Some(Reader::File(read)) => read(Box::new(lines)),
        None if opens_json => ohh_file::read_file(Box::new(lines)),
        // A `.phhs` file may be handed over from its `[1]`, which alone is too little to recognise.
        None => phh_file::read_file(Box::new(lines)),
    }
}

/// Reads sites' text. A hand without its first line is split off by the markers of the site before it.
fn read_text(mut lines: Peekable<TextLines<'_>>, mut reader: TextReader) -> Hands<'_> {
    Box::new(std::iter::from_fn(move || {
        let (first, line) = lines.peek()?;
        let first = *first;
        let named = line.as_deref().ok().and_then(text_reader);
        reader = named.unwrap_or(reader);
        let hand = take_hand(&mut lines, |line| text_reader(line).is_some(), reader.markers)?;
        Some(hand.and_then(|mut hand| {
            if named.is_none() {
                return Err(no_first_line().at_line(first));
            }
            hand.retain(|(_, line)| !line.trim_start().is_empty());
            (reader.translate)(&hand)?.referee()
        }))
    }))
}

/// Takes the lines of the next hand, up to a header or to the second line of a marker. A hand with a bad line
/// is still taken whole, so that the next call starts at the next hand. Returns `None` at the end of the file.
pub(super) fn take_hand(
    lines: &mut Peekable<TextLines<'_>>,
    is_header: impl Fn(&str) -> bool,
    markers: &[fn(&str) -> bool],
) -> Option<Result<Vec<Line>, Message>> {
    let first = lines.peek()?.0;
    let mut hand = Vec::with_capacity(64);
    let mut bytes = 0;
    let mut problem = None;
    // Bit `n` is set once marker `n` has been seen.
    let mut seen = 0_u32;
    let mut repeats_marker = |line: &str| {
        let bit = markers.iter().position(|is_marker| is_marker(line)).map_or(0, |at| 1 << at);
        let is_repeat = seen & bit != 0;
        seen |= bit;
        is_repeat
    };
    while let Some((number, line)) = lines.next_if(|(number, line)| {
        !line.as_deref().is_ok_and(|line| repeats_marker(line) || *number != first && is_header(line))
    }) {
        match line {
            Ok(line) if hand.len() < MAX_LINES && bytes + line.len() <= MAX_BYTES => {
                bytes += line.len();
                hand.push((number, line));
            }
            // Any number of blank lines may follow a hand.
            Ok(line) if line.trim_start().is_empty() => {}
            // Only the first problem is reported.
            _ if problem.is_some() => {}
            Ok(_) => problem = Some(too_long().at_line(first)),
            Err(unreadable) => problem = Some(unreadable.at_line(number)),
        }
    }
    Some(problem.map_or(Ok(hand), Err))
}

pub(super) fn no_first_line() -> Message {
    message!("the hand's first line is missing or damaged", "这手牌的第一行缺失或已损坏")
}

pub(super) fn too_long() -> Message {
    message!("a hand may take at most {MAX_LINES} lines and 128 KiB", "一手牌最多 {MAX_LINES} 行、128 KiB")
}
