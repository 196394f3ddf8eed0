//! How matches compare players at this game.

use qipai_engine::{Game, Seat, Seats, Viewer};
use qipai_parts::{Anchors, ScoreRange, Scoring, StrengthScale};

use crate::rules::Twenty48;

impl Scoring for Twenty48 {
    const SCORE_RANGE: ScoreRange = ScoreRange::Positive;
    const IS_HIGH_SCORE_GAME: bool = true;
    const ANCHORS: Option<Anchors> =
        Some(Anchors { scale: StrengthScale::LogScore, strengths: [6.87, 7.90, 10.36] });

    /// The game ends with the score that it has.
    fn forfeit(&self, _: Seats) -> i64 {
        self.score(Seat(0))
    }

    fn is_win(&self, _: i64) -> bool {
        self.view(Viewer::Spectator).won
    }
}
