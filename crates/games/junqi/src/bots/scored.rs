//! A move with the score that a bot gave it.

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

    /// Puts the best move first. The points break ties, so that the order does not depend on the sorting algorithm.
    pub(super) fn sort(moves: &mut [ScoredMove]) {
        moves.sort_unstable_by(|one, other| {
            other.score.total_cmp(&one.score).then((one.from, one.to).cmp(&(other.from, other.to)))
        });
    }
}
