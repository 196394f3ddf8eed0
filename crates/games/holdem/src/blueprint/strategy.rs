//! What the policy network does at one decision.

use super::belief::{Belief, TREMBLE};
use super::features::Inputs;
use super::menu::{MOVES, Menu};
use super::vector::{Vector, ZEROS, dot, each, softmax};
use super::{Blueprint, street_of};

/// Every bucket's chance of each move on a menu.
#[derive(Clone)]
pub(crate) struct Strategy {
    pub(crate) menu: Menu,
    rows: [Vector; MOVES],
}

impl Blueprint {
    pub(crate) fn strategy(&self, belief: &Belief, menu: Menu) -> Strategy {
        self.strategy_from(belief, &belief.policy_inputs(menu.raise), menu)
    }

    pub(super) fn strategy_from(&self, belief: &Belief, inputs: &Inputs, menu: Menu) -> Strategy {
        let mut rows = self.policies[street_of(&belief.public)].forward(inputs, &menu.heads);
        softmax(&mut rows[..menu.heads.len()]);
        Strategy { menu, rows }
    }

    /// Returns the state after each move of the menu.
    pub(crate) fn outcomes(&self, belief: &Belief, strategy: &Strategy) -> Vec<Belief> {
        let moves = strategy.menu.actions().zip(strategy.rows());
        moves.map(|(action, chances)| belief.after(action, chances, &self.matchups)).collect()
    }
}

impl Strategy {
    /// Returns a row of chances for each move of the menu.
    pub(crate) fn rows(&self) -> &[Vector] {
        &self.rows[..self.menu.heads.len()]
    }

    /// Returns how often the whole range of the seat to act makes each move.
    pub(crate) fn frequencies(&self, belief: &Belief) -> Vec<f32> {
        self.rows().iter().map(|chances| dot(chances, &belief.ranges[belief.public.turn].shares)).collect()
    }

    /// Moves a share of the way towards another strategy.
    pub(super) fn blend(&mut self, other: &Strategy, share: f32) {
        for (chance, other) in self.rows.as_flattened_mut().iter_mut().zip(other.rows.as_flattened()) {
            *chance += share * (other - *chance);
        }
    }

    /// Has one bucket make a move in a share of the cases in which it made another.
    pub(super) fn shift(&mut self, bucket: usize, index: usize, share: f32) {
        for row in &mut self.rows {
            row[bucket] *= 1.0 - share;
        }
        self.rows[index][bucket] += share;
    }

    /// Multiplies each chance by the exponential of its move's value times `pull`.
    pub(super) fn pulled_by(&self, values: &[Vector; MOVES], pull: f32) -> Strategy {
        let moves = self.menu.heads.len();
        let mut rows = values.map(|values| each(|bucket| pull * values[bucket]));
        softmax(&mut rows[..moves]);
        for (row, chances) in rows.iter_mut().zip(self.rows()) {
            *row = each(|bucket| row[bucket] * chances[bucket]);
        }
        let mut pulled = Strategy { menu: self.menu, rows };
        pulled.tilt(&[1.0; MOVES]);
        pulled
    }

    /// Tilts the odds of folding until the range folds this often. The factor is found by bisection of its logarithm.
    pub(super) fn fold_as_often_as(&mut self, frequency: f32, belief: &Belief) {
        const STEPS: usize = 10;
        let shares = &belief.ranges[belief.public.turn].shares;
        let folds = &self.rows[0];
        let mut stays = ZEROS;
        for row in &self.rows()[1..] {
            stays = each(|bucket| stays[bucket] + row[bucket]);
        }
        let mut factor: f32 = 1.0;
        let mut stride: f32 = 1e3;
        for _ in 0..STEPS {
            let tilted = each(|at| factor * folds[at] / (factor * folds[at] + stays[at]));
            factor *= if dot(&tilted, shares) < frequency { stride } else { stride.recip() };
            stride = stride.sqrt();
        }
        self.tilt(&[factor, 1.0, 1.0, 1.0]);
    }

    /// Lets every hand make every move now and then, so that any frequency can be reached by tilting.
    pub(super) fn tremble(&mut self) {
        for chance in self.rows.as_flattened_mut() {
            *chance += TREMBLE;
        }
    }

    /// Multiplies the odds of each move by its factor, for every hand. The hands that were nearest to making a move are
    /// then the first to take it up.
    pub(super) fn tilt(&mut self, factors: &[f32]) {
        let rows = &mut self.rows[..self.menu.heads.len()];
        let mut totals = ZEROS;
        for (row, factor) in rows.iter_mut().zip(factors) {
            for (chance, total) in row.iter_mut().zip(&mut totals) {
                *chance *= factor;
                *total += *chance;
            }
        }
        for row in rows {
            for (chance, total) in row.iter_mut().zip(totals) {
                *chance /= total;
            }
        }
    }
}
