//! A hand, and how its cards are counted.

use std::ops::Deref;

use arrayvec::ArrayVec;
use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use crate::Cents;

/// Room for 21 aces and the card that busts them.
const MAX_CARDS: usize = 22;

/// Some cards, and what they count, which is asked far more often than it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ArrayVec<Card, MAX_CARDS>", into = "ArrayVec<Card, MAX_CARDS>")]
pub struct Cards {
    cards: [Card; MAX_CARDS],
    len: u8,
    count: Count,
}

impl Cards {
    #[inline(always)]
    pub(crate) fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        (self.len, self.count) = (self.len + 1, self.count.plus(pips(card)));
    }

    #[inline(always)]
    pub fn count(&self) -> Count {
        self.count
    }

    #[inline(always)]
    pub(crate) fn is_two_card_21(&self) -> bool {
        (self.len == 2) & (self.count.total() == 21)
    }
}

impl Deref for Cards {
    type Target = [Card];

    #[inline(always)]
    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len).min(MAX_CARDS)]
    }
}

impl FromIterator<Card> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        let mut all = Cards::default();
        cards.into_iter().for_each(|card| all.push(card));
        all
    }
}

impl From<ArrayVec<Card, MAX_CARDS>> for Cards {
    fn from(cards: ArrayVec<Card, MAX_CARDS>) -> Cards {
        cards.into_iter().collect()
    }
}

impl From<Cards> for ArrayVec<Card, MAX_CARDS> {
    fn from(cards: Cards) -> Self {
        cards.iter().copied().collect()
    }
}

pub(crate) const PIPS: [u8; 16] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1, 0, 0, 0];

/// What a card counts, with an ace as 1.
#[inline(always)]
pub(crate) fn pips(card: Card) -> u8 {
    PIPS[usize::from(card.rank() & 15)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        Count { hard, has_ace: (self.has_ace | (pips == 1)) & (hard <= 11) }
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.hard + 10 * u8::from(self.has_ace)
    }

    #[inline]
    pub(crate) fn is_twice(self, pips: u8) -> bool {
        self.hard == 2 * pips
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
        self.cards.count()
    }

    /// What each card counts, if the hand is a pair.
    #[inline]
    pub(crate) fn pair(&self) -> Option<u8> {
        let (one, other) = (pips(self.cards.cards[0]), pips(self.cards.cards[1]));
        ((self.cards.len == 2) & (one == other)).then_some(one)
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
