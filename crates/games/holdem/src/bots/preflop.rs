//! How the personalities play before the flop: a starting hand's percentile is compared with thresholds that
//! depend on position and price.

use qipai_engine::{Random, Rng, Seat};

use super::opponent_model::opening_range;
use super::spot::Spot;
use super::style::Style;
use crate::cards::percentile;
use crate::math::{pow, square};
use crate::rules::{Action, ActionKind};
use crate::types::Chips;

/// With no more big blinds than this, a seat plays push or fold.
const SHORT_STACK: f32 = 12.0;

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

/// Returns whether staying in would commit the seat to playing for its stack.
fn is_committing(spot: &Spot<'_>) -> bool {
    spot.public.current_bet as f32 > 0.25 * spot.effective_stack() as f32 || spot.legal.raise_to.is_err()
}

/// Counts the limpers, or those who have called a raise.
pub(crate) fn count_callers(spot: &Spot<'_>) -> usize {
    spot.opponents().filter(|&seat| spot.public.seat(seat).last_action == Some(ActionKind::Call)).count()
}

/// A seat raises the hands whose percentile is below `raising`, and stays in with those below `calling`.
#[derive(Clone, Copy)]
struct Thresholds {
    raising: f32,
    calling: f32,
}

impl Thresholds {
    /// Returns the thresholds for a pot that nobody has raised.
    fn unraised(style: &Style, spot: &Spot<'_>) -> Thresholds {
        let public = spot.public;
        let usual = opening_range(public.pending.len() - 1, public.dealt.len() == 2);
        let range = (usual * style.open_range * style.steal_factor(spot)).min(0.92);
        let limper_factor = if count_callers(spot) > 0 { 0.6 } else { 1.0 };
        // The small blind gets a good price to complete.
        let discount_factor = if spot.legal.call < public.current_bet { 1.25 } else { 1.0 };
        Thresholds {
            raising: range * (1.0 - style.limping) * limper_factor,
            calling: range * discount_factor,
        }
    }

    /// Returns the thresholds against a raise, in proportion to the raiser's range.
    fn against(style: &Style, spot: &Spot<'_>, raiser: Seat) -> Thresholds {
        let public = spot.public;
        let raiser_width = style.range_width(spot, raiser);
        // A call is worth most when it closes the action, and least out of position.
        let position_factor = if public.pending.len() == 1 {
            0.95
        } else if spot.has_position_on(raiser) {
            0.62
        } else {
            0.42
        };
        let is_reraised = spot.memory.preflop_raises > 1 && public.seat(spot.seat).last_action.is_some();
        let invested_factor = if is_reraised { 1.3 } else { 1.0 };
        let range = continuing_range(raiser_width, public.needed_equity() as f32);
        Thresholds {
            raising: raiser_width * 0.2 * style.reraise_range,
            calling: (range * position_factor * invested_factor * style.call_range * 0.8).min(0.85),
        }
    }
}

/// Returns the share of hands that are worth a price against a range of this width, position aside.
fn continuing_range(width: f32, needed_equity: f32) -> f32 {
    // An ordinary raise lays a little under 2 to 1.
    const USUAL_NEEDED_EQUITY: f32 = 0.36;
    pow(width, 0.85) * square(USUAL_NEEDED_EQUITY / needed_equity).clamp(0.5, 2.5)
}

/// Returns the total of a re-raise: a multiple of the bet, which is larger out of position and grows by one
/// for each caller.
fn reraise_size(spot: &Spot<'_>, raiser: Seat) -> Chips {
    let times = if spot.memory.preflop_raises > 1 {
        2.3
    } else if spot.has_position_on(raiser) {
        3.0
    } else {
        3.7
    };
    ((times + count_callers(spot) as f32) * spot.public.current_bet as f32) as Chips
}

/// Opens, limps or folds in a pot that nobody has raised.
fn open(style: &Style, spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let public = spot.public;
    let rank = percentile(spot.hole);
    let limpers = count_callers(spot);
    let Thresholds { raising, calling } = Thresholds::unraised(style, spot);
    let is_short = public.in_big_blinds(spot.effective_stack()) <= SHORT_STACK;
    if rank < raising && is_short {
        return spot.raise_to(spot.effective_stack());
    }
    if rank < raising {
        let variation = if rng.next_f32() < 0.25 { 0.5 } else { 0.0 };
        let big_blinds = 2.5 * style.sizing.max(1.0) + 1.2 * limpers as f32 + variation;
        return spot.raise_to((big_blinds * public.current_bet as f32) as Chips);
    }
    if rank < calling && !is_short { Action::Call } else { spot.check_or_fold() }
}

/// Re-raises, calls or folds against a raise that leaves deep stacks. Every style re-raises the top 1% of
/// hands, unless it slow-plays them, and calls with the top 2.5%.
fn face_raise(style: &Style, spot: &Spot<'_>, raiser: Seat, rng: &mut Rng) -> Action {
    let rank = percentile(spot.hole);
    let callers = count_callers(spot);
    let Thresholds { raising: reraising, calling } = Thresholds::against(style, spot, raiser);
    let (_, _, suited) = spot.hole.class();
    let wants_to_bluff = suited
        && callers == 0
        && spot.memory.preflop_raises == 1
        && rank < 1.4 * calling
        && rng.next_f32() < style.bluffing * style.fold_factor(spot).max(0.5);
    // Bluffs come from around the bottom of the calling range.
    let is_bluff = wants_to_bluff && rank > 0.6 * calling;
    let is_value = rank < reraising.max(0.01);
    let slow_plays = rank < 0.012 && callers == 0 && rng.next_f32() < style.slow_play;
    if (is_value || is_bluff) && !slow_plays {
        return spot.raise_to(reraise_size(spot, raiser));
    }
    if rank < calling.max(0.025) { Action::Call } else { spot.check_or_fold() }
}

/// Shoves, calls or folds against a raise for much of the stack. The decision is by equity against those who
/// are already committed, and not by percentile.
fn face_commitment(style: &Style, spot: &Spot<'_>, raiser: Seat, rng: &mut Rng) -> Action {
    let public = spot.public;
    let committed = |&seat: &Seat| {
        seat == raiser || public.seat(seat).bet == public.current_bet || !public.can_act.contains(seat)
    };
    let villains = spot.opponents().filter(committed);
    let count = villains.clone().count();
    let equity = style.equity(spot, villains, 0.0, rng);
    let waiting = spot.opponents().count() - count;
    let wanted = public.needed_equity() as f32 + 0.5 * style.caution + 0.012 * waiting as f32;
    let fair_share = 0.95 / (count + 1) as f32;
    let shove_threshold = wanted.max(fair_share) + 0.1 * (0.7 - style.aggression);
    // A call that leaves chips behind may face more bets, so it needs a margin.
    let call_threshold = wanted + if spot.legal.raise_to.is_ok() { 0.05 } else { 0.0 };
    if equity > shove_threshold {
        spot.raise_to(spot.effective_stack())
    } else if equity > call_threshold {
        Action::Call
    } else {
        spot.check_or_fold()
    }
}
