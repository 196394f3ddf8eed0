//! How matches compare players at this game.

use qipai_engine::{Seat, Words};
use qipai_parts::{Anchors, Pairing, ScoreRange, Scoring, StrengthScale};

use crate::rules::{Junqi, Setup};

impl Scoring for Junqi {
    /// `medium` is 1500, and each gap is 400 log10(p / (1 - p)) for the share of the points p in `docs/bots.md`.
    const BOT_RATINGS: &'static [(&'static str, f64)] =
        &[("random", 749.0), ("easy", 1108.0), ("medium", 1500.0), ("hard", 2136.0)];
    const SCORE_RANGE: ScoreRange = ScoreRange::WinOrLose;
    const ANCHORS: Option<Anchors> = Some(Anchors {
        scale: StrengthScale::Elo,
        strengths: [Self::BOT_RATINGS[0].1, Self::BOT_RATINGS[1].1, Self::BOT_RATINGS[2].1],
    });
    const ROLES: &'static [Words] = &[Words("Moving first", "先手"), Words("Moving second", "后手")];

    fn first_role(&self) -> Option<Seat> {
        Some(self.public().rules.first)
    }

    /// The layouts are the deal, so both teams get to play with each.
    fn pairing(&self, setup: &Setup) -> Pairing<Self> {
        Pairing { setup: Setup { dealt: true, ..*setup }, side: setup.all_seats().step_by(2).collect() }
    }
}
