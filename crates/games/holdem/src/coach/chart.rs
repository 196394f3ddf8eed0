//! What to do with each starting hand, by position and price.

use qipai_engine::Card;

use super::basic_action::BasicAction;
use crate::bots::preflop::{SHORT_STACK, Thresholds, count_callers};
use crate::bots::spot::Spot;
use crate::bots::style::BASELINE;
use crate::cards::{Hole, percentile};
use crate::rules::ActionKind;

/// With no more big blinds than this, a re-raise is all-in.
const RESHOVE_STACK: f32 = 20.0;

/// Queens or better, and ace-king, are always worth a raise.
const PREMIUM: f32 = 0.014;

/// A hand's percentile as a raise. Ace-king blocks the hands that it fears, and plays above its rank.
pub(super) fn raising_percentile(hole: Hole) -> f32 {
    let (high, low, _) = hole.class();
    if (high, low) == (Card::ACE, Card::ACE - 1) { 0.9 * PREMIUM } else { percentile(hole) }
}

#[derive(Clone, Copy)]
pub(super) struct Chart {
    pub(super) thresholds: Thresholds,
    /// Whether the pot is small beside the stacks, so that most of a hand's worth lies in later betting.
    pub(super) is_deep: bool,
    /// Whether a set or a straight can win many times the price.
    has_implied_odds: bool,
    is_free: bool,
}

impl Chart {
    pub(super) fn of(spot: &Spot<'_>) -> Chart {
        let (public, effective) = (spot.public, spot.effective_stack());
        let (mut thresholds, least_stack) = match public.aggressor {
            Some(raiser) => (Thresholds::against(&BASELINE, spot, raiser), RESHOVE_STACK),
            None => (Thresholds::unraised(&BASELINE, spot), SHORT_STACK),
        };
        // A raise that is re-raised gives up the weaker part of its range, unless the price is tiny.
        if spot.memory.histories[spot.seat].preflop_action == Some(ActionKind::Raise)
            && public.needed_equity() > 0.25
        {
            thresholds.calling = thresholds.calling.min(0.55 * BASELINE.range_width(spot, spot.seat));
        }
        thresholds.raising = thresholds.raising.max(PREMIUM);
        thresholds.calling = thresholds.calling.max(0.025);
        if public.aggressor.is_none() && count_callers(spot) == 0 && spot.legal.call == public.current_bet {
            thresholds.calling = thresholds.raising;
        }
        Chart {
            thresholds,
            is_deep: public.in_big_blinds(effective) > least_stack
                && 5 * public.current_bet < effective
                && spot.legal.raise_to.is_ok(),
            has_implied_odds: 15 * spot.legal.call < effective,
            is_free: spot.legal.call == 0,
        }
    }

    /// Small pairs and suited connectors are played above their rank when stacks are deep.
    fn rank(&self, hole: Hole) -> f32 {
        let (high, low, suited) = hole.class();
        let is_speculative = self.has_implied_odds && (high == low || suited && high - low == 1 && low >= 3);
        raising_percentile(hole) * if is_speculative { 0.7 } else { 1.0 }
    }

    pub(super) fn basic(&self, hole: Hole) -> BasicAction {
        let Thresholds { raising, calling } = self.thresholds;
        if raising_percentile(hole) < raising || calling <= raising && self.rank(hole) < raising {
            BasicAction::Raise
        } else if self.is_free || self.rank(hole) < calling {
            BasicAction::Call
        } else {
            BasicAction::Fold
        }
    }

    /// How far a hand is from those that take this line, as the logarithm of a ratio of percentiles.
    pub(super) fn distance(&self, hole: Hole, basic: BasicAction) -> f64 {
        let (Thresholds { raising, calling }, rank) = (self.thresholds, self.rank(hole));
        let ratio = match basic {
            BasicAction::Fold => calling / rank,
            // Any hand that is worth a call can be raised as a bluff.
            BasicAction::Raise => rank / calling.max(raising),
            BasicAction::Call if self.is_free => 0.5 * raising / rank,
            BasicAction::Call => (rank / calling).max(0.5 * raising / rank),
        };
        f64::from(ratio.max(1.0).ln())
    }
}
