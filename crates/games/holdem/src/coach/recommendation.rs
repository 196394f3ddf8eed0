//! Values the seat's moves, picks the advised one, and says how far those values can be trusted.

use super::analysis::{Analysis, EFFORT, Method};
use super::basic_action::BasicAction;
use crate::blueprint::{Blueprint, RangePlay, ValuedMove};
use crate::rules::Action;

/// A move that sound play makes less often than this is not part of its mix.
const RARE: f32 = 0.05;
/// No value is trusted to within less than this many big blinds.
const MIN_ERROR: f32 = 0.1;
/// Moves of a mix whose values are within this share of the pot, or else within the least error, count as equal.
const TIE: f32 = 0.015;
/// The blueprint's figures for a strong hand swing more, so this share of the hand's value is added.
const ESTIMATED_TIE: f32 = 0.03;
/// A bet with less equity than this is a bluff.
const HOPELESS: f64 = 0.2;

pub(super) struct Recommendation {
    /// Every move that was weighed, from the most passive to the most aggressive.
    pub(super) options: Vec<ValuedMove>,
    pub(super) advised: ValuedMove,
    /// How the seat's whole range plays here.
    pub(super) play: RangePlay,
}

impl Recommendation {
    /// It must be the seat's turn.
    pub(super) fn of(analysis: &Analysis<'_>) -> Recommendation {
        let (mut options, play) = match &analysis.solved {
            Some(solved) => (solved_options(analysis, &solved.moves), solved.play.clone()),
            None => blueprint_options(analysis),
        };
        // The moves run from the most passive, so the call comes before any raise.
        if let Some(token) = options.pop_if(|option| analysis.is_token_raise(option.action))
            && let Some(call) = options.iter_mut().find(|option| option.action == Action::Call)
        {
            call.frequency += token.frequency;
        }
        Recommendation { advised: pick(analysis, &options), options, play }
    }

    /// Returns what the method can get wrong about the gap between a move and the advised one, in chips.
    pub(super) fn error(&self, analysis: &Analysis<'_>, action: Action) -> f32 {
        error(analysis, action, self.advised.value)
    }

    /// Returns whether sound play mixes this move in. Moves of a true mix are worth the same, so one whose figure lags
    /// by more than twice the method's error is not counted.
    pub(super) fn is_mixed(&self, analysis: &Analysis<'_>, option: &ValuedMove) -> bool {
        let gap = self.advised.value - option.value;
        option.action == self.advised.action
            || option.frequency >= RARE && gap < 2.0 * self.error(analysis, option.action)
    }

    /// Returns the move with the highest value.
    pub(super) fn best(&self) -> ValuedMove {
        best_of(&self.options)
    }
}

/// Returns the method's error for an action, in a spot that is worth `value` to the hand.
fn error(analysis: &Analysis<'_>, action: Action, value: f32) -> f32 {
    // A flop's later streets are the most simplified, and a strong hand makes most of its value there.
    let is_early = analysis.spot.public.board().len() == 3 && !analysis.is_last_decision();
    let (share, share_of_value) = match analysis.method {
        _ if is_early => (0.05, 0.1),
        Method::Solved => (0.03, 0.03),
        Method::Preflop => (0.03, 0.05),
        Method::Multiway | Method::Provisional | Method::RareLine => (0.05, 0.05),
    };
    let later_value = if analysis.is_river() { 0.0 } else { value.max(0.0) };
    let error = share * stakes(analysis, action) + share_of_value * later_value;
    error.max(MIN_ERROR * analysis.spot.public.rules.big_blind as f32)
}

/// Returns the chips in play when the seat takes an action: the pot, and up to one pot of what it adds.
fn stakes(analysis: &Analysis<'_>, action: Action) -> f32 {
    let spot = &analysis.spot;
    let added = match action {
        Action::RaiseTo(total) => total.min(spot.effective_stack()) - spot.public.seat(spot.seat).bet,
        Action::Fold | Action::Call => analysis.call(),
    };
    (analysis.pot() + added.min(analysis.pot())) as f32
}

/// An abridged solve deals only some rivers, so a call that ends the betting is valued by the equity that is shown.
fn solved_options(analysis: &Analysis<'_>, moves: &[ValuedMove]) -> Vec<ValuedMove> {
    let mut options = moves.to_vec();
    for option in
        options.iter_mut().filter(|option| option.action == Action::Call && analysis.is_last_decision())
    {
        let call = analysis.call() as f64;
        option.value = (analysis.equity * (analysis.pot() as f64 + call) - call) as f32;
    }
    options
}

fn blueprint_options(analysis: &Analysis<'_>) -> (Vec<ValuedMove>, RangePlay) {
    let blueprint = Blueprint::shipped();
    let belief = &analysis.history.now;
    let balanced = blueprint.balanced(belief, blueprint.best_menu(belief), EFFORT.iterations);
    let options = analysis.lookahead().moves(&balanced);
    (options, RangePlay::of(belief, &balanced.strategy))
}

/// Among the moves of the mix that tie for the best value, picks the kind that sound play makes most often, in its
/// commonest size. A move outside the mix is picked only if it leads by more than the method can get wrong.
fn pick(analysis: &Analysis<'_>, options: &[ValuedMove]) -> ValuedMove {
    let best = best_of(options);
    let least = MIN_ERROR * analysis.spot.public.rules.big_blind as f32;
    // Where a call ends the betting, its figure is plain arithmetic, and the advice must go by it.
    let is_exact = analysis.is_last_decision() && analysis.is_facing_bet();
    let pot = analysis.pot() as f32;
    let tie = match analysis.method {
        _ if is_exact => TIE / 3.0 * pot,
        Method::Solved => TIE * pot,
        _ => TIE * pot + ESTIMATED_TIE * best.value,
    };
    let is_eligible = |option: &&ValuedMove| match option.action {
        // Theory bluffs at an empty side pot for balance, but it cannot win a chip.
        Action::RaiseTo(_) if option.folds == 0.0 && analysis.equity < HOPELESS => false,
        Action::RaiseTo(_) => option.frequency >= RARE,
        Action::Fold | Action::Call => option.frequency >= RARE || is_exact,
    };
    let eligible = || options.iter().filter(is_eligible);
    let top = eligible().map(|option| option.value).fold(f32::MIN, f32::max);
    let floor = (top - tie.max(least)).max(best.value - error(analysis, Action::Call, top));
    let frequency_of_kind = |option: &ValuedMove| {
        let alike =
            options.iter().filter(|other| BasicAction::of(other.action) == BasicAction::of(option.action));
        alike.map(|other| other.frequency).sum::<f32>()
    };
    let tied = eligible().filter(|option| option.value > floor);
    let commonest = tied.max_by(|one, other| {
        frequency_of_kind(one)
            .total_cmp(&frequency_of_kind(other))
            .then(one.frequency.total_cmp(&other.frequency))
    });
    commonest.copied().unwrap_or(best)
}

/// Returns the move with the highest value, and the more passive of two that are equal.
pub(super) fn best_of(options: &[ValuedMove]) -> ValuedMove {
    let best = options.iter().rev().max_by(|one, other| one.value.total_cmp(&other.value));
    *best.expect("a seat can always check or call")
}
