//! How matches compare players at this game.

use qipai_engine::{Game, Viewer};
use qipai_parts::{ScoreRange, Scoring};

use crate::rules::Twenty48;

impl Scoring for Twenty48 {
    const SCORE_RANGE: ScoreRange = ScoreRange::Positive;
    const IS_HIGH_SCORE_GAME: bool = true;

    fn is_win(&self, _: i64) -> bool {
        self.view(Viewer::Spectator).won
    }
}
