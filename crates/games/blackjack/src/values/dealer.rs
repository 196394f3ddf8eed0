//! The distribution of the dealer's final hand.
//!
//! The dealer has no choices, so the multisets of cards that finish a hand depend only on the upcard and the
//! rule on soft 17. They are enumerated once. For a given shoe, the chance of each is a product of falling
//! factorials.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::unseen::Unseen;
use crate::rules::settle::FinalHand;
use crate::rules::{HandValue, Options};

/// The dealer draws fewer cards than this.
const MAX_DRAWN: usize = 14;

const fn total(total: u8) -> FinalHand {
    FinalHand { total, natural: false }
}

/// The totals from 17 to 21, then any bust, and last the natural.
pub(super) const FINAL_HANDS: [FinalHand; 7] = [
    total(17),
    total(18),
    total(19),
    total(20),
    total(21),
    total(22),
    FinalHand { total: 21, natural: true },
];

/// The index of the natural in [`FINAL_HANDS`].
const NATURAL: u8 = 6;

/// A multiset of cards that finishes the dealer's hand. Its orders are equally likely, so one product serves
/// all.
struct DrawSet {
    /// Each entry is a card's points less 1, and how many such cards there are.
    cards: ArrayVec<(u8, u8), 7>,
    drawn: u8,
    /// In how many orders the dealer would draw all these cards and then stop.
    orders: f64,
    /// An index into [`FINAL_HANDS`].
    final_hand: u8,
}

/// The chance of each of [`FINAL_HANDS`].
pub(super) fn chances(options: &Options, up: u8, unseen: Unseen) -> [f64; 7] {
    let ways: [[f64; MAX_DRAWN]; 10] = std::array::from_fn(|index| unseen.ways(Some(index as u8 + 1)));
    let per_sequence = unseen.ways::<MAX_DRAWN>(None).map(|ways| if ways > 0.0 { ways.recip() } else { 0.0 });
    let mut chances = [0.0; 7];
    for draw_set in draw_sets(options, up) {
        let mut chance = draw_set.orders * per_sequence[usize::from(draw_set.drawn)];
        for &(index, copies) in &draw_set.cards {
            chance *= ways[usize::from(index)][usize::from(copies)];
        }
        chances[usize::from(draw_set.final_hand)] += chance;
    }
    chances
}

fn draw_sets(options: &Options, up: u8) -> &'static [DrawSet] {
    static DRAW_SETS: [[OnceLock<Vec<DrawSet>>; 10]; 2] = [const { [const { OnceLock::new() }; 10] }; 2];
    DRAW_SETS[usize::from(options.dealer_hits_soft_17)][usize::from(up - 1)].get_or_init(|| {
        let mut found = BTreeMap::new();
        enumerate_draws(options, HandValue::default().plus(up), [0; 10], &mut found);
        let draw_set = |(copies, (total, orders)): ([u8; 10], (u8, f64))| {
            let drawn = copies.iter().sum();
            let final_hand = if (drawn, total) == (1, 21) { NATURAL } else { total.min(22) - 17 };
            DrawSet {
                cards: (0..).zip(copies).filter(|&(_, copies)| copies > 0).collect(),
                drawn,
                orders,
                final_hand,
            }
        };
        found.into_iter().map(draw_set).collect()
    })
}

/// Plays out every sequence of draws, and records each finishing multiset with its total and number of orders.
fn enumerate_draws(
    options: &Options,
    hand: HandValue,
    copies: [u8; 10],
    found: &mut BTreeMap<[u8; 10], (u8, f64)>,
) {
    if !options.dealer_draws(hand) {
        found.entry(copies).or_insert((hand.total(), 0.0)).1 += 1.0;
        return;
    }
    for points in 1..=10 {
        let mut more = copies;
        more[usize::from(points - 1)] += 1;
        enumerate_draws(options, hand.plus(points), more, found);
    }
}
