//! How matches compare players at this game.

use qipai_engine::{Seat, Seats, Words};
use qipai_parts::{Anchors, Pairing, ScoreRange, Scoring, StrengthScale};

use crate::rules::{Bidding, DouDizhu, Phase, Setup};

impl Scoring for DouDizhu {
    /// `medium` is 1500, and each gap is 400 log10(p / (1 - p)) for the share of wins p in `docs/bots.md`.
    const BOT_RATINGS: &'static [(&'static str, f64)] =
        &[("random", 756.0), ("easy", 1283.0), ("medium", 1500.0), ("hard", 1639.0)];
    const SCORE_RANGE: ScoreRange = ScoreRange::Open { big_hand: 12 };
    const ANCHORS: Option<Anchors> = Some(Anchors {
        scale: StrengthScale::Elo,
        strengths: [Self::BOT_RATINGS[0].1, Self::BOT_RATINGS[1].1, Self::BOT_RATINGS[2].1],
    });
    const ROLES: &'static [Words] = &[Words("Landlord", "地主"), Words("Peasants", "农民")];

    fn first_role(&self) -> Option<Seat> {
        self.public.landlord
    }

    /// The side loses what a landlord would, at the stake so far.
    fn forfeit(&self, _: Seats) -> i64 {
        -2 * self.public.unit().max(1)
    }

    fn is_redeal(&self) -> bool {
        self.public.phase == Phase::Over && self.public.landlord.is_none()
    }

    /// One player takes one seat and the other takes two. Without bidding, that is the landlord against both
    /// peasants.
    fn pairing(&self, setup: &Setup) -> Pairing<Self> {
        let mut setup = *setup;
        let lone = setup.rules.first.unwrap_or_default();
        if setup.rules.bidding == Bidding::None {
            setup.rules.first = Some(lone);
        }
        Pairing { setup, side: Seats::only(lone) }
    }
}
