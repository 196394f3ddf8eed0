//! What a seat or the dealer can do, and the events that tell the table about it.

use std::fmt;

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use super::setup::Settlement;
use crate::cards::{Board, Hole};
use crate::types::{BySeat, Chips};

/// A seat's action. It is stored as PHH (the Poker Hand History format) writes it: `f`, `cc` or `cbr 300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    Fold,
    /// This is a check when there is nothing to call.
    Call,
    /// The seat bets or raises, so that its total for the round comes to this amount.
    RaiseTo(Chips),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Fold => f.write_str("f"),
            Action::Call => f.write_str("cc"),
            Action::RaiseTo(chips) => write!(f, "cbr {chips}"),
        }
    }
}

impl From<Action> for String {
    fn from(action: Action) -> String {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = String;

    fn try_from(text: String) -> Result<Action, String> {
        let action = match text.as_str() {
            "f" => Some(Action::Fold),
            "cc" => Some(Action::Call),
            _ => text.strip_prefix("cbr ").and_then(|chips| chips.parse().ok()).map(Action::RaiseTo),
        };
        action.ok_or_else(|| format!("{text:?} is not f, cc or cbr N"))
    }
}

/// The outcome of a chance step: the cards that the dealer gives out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// The list has one entry for each seat. Cards that an imported hand never showed are `None`.
    Holes(BySeat<Option<Hole>>),
    /// These are the new cards of the flop, the turn or the river.
    Board(Board),
}

/// An action as players name it. Unlike [`Action`], it tells a check from a call and a bet from a raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActionKind {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

impl ActionKind {
    /// Returns whether this is a bet or a raise.
    #[inline]
    pub(crate) fn is_aggressive(self) -> bool {
        matches!(self, ActionKind::Bet | ActionKind::Raise)
    }
}

/// Something that happened in a hand. Everyone is told of every event but `Dealt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Began {
        big_blind: Chips,
    },
    Rebought {
        seat: Seat,
        chips: Chips,
    },
    /// The seat added `chips` to what it had left.
    ToppedUp {
        seat: Seat,
        chips: Chips,
    },
    /// `chips` is the sum of the antes and of any other dead money.
    Antes {
        chips: Chips,
    },
    Blind {
        seat: Seat,
        chips: Chips,
    },
    /// Only the seat that gets the cards is told.
    Dealt {
        seat: Seat,
        hole: Hole,
    },
    Acted {
        seat: Seat,
        #[serde(rename = "deed")]
        kind: ActionKind,
        /// The chips that this action added to the pot.
        chips: Chips,
        /// The seat's total for the round after this action.
        total: Chips,
        all_in: bool,
        /// The pot just before this action.
        pot: Chips,
        /// The amount to match just before this action.
        #[serde(rename = "price")]
        current_bet: Chips,
        /// How many other seats had yet to act in the round.
        behind: u8,
    },
    /// The part of a bet that nobody matched went back to its owner.
    Returned {
        seat: Seat,
        chips: Chips,
    },
    /// `board` holds all the cards so far. `run` counts from 0 when an all-in board is dealt more than once.
    Board {
        board: Board,
        run: u8,
        pot: Chips,
    },
    Shown {
        seat: Seat,
        hole: Hole,
    },
    Mucked {
        seat: Seat,
    },
    /// In an imported hand, the site folded an absent seat that was all-in.
    Forfeited {
        seat: Seat,
    },
    /// A seat won all or part of one pot. `pot` numbers it from 0, the main pot, and `pots` is their count.
    Won {
        seat: Seat,
        chips: Chips,
        pot: u8,
        pots: u8,
        run: u8,
        split: bool,
    },
    /// In an imported hand, the house took rake from a seat or paid it a cash-out after the pots were paid.
    Settled {
        seat: Seat,
        settlement: Settlement,
    },
    Over,
}
