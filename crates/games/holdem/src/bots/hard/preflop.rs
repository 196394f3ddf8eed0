//! The preflop plays that `hard` adds to those of the personalities. Each returns `None` where it does not
//! apply.

use qipai_engine::{Random, Rng};

use crate::bots::preflop::{
    SHORT_STACK, Thresholds, choose_preflop, count_callers, is_committing, reraise_size,
};
use crate::bots::spot::Spot;
use crate::bots::style::HARD;
use crate::cards::percentile;
use crate::rules::Action;

/// A sound player gives up its raise to a re-raise this often.
const USUAL_FOLD_TO_THREE_BET: f32 = 0.55;
/// An opponent who gives it up less often than this is not bluffed.
const MIN_FOLD_TO_THREE_BET: f32 = 0.35;
/// A range wider than this was opened from a late seat.
const LATE: f32 = 0.35;
/// Hands with a better percentile than this never fold to a raise that leaves chips behind.
const PREMIUM: f32 = 0.025;
/// Offsuit hands with a worse percentile than this have too little to fall back on when a bluff is called.
const JUNK: f32 = 0.55;

pub(super) fn choose(spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let special = match spot.memory.preflop_raises {
        0 => isolate(spot).or_else(|| steal(spot)),
        1 => light_three_bet(spot, rng),
        _ => face_reraise(spot, rng),
    };
    special.unwrap_or_else(|| choose_preflop(&HARD, spot, rng))
}

/// Raises a lone limper from the big blind with nearly half of all hands, since a limp shows weakness.
fn isolate(spot: &Spot<'_>) -> Option<Action> {
    let is_alone = spot.public.live.len() == 2 && spot.legal.call == 0;
    (is_alone && percentile(spot.hole) < 0.45).then(|| spot.raise_to(4 * spot.public.current_bet))
}

/// Opens wide from the small blind, which has only one player to get past and has paid half already.
fn steal(spot: &Spot<'_>) -> Option<Action> {
    let public = spot.public;
    let is_blind_against_blind = public.dealt.len() > 2 && public.live.len() == 2 && spot.legal.call > 0;
    let is_deep = public.in_big_blinds(spot.effective_stack()) > SHORT_STACK;
    let is_worth_it = || percentile(spot.hole) < 1.65 * Thresholds::unraised(&HARD, spot).raising;
    (is_blind_against_blind && is_deep && is_worth_it()).then(|| spot.raise_to(11 * public.current_bet / 4))
}

/// Re-raises an open as a bluff. The bluffs are the hands around the bottom of the calling range, which lose
/// little when they have to give up.
fn light_three_bet(spot: &Spot<'_>, rng: &mut Rng) -> Option<Action> {
    let public = spot.public;
    let raiser = spot.public.aggressor?;
    let total = reraise_size(spot, raiser);
    let has_room =
        spot.legal.raise_to.is_ok() && 4 * total < spot.effective_stack() && public.can_act.contains(raiser);
    // A large open makes a bluff expensive, and is seldom given up.
    let is_cheap = public.in_big_blinds(public.current_bet) < 3.5;
    if count_callers(spot) > 0 || !has_room || !is_cheap {
        return None;
    }
    // A wide range holds more hands that have to fold, above all against someone who has position.
    let is_late_open = HARD.range_width(spot, raiser) > LATE;
    let (max_ratio, eagerness) = if !is_late_open {
        (1.15, 0.5)
    } else if spot.has_position_on(raiser) && public.pending.len() > 1 {
        (2.1, 1.0)
    } else {
        (1.4, 1.0)
    };
    // The ratio is 1 for the worst hand that would call.
    let ratio = percentile(spot.hole) / Thresholds::against(&HARD, spot, raiser).calling;
    let folds = spot.memory.stats[raiser].fold_to_three_bet.estimate(USUAL_FOLD_TO_THREE_BET);
    let fold_factor =
        ((folds - MIN_FOLD_TO_THREE_BET) / (USUAL_FOLD_TO_THREE_BET - MIN_FOLD_TO_THREE_BET)).clamp(0.0, 1.5);
    let chance = match spot.hole.class() {
        (_, _, true) => 0.85,
        _ if percentile(spot.hole) < JUNK => 0.6,
        _ => 0.0,
    };
    let is_bluff = (0.45..max_ratio).contains(&ratio) && rng.next_f32() < eagerness * fold_factor * chance;
    is_bluff.then(|| spot.raise_to(total))
}

/// Folds more to a re-raise out of position, where a big pot is hard to play. In position, some of the hands
/// that would fold become four-bet bluffs.
fn face_reraise(spot: &Spot<'_>, rng: &mut Rng) -> Option<Action> {
    let public = spot.public;
    let raiser = spot.public.aggressor?;
    let rank = percentile(spot.hole);
    let is_comfortable = spot.memory.preflop_raises == 2 && spot.has_position_on(raiser);
    let calling = Thresholds::against(&HARD, spot, raiser).calling * if is_comfortable { 1.0 } else { 0.65 };
    if is_committing(spot) || rank < calling.max(PREMIUM) {
        return None;
    }
    let total = reraise_size(spot, raiser);
    let (_, _, suited) = spot.hole.class();
    let can_bluff = is_comfortable && public.live.len() == 2 && 3 * total < spot.effective_stack();
    let chance = HARD.fold_factor(spot).min(1.0) * if suited { 0.5 } else { 0.2 };
    Some(if can_bluff && rng.next_f32() < chance { spot.raise_to(total) } else { spot.check_or_fold() })
}
