//! Choosing which steps of a long hand to test.

use qipai_engine::{Game, Random, Rng, Table};

/// Every step is tested until the hand is this long.
const DENSE_STEPS: u32 = 30;

/// Whether to run a test whose cost grows with the history. The chance falls as the hand grows, so the total is linear.
pub(super) fn is_sampled<G: Game>(table: &Table<G>, rng: &mut Rng) -> bool {
    rng.below(1 + table.entries().len() as u32 / DENSE_STEPS) == 0
}
