//! Splits a file of Open Hand History into hands.
//!
//! The specification puts a blank line between objects, but programs also write one a line, or an array. Every
//! hand begins at the key `"ohh"`, so the text is cut there, and a damaged hand cannot take the next one with it.

use qipai_engine::{Message, excerpt, message};
use qipai_parts::TextLines;
use serde::Deserialize;

use super::ohh::{Hand, Places};
use super::reading::{Hands, Imported, MAX_BYTES, no_first_line, too_long};

const WRAPPER: &str = "\"ohh\"";
/// Some programs leave the wrapper out. Their hands begin with this key.
const VERSION: &str = "\"spec_version\"";

pub(super) fn begins(line: &str) -> bool {
    let line = line.trim_start();
    let keys = line.trim_start_matches(['[', '{', ' ', '\t']);
    let is_json = keys.len() < line.len();
    find_key(keys, WRAPPER).is_some_and(|at| is_json || at == 0) || is_json && keys.starts_with(VERSION)
}

/// Returns whether a line only opens a JSON text. That is too little to recognise a file by.
pub(super) fn only_opens(line: &str) -> bool {
    line.contains(['[', '{']) && line.chars().all(|c| matches!(c, '[' | '{' | ' ' | '\t'))
}

/// Finds a quoted word that a colon follows.
fn find_key(text: &str, key: &str) -> Option<usize> {
    text.match_indices(key).map(|(at, _)| at).find(|at| text[at + key.len()..].trim_start().starts_with(':'))
}

pub(super) fn read_file(lines: TextLines<'_>) -> Hands<'_> {
    let texts = Splitter { lines, line: String::new(), number: 0, taken: 0, key: None, hand: None };
    Box::new(texts.flat_map(|text| match text {
        Ok(text) => {
            std::iter::once(text.read()).chain(text.lost_hand.map(|line| Err(no_first_line().at_line(line))))
        }
        Err(problem) => std::iter::once(Err(problem)).chain(None),
    }))
}

struct Splitter<'a> {
    lines: TextLines<'a>,
    /// The line in hand, its number, and how many of its bytes have been taken.
    line: String,
    number: usize,
    taken: usize,
    /// The key at which this file's hands begin, which is whichever comes first.
    key: Option<&'static str>,
    hand: Option<HandText>,
}

impl Iterator for Splitter<'_> {
    type Item = Result<HandText, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = &self.line[self.taken..];
            if self.key.is_none() {
                self.key = [WRAPPER, VERSION].into_iter().find(|key| find_key(rest, key).is_some());
            }
            let found = self.key.and_then(|key| Some((key, find_key(rest, key)?)));
            if let Some(hand) = &mut self.hand {
                hand.push(self.number, &rest[..found.map_or(rest.len(), |(_, at)| at)]);
            }
            if let Some((key, at)) = found {
                self.taken += at + key.len();
                match self.hand.replace(HandText::new(self.number, key)) {
                    Some(hand) => return Some(Ok(hand)),
                    None => continue,
                }
            }
            self.line.clear();
            self.taken = 0;
            match self.lines.next() {
                Some((number, Ok(line))) => {
                    self.number = number;
                    self.line = line;
                }
                Some((number, Err(problem))) => return Some(Err(problem.at_line(number))),
                None => return self.hand.take().map(Ok),
            }
        }
    }
}

/// The text from one hand's key to the next.
struct HandText {
    json: String,
    places: Places,
    /// The number of the last line in `json`.
    last: usize,
    is_cut: bool,
    /// The text has a second list of rounds at this line, which is another hand whose key is damaged.
    lost_hand: Option<usize>,
    has_rounds: bool,
}

impl HandText {
    fn new(first: usize, key: &str) -> HandText {
        // The key's colon comes next, and the text must begin with the hand's own object.
        let json = if key == VERSION { format!("{{{key}") } else { String::new() };
        HandText {
            json,
            places: Places { first, actions: Vec::new(), pots: first },
            last: first,
            is_cut: false,
            lost_hand: None,
            has_rounds: false,
        }
    }

    fn push(&mut self, number: usize, text: &str) {
        let text = text.trim();
        self.is_cut |= self.json.len() + text.len() >= MAX_BYTES;
        if self.is_cut {
            return;
        }
        if number > self.last {
            self.json.push('\n');
            self.last = number;
        }
        self.json.push_str(text);
        self.places.actions.extend(text.matches("\"action\"").map(|_| number));
        for _ in text.matches("\"rounds\"") {
            if std::mem::replace(&mut self.has_rounds, true) {
                self.lost_hand.get_or_insert(number);
            }
        }
        if text.contains("\"pots\"") && self.lost_hand.is_none() {
            self.places.pots = number;
        }
    }

    fn read(&self) -> Imported {
        let first = self.places.first;
        // What follows the object, such as the wrapper's brace and an array's comma, is left unread.
        let mut reader = serde_json::Deserializer::from_str(self.json.trim_start_matches(':'));
        match Hand::deserialize(&mut reader) {
            Ok(hand) => hand.referee(&self.places),
            Err(error) if self.is_cut && error.is_eof() => Err(too_long().at_line(first)),
            Err(error) => Err(bad_json(&error).at_line(first + error.line().saturating_sub(1))),
        }
    }
}

fn bad_json(error: &serde_json::Error) -> Message {
    if error.is_eof() {
        return message!("the hand's JSON breaks off", "这手牌的 JSON 中断了");
    }
    // The parser's own place counts from the start of the hand, and not of the file.
    let words = error.to_string();
    let words = excerpt(words.rsplit_once(" at line ").map_or(&words, |(words, _)| words), 120);
    message!("the hand's JSON cannot be read: {words}", "这手牌的 JSON 无法读取：{words}")
}
