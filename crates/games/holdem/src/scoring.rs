//! How matches compare players at this game.

use qipai_engine::Random;
use qipai_parts::{ScoreRange, Scoring};

use crate::{Holdem, Setup};

impl Scoring for Holdem {
    const SCORE_RANGE: ScoreRange = ScoreRange::Stack;

    fn stake(setup: &Setup) -> Option<i64> {
        Some(setup.rules.big_blind)
    }

    fn tail_score(setup: &Setup) -> i64 {
        setup.rules.stack
    }

    fn expected_scores(&self, random: &mut impl Random) -> Option<Vec<f64>> {
        crate::all_in::expected_scores(self, random)
    }
}
