//! Where `hard` parts from the personalities' way of playing before the flop.

use qipai_engine::{Random, Rng};

use crate::bots::preflop::{
    SHORT_STACK, Thresholds, choose_preflop, count_callers, is_committing, reraise_size,
};
use crate::bots::spot::Spot;
use crate::bots::style::HARD;
use crate::cards::percentile;
use crate::rules::Action;

/// How often a sound player gives up its raise to a re-raise.
const USUAL_FOLD_TO_THREE_BET: f32 = 0.55;
/// A range wider than this was opened from a late seat.
const LATE: f32 = 0.35;
/// The hands above this percentile never fold to a raise that leaves chips behind.
const PREMIUM: f32 = 0.025;
/// Below this percentile, two cards of different suits have too little to fall back on when a bluff is called.
const JUNK: f32 = 0.55;

pub(super) fn choose(spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let own = match spot.memory.raises {
        0 => isolate(spot).or_else(|| steal(spot)),
        1 => light_three_bet(spot, rng),
        _ => face_reraise(spot, rng),
    };
    own.unwrap_or_else(|| choose_preflop(&HARD, spot, rng))
}

/// A lone limper has shown a weak hand, and the big blind takes it on with most of its own.
fn isolate(spot: &Spot<'_>) -> Option<Action> {
    let is_alone = spot.public.live.len() == 2 && spot.legal.call == 0;
    (is_alone && percentile(spot.hole) < 0.45).then(|| spot.raise(4 * spot.public.current_bet))
}

/// The small blind has only one player to get past, and has half paid already.
fn steal(spot: &Spot<'_>) -> Option<Action> {
    let public = spot.public;
    let is_blind_against_blind = public.dealt.len() > 2 && public.live.len() == 2 && spot.legal.call > 0;
    let is_deep = public.in_big_blinds(spot.effective_stack()) > SHORT_STACK;
    let is_worth_it = || percentile(spot.hole) < 1.65 * Thresholds::unraised(&HARD, spot).raising;
    (is_blind_against_blind && is_deep && is_worth_it()).then(|| spot.raise(11 * public.current_bet / 4))
}

/// The hands around the bottom of the calling range lose little when they have to give up, so they are the bluffs.
fn light_three_bet(spot: &Spot<'_>, rng: &mut Rng) -> Option<Action> {
    let (public, raiser) = (spot.public, spot.public.aggressor?);
    let total = reraise_size(spot, raiser);
    let has_room =
        spot.legal.raise_to.is_ok() && 4 * total < spot.effective_stack() && public.can_act.contains(raiser);
    // A large raise makes a bluff dear, and its maker is loath to give it up.
    let is_cheap = public.in_big_blinds(public.current_bet) < 3.5;
    if count_callers(spot) > 0 || !has_room || !is_cheap {
        return None;
    }
    // A wide range holds more hands that have to fold, above all against someone who has position.
    let (widest, eagerness) = match HARD.range_width(spot, raiser) > LATE {
        true if spot.has_position_on(raiser) && public.pending.len() > 1 => (2.1, 1.0),
        true => (1.4, 1.0),
        false => (1.15, 0.5),
    };
    let edge = percentile(spot.hole) / Thresholds::against(&HARD, spot, raiser).calling;
    let retreats = spot.memory.stats[raiser].fold_to_three_bet.estimate(USUAL_FOLD_TO_THREE_BET);
    let fold_factor = ((retreats - 0.35) / (USUAL_FOLD_TO_THREE_BET - 0.35)).clamp(0.0, 1.5);
    let chance = match spot.hole.class() {
        (_, _, true) => 0.85,
        _ if percentile(spot.hole) < JUNK => 0.6,
        _ => 0.0,
    };
    ((0.45..widest).contains(&edge) && rng.fraction() < eagerness * fold_factor * chance)
        .then(|| spot.raise(total))
}

/// A big pot is hard to play out of position. In position, some of the hands that would fold raise again.
fn face_reraise(spot: &Spot<'_>, rng: &mut Rng) -> Option<Action> {
    let (public, raiser, rank) = (spot.public, spot.public.aggressor?, percentile(spot.hole));
    let is_comfortable = spot.memory.raises == 2 && spot.has_position_on(raiser);
    let calling = Thresholds::against(&HARD, spot, raiser).calling * if is_comfortable { 1.0 } else { 0.65 };
    if is_committing(spot) || rank < calling.max(PREMIUM) {
        return None;
    }
    let (total, (_, _, suited)) = (reraise_size(spot, raiser), spot.hole.class());
    let can_bluff = is_comfortable && public.live.len() == 2 && 3 * total < spot.effective_stack();
    let chance = HARD.fold_factor(spot).min(1.0) * if suited { 0.5 } else { 0.2 };
    Some(if can_bluff && rng.fraction() < chance { spot.raise(total) } else { spot.check_or_fold() })
}
