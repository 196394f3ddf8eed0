//! Before the flop: ranges by position and price.

use qipai_engine::{Random, Rng, Seat};

use super::reading::opening_range;
use super::{Style, Turn};
use crate::range::percentile;
use crate::{Action, Chips, Deed};

/// With no more big blinds than this, a raise is all-in.
pub(crate) const SHORT_STACK: f32 = 12.0;

pub(super) fn choose(style: &Style, turn: &Turn<'_>, rng: &mut Rng) -> Action {
    match turn.public.aggressor {
        // With no raise possible, only the price matters.
        None if turn.menu.raise_to.is_err() => {
            let worth_it =
                style.equity(turn, turn.opponents(), 0.0, rng) > turn.public.needed_equity() as f32;
            if worth_it { Action::Call } else { turn.give_up() }
        }
        None => open(style, turn, rng),
        Some(raiser) if is_committing(turn) => meet_commitment(style, turn, raiser, rng),
        Some(raiser) => meet_raise(style, turn, raiser, rng),
    }
}

/// Whether staying in is as good as playing for the stack.
pub(super) fn is_committing(turn: &Turn<'_>) -> bool {
    turn.public.price as f32 > 0.25 * turn.effective() as f32 || turn.menu.raise_to.is_err()
}

pub(crate) fn callers(turn: &Turn<'_>) -> usize {
    turn.opponents().filter(|&seat| turn.public.spot(seat).deed == Some(Deed::Call)).count()
}

/// The percentiles down to which a seat raises, and stays in at all.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) raising: f32,
    pub(crate) calling: f32,
}

impl Limits {
    pub(crate) fn unraised(style: &Style, turn: &Turn<'_>) -> Limits {
        let public = turn.public;
        let range = (opening_range(public.pending.len() - 1, public.dealt.len() == 2)
            * style.opens
            * style.steal_appeal(turn))
        .min(0.92);
        Limits {
            raising: range * (1.0 - style.limps) * if callers(turn) > 0 { 0.6 } else { 1.0 },
            // The small blind gets a good price to complete.
            calling: range * if turn.menu.call < public.price { 1.25 } else { 1.0 },
        }
    }

    pub(crate) fn against(style: &Style, turn: &Turn<'_>, raiser: Seat) -> Limits {
        let (public, theirs) = (turn.public, style.width(turn, raiser));
        // Those still to act make a call worth less.
        let place = if public.pending.len() == 1 {
            0.95
        } else if turn.has_position_on(raiser) {
            0.62
        } else {
            0.42
        };
        let invested =
            if turn.memory.raises > 1 && public.spot(turn.seat).deed.is_some() { 1.3 } else { 1.0 };
        let range = continuing_range(theirs, public.needed_equity() as f32);
        Limits {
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

pub(crate) fn reraise_size(turn: &Turn<'_>, raiser: Seat) -> Chips {
    let times = if turn.memory.raises > 1 {
        2.3
    } else if turn.has_position_on(raiser) {
        3.0
    } else {
        3.7
    };
    ((times + callers(turn) as f32) * turn.public.price as f32) as Chips
}

fn open(style: &Style, turn: &Turn<'_>, rng: &mut Rng) -> Action {
    let (public, rank, limpers) = (turn.public, percentile(turn.hole), callers(turn));
    let Limits { raising, calling } = Limits::unraised(style, turn);
    let short = public.in_big_blinds(turn.effective()) <= SHORT_STACK;
    if rank < raising && short {
        return turn.raise(turn.effective());
    }
    if rank < raising {
        let size = 2.5 * style.sizing.max(1.0)
            + 1.2 * limpers as f32
            + if rng.fraction() < 0.25 { 0.5 } else { 0.0 };
        return turn.raise((size * public.price as f32) as Chips);
    }
    if rank < calling && !short { Action::Call } else { turn.give_up() }
}

fn meet_raise(style: &Style, turn: &Turn<'_>, raiser: Seat, rng: &mut Rng) -> Action {
    let (rank, callers) = (percentile(turn.hole), callers(turn));
    let Limits { raising: reraising, calling } = Limits::against(style, turn, raiser);
    let (_, _, suited) = turn.hole.kind();
    let bluff = suited
        && callers == 0
        && turn.memory.raises == 1
        && rank < 1.4 * calling
        && rng.fraction() < style.bluffs * style.fold_appeal(turn).max(0.5);
    let trap = rank < 0.012 && callers == 0 && rng.fraction() < style.traps;
    if (rank < reraising.max(0.01) || bluff && rank > 0.6 * calling) && !trap {
        return turn.raise(reraise_size(turn, raiser));
    }
    if rank < calling.max(0.025) { Action::Call } else { turn.give_up() }
}

/// A call here is for most of the stack, so the hand must be ahead of the price against the hands that bet so much.
fn meet_commitment(style: &Style, turn: &Turn<'_>, raiser: Seat, rng: &mut Rng) -> Action {
    let public = turn.public;
    let committed =
        |&seat: &Seat| seat == raiser || public.spot(seat).bet == public.price || !public.able.contains(seat);
    let rivals = turn.opponents().filter(committed);
    let (count, equity) = (rivals.clone().count(), style.equity(turn, rivals, 0.0, rng));
    let waiting = turn.opponents().count() - count;
    let wanted = public.needed_equity() as f32 + 0.5 * style.caution + 0.012 * waiting as f32;
    if equity > wanted.max(0.95 / (count + 1) as f32) + 0.1 * (0.7 - style.aggression) {
        turn.raise(turn.effective())
    } else if equity > wanted + if turn.menu.raise_to.is_ok() { 0.05 } else { 0.0 } {
        Action::Call
    } else {
        turn.give_up()
    }
}
