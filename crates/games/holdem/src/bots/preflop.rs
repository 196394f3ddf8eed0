//! Before the flop: ranges by position and price.

use qipai_engine::{Random, Rng, Seat};

use super::opponent_model::opening_range;
use super::spot::Spot;
use super::style::Style;
use crate::cards::percentile;
use crate::rules::{Action, ActionKind};
use crate::types::Chips;

/// With no more big blinds than this, a raise is all-in.
pub(crate) const SHORT_STACK: f32 = 12.0;

pub(super) fn choose_preflop(style: &Style, spot: &Spot<'_>, rng: &mut Rng) -> Action {
    match spot.public.aggressor {
        // With no raise possible, only the price matters.
        None if spot.legal.raise_to.is_err() => {
            let worth_it =
                style.equity(spot, spot.opponents(), 0.0, rng) > spot.public.needed_equity() as f32;
            if worth_it { Action::Call } else { spot.check_or_fold() }
        }
        None => open(style, spot, rng),
        Some(raiser) if is_committing(spot) => face_commitment(style, spot, raiser, rng),
        Some(raiser) => face_raise(style, spot, raiser, rng),
    }
}

/// Whether staying in is as good as playing for the stack.
pub(super) fn is_committing(spot: &Spot<'_>) -> bool {
    spot.public.current_bet as f32 > 0.25 * spot.effective_stack() as f32 || spot.legal.raise_to.is_err()
}

pub(crate) fn count_callers(spot: &Spot<'_>) -> usize {
    spot.opponents().filter(|&seat| spot.public.seat(seat).last_action == Some(ActionKind::Call)).count()
}

/// The percentiles down to which a seat raises, and stays in at all.
#[derive(Clone, Copy)]
pub(crate) struct Thresholds {
    pub(crate) raising: f32,
    pub(crate) calling: f32,
}

impl Thresholds {
    pub(crate) fn unraised(style: &Style, spot: &Spot<'_>) -> Thresholds {
        let public = spot.public;
        let range = (opening_range(public.pending.len() - 1, public.dealt.len() == 2)
            * style.opens
            * style.steal_factor(spot))
        .min(0.92);
        Thresholds {
            raising: range * (1.0 - style.limps) * if count_callers(spot) > 0 { 0.6 } else { 1.0 },
            // The small blind gets a good price to complete.
            calling: range * if spot.legal.call < public.current_bet { 1.25 } else { 1.0 },
        }
    }

    pub(crate) fn against(style: &Style, spot: &Spot<'_>, raiser: Seat) -> Thresholds {
        let (public, theirs) = (spot.public, style.range_width(spot, raiser));
        // Those still to act make a call worth less.
        let place = if public.pending.len() == 1 {
            0.95
        } else if spot.has_position_on(raiser) {
            0.62
        } else {
            0.42
        };
        let invested =
            if spot.memory.raises > 1 && public.seat(spot.seat).last_action.is_some() { 1.3 } else { 1.0 };
        let range = continuing_range(theirs, public.needed_equity() as f32);
        Thresholds {
            raising: theirs * 0.2 * style.reraises,
            calling: (range * place * invested * style.calls * 0.8).min(0.85),
        }
    }
}

/// The share of hands that are worth a price against a range of this width, position aside.
pub(crate) fn continuing_range(width: f32, needed_equity: f32) -> f32 {
    // Pot odds of 2 to 1 are the usual price.
    width.powf(0.85) * (0.36 / needed_equity).powi(2).clamp(0.5, 2.5)
}

pub(crate) fn reraise_size(spot: &Spot<'_>, raiser: Seat) -> Chips {
    let times = if spot.memory.raises > 1 {
        2.3
    } else if spot.has_position_on(raiser) {
        3.0
    } else {
        3.7
    };
    ((times + count_callers(spot) as f32) * spot.public.current_bet as f32) as Chips
}

fn open(style: &Style, spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let (public, rank, limpers) = (spot.public, percentile(spot.hole), count_callers(spot));
    let Thresholds { raising, calling } = Thresholds::unraised(style, spot);
    let short = public.in_big_blinds(spot.effective_stack()) <= SHORT_STACK;
    if rank < raising && short {
        return spot.raise(spot.effective_stack());
    }
    if rank < raising {
        let size = 2.5 * style.sizing.max(1.0)
            + 1.2 * limpers as f32
            + if rng.fraction() < 0.25 { 0.5 } else { 0.0 };
        return spot.raise((size * public.current_bet as f32) as Chips);
    }
    if rank < calling && !short { Action::Call } else { spot.check_or_fold() }
}

fn face_raise(style: &Style, spot: &Spot<'_>, raiser: Seat, rng: &mut Rng) -> Action {
    let (rank, callers) = (percentile(spot.hole), count_callers(spot));
    let Thresholds { raising: reraising, calling } = Thresholds::against(style, spot, raiser);
    let (_, _, suited) = spot.hole.class();
    let bluff = suited
        && callers == 0
        && spot.memory.raises == 1
        && rank < 1.4 * calling
        && rng.fraction() < style.bluffs * style.fold_factor(spot).max(0.5);
    let trap = rank < 0.012 && callers == 0 && rng.fraction() < style.traps;
    if (rank < reraising.max(0.01) || bluff && rank > 0.6 * calling) && !trap {
        return spot.raise(reraise_size(spot, raiser));
    }
    if rank < calling.max(0.025) { Action::Call } else { spot.check_or_fold() }
}

/// A call here is for most of the stack, so the hand must be ahead of the price against the hands that bet so much.
fn face_commitment(style: &Style, spot: &Spot<'_>, raiser: Seat, rng: &mut Rng) -> Action {
    let public = spot.public;
    let committed = |&seat: &Seat| {
        seat == raiser || public.seat(seat).bet == public.current_bet || !public.can_act.contains(seat)
    };
    let villains = spot.opponents().filter(committed);
    let (count, equity) = (villains.clone().count(), style.equity(spot, villains, 0.0, rng));
    let waiting = spot.opponents().count() - count;
    let wanted = public.needed_equity() as f32 + 0.5 * style.caution + 0.012 * waiting as f32;
    if equity > wanted.max(0.95 / (count + 1) as f32) + 0.1 * (0.7 - style.aggression) {
        spot.raise(spot.effective_stack())
    } else if equity > wanted + if spot.legal.raise_to.is_ok() { 0.05 } else { 0.0 } {
        Action::Call
    } else {
        spot.check_or_fold()
    }
}
