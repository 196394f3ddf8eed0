//! How matches compare players at this game.

use qipai_parts::{Pairing, ScoreRange, Scoring};

use crate::rules::{Junqi, Setup};

impl Scoring for Junqi {
    const SCORE_RANGE: ScoreRange = ScoreRange::WinOrLose;

    /// The layouts are the deal, so both teams get to play with each.
    fn pairing(&self, setup: &Setup) -> Pairing<Self> {
        Pairing { setup: Setup { dealt: true, ..*setup }, side: setup.all_seats().step_by(2).collect() }
    }
}
