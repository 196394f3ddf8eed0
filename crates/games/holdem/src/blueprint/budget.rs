//! How long the solver runs for one decision, and when its answer is given up.

use std::ops::ControlFlow;

use qipai_solver::{Goal, Move, NodeHand, Plan, Precision, SolvedNode, Solver, Spot, WeightedCombos};

use crate::cards::{Hole, hand_strength};
use crate::types::Chips;

/// After a move that solved play makes less often than this, the solution says little of the mover's range.
const MIN_FREQUENCY: f64 = 0.003;
/// An iteration takes time in proportion to the tree's bytes. A large tree gets only as many as come to this product,
/// but never fewer than `MIN_ITERATIONS`.
const MAX_WORK: u64 = 5_000_000_000;
const MIN_ITERATIONS: u32 = 36;
/// A decision has settled once its range loses less than this share of the pot there.
const SETTLED: f32 = 0.002;

/// How large a tree to solve, and how well. It counts work and not time, so the answer is the same on any machine.
#[derive(Clone, Copy)]
pub(crate) struct SolverBudget<'a> {
    /// The bets of the seat to act, as shares of the pot.
    pub(crate) bets: &'a [f64],
    /// Its raises, likewise.
    pub(crate) raises: &'a [f64],
    /// The other bets on this street that have not been made.
    pub(crate) other_bets: &'a [f64],
    /// The exploitability at which to stop, as a share of the pot.
    pub(crate) target: f64,
    pub(crate) iterations: u32,
    /// The solver goes on for up to this many iterations in all, while the decision itself has not settled.
    pub(crate) settling_iterations: u32,
    /// How to solve the street before for the ranges that it leaves. Without it, they are the blueprint's.
    pub(crate) earlier: Option<&'a SolverBudget<'a>>,
}

pub(super) type Hands = Vec<(Hole, f32)>;

impl SolverBudget<'_> {
    /// Solves a spot for the decision after `line`, where the pot is `pot`. It gives up if solved play avoids the line.
    pub(super) fn run(&self, spot: Spot, line: &[Move], pot: Chips) -> Option<Solver> {
        let plan = Plan::new(spot, hand_strength).ok()?;
        let precision = plan.precision_for(self.target);
        let affordable = u32::try_from(MAX_WORK / plan.bytes(Precision::Bits16)).unwrap_or(u32::MAX);
        let affordable = affordable.max(MIN_ITERATIONS);
        let mut solver = Solver::new(plan, precision);
        let mut goal =
            Goal { target: self.target, max_iterations: affordable.min(self.iterations), threads: 1 };
        loop {
            solver.run(goal, |_| ControlFlow::Continue(())).ok()?;
            ranges_after(&solver, line)?;
            // Exploitability hardly counts a decision that is seldom reached, so that may still be far from solved.
            let most = affordable.min(self.settling_iterations);
            if solver.iterations() >= most || regret(&solver.at(line)?) < SETTLED * pot as f32 {
                return Some(solver);
            }
            goal = Goal { target: 0.0, max_iterations: most.min(solver.iterations() * 3 / 2), ..goal };
        }
    }
}

/// Returns the chips that the range loses at a decision, on average, beside each hand's best move.
fn regret(node: &SolvedNode) -> f32 {
    let loss = |hand: &NodeHand| {
        let best = hand.values.iter().copied().fold(f32::MIN, f32::max);
        let mean: f32 = hand.strategy.iter().zip(&hand.values).map(|(chance, value)| chance * value).sum();
        hand.share * (best - mean)
    };
    node.hands.iter().map(loss).sum()
}

/// Returns both ranges after a line of the first street, unless solved play hardly makes one of its moves.
pub(super) fn ranges_after(solver: &Solver, line: &[Move]) -> Option<[Hands; 2]> {
    let as_hands =
        |range: &WeightedCombos| range.iter().map(|&(cards, weight)| (Hole(cards), weight)).collect();
    let mut ranges: [Hands; 2] = solver.spot().ranges.each_ref().map(as_hands);
    for (length, made) in line.iter().enumerate() {
        let node = solver.at(&line[..length])?;
        let index = node.moves.iter().position(|other| other == made)?;
        if node.frequencies()[index] < MIN_FREQUENCY {
            return None;
        }
        let after = |hand: &NodeHand| (Hole(hand.cards), hand.reach * hand.strategy[index]);
        ranges[node.player] = node.hands.iter().map(after).collect();
    }
    Some(ranges)
}
