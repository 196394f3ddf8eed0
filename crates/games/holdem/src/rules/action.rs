//! What a seat or the dealer can do, what the table is told, and why the referee says no.

use std::fmt;

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use super::setup::Settlement;
use crate::cards::{Board, Hole};
use crate::types::{BySeat, Chips};

/// Written as in PHH: `f`, `cc`, `cbr 300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    Fold,
    /// A check, when there is nothing to call.
    Call,
    /// A bet or a raise, to this total for the round.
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
        match text.as_str() {
            "f" => Some(Action::Fold),
            "cc" => Some(Action::Call),
            _ => text.strip_prefix("cbr ").and_then(|chips| chips.parse().ok()).map(Action::RaiseTo),
        }
        .ok_or_else(|| format!("{text:?} is not f, cc or cbr N"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// One entry for each seat. In an imported hand, cards that were never shown are `None`.
    Holes(BySeat<Option<Hole>>),
    /// The flop, the turn or the river.
    Board(Board),
}

/// An action as the table would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActionKind {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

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
    /// Antes and other dead money, added up.
    Antes {
        chips: Chips,
    },
    Blind {
        seat: Seat,
        chips: Chips,
    },
    /// Told to that seat alone.
    Dealt {
        seat: Seat,
        hole: Hole,
    },
    Acted {
        seat: Seat,
        #[serde(rename = "deed")]
        kind: ActionKind,
        /// What this action put in, and the seat's total for the round.
        chips: Chips,
        total: Chips,
        all_in: bool,
        /// Just before the action: the pot, the round's price, and how many others had yet to act.
        pot: Chips,
        #[serde(rename = "price")]
        current_bet: Chips,
        behind: u8,
    },
    /// The part of a bet that nobody matched.
    Returned {
        seat: Seat,
        chips: Chips,
    },
    /// `run` counts from 0 when an all-in board is dealt more than once.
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
    /// `pot` is 0 for the main pot, out of `pots`.
    Won {
        seat: Seat,
        chips: Chips,
        pot: u8,
        pots: u8,
        run: u8,
        split: bool,
    },
    /// In an imported hand, what passed between a seat and the house once the pots were paid.
    Settled {
        seat: Seat,
        settlement: Settlement,
    },
    Over,
}
