//! What to do with each starting hand, by position and price.

use super::options::Line;
use crate::bots::{Limits, SHORT_STACK, SOUND, Turn, callers};
use crate::range::percentile;
use crate::{Card, Deed, Hole};

/// With no more big blinds than this, a re-raise is all-in.
const RESHOVE_STACK: f32 = 20.0;

/// Queens or better, and ace-king, are always worth a raise.
const PREMIUM: f32 = 0.014;

/// A hand's percentile as a raise. Ace-king blocks the hands that it fears, and plays above its rank.
pub(super) fn standing(hole: Hole) -> f32 {
    let (high, low, _) = hole.kind();
    if (high, low) == (Card::ACE, Card::ACE - 1) { 0.9 * PREMIUM } else { percentile(hole) }
}

#[derive(Clone, Copy)]
pub(super) struct Chart {
    pub(super) limits: Limits,
    /// Whether the pot is small beside the stacks, so that most of a hand's worth lies in later betting.
    pub(super) is_deep: bool,
    /// Whether a set or a straight can win many times the price.
    has_implied_odds: bool,
    is_free: bool,
}

impl Chart {
    pub(super) fn of(turn: &Turn<'_>) -> Chart {
        let (public, effective) = (turn.public, turn.effective());
        let (mut limits, least_stack) = match public.aggressor {
            Some(raiser) => (Limits::against(&SOUND, turn, raiser), RESHOVE_STACK),
            None => (Limits::unraised(&SOUND, turn), SHORT_STACK),
        };
        // A raise that is re-raised gives up the weaker part of its range, unless the price is tiny.
        if turn.memory.stories[turn.seat].entry == Some(Deed::Raise) && public.needed_equity() > 0.25 {
            limits.calling = limits.calling.min(0.55 * SOUND.width(turn, turn.seat));
        }
        limits.raising = limits.raising.max(PREMIUM);
        limits.calling = limits.calling.max(0.025);
        if public.aggressor.is_none() && callers(turn) == 0 && turn.menu.call == public.price {
            limits.calling = limits.raising;
        }
        Chart {
            limits,
            is_deep: public.in_big_blinds(effective) > least_stack
                && 5 * public.price < effective
                && turn.menu.raise_to.is_ok(),
            has_implied_odds: 15 * turn.menu.call < effective,
            is_free: turn.menu.call == 0,
        }
    }

    /// Small pairs and suited connectors are played above their rank when stacks are deep.
    fn rank(&self, hole: Hole) -> f32 {
        let (high, low, suited) = hole.kind();
        let is_speculative = self.has_implied_odds && (high == low || suited && high - low == 1 && low >= 3);
        standing(hole) * if is_speculative { 0.7 } else { 1.0 }
    }

    pub(super) fn line(&self, hole: Hole) -> Line {
        let Limits { raising, calling } = self.limits;
        if standing(hole) < raising || calling <= raising && self.rank(hole) < raising {
            Line::Raise
        } else if self.is_free || self.rank(hole) < calling {
            Line::Call
        } else {
            Line::Fold
        }
    }

    /// How far a hand is from those that take this line, as the logarithm of a ratio of percentiles.
    pub(super) fn distance(&self, hole: Hole, line: Line) -> f64 {
        let (Limits { raising, calling }, rank) = (self.limits, self.rank(hole));
        let ratio = match line {
            Line::Fold => calling / rank,
            // Any hand that is worth a call can be raised as a bluff.
            Line::Raise => rank / calling.max(raising),
            Line::Call if self.is_free => 0.5 * raising / rank,
            Line::Call => (rank / calling).max(0.5 * raising / rank),
        };
        f64::from(ratio.max(1.0).ln())
    }
}
