//! Runs CFR on a river until its strategy is good enough.

use qipai_engine::{Message, message};

use super::best_response::exploitability;
use super::cfr::{Cfr, Discount};
use super::river::River;
use super::solution::Solution;
use super::tree::Tree;

/// The exploitability is measured only this often, because that costs about as much as an iteration.
const MEASURE_EVERY: u32 = 10;
/// See [`Cfr::average_strategy`].
const MIN_REACH: f64 = 0.002;

impl River {
    /// Runs until the exploitability is under `target`, a share of the pot, or for [`River::ITERATIONS`].
    pub fn solve(&self, target: f64) -> Result<Solution, Message> {
        self.solve_within(target, River::ITERATIONS)
    }

    /// Runs until the exploitability is under `target`, a share of the pot, or for `max_iterations`.
    pub fn solve_within(&self, target: f64, max_iterations: u32) -> Result<Solution, Message> {
        if !(0.0..=1.0).contains(&target) {
            return Err(message!(
                "the target must be from 0% to 100% of the pot",
                "目标应在底池的 0% 到 100% 之间"
            ));
        }
        self.check_amounts()?;
        let tree = Tree::new(self)?;
        let mut cfr = Cfr::new(&tree);
        loop {
            for _ in 0..MEASURE_EVERY.min(max_iterations - cfr.iterations) {
                cfr.iterate(Discount::dcfr);
            }
            let strategy = cfr.average_strategy(MIN_REACH);
            let iterations = cfr.iterations;
            let share = exploitability(&tree, &strategy) / self.pot as f64;
            if share < target || iterations == max_iterations {
                return Ok(Solution::new(tree, strategy, share, iterations));
            }
        }
    }
}
