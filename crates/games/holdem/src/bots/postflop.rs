//! After the flop: equity against the opponents' ranges, set beside the pot odds.

use qipai_engine::{Random, Rng};

use super::spot::Spot;
use super::style::Style;
use crate::cards::{BoardTexture, Holding};
use crate::rules::Action;

pub(super) fn choose_postflop(style: &Style, spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let (public, texture) = (spot.public, BoardTexture::of(spot.public.board()));
    let (holding, wetness, river) =
        (texture.holding(spot.hole), texture.wetness(), public.board().len() == 5);
    let (facing, fold_factor) = (spot.legal.call > 0, style.fold_factor(spot));
    let in_position = spot.acts_last();
    let heads_up_equity = |equity: f32| equity.powf(1.0 / spot.opponents().count() as f32);

    // Small on a dry board, large where there are draws to charge, and larger still for those who call anyway.
    let share = if river { 0.7 } else { 0.33 + 0.45 * wetness } * style.sizing;
    let bet = |more: f32| spot.raise(public.pot_raise(f64::from(share * more)));

    if spot.legal.raise_to.is_ok() {
        // A bet earns nothing from the hands that fold, so it is judged against those that would call.
        let callers = (if facing { 1.3 } else { 0.9 }) * if fold_factor == 0.0 { 0.5 } else { 1.0 };
        let strength = heads_up_equity(style.equity(spot, spot.opponents(), callers, rng));
        let trap = strength > 0.85 && !river && wetness < 0.7 && rng.fraction() < style.traps * 2.0;
        let wanted = if facing { 0.84 } else { 0.7 } - 0.2 * style.aggression;
        if strength > wanted && !trap && rng.fraction() < 0.55 + style.aggression {
            return bet(if fold_factor == 0.0 || strength > 0.85 && public.board().len() > 3 {
                1.35
            } else {
                1.0
            });
        }
        let history =
            if spot.memory.initiative == Some(spot.seat) && public.board().len() == 3 { 3.0 } else { 1.0 };
        let bluffs = match holding {
            Holding::Draw => 0.75 * style.aggression,
            Holding::Air | Holding::Weak if strength < 0.35 => {
                style.bluffs * history * if in_position { 1.4 } else { 1.0 }
            }
            _ => 0.0,
        };
        // A bluff that leaves too little behind cannot make anyone fold, or be given up.
        let room = public.pot_raise(share.into()) < spot.effective_stack() / 2 || !facing;
        if room && rng.fraction() < bluffs * fold_factor * if facing { 0.25 } else { 1.0 } {
            return bet(1.0);
        }
    }
    if !facing {
        return Action::Call;
    }
    let equity = style.equity(spot, spot.opponents(), 0.0, rng);
    // With more betting to come, a draw gains when it hits, and a weak hand is often driven out.
    let realised = match holding {
        _ if river || public.current_bet >= spot.effective_stack() => 1.0,
        Holding::Strong | Holding::Draw => 1.05,
        Holding::TopPair | Holding::SecondPair => 0.95,
        Holding::Air | Holding::Weak if in_position => 0.85,
        Holding::Air | Holding::Weak => 0.75,
    };
    let needed = public.needed_equity() as f32;
    if equity * realised > (needed + style.caution).max(0.4 * needed) {
        Action::Call
    } else {
        spot.check_or_fold()
    }
}
