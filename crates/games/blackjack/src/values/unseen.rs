//! The composition of the cards that could come next.

use qipai_engine::Card;

use crate::rules::hand::points;
use crate::rules::{Dealt, Options};

/// The shoe and the hole card together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Unseen {
    /// How many cards there are of each number of points, from the ace to the tens.
    cards: [u8; 10],
    total: u16,
    /// How many cards a draw removes: 1, or 0 when drawing with replacement.
    removal: u8,
}

impl Unseen {
    #[inline]
    pub(super) fn new(options: &Options, dealt: &Dealt) -> Unseen {
        let decks = options.decks.unwrap_or(1);
        let mut cards = [0; 10];
        for card in Card::all() {
            cards[usize::from(points(card) - 1)] += decks - dealt.copies(card);
        }
        Unseen {
            cards,
            total: 52 * u16::from(decks) - dealt.total(),
            removal: options.decks.is_some().into(),
        }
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
    pub(super) fn with_replacement(self) -> Unseen {
        Unseen { removal: 0, ..self }
    }

    /// Takes out one card, which must be there.
    #[inline]
    pub(super) fn without(mut self, points: u8) -> Unseen {
        self.cards[usize::from(points - 1)] -= self.removal;
        self.total -= u16::from(self.removal);
        self
    }

    /// Puts one card back.
    #[inline]
    pub(super) fn with(mut self, points: u8) -> Unseen {
        self.cards[usize::from(points - 1)] += self.removal;
        self.total += u16::from(self.removal);
        self
    }

    /// Each card that can be drawn, its chance, and what it leaves.
    #[inline]
    pub(super) fn draws(self) -> impl Iterator<Item = (u8, f64, Unseen)> {
        let available = (1..=10).filter(move |&points| self.count(points) > 0);
        available.map(move |points| (points, self.chance(points), self.without(points)))
    }

    /// The falling factorials: in how many ways 0, 1, 2... cards can be drawn in order, from those of
    /// `points` or else from all.
    #[inline]
    pub(super) fn ways<const N: usize>(self, points: Option<u8>) -> [f64; N] {
        let cards = points.map_or(self.total, |points| self.count(points).into());
        let mut ways = [1.0; N];
        for drawn in 1..N {
            let left = cards.saturating_sub((drawn as u16 - 1) * u16::from(self.removal));
            ways[drawn] = ways[drawn - 1] * f64::from(left);
        }
        ways
    }
}
