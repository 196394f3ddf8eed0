//! How the dealer's hand ends.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::unseen::Unseen;
use crate::rules::settle::Showing;
use crate::rules::{HandValue, Options};

/// The dealer draws fewer cards than this.
const MAX_DRAWN: usize = 14;

const fn total(total: u8) -> Showing {
    Showing { total, natural: false }
}

/// Bust comes second to last, and the natural last.
pub(super) const ENDS: [Showing; 7] =
    [total(17), total(18), total(19), total(20), total(21), total(22), Showing { total: 21, natural: true }];

/// A set of cards that ends the dealer's hand. Its orders are equally likely, so they are counted once.
struct Finish {
    /// Each value's index, and how many of it.
    cards: ArrayVec<(u8, u8), 7>,
    drawn: u8,
    orders: f64,
    end: u8,
}

/// The chance of each of [`ENDS`].
pub(super) fn chances(options: &Options, up: u8, unseen: Unseen) -> [f64; 7] {
    let ways: [[f64; MAX_DRAWN]; 10] = std::array::from_fn(|at| unseen.ways(Some(at as u8 + 1)));
    let share = unseen.ways::<MAX_DRAWN>(None).map(|ways| if ways > 0.0 { ways.recip() } else { 0.0 });
    let mut chances = [0.0; 7];
    for finish in finishes(options, up) {
        let first = finish.orders * share[usize::from(finish.drawn)];
        chances[usize::from(finish.end)] += finish
            .cards
            .iter()
            .fold(first, |chance, &(at, copies)| chance * ways[usize::from(at)][usize::from(copies)]);
    }
    chances
}

fn finishes(options: &Options, up: u8) -> &'static [Finish] {
    static FINISHES: [[OnceLock<Vec<Finish>>; 10]; 2] = [const { [const { OnceLock::new() }; 10] }; 2];
    FINISHES[usize::from(options.dealer_hits_soft_17)][usize::from(up - 1)].get_or_init(|| {
        let mut found = BTreeMap::new();
        collect(options, HandValue::default().plus(up), [0; 10], &mut found);
        let finish = |(copies, (total, orders)): ([u8; 10], (u8, f64))| {
            let drawn = copies.iter().sum();
            let end = if (drawn, total) == (1, 21) { 6 } else { total.min(22) - 17 };
            Finish {
                cards: (0..).zip(copies).filter(|&(_, copies)| copies > 0).collect(),
                drawn,
                orders,
                end,
            }
        };
        found.into_iter().map(finish).collect()
    })
}

fn collect(options: &Options, count: HandValue, copies: [u8; 10], found: &mut BTreeMap<[u8; 10], (u8, f64)>) {
    if !options.dealer_draws(count) {
        found.entry(copies).or_insert((count.total(), 0.0)).1 += 1.0;
        return;
    }
    for points in 1..=10 {
        let mut more = copies;
        more[usize::from(points - 1)] += 1;
        collect(options, count.plus(points), more, found);
    }
}
