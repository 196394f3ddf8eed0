//! A hand, and how its cards are counted.

use std::ops::Deref;

use arrayvec::ArrayVec;
use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use super::money::Cents;

/// The most hands that splitting can make at any table.
pub(crate) const MAX_HANDS: usize = 4;
/// Room for 21 aces and the card that busts them.
const MAX_CARDS: usize = 22;

/// Some cards, and what they count, which is asked far more often than it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ArrayVec<Card, MAX_CARDS>", into = "ArrayVec<Card, MAX_CARDS>")]
pub struct Cards {
    cards: [Card; MAX_CARDS],
    len: u8,
    count: HandValue,
}

impl Cards {
    #[inline(always)]
    pub(crate) fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        (self.len, self.count) = (self.len + 1, self.count.plus(points(card)));
    }

    #[inline(always)]
    pub fn value(&self) -> HandValue {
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

pub(crate) const POINTS: [u8; 16] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1, 0, 0, 0];

/// What a card counts, with an ace as 1.
#[inline(always)]
pub(crate) fn points(card: Card) -> u8 {
    POINTS[usize::from(card.rank() & 15)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HandValue {
    /// With every ace as 1.
    hard: u8,
    has_ace: bool,
}

impl HandValue {
    #[inline]
    pub fn of(cards: &[Card]) -> HandValue {
        cards.iter().fold(HandValue::default(), |count, &card| count.plus(points(card)))
    }

    #[inline]
    pub(crate) fn plus(self, points: u8) -> HandValue {
        let hard = self.hard.saturating_add(points);
        // An ace that can no longer count 11 is forgotten, so that equal hands have equal counts.
        HandValue { hard, has_ace: (self.has_ace | (points == 1)) & (hard <= 11) }
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.hard + 10 * u8::from(self.has_ace)
    }

    #[inline]
    pub(crate) fn is_twice(self, points: u8) -> bool {
        self.hard == 2 * points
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
    cards.len() == 2 && HandValue::of(cards).total() == 21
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
    pub fn value(&self) -> HandValue {
        self.cards.value()
    }

    /// What each card counts, if the hand is a pair.
    #[inline]
    pub(crate) fn pair(&self) -> Option<u8> {
        let (one, other) = (points(self.cards.cards[0]), points(self.cards.cards[1]));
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
