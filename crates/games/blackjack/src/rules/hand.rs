//! A hand, and how its cards are counted.
//!
//! Conditions are joined with `&` and `|`, which do not short-circuit, to keep branches out of the hot path.

use std::ops::Deref;

use arrayvec::ArrayVec;
use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use super::money::Cents;

/// The most hands that splitting can make at any table.
pub(crate) const MAX_HANDS: usize = 4;
/// A hand has room for 21 aces and the card that busts them.
const MAX_CARDS: usize = 22;

/// A hand's cards in a fixed array. Their value is cached, because it is read far more often than it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ArrayVec<Card, MAX_CARDS>", into = "ArrayVec<Card, MAX_CARDS>")]
pub struct Cards {
    cards: [Card; MAX_CARDS],
    len: u8,
    value: HandValue,
}

impl Cards {
    #[inline(always)]
    pub(crate) fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
        self.value = self.value.plus(points(card));
    }

    #[inline(always)]
    pub fn value(&self) -> HandValue {
        self.value
    }

    #[inline(always)]
    pub(crate) fn is_two_card_21(&self) -> bool {
        (self.len == 2) & (self.value.total() == 21)
    }
}

impl Deref for Cards {
    type Target = [Card];

    #[inline(always)]
    fn deref(&self) -> &[Card] {
        // The `min` changes nothing, but it lets the compiler drop the bounds check.
        &self.cards[..usize::from(self.len).min(MAX_CARDS)]
    }
}

impl FromIterator<Card> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        let mut collected = Cards::default();
        for card in cards {
            collected.push(card);
        }
        collected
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

/// What each rank counts, from the two to the ace. It is padded so that a masked index needs no bounds check.
pub(crate) const POINTS: [u8; 16] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1, 0, 0, 0];

/// What a card counts, with an ace as 1.
#[inline(always)]
pub(crate) fn points(card: Card) -> u8 {
    POINTS[usize::from(card.rank() & 15)]
}

/// A hand's total and whether it is soft, which is all that the rules need to know of most hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HandValue {
    /// The total with every ace as 1.
    hard: u8,
    /// Whether the hand holds an ace that can count 11 without busting.
    has_ace: bool,
}

impl HandValue {
    #[inline]
    pub fn of(cards: &[Card]) -> HandValue {
        cards.iter().fold(HandValue::default(), |value, &card| value.plus(points(card)))
    }

    #[inline]
    pub(crate) fn plus(self, points: u8) -> HandValue {
        let hard = self.hard.saturating_add(points);
        // An ace that can no longer count 11 is forgotten, so that equal hands have equal values.
        HandValue { hard, has_ace: (self.has_ace | (points == 1)) & (hard <= 11) }
    }

    /// The best total, with one ace as 11 if that does not bust.
    #[inline]
    pub fn total(self) -> u8 {
        self.hard + 10 * u8::from(self.has_ace)
    }

    /// Whether the hard total is that of two cards of `points` each.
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

/// One of the player's hands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Cards,
    pub stake: Cents,
    pub doubled: bool,
    /// It is set when the round is settled, or earlier if the hand busts or surrenders.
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
        // The array is read past `len` if need be, which is harmless because the length is tested below.
        let one = points(self.cards.cards[0]);
        let other = points(self.cards.cards[1]);
        ((self.cards.len == 2) & (one == other)).then_some(one)
    }
}

/// How a hand ended. `Options::pays` relies on this order.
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
