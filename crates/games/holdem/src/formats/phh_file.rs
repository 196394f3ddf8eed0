//! Splits a PHH file into hands, and each hand into its fields.
//!
//! A file may hold millions of hands, so the fields come straight from the TOML parser's events, with no
//! document in between.

use std::borrow::Cow;
use std::cell::Cell;

use qipai_engine::{Message, message};
use qipai_parts::TextLines;
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::Value;
use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Raw, Source};

use super::amount::UNKNOWN;
use super::phh::{Phh, check_variant};
use super::phh_metadata;
use super::reading::{Hands, Imported, Line, take_hand};

/// A hand may begin with any of these fields.
const KEYS: [&str; 16] = [
    "variant",
    "ante_trimming_status",
    "antes",
    "blinds_or_straddles",
    "min_bet",
    "starting_stacks",
    "actions",
    "players",
    "finishing_stacks",
    "winnings",
    "hand",
    "table",
    "currency_symbol",
    "venue",
    "event",
    "_tournament",
];
const MAX_DEPTH: u32 = 16;

/// One of a hand's top-level fields. Dates and numbers that JSON lacks are held as text.
pub(super) struct Field<'a> {
    pub(super) key: Cow<'a, str>,
    pub(super) value: Value,
    /// The offset of the key in the hand's text.
    offset: usize,
}

#[derive(Default)]
struct Fields<'a> {
    list: Vec<Field<'a>>,
    /// The offset of each item of `actions`.
    action_offsets: Vec<usize>,
}

/// A problem, and its offset in the hand's text.
type Fault = (usize, Message);

/// Returns whether a line sets one of these fields, in either case.
fn sets_any(line: &str, keys: &[&str]) -> bool {
    line.split_once('=').is_some_and(|(name, _)| keys.iter().any(|key| key.eq_ignore_ascii_case(name.trim())))
}

pub(super) fn starts_hand(line: &str) -> bool {
    sets_any(line, &KEYS)
}

/// Returns whether a line sets a field, or would but for its `=`.
fn resembles_field(line: &str) -> bool {
    let (name, value) = line.trim_start().split_once([' ', ':']).unwrap_or_default();
    let is_key = KEYS.iter().any(|key| key.eq_ignore_ascii_case(name));
    line.contains('=') || is_key && !value.trim_start().starts_with(char::is_alphabetic)
}

fn is_variant(line: &str) -> bool {
    line.trim_start().starts_with(['v', 'V']) && sets_any(line, &["variant"])
}

/// Returns whether a line is like the `[1]` that opens each hand of a `.phhs` file.
fn is_hand_header(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.split('#').next()?.trim_end().strip_suffix(']'));
    name.is_some_and(|name| !name.is_empty() && !name.starts_with('_') && !name.contains([',', '[', '.']))
}

