//! Picks the advised action: by expected value where that is clear, and otherwise by the hand's place in its
//! range.

use super::analysis::Analysis;
use super::basic_action::BasicAction;
use super::chart::Chart;
use super::options::{ValuedAction, candidate_actions, usual_size};
use super::role::HandRole;
use crate::cards::BoardTexture;
use crate::rules::Action;

/// Values this close, as a share of the pot, cannot be told apart.
pub(super) const TIE: f64 = 0.06;
/// The margin is smaller where no betting can follow, because the formula then leaves nothing out.
const FINAL_TIE: f64 = 0.02;
/// The formula favours large bets, so another size must beat the usual one by this share of the final pot.
const SIZE_TIE: f64 = 0.1;
/// A move that the solver makes less often than this is not part of its mix.
const RARE: f64 = 0.05;

/// What decided the advice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    /// No sound action is worth more.
    Value,
    /// This other action is nearly as good, and can be played this share of the time.
    Mix(Action, f64),
    /// This other action has a slightly higher figure, but the hand's place in its range decided.
    Tie(Action),
    /// The starting-hand chart decided, since most of the betting is still to come.
    Chart,
    /// The river was solved.
    Solver,
}

pub(super) struct Recommendation {
    /// Every action that was weighed, from the most passive to the most aggressive.
    pub(super) options: Vec<ValuedAction>,
    pub(super) advised: ValuedAction,
    pub(super) basis: Basis,
}

impl Recommendation {
    pub(super) fn of(analysis: &Analysis<'_>) -> Recommendation {
        let options: Vec<ValuedAction> = match &analysis.solved {
            Some(solved) => ValuedAction::solved(solved, analysis),
            None => candidate_actions(analysis)
                .into_iter()
                .map(|action| ValuedAction::of(action, analysis))
                .collect(),
        };
        let picked = if analysis.solved.is_some() {
            pick_solved(analysis, &options)
        } else {
            pick(analysis, &options)
        };
        let (advised, basis) =
            picked.unwrap_or_else(|| (ValuedAction::of(Action::Call, analysis), Basis::Value));
        Recommendation { options, advised, basis }
    }

    /// Returns the advised action, and any that it is mixed with.
    pub(super) fn mix(&self, analysis: &Analysis<'_>) -> impl Iterator<Item = &ValuedAction> {
        let min_value = self.advised.value - TIE * analysis.pot() as f64;
        self.options.iter().filter(move |option| match self.basis {
            _ if option.action == self.advised.action => true,
            Basis::Mix(other, _) => option.action == other,
            Basis::Solver => {
                option.objection.is_none() && option.frequency >= Some(RARE) && option.value >= min_value
            }
            _ => false,
        })
    }
}

/// Picks the basic action that the solver takes most often with this hand, in the size that it uses most.
fn pick_solved(analysis: &Analysis<'_>, options: &[ValuedAction]) -> Option<(ValuedAction, Basis)> {
    let sound = || options.iter().filter(|option| option.objection.is_none());
    let best = sound().max_by(|one, other| one.value.total_cmp(&other.value))?;
    let frequency = |option: &ValuedAction| option.frequency.unwrap_or(0.0);
    let frequency_of =
        |basic: BasicAction| sound().filter(|option| option.basic() == basic).map(frequency).sum::<f64>();
    let mixed = sound().filter(|option| {
        frequency(option) >= RARE && best.value - option.value <= TIE * analysis.pot() as f64
    });
    let usual = mixed.max_by(|one, other| {
        frequency_of(one.basic())
            .total_cmp(&frequency_of(other.basic()))
            .then(frequency(one).total_cmp(&frequency(other)))
    });
    Some((*usual.unwrap_or(best), Basis::Solver))
}

