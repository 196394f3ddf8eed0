//! A beginner: limps with anything pretty, calls with any pair or draw, never bluffs, and ignores position.

use qipai_engine::{Decision, InfoState, Player, Rng};

use super::Turn;
use super::holding::{Felt, Holding};
use crate::range::percentile;
use crate::{Action, Holdem};

pub(super) struct Easy;

impl Player<Holdem> for Easy {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, _: &mut Rng) -> Decision<Holdem> {
        Decision::plain(Turn::of(info).map_or(Action::Fold, |turn| choose(&turn)))
    }

    fn remembers(&self) -> bool {
        false
    }
}

fn choose(turn: &Turn<'_>) -> Action {
    let public = turn.public;
    // It minds the size of a bet, not the size of the pot.
    let call_up_to = |big_blinds: f32| {
        if public.in_big_blinds(turn.menu.call) <= big_blinds { Action::Call } else { turn.give_up() }
    };
    if public.board().is_empty() {
        return match percentile(turn.hole) {
            ..0.05 => turn.raise(3 * public.price),
            ..0.15 => Action::Call,
            ..0.6 => call_up_to(4.0),
            _ => call_up_to(0.5),
        };
    }
    match Felt::of(public.board()).holding(turn.hole) {
        Holding::Big => turn.raise(public.pot_raise(0.5)),
        Holding::TopPair if turn.menu.call == 0 => turn.raise(public.pot_raise(0.33)),
        Holding::TopPair => Action::Call,
        Holding::SecondPair | Holding::Draw => call_up_to(25.0),
        Holding::Weak => call_up_to(6.0),
        Holding::Nothing => call_up_to(0.0),
    }
}
