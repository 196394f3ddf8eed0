//! Tells whether two hands, perhaps from files of different formats, are the same hand.

use std::fmt::Write;

use qipai_engine::{Money, Record, Step};

use super::metadata::Metadata;
use crate::rules::{Action, Deal, Holdem};

/// With this many cards known, two hands that agree in everything are not alike by chance.
const TELLING_CARDS: usize = 6;

/// Returns the hand's number, players and play as text, unless those say too little to tell it from another.
pub(super) fn identity(record: &Record<Holdem>) -> Option<String> {
    let about = Metadata::of(record);
    // Two players' copies of a site's hand show different cards. Elsewhere the numbers start again in each session.
    let is_from_site = about.hand.is_some() && about.time.is_some();
    let money = |units| Money { units, decimals: record.setup.house.decimals };
    let mut text = about.hand.clone().unwrap_or_default();
    let mut cards = 0;
    // Writing to a string cannot fail.
    for (name, seat) in record.players.iter().zip(&record.setup.seats) {
        let _ = write!(text, "\n{name} {}", money(seat.stack));
    }
    for entry in &record.entries {
        match &entry.step {
            Step::Chance(Deal::Holes(_)) if is_from_site => {}
            Step::Chance(Deal::Holes(holes)) => {
                for hole in holes.iter().flatten() {
                    let _ = write!(text, " {:x}", hole.bits());
                    cards += 2;
                }
            }
            Step::Chance(Deal::Board(board)) => {
                let _ = write!(text, " {:x}", crate::cards::card_bits(board));
                cards += board.len();
            }
            Step::Act(_, Action::RaiseTo(total)) => _ = write!(text, " {}", money(*total)),
            Step::Act(_, action) => _ = write!(text, " {action}"),
        }
    }
    (about.hand.is_some() || cards >= TELLING_CARDS).then_some(text)
}
