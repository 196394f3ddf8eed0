//! What a history says of a hand beyond its play: its variant, number, table, time and players.

use qipai_engine::{Message, Record, Seat, excerpt, message};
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
    /// A tournament's number, buy-in and level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tournament: Option<String>,
    /// The time in the site's own zone, written as PokerStars writes it: `2024/03/01 19:22:05 ET`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<String>,
    /// The sign before each amount.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) currency: String,
    /// The seat of whoever saved the history.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hero: Option<u8>,
}

impl Metadata {
    pub(crate) fn of(record: &Record<Holdem>) -> Metadata {
        Metadata::deserialize(&record.about).unwrap_or_default()
    }
}

/// Returns the hero: the player who saved a site's history, and whose cards it gives.
pub(crate) fn hero(record: &Record<Holdem>) -> Option<Seat> {
    Metadata::of(record).hero.map(Seat).filter(|seat| seat.index() < record.setup.seats.len())
}

pub(super) fn unsupported_variant(name: &str) -> Message {
    let name = excerpt(name, 60);
    message!(
        "this hand is {name}; only no-limit Hold'em is supported",
        "这手牌是 {name}，目前只支持无限注德州扑克"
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
