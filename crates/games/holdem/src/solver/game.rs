//! What the solver needs to know of a two-player zero-sum game.
//!
//! The tree holds only public moves, and each walk of it carries a figure for every private hand at once.

use std::ops::Range;

/// A point in the tree, whose root is point 0. The ranges hold the points that come next.
#[derive(Clone, Debug)]
pub(super) enum Node {
    Decision {
        player: usize,
        next: Range<usize>,
    },
    /// A public card. Its chance, and the hands that it rules out, belong to the payoffs below it.
    #[cfg_attr(not(test), expect(dead_code, reason = "a river has no cards to come, but Leduc has"))]
    Chance {
        next: Range<usize>,
    },
    Terminal,
}

pub(super) trait VectorGame {
    fn nodes(&self) -> &[Node];

    /// One for each of the player's hands.
    fn weights(&self, player: usize) -> &[f64];

    /// The total weight of the pairs of hands that can be dealt together.
    fn deals(&self) -> f64;

    /// What each of the player's hands wins at `end`, summed over the opponent's hands by their `reach`.
    fn payoffs(&self, end: usize, player: usize, reach: &[f64]) -> Vec<f64>;
}

/// For each point, a row for each move and a column for each hand of the player who chooses there.
pub(super) type NodeTables = Vec<Vec<f64>>;

pub(super) fn multiply(one: &[f64], other: &[f64]) -> Vec<f64> {
    one.iter().zip(other).map(|(one, other)| one * other).collect()
}

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Adds up at least one row, column by column.
pub(super) fn sum_rows(rows: impl Iterator<Item = Vec<f64>>) -> Vec<f64> {
    merge_rows(rows, |sum, more| sum + more)
}

pub(super) fn merge_rows(rows: impl Iterator<Item = Vec<f64>>, join: impl Fn(f64, f64) -> f64) -> Vec<f64> {
    let join_rows = |mut all: Vec<f64>, row: Vec<f64>| {
        all.iter_mut().zip(row).for_each(|(all, one)| *all = join(*all, one));
        all
    };
    rows.reduce(join_rows).unwrap_or_default()
}
