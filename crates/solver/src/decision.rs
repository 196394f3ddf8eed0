//! What a pass does at one decision: on the way down it divides the opponent's reach among the moves, and on the way back
//! up it joins the moves' values.
//!
//! Training is discounted CFR+ with alternating updates. A pass for one player updates that player's regrets on the way
//! up, and the opponent's average strategy on the way down, where the opponent's reach is at hand.

use crate::lanes::{Cell, Lanes};
use crate::lock::NodeLock;
use crate::simd::prefetch;
use crate::tables::Ahead;

/// Where a hand's own moves bring it less often than this, its average holds little but the first guesses, such as
/// folding the nuts. Its regrets kept learning, so its latest strategy is used there.
const MIN_REACH: f32 = 0.0002;
/// When a decision is inspected, every hand makes every move with at least this chance (a trembling hand), so that there
/// are values even after a move that the solution never makes.
pub(crate) const TREMBLE: f32 = 1e-9;
const ONE: Lanes = Lanes::splat(1.0);

/// The factors that one iteration applies.
#[derive(Clone, Copy)]
pub(crate) struct Discount {
    /// Earlier regrets are multiplied by this.
    pub(crate) regrets: f32,
    /// This iteration's share of the average strategy.
    pub(crate) weight: f32,
    /// How this iteration rounds to 16 bits. Always rounding to the nearest would drop every update of less than half a
    /// step, and a long solve would get worse instead of better.
    pub(crate) dither: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Train(Discount),
    /// Both play the average strategy.
    Average,
    /// The player plays a best response to it, as far as the locks allow.
    BestResponse,
    /// As `BestResponse`, against a trembling hand.
    Inspect,
}

/// One decision on one board.
pub(crate) struct Decision<'a, C> {
    pub(crate) moves: usize,
    pub(crate) regrets: &'a mut [C],
    pub(crate) average: &'a mut [C],
    pub(crate) ahead: Ahead,
    /// The weights of the acting player's hands.
    pub(crate) weights: &'a [Lanes],
    pub(crate) lock: Option<&'a NodeLock>,
}

/// The rows of a decision's moves, which follow each other at a distance of `stride` blocks.
pub(crate) struct Children<'a> {
    pub(crate) rows: &'a mut [Lanes],
    pub(crate) stride: usize,
}

