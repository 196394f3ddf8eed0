//! What can happen in a round.

use std::fmt;

use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use super::hand::Outcome;
use super::money::Cents;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// In whole chips.
    Bet(i64),
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    Insure,
    /// No insurance.
    Decline,
}

impl Action {
    pub(crate) const PLAYS: [Action; 5] =
        [Action::Hit, Action::Stand, Action::Double, Action::Split, Action::Surrender];
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Action::Bet(chips) => return write!(f, "bet {chips}"),
            Action::Hit => "hit",
            Action::Stand => "stand",
            Action::Double => "double",
            Action::Split => "split",
            Action::Surrender => "surrender",
            Action::Insure => "insure",
            Action::Decline => "decline",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    Deal {
        player: [Card; 2],
        up: Card,
        hole: Card,
    },
    /// For whichever hand is owed one, the dealer's included.
    Card(Card),
}

/// All of them are public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Shuffled,
    Dealt {
        player: [Card; 2],
        up: Card,
    },
    Acted {
        hand: u8,
        action: Action,
    },
    Drew {
        hand: u8,
        card: Card,
    },
    /// The dealer looked at the hole card, and has no natural.
    Peeked,
    Revealed {
        hole: Card,
    },
    DealerDrew {
        card: Card,
    },
    InsuranceSettled {
        net: Cents,
    },
    Settled {
        hand: u8,
        outcome: Outcome,
        net: Cents,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Illegal {
    BadOptions,
    BadShoe,
    /// A bankroll does not cover the smallest bet.
    Broke,
    BadDraw,
    NotInShoe(Card),
    NotYourTurn,
    RoundIsOver,
    BetFirst,
    BetIsMade,
    BetOutOfRange {
        least: i64,
        most: i64,
    },
    AnswerInsurance,
    NoInsurance,
    MustStand,
    NotAtThisTable(Action),
    OnlyOnTwoCards(Action),
    NotAfterSplit(Action),
    NotAPair,
    TooManyHands {
        most: u8,
    },
    CannotAfford,
}
