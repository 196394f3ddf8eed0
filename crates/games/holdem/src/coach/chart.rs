//! The preflop chart: what to do with each starting hand, by position and price.

use qipai_engine::Card;

use super::basic_action::BasicAction;
use crate::bots::preflop::{SHORT_STACK, Thresholds, count_callers};
use crate::bots::spot::Spot;
use crate::bots::style::BASELINE;
use crate::cards::{Hole, percentile};
use crate::math::ln;
use crate::rules::ActionKind;

/// With no more big blinds than this, a re-raise is all-in.
const RESHOVE_STACK: f32 = 20.0;

/// Queens or better, and ace-king, are always worth a raise.
const PREMIUM: f32 = 0.014;

/// Returns a hand's percentile for the purpose of raising. Ace-king blocks aces and kings, and so counts as a
/// premium hand.
pub(super) fn raising_percentile(hole: Hole) -> f32 {
    let (high, low, _) = hole.class();
    if (high, low) == (Card::ACE, Card::ACE - 1) { 0.9 * PREMIUM } else { percentile(hole) }
}

/// The chart for one spot.
#[derive(Clone, Copy)]
pub(super) struct Chart {
    pub(super) thresholds: Thresholds,
    /// The pot is small beside the stacks, so most of a hand's worth lies in later betting.
    pub(super) is_deep: bool,
    /// The stacks are deep enough for a set or a straight to win many times the price.
    has_implied_odds: bool,
    is_free: bool,
}

impl Chart {
    pub(super) fn of(spot: &Spot<'_>) -> Chart {
        let public = spot.public;
        let effective = spot.effective_stack();
        let (mut thresholds, shove_stack) = match public.aggressor {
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
        // The first player in raises or folds, and never limps.
        if public.aggressor.is_none() && count_callers(spot) == 0 && spot.legal.call == public.current_bet {
            thresholds.calling = thresholds.raising;
        }
        Chart {
            thresholds,
            is_deep: public.in_big_blinds(effective) > shove_stack
                && 5 * public.current_bet < effective
                && spot.legal.raise_to.is_ok(),
            has_implied_odds: 15 * spot.legal.call < effective,
            is_free: spot.legal.call == 0,
        }
    }

    /// Returns a hand's percentile, improved for pairs and suited connectors where they have implied odds.
    fn rank(&self, hole: Hole) -> f32 {
        let (high, low, suited) = hole.class();
        let is_speculative = self.has_implied_odds && (high == low || suited && high - low == 1 && low >= 3);
        raising_percentile(hole) * if is_speculative { 0.7 } else { 1.0 }
    }

    /// Returns what the chart does with a hand.
    pub(super) fn action(&self, hole: Hole) -> BasicAction {
        let Thresholds { raising, calling } = self.thresholds;
        if raising_percentile(hole) < raising || calling <= raising && self.rank(hole) < raising {
            BasicAction::Raise
        } else if self.is_free || self.rank(hole) < calling {
            BasicAction::Call
        } else {
            BasicAction::Fold
        }
    }

    /// Returns how far a hand is from those that take this action, as the logarithm of a ratio of
    /// percentiles. It is 0 for a hand that may take it.
    pub(super) fn distance(&self, hole: Hole, basic: BasicAction) -> f64 {
        let Thresholds { raising, calling } = self.thresholds;
        let rank = self.rank(hole);
        let ratio = match basic {
            BasicAction::Fold => calling / rank,
            // Any hand that is worth a call can be raised as a bluff.
            BasicAction::Raise => rank / calling.max(raising),
            BasicAction::Call if self.is_free => 0.5 * raising / rank,
            BasicAction::Call => (rank / calling).max(0.5 * raising / rank),
        };
        f64::from(ln(ratio.max(1.0)))
    }
}
