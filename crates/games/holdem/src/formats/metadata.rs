//! What a history says of a hand beyond its play: its variant, number, table, time and players.

use jiff::civil::DateTime;
use qipai_engine::{Message, Record, Seat, Seats, excerpt, message};
use serde::{Deserialize, Serialize};

use crate::rules::Holdem;

/// These details are kept in a record's `about`, so that an export can give them again.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Metadata {
    /// The poker room, such as `PokerStars`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) site: Option<String>,
    /// The site's number for the hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hand: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) table: Option<String>,
    /// This is set for every hand of a tournament, to what the history says of its number, buy-in and level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tournament: Option<String>,
    /// The time in the site's own zone, written as PokerStars writes it: `2024/03/01 19:22:05 ET`. A
    /// history that names no zone has none here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<String>,
    /// The sign before each amount.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) currency: String,
    /// The seat of whoever saved the history.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hero: Option<u8>,
    /// The history does not give these seats' stacks, so the setup's are assumed.
    #[serde(skip_serializing_if = "is_empty")]
    pub(crate) unknown_stacks: Seats,
}

fn is_empty(seats: &Seats) -> bool {
    seats.is_empty()
}

impl Metadata {
    pub(crate) fn of(record: &Record<Holdem>) -> Metadata {
        Metadata::deserialize(&record.about).unwrap_or_default()
    }
}

/// Writes a year, month, day, hour, minute and second as `Metadata::time` holds them, if there is such a time.
pub(super) fn write_time(parts: [i16; 6], zone: &str) -> Option<String> {
    let [year, month, day, hour, minute, second] = parts;
    let small = |part: i16| i8::try_from(part).ok();
    DateTime::new(year, small(month)?, small(day)?, small(hour)?, small(minute)?, small(second)?, 0).ok()?;
    let gap = if zone.is_empty() { "" } else { " " };
    (year > 0).then(|| format!("{year:04}/{month:02}/{day:02} {hour:02}:{minute:02}:{second:02}{gap}{zone}"))
}

/// Finds the first time in `text` that starts with its year, such as `2024/3/1 9:22:05 CET` or
/// `2024-03-01T09:22:05.000Z`. Returns its six numbers and its zone, which may be empty.
pub(super) fn find_time(text: &str) -> Option<([i16; 6], &str)> {
    let is_year = |window: &[u8]| {
        window[..4].iter().all(u8::is_ascii_digit)
            && matches!(window[4], b'/' | b'-')
            && window[5].is_ascii_digit()
    };
    let mut starts = text.as_bytes().windows(6).enumerate().filter(|(_, window)| is_year(window));
    starts.find_map(|(start, _)| {
        let mut rest = &text[start..];
        let mut parts = [0; 6];
        let separators = ["", "/-", "/-", " -T", ":", ":"];
        for (index, (part, separator)) in parts.iter_mut().zip(separators).enumerate() {
            rest = rest.trim_start_matches(|c| separator.contains(c));
            let length = rest.bytes().take_while(u8::is_ascii_digit).count();
            // The seconds may be left out.
            *part = rest[..length].parse().ok().or((index == 5).then_some(0))?;
            rest = &rest[length..];
        }
        let rest = rest.trim_start_matches(|c: char| c == '.' || c.is_ascii_digit());
        let zone = rest.trim_start_matches([' ', '(']).split([' ', ')', '[', ']']).next().unwrap_or_default();
        let is_zone =
            zone.len() <= 32 && zone.starts_with(|c: char| c.is_ascii_alphabetic() || c == '+' || c == '-');
        Some((
            parts,
            if zone == "Z" {
                "UTC"
            } else if is_zone && zone != "-" {
                zone
            } else {
                ""
            },
        ))
    })
}

/// Reads the time that `find_time` finds, as `Metadata::time` holds it.
pub(super) fn read_time(text: &str) -> Option<String> {
    find_time(text).and_then(|(parts, zone)| write_time(parts, zone))
}

/// Reads a time that is in UTC unless it says otherwise.
pub(super) fn utc_time(text: &str) -> Option<String> {
    let (parts, zone) = find_time(text)?;
    write_time(parts, if matches!(zone, "" | "+00:00") { "UTC" } else { zone })
}

/// Returns the hero: the player who saved a site's history, and whose cards it gives.
pub(crate) fn hero(record: &Record<Holdem>) -> Option<Seat> {
    Metadata::of(record).hero.map(Seat).filter(|seat| seat.index() < record.setup.seats.len())
}

/// Refuses another game, by the name that its history gives it.
pub(super) fn unsupported_variant(name: &str) -> Message {
    let name = excerpt(name, 60);
    unsupported_game(&name, &format!(" {name}"))
}

/// Refuses another game, by its English and its Chinese name.
pub(super) fn unsupported_game(en: &str, zh: &str) -> Message {
    message!(
        "this hand is {en}; only no-limit Hold'em is supported",
        "这手牌是{zh}，目前只支持无限注德州扑克"
    )
}

/// Returns names that are printable and all differ, as other programs need, and that cannot be taken for a
/// hand's header.
pub(super) fn export_names(record: &Record<Holdem>) -> Vec<String> {
    let name = |seat: usize| {
        record
            .players
            .get(seat)
            .map(|name| excerpt(name, 60).replace(" #", " No."))
            .filter(|name| !name.is_empty())
    };
    let names: Vec<String> =
        (0..record.setup.seats.len()).map(|seat| name(seat).unwrap_or("Player".into())).collect();
    let unique = |(seat, name): (usize, &String)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        _ => format!("{name}_{seat}"),
    };
    names.iter().enumerate().map(unique).collect()
}
