//! How matches compare players at this game.

use qipai_engine::{Game, Seats, Viewer};
use qipai_parts::{Anchors, Pairing, ScoreRange, Scoring, StrengthScale};

use crate::rules::{Blackjack, CHIP, PLAYER, Setup};

impl Scoring for Blackjack {
    const SCORE_RANGE: ScoreRange = ScoreRange::Open { big_hand: 4 * CHIP };
    const ANCHORS: Option<Anchors> =
        Some(Anchors { scale: StrengthScale::Score, strengths: [-0.427, -0.042, -0.004] });

    /// All that is on the table is lost.
    fn forfeit(&self, _: Seats) -> i64 {
        let view = self.view(Viewer::Seat(PLAYER));
        let staked: i64 = view.hands.iter().map(|hand| hand.stake).sum();
        -(staked + view.insurance).max(CHIP)
    }

    fn stacks(setup: &Setup) -> Vec<i64> {
        setup.bankroll.into_iter().collect()
    }

    /// A doubled bet, won instead of lost.
    fn tail_score(_: &Setup) -> i64 {
        4 * CHIP
    }

    fn pairing(&self, setup: &Setup) -> Pairing<Self> {
        Pairing { setup: setup.flat_bet(), side: Seats::only(PLAYER) }
    }
}