/// Picks by the chart with deep stacks before the flop. Elsewhere it takes the actions whose values tie with
/// the best, and picks among them by range.
fn pick(analysis: &Analysis<'_>, options: &[ValuedAction]) -> Option<(ValuedAction, Basis)> {
    let spot = &analysis.spot;
    let is_final = spot.legal.raise_to.is_err() || analysis.is_preflop() && !Chart::of(spot).is_deep;
    let tie = analysis.pot() as f64 * if is_final { FINAL_TIE } else { TIE };
    let mut candidates: Vec<ValuedAction> = [BasicAction::Fold, BasicAction::Call, BasicAction::Raise]
        .into_iter()
        .filter_map(|basic| best_of(basic, analysis, options))
        .collect();
    candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
    let best = *candidates.first()?;
    let by_range = by_range(analysis);
    let planned = by_range.iter().find_map(|&basic| candidates.iter().find(|option| option.basic() == basic));
    if analysis.is_preflop() && Chart::of(spot).is_deep {
        return planned.map(|&planned| (planned, Basis::Chart));
    }
    let close = || candidates.iter().filter(|option| best.value - option.value <= tie);
    let chosen = *by_range.iter().find_map(|&basic| close().find(|option| option.basic() == basic))?;
    if chosen.action != best.action {
        return Some((chosen, Basis::Tie(best.action)));
    }
    // The runner-up is mixed in at up to 40%, in steps of 10%, and less the further it lies behind.
    let share =
        |other: &ValuedAction| (5.0 * (1.0 - (best.value - other.value) / tie)).floor().min(4.0) / 10.0;
    let mix = close().nth(1).filter(|other| !is_final && share(other) > 0.0);
    Some((best, mix.map_or(Basis::Value, |other| Basis::Mix(other.action, share(other)))))
}

/// Picks the size for one basic action: the usual one, unless another is clearly better. Before the flop it
/// is always the usual one, so that the size does not give the hand away.
fn best_of(basic: BasicAction, analysis: &Analysis<'_>, options: &[ValuedAction]) -> Option<ValuedAction> {
    let sound = || options.iter().filter(move |option| option.basic() == basic && option.objection.is_none());
    let best = sound().map(|option| option.value).max_by(f64::total_cmp)?;
    let is_deep = analysis.is_preflop() && Chart::of(&analysis.spot).is_deep;
    let usual = if analysis.is_preflop() && !is_deep {
        analysis.spot.effective_stack()
    } else {
        usual_size(analysis)
    };
    let distance_from_usual = |option: &&ValuedAction| match option.action {
        Action::RaiseTo(total) => (total - usual).abs(),
        _ => 0,
    };
    let is_close = |option: &&ValuedAction| {
        analysis.is_preflop() || best - option.value <= SIZE_TIE * option.formula.final_pot
    };
    sound().filter(is_close).min_by_key(distance_from_usual).copied()
}

/// Orders the basic actions as the hand's place in its range suggests.
fn by_range(analysis: &Analysis<'_>) -> [BasicAction; 3] {
    let spot = &analysis.spot;
    let basic = if analysis.is_preflop() {
        Chart::of(spot).action(spot.hole)
    } else if analysis.is_facing_bet() {
        // The top of the range defends, down to the minimum defence frequency, which several players share.
        let all_fold = 1.0 - analysis.minimum_defence().unwrap_or(0.5);
        let each_folds = libm::pow(all_fold, 1.0 / analysis.villains.len() as f64);
        let defends = f64::from(analysis.reader.share_above(spot.seat, spot.hole)) < 1.0 - each_folds;
        if defends { BasicAction::Call } else { BasicAction::Fold }
    } else {
        let can_continuation_bet =
            spot.memory.initiative == Some(spot.seat) && spot.public.board().len() == 3;
        match HandRole::of(analysis) {
            HandRole::Value => BasicAction::Raise,
            HandRole::SemiBluff if analysis.villains.len() <= 2 => BasicAction::Raise,
            HandRole::Marginal if can_continuation_bet => BasicAction::Raise,
            HandRole::Air
                if can_continuation_bet && BoardTexture::of(spot.public.board()).wetness() < 0.6 =>
            {
                BasicAction::Raise
            }
            _ => BasicAction::Call,
        }
    };
    match basic {
        BasicAction::Fold => [BasicAction::Fold, BasicAction::Call, BasicAction::Raise],
        BasicAction::Call => [BasicAction::Call, BasicAction::Raise, BasicAction::Fold],
        BasicAction::Raise => [BasicAction::Raise, BasicAction::Call, BasicAction::Fold],
    }
}
