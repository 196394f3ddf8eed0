//! Where `hard` parts from the personalities' way of playing before the flop.

use qipai_engine::{Random, Rng};

use crate::Action;
use crate::bots::preflop::{self, is_committing};
use crate::bots::style::HARD;
use crate::bots::{Limits, SHORT_STACK, Turn, callers, reraise_size};
use crate::range::percentile;

/// How often a sound player gives up its raise to a re-raise.
const USUAL_RETREATS: f32 = 0.55;
/// A range wider than this was opened from a late seat.
const LATE: f32 = 0.35;
/// The hands above this percentile never fold to a raise that leaves chips behind.
const PREMIUM: f32 = 0.025;
/// Below this percentile, two cards of different suits have too little to fall back on when a bluff is called.
const JUNK: f32 = 0.55;

pub(super) fn choose(turn: &Turn<'_>, rng: &mut Rng) -> Action {
    let own = match turn.memory.raises {
        0 => isolate(turn).or_else(|| steal(turn)),
        1 => light_reraise(turn, rng),
        _ => meet_reraise(turn, rng),
    };
    own.unwrap_or_else(|| preflop::choose(&HARD, turn, rng))
}

/// A lone limper has shown a weak hand, and the big blind takes it on with most of its own.
fn isolate(turn: &Turn<'_>) -> Option<Action> {
    let is_alone = turn.public.live.len() == 2 && turn.menu.call == 0;
    (is_alone && percentile(turn.hole) < 0.45).then(|| turn.raise(4 * turn.public.price))
}

/// The small blind has only one player to get past, and has half paid already.
fn steal(turn: &Turn<'_>) -> Option<Action> {
    let public = turn.public;
    let is_blind_against_blind = public.dealt.len() > 2 && public.live.len() == 2 && turn.menu.call > 0;
    let is_deep = public.in_big_blinds(turn.effective()) > SHORT_STACK;
    let is_worth_it = || percentile(turn.hole) < 1.65 * Limits::unraised(&HARD, turn).raising;
    (is_blind_against_blind && is_deep && is_worth_it()).then(|| turn.raise(11 * public.price / 4))
}

/// The hands around the bottom of the calling range lose little when they have to give up, so they are the bluffs.
fn light_reraise(turn: &Turn<'_>, rng: &mut Rng) -> Option<Action> {
    let (public, raiser) = (turn.public, turn.public.aggressor?);
    let total = reraise_size(turn, raiser);
    let has_room = turn.menu.raise_to.is_ok() && 4 * total < turn.effective() && public.able.contains(raiser);
    // A large raise makes a bluff dear, and its maker is loath to give it up.
    let is_cheap = public.in_big_blinds(public.price) < 3.5;
    if callers(turn) > 0 || !has_room || !is_cheap {
        return None;
    }
    // A wide range holds more hands that have to fold, above all against someone who has position.
    let (widest, eagerness) = match HARD.width(turn, raiser) > LATE {
        true if turn.has_position_on(raiser) && public.pending.len() > 1 => (2.1, 1.0),
        true => (1.4, 1.0),
        false => (1.15, 0.5),
    };
    let edge = percentile(turn.hole) / Limits::against(&HARD, turn, raiser).calling;
    let retreats = turn.memory.habits[raiser].retreats.estimate(USUAL_RETREATS);
    let appeal = ((retreats - 0.35) / (USUAL_RETREATS - 0.35)).clamp(0.0, 1.5);
    let chance = match turn.hole.kind() {
        (_, _, true) => 0.85,
        _ if percentile(turn.hole) < JUNK => 0.6,
        _ => 0.0,
    };
    ((0.45..widest).contains(&edge) && rng.fraction() < eagerness * appeal * chance)
        .then(|| turn.raise(total))
}

/// A big pot is hard to play out of position. In position, some of the hands that would fold raise again.
fn meet_reraise(turn: &Turn<'_>, rng: &mut Rng) -> Option<Action> {
    let (public, raiser, rank) = (turn.public, turn.public.aggressor?, percentile(turn.hole));
    let is_comfortable = turn.memory.raises == 2 && turn.has_position_on(raiser);
    let calling = Limits::against(&HARD, turn, raiser).calling * if is_comfortable { 1.0 } else { 0.65 };
    if is_committing(turn) || rank < calling.max(PREMIUM) {
        return None;
    }
    let (total, (_, _, suited)) = (reraise_size(turn, raiser), turn.hole.kind());
    let can_bluff = is_comfortable && public.live.len() == 2 && 3 * total < turn.effective();
    let chance = HARD.fold_appeal(turn).min(1.0) * if suited { 0.5 } else { 0.2 };
    Some(if can_bluff && rng.fraction() < chance { turn.raise(total) } else { turn.give_up() })
}
