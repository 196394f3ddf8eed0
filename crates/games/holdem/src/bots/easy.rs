//! `easy`, a beginner. It limps with most hands, calls with any pair or draw, never bluffs, and ignores
//! position.

use qipai_engine::{Decision, InfoState, Player, Rng};

use super::spot::Spot;
use crate::cards::{BoardTexture, Holding, percentile};
use crate::rules::{Action, Holdem};

pub(super) struct Easy;

impl Player<Holdem> for Easy {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, _: &mut Rng) -> Decision<Holdem> {
        Decision::plain(Spot::of(info).map_or(Action::Fold, |spot| choose(&spot)))
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

fn choose(spot: &Spot<'_>) -> Action {
    let public = spot.public;
    // Like many beginners, it minds the size of a bet but not the pot odds.
    let call_up_to = |big_blinds: f32| {
        if public.in_big_blinds(spot.legal.call) <= big_blinds { Action::Call } else { spot.check_or_fold() }
    };
    if public.board().is_empty() {
        return match percentile(spot.hole) {
            ..0.05 => spot.raise_to(3 * public.current_bet),
            ..0.15 => Action::Call,
            ..0.6 => call_up_to(4.0),
            _ => call_up_to(0.5),
        };
    }
    match BoardTexture::of(public.board()).holding(spot.hole) {
        Holding::Strong => spot.raise_to(public.pot_raise(0.5)),
        Holding::TopPair if spot.legal.call == 0 => spot.raise_to(public.pot_raise(0.33)),
        Holding::TopPair => Action::Call,
        Holding::SecondPair | Holding::Draw => call_up_to(25.0),
        Holding::Weak => call_up_to(6.0),
        Holding::Air => call_up_to(0.0),
    }
}
