//! A move with the score that a bot gave it.

use std::cmp::Ordering;

use crate::rules::{Action, Point};

#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub(crate) score: f32,
    pub(crate) from: Point,
    pub(crate) to: Point,
}

impl ScoredMove {
    pub(crate) fn action(self) -> Action {
        Action::Move(self.from, self.to)
    }

    /// Puts the best move first.
    pub(super) fn sort(moves: &mut [ScoredMove]) {
        moves.sort_unstable_by(ScoredMove::order);
    }

    /// Takes the place of the best move so far, if this one is better.
    #[inline(always)]
    pub(super) fn keep_if_better(self, best: &mut Option<ScoredMove>) {
        if best.is_none_or(|best| self.score >= best.score && self.order(&best).is_lt()) {
            *best = Some(self);
        }
    }

    /// The better move comes first. The points break ties, so that the order does not depend on how the moves were listed.
    #[inline]
    fn order(&self, other: &ScoredMove) -> Ordering {
        other.score.total_cmp(&self.score).then((self.from, self.to).cmp(&(other.from, other.to)))
    }
}
