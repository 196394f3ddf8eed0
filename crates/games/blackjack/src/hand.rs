//! A hand, and how its cards are counted.

use arrayvec::ArrayVec;
use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use crate::Cents;

/// Room for 21 aces and the card that busts them.
pub type Cards = ArrayVec<Card, 22>;

/// What a card counts, with an ace as 1.
#[inline]
pub(crate) fn pips(card: Card) -> u8 {
    if card.rank() == Card::ACE { 1 } else { (card.rank() + 2).min(10) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// With every ace as 1.
    hard: u8,
    has_ace: bool,
}

impl Count {
    #[inline]
    pub fn of(cards: &[Card]) -> Count {
        cards.iter().fold(Count::default(), |count, &card| count.plus(pips(card)))
    }

    #[inline]
    pub(crate) fn plus(self, pips: u8) -> Count {
        let hard = self.hard.saturating_add(pips);
        // An ace that can no longer count 11 is forgotten, so that equal hands have equal counts.
        Count { hard, has_ace: (self.has_ace || pips == 1) && hard <= 11 }
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.hard + 10 * u8::from(self.has_ace)
    }

    /// What each card of a pair counts.
    #[inline]
    pub(crate) fn half(self) -> u8 {
        self.hard / 2
    }

    #[inline]
    pub fn is_soft(self) -> bool {
        self.has_ace
    }

    #[inline]
    pub fn is_bust(self) -> bool {
        self.hard > 21
    }
}

#[inline]
pub(crate) fn is_two_card_21(cards: &[Card]) -> bool {
    cards.len() == 2 && Count::of(cards).total() == 21
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Cards,
    pub stake: Cents,
    pub doubled: bool,
    /// Known early for a hand that busts or surrenders.
    pub outcome: Option<Outcome>,
}

impl Hand {
    #[inline]
    pub fn count(&self) -> Count {
        Count::of(&self.cards)
    }

    /// What each card counts, if the hand is a pair.
    #[inline]
    pub(crate) fn pair(&self) -> Option<u8> {
        match self.cards[..] {
            [one, other] if pips(one) == pips(other) => Some(pips(one)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Natural,
    Win,
    Push,
    Loss,
    Bust,
    Surrender,
}