impl<C: Cell> Decision<'_, C> {
    /// Passes down through the decision from the reach in `row`, or up through it into `row`. `strategy` is scratch
    /// space with a place for each move.
    #[inline(always)]
    pub(crate) fn pass(
        &mut self,
        mode: Mode,
        is_ascent: bool,
        row: &mut [Lanes],
        children: Children<'_>,
        strategy: &mut [Lanes],
    ) {
        if is_ascent {
            self.ascend(mode, row, children, strategy);
        } else {
            self.descend(mode, row, children, strategy);
        }
    }

    /// Fills each move's row with the share of `reach` that makes that move.
    #[inline(always)]
    fn descend(&mut self, mode: Mode, reach: &[Lanes], children: Children<'_>, strategy: &mut [Lanes]) {
        let Children { rows, stride } = children;
        let Mode::Train(discount) = mode else {
            let least = Lanes::splat(if matches!(mode, Mode::Inspect) { TREMBLE } else { 0.0 });
            for (block, &reach) in reach.iter().enumerate() {
                self.average_strategy(block, strategy);
                for (index, &chance) in strategy.iter().enumerate() {
                    rows[index * stride + block] = reach * chance.max(least);
                }
            }
            return;
        };
        let weight = Lanes::splat(discount.weight);
        for (block, &reach) in reach.iter().enumerate() {
            self.latest_strategy(block, strategy);
            let average = &mut self.average[block * self.moves..][..self.moves];
            for (index, (&chance, average)) in strategy.iter().zip(average).enumerate() {
                let reach = reach * chance;
                rows[index * stride + block] = reach;
                prefetch(average, self.ahead.average);
                let earlier = average.load();
                *average = C::store(earlier + weight * (reach - earlier), discount.dither);
            }
        }
    }

    /// Fills `values` from the moves' rows, and in training updates the regrets.
    #[inline(always)]
    fn ascend(&mut self, mode: Mode, values: &mut [Lanes], children: Children<'_>, strategy: &mut [Lanes]) {
        let Children { rows, stride } = children;
        let moves = self.moves;
        for (block, value) in values.iter_mut().enumerate() {
            let value_of = |index: usize| rows[index * stride + block];
            let cells = block * moves..(block + 1) * moves;
            *value = match mode {
                Mode::Average => {
                    self.average_strategy(block, strategy);
                    mean(strategy, value_of)
                }
                Mode::Train(discount) => {
                    self.free_strategy(block, strategy);
                    let free_value = mean(strategy, value_of);
                    let kept = Lanes::splat(discount.regrets);
                    for (index, regret) in self.regrets[cells.clone()].iter_mut().enumerate() {
                        *regret =
                            C::store(kept * regret.load() + (value_of(index) - free_value), discount.dither);
                    }
                    self.with_fixed_moves(block, free_value, value_of)
                }
                Mode::BestResponse | Mode::Inspect => {
                    // No hand loses as much as this, and it stays finite when multiplied by 0.
                    let mut best = Lanes::splat(-1e30);
                    for index in 0..moves {
                        let better = best.max(value_of(index));
                        best = match self.lock {
                            Some(lock) => {
                                lock.is_free[cells.start + index].if_above(Lanes::ZERO, better, best)
                            }
                            None => better,
                        };
                    }
                    self.with_fixed_moves(block, best, value_of)
                }
            };
        }
    }

    /// The value of making the locked moves with their chances, and otherwise getting `free_value`.
    #[inline(always)]
    fn with_fixed_moves(&self, block: usize, free_value: Lanes, value_of: impl Fn(usize) -> Lanes) -> Lanes {
        let Some(lock) = self.lock else { return free_value };
        mean(&lock.fixed[block * self.moves..][..self.moves], value_of)
            + self.free_share(lock, block) * free_value
    }

    /// The chance that the locks leave to the solver.
    #[inline(always)]
    fn free_share(&self, lock: &NodeLock, block: usize) -> Lanes {
        let cells = block * self.moves..(block + 1) * self.moves;
        let left = (ONE - mean(&lock.fixed[cells.clone()], |_| ONE)).max(Lanes::ZERO);
        mean(&lock.is_free[cells], |_| ONE).if_above(Lanes::ZERO, left, Lanes::ZERO)
    }

    /// Regret matching among the moves that are not locked: each is made in proportion to its regret, or all alike if
    /// there is none.
    #[inline(always)]
    fn free_strategy(&self, block: usize, strategy: &mut [Lanes]) {
        let cells = block * self.moves..(block + 1) * self.moves;
        for (chance, regret) in strategy.iter_mut().zip(&self.regrets[cells]) {
            prefetch(regret, self.ahead.regrets);
            *chance = regret.load();
        }
        if let Some(lock) = self.lock {
            self.share_among_free_moves(lock, block, strategy);
            return;
        }
        let mut total = Lanes::ZERO;
        for &chance in &*strategy {
            total += chance;
        }
        let scale = total.if_above(Lanes::ZERO, ONE / total, Lanes::ZERO);
        let uniform = total.if_above(Lanes::ZERO, Lanes::ZERO, Lanes::splat(1.0 / self.moves as f32));
        for chance in strategy {
            *chance = *chance * scale + uniform;
        }
    }

    /// Gives the locked moves nothing, and scales the others to add up to 1.
    #[inline(always)]
    fn share_among_free_moves(&self, lock: &NodeLock, block: usize, strategy: &mut [Lanes]) {
        // A trace for every move stands in for the case of all zeros, without a branch.
        const TRACE: Lanes = Lanes::splat(1e-18);
        let mut total = Lanes::ZERO;
        for (chance, &is_free) in strategy.iter_mut().zip(&lock.is_free[block * self.moves..]) {
            *chance = (*chance + TRACE) * is_free;
            total += *chance;
        }
        total = total.max(TRACE);
        for chance in strategy {
            *chance = *chance / total;
        }
    }

    /// Turns a strategy among the free moves into one among all of them.
    #[inline(always)]
    fn add_fixed_moves(&self, lock: &NodeLock, block: usize, strategy: &mut [Lanes]) {
        let free_share = self.free_share(lock, block);
        for (chance, &fixed) in strategy.iter_mut().zip(&lock.fixed[block * self.moves..]) {
            *chance = fixed + free_share * *chance;
        }
    }

    #[inline(always)]
    fn latest_strategy(&self, block: usize, strategy: &mut [Lanes]) {
        self.free_strategy(block, strategy);
        if let Some(lock) = self.lock {
            self.add_fixed_moves(lock, block, strategy);
        }
    }

    /// The strategy that converges, and that a solution gives.
    #[inline(always)]
    pub(crate) fn average_strategy(&self, block: usize, strategy: &mut [Lanes]) {
        self.latest_strategy(block, strategy);
        let average = &self.average[block * self.moves..][..self.moves];
        let mut reach = Lanes::ZERO;
        for cell in average {
            prefetch(cell, self.ahead.average);
            reach += cell.load();
        }
        let least = self.weights[block] * Lanes::splat(MIN_REACH);
        let scale = ONE / reach;
        for (chance, cell) in strategy.iter_mut().zip(average) {
            *chance = reach.if_above(least, cell.load() * scale, *chance);
        }
        // Rounding in the average must not move a locked chance.
        if let Some(lock) = self.lock {
            self.share_among_free_moves(lock, block, strategy);
            self.add_fixed_moves(lock, block, strategy);
        }
    }
}

#[inline(always)]
fn mean(chances: &[Lanes], value_of: impl Fn(usize) -> Lanes) -> Lanes {
    let mut sum = Lanes::ZERO;
    for (index, &chance) in chances.iter().enumerate() {
        sum += chance * value_of(index);
    }
    sum
}
