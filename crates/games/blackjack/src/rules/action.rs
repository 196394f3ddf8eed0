//! The player's actions, chance outcomes, events, and the reasons why a step is illegal.

use std::fmt;

use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use super::hand::Outcome;
use super::money::Cents;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The amount is in whole chips.
    Bet(i64),
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    Insure,
    /// Declines insurance.
    Decline,
}

impl Action {
    /// The actions that play a hand, as opposed to betting and insuring.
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

/// A chance outcome: the cards that leave the shoe in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    Deal {
        player: [Card; 2],
        up: Card,
        hole: Card,
    },
    /// One card for whichever hand is owed one, the dealer's included.
    Card(Card),
}

/// What happens in a round. Every event is public.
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
    /// An option or an amount of money is out of range.
    BadOptions,
    /// The dealt cards do not fit the shoe, or leave too few for a round.
    BadShoe,
    /// A bankroll does not cover the smallest bet.
    Broke,
    /// No cards of this kind are due.
    BadDraw,
    NotInShoe(Card),
    NotYourTurn,
    RoundIsOver,
    BetFirst,
    BetIsMade,
    BetOutOfRange {
        #[serde(rename = "least")]
        min: i64,
        #[serde(rename = "most")]
        max: i64,
    },
    AnswerInsurance,
    NoInsurance,
    MustStand,
    NotAtThisTable(Action),
    OnlyOnTwoCards(Action),
    NotAfterSplit(Action),
    NotAPair,
    TooManyHands {
        #[serde(rename = "most")]
        max: u8,
    },
    CannotAfford,
}