pub(super) fn read_file(lines: TextLines<'_>) -> Hands<'_> {
    let mut lines = lines.peekable();
    Box::new(std::iter::from_fn(move || {
        let hand = take_hand(&mut lines, is_hand_header, &[is_variant])?;
        Some(hand.and_then(|hand| read_hand(&hand)))
    }))
}

fn read_hand(lines: &[Line]) -> Imported {
    // Another variant is named as such even if its fields would not fit.
    if let Some((number, line)) = lines.iter().find(|(_, line)| is_variant(line))
        && let Some(code) = line.split(['\'', '"']).nth(1)
    {
        check_variant(code).map_err(|problem| problem.at_line(*number))?;
    }
    // The header becomes a blank line, which keeps the line numbers.
    let parts: Vec<&str> =
        lines.iter().map(|(_, line)| if is_hand_header(line) { "" } else { line }).collect();
    let text = parts.join("\n");
    let index_at = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let locate = |(offset, problem): Fault| problem.at_line(lines[index_at(offset)].0);
    let fields = parse(&text).or_else(|fault| {
        // What follows the last field, such as a signature, belongs to no hand.
        let rest = &parts[index_at(fault.0)..];
        let is_trailer = !resembles_field(rest[0]) && !rest.iter().any(|line| starts_hand(line));
        let length: usize = parts[..parts.len() - rest.len()].iter().map(|line| line.len() + 1).sum();
        parse(&text[..length]).ok().filter(|fields| is_trailer && !fields.list.is_empty()).ok_or(fault)
    });
    let Fields { list, action_offsets } = fields.map_err(locate)?;
    let (about, hero) = phh_metadata::read(&list);
    let phh = to_phh(list).map_err(locate)?;
    phh.referee(about, hero, |action, problem| {
        let offset = action.and_then(|at| action_offsets.get(at).copied());
        locate((offset.unwrap_or(0), problem))
    })
}

fn to_phh(fields: Vec<Field<'_>>) -> Result<Phh, Fault> {
    // A field that does not fit is the last that was handed over, and a missing one shows after them all.
    let current = Cell::new(0);
    let mut fields = fields.into_iter();
    let entries = std::iter::from_fn(|| {
        let field = fields.next();
        current.set(field.as_ref().map_or(0, |field| field.offset));
        field.map(|field| (field.key, field.value))
    });
    Phh::deserialize(MapDeserializer::<_, serde_json::Error>::new(entries))
        .map_err(|error| (current.get(), Message::malformed(error)))
}

/// Reads the fields before any sub-table. One whose value is a table, or a list of lists, is of no use here, and
/// gets a value that no known field accepts.
fn parse(text: &str) -> Result<Fields<'_>, Fault> {
    let source = Source::new(text);
    let tokens = source.lex().into_vec();
    let mut events: Vec<Event> = Vec::with_capacity(tokens.len());
    let mut error: Option<ParseError> = None;
    parse_document(&tokens, &mut RecursionGuard::new(&mut events, MAX_DEPTH), &mut error);

    let mut fields = Fields::default();
    let mut depth = 0;
    for event in &events {
        let Some(raw) = source.get(event) else { continue };
        let offset = event.span().start();
        match (event.kind(), depth, fields.list.last_mut()) {
            (EventKind::StdTableOpen | EventKind::ArrayTableOpen, ..) => break,
            (EventKind::SimpleKey, 0, _) => {
                let mut key = Cow::Borrowed("");
                raw.decode_key(&mut key, &mut error);
                if key.bytes().any(|byte| byte.is_ascii_uppercase()) {
                    key.to_mut().make_ascii_lowercase();
                }
                // The parts of a dotted key are joined, so that none is taken for a field.
                match fields.list.last_mut().filter(|field| field.key.ends_with('.')) {
                    Some(field) => field.key.to_mut().push_str(&key),
                    None => fields.list.push(Field { key, value: Value::Null, offset }),
                }
            }
            (EventKind::KeySep, 0, Some(field)) => field.key.to_mut().push('.'),
            (EventKind::ArrayOpen, 0, Some(field)) => {
                field.value = Value::Array(Vec::with_capacity(16));
                depth += 1;
            }
            (EventKind::ArrayOpen | EventKind::InlineTableOpen, _, Some(field)) => {
                field.value = Value::Object(Default::default());
                depth += 1;
            }
            (EventKind::ArrayClose | EventKind::InlineTableClose, ..) => depth -= 1,
            (EventKind::Scalar, 0, Some(field)) => field.value = scalar(raw, &mut error),
            (EventKind::Scalar, _, Some(Field { key, value: Value::Array(items), .. })) => {
                items.push(scalar(raw, &mut error));
                if key == "actions" {
                    fields.action_offsets.push(offset);
                }
            }
            _ => {}
        }
    }
    let Some(error) = error else { return Ok(fields) };
    let offset = error.unexpected().or(error.context()).map_or(0, |span| span.start());
    Err((offset, message!("this is not valid TOML ({})", "这不是有效的 TOML（{}）", error.description())))
}

fn scalar(raw: Raw<'_>, error: &mut Option<ParseError>) -> Value {
    // Python's spellings, such as `True` and `None`, are not TOML, but their meaning is plain.
    let word = raw.as_str();
    if word.starts_with(char::is_alphabetic) {
        if UNKNOWN.iter().any(|unknown| unknown.eq_ignore_ascii_case(word)) {
            return Value::Null;
        }
        if let Ok(switch) = word.to_ascii_lowercase().parse::<bool>() {
            return switch.into();
        }
    }
    let mut text = Cow::Borrowed("");
    let number = match raw.decode_scalar(&mut text, error) {
        ScalarKind::Integer(radix) => i64::from_str_radix(&text, radix.value()).ok().map(Value::from),
        ScalarKind::Float => text.parse::<f64>().ok().filter(|number| number.is_finite()).map(Value::from),
        _ => None,
    };
    number.unwrap_or_else(|| text.into_owned().into())
}
