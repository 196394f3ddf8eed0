//! How the personalities play after the flop: they bet for value, else bluff, else compare their equity with
//! the pot odds.

use qipai_engine::{Random, Rng};

use super::spot::Spot;
use super::style::Style;
use crate::cards::{BoardTexture, Holding};
use crate::math::pow;
use crate::rules::Action;

/// Above this equity against each caller, a hand may be slow-played, or bet larger on a late street.
const MONSTER: f32 = 0.85;

pub(super) fn choose_postflop(style: &Style, spot: &Spot<'_>, rng: &mut Rng) -> Action {
    let texture = BoardTexture::of(spot.public.board());
    let holding = texture.holding(spot.hole);
    if spot.legal.raise_to.is_ok()
        && let Some(bet) = bet_or_raise(style, spot, holding, texture.wetness(), rng)
    {
        return bet;
    }
    if spot.legal.call == 0 || is_worth_calling(style, spot, holding, rng) {
        Action::Call
    } else {
        spot.check_or_fold()
    }
}

/// Returns a value bet or a bluff, if the style makes one this time.
fn bet_or_raise(
    style: &Style,
    spot: &Spot<'_>,
    holding: Holding,
    wetness: f32,
    rng: &mut Rng,
) -> Option<Action> {
    let public = spot.public;
    let is_flop = public.board().len() == 3;
    let is_river = public.board().len() == 5;
    let is_raise = spot.legal.call > 0;
    let fold_factor = style.fold_factor(spot);
    let nobody_folds = fold_factor == 0.0;

    // The bet is small on a dry board, and large where there are draws to charge.
    let usual_share = if is_river { 0.7 } else { 0.33 + 0.45 * wetness };
    let pot_share = usual_share * style.sizing;
    let bet = |factor: f32| spot.raise_to(public.pot_raise(f64::from(pot_share * factor)));

    // A bet earns nothing from the hands that fold, so it is judged against those that would call.
    let call_pressure = if is_raise { 1.3 } else { 0.9 };
    let extra_pressure = call_pressure * if nobody_folds { 0.5 } else { 1.0 };
    let equity = style.equity(spot, spot.opponents(), extra_pressure, rng);
    let equity_each = pow(equity, 1.0 / spot.opponents().count() as f32);

    let slow_plays =
        equity_each > MONSTER && !is_river && wetness < 0.7 && rng.next_f32() < style.slow_play * 2.0;
    let value_threshold = (if is_raise { 0.84 } else { 0.7 }) - 0.2 * style.aggression;
    if equity_each > value_threshold && !slow_plays && rng.next_f32() < 0.55 + style.aggression {
        let bets_larger = nobody_folds || equity_each > MONSTER && !is_flop;
        return Some(bet(if bets_larger { 1.35 } else { 1.0 }));
    }

    let bluff_chance = match holding {
        Holding::Draw => 0.75 * style.aggression,
        Holding::Air | Holding::Weak if equity_each < 0.35 => {
            let is_continuation_bet = is_flop && spot.memory.initiative == Some(spot.seat);
            let initiative_factor = if is_continuation_bet { 3.0 } else { 1.0 };
            let position_factor = if spot.acts_last() { 1.4 } else { 1.0 };
            style.bluffing * initiative_factor * position_factor
        }
        _ => 0.0,
    };
    // A bluff raise that leaves too little behind can neither make anyone fold nor be given up.
    let has_room = !is_raise || public.pot_raise(pot_share.into()) < spot.effective_stack() / 2;
    let raise_factor = if is_raise { 0.25 } else { 1.0 };
    (has_room && rng.next_f32() < bluff_chance * fold_factor * raise_factor).then(|| bet(1.0))
}

/// Returns whether the equity that the hand can realise beats the pot odds.
fn is_worth_calling(style: &Style, spot: &Spot<'_>, holding: Holding, rng: &mut Rng) -> bool {
    let public = spot.public;
    let equity = style.equity(spot, spot.opponents(), 0.0, rng);
    // With more betting to come, a draw gains when it hits, and a weak hand is often driven out.
    let realisation = match holding {
        _ if public.board().len() == 5 || public.current_bet >= spot.effective_stack() => 1.0,
        Holding::Strong | Holding::Draw => 1.05,
        Holding::TopPair | Holding::SecondPair => 0.95,
        Holding::Air | Holding::Weak if spot.acts_last() => 0.85,
        Holding::Air | Holding::Weak => 0.75,
    };
    let needed = public.needed_equity() as f32;
    // Even a calling station wants some of the equity that the price asks for.
    equity * realisation > (needed + style.caution).max(0.4 * needed)
}
