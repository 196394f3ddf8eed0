//! The cards that could come next, by what they count.

use qipai_engine::Card;

use crate::rules::hand::points;
use crate::rules::{Dealt, Options};

/// The shoe and the hole card together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Unseen {
    /// Aces first, and ten-value cards last.
    cards: [u8; 10],
    total: u16,
    /// 1, or 0 for an infinite shoe.
    wear: u8,
}

impl Unseen {
    #[inline]
    pub(super) fn new(options: &Options, dealt: &Dealt) -> Unseen {
        let (decks, mut cards) = (options.decks.unwrap_or(1), [0; 10]);
        Card::all().for_each(|card| cards[usize::from(points(card) - 1)] += decks - dealt.copies(card));
        Unseen { cards, total: 52 * u16::from(decks) - dealt.total(), wear: options.decks.is_some().into() }
    }

    #[inline]
    pub(super) fn count(self, points: u8) -> u8 {
        self.cards[usize::from(points - 1)]
    }

    #[inline]
    pub(super) fn chance(self, points: u8) -> f64 {
        f64::from(self.count(points)) / f64::from(self.total.max(1))
    }

    /// The same mix of cards, with each one put back after it is drawn.
    pub(super) fn endless(self) -> Unseen {
        Unseen { wear: 0, ..self }
    }

    /// The card must be there.
    #[inline]
    pub(super) fn without(mut self, points: u8) -> Unseen {
        self.cards[usize::from(points - 1)] -= self.wear;
        self.total -= u16::from(self.wear);
        self
    }

    #[inline]
    pub(super) fn with(mut self, points: u8) -> Unseen {
        self.cards[usize::from(points - 1)] += self.wear;
        self.total += u16::from(self.wear);
        self
    }

    /// Each card that can be drawn, its chance, and what it leaves.
    #[inline]
    pub(super) fn draws(self) -> impl Iterator<Item = (u8, f64, Unseen)> {
        let there = (1..=10).filter(move |&points| self.count(points) > 0);
        there.map(move |points| (points, self.chance(points), self.without(points)))
    }

    /// The number of ways to draw 0, 1, 2... cards in order: of one value, or of any.
    #[inline]
    pub(super) fn ways<const MOST: usize>(self, points: Option<u8>) -> [f64; MOST] {
        let (cards, mut ways) = (points.map_or(self.total, |points| self.count(points).into()), [1.0; MOST]);
        for drawn in 1..MOST {
            let left = cards.saturating_sub((drawn as u16 - 1) * u16::from(self.wear));
            ways[drawn] = ways[drawn - 1] * f64::from(left);
        }
        ways
    }
}
