//! What a decision cost, beside the advised one.

use std::ops::RangeInclusive;

use qipai_engine::{Card, Message, tr};
use qipai_parts::{Grade, Judgement};

use super::analysis::Analysis;
use super::basic_action::BasicAction;
use super::chart::Chart;
use super::options::{Objection, ValuedAction, largest_size, usual_size};
use super::panels::{action_name, reason};
use super::recommendation::{Basis, Recommendation, TIE};
use crate::bots::river::SolvedRiver;
use crate::rules::{Action, Holdem};
use crate::views::text::street_name;

/// Where each worse grade begins: a share of the pot, and at least so many big blinds.
const STEPS: [(f64, f64); 3] = [(TIE, 0.2), (0.15, 0.75), (0.4, 3.0)];
/// Charts differ by about this much, as the logarithm of a ratio of percentiles.
const BORDERLINE: f64 = 0.3;
/// Raises that good players make before the flop, as multiples of the usual size.
const USUAL_SIZES: RangeInclusive<f64> = 0.65..=1.65;
/// Sizes this close, as the logarithm of their ratio, play alike.
const SAME_SIZE: f64 = 0.25;

pub(super) fn judge(
    analysis: &Analysis<'_>,
    recommendation: &Recommendation,
    played: Action,
) -> Judgement<Holdem> {
    let (spot, public, advised) = (&analysis.spot, analysis.spot.public, recommendation.advised.action);
    let big_blind = public.rules.big_blind as f64;
    let known = recommendation.options.iter().find(|option| option.action == played).copied();
    let valued = known.unwrap_or_else(|| ValuedAction::of(played, analysis));
    let chips = match &analysis.solved {
        _ if recommendation.mix(analysis).any(|option| option.action == played) => 0.0,
        Some(solved) => solved_loss(analysis, recommendation, solved, played),
        None => loss(analysis, recommendation, &valued),
    };
    let loss = chips / big_blind;
    let grade =
        Grade::of(loss, STEPS.map(|(share, least)| (share * analysis.pot() as f64 / big_blind).max(least)));
    let situation = Message::new(|lang| {
        let (cards, position) = (Card::spaced(&spot.hole.0), public.position(spot.seat));
        let (street, board) = (street_name(public.board().len()).get(lang), Card::spaced(public.board()));
        let pot = public.money(public.pot);
        match analysis.is_preflop() {
            true => {
                tr!(
                    lang,
                    "{street}: {cards}, {position}, pot {pot}",
                    "{street}：{cards}，{position}，底池 {pot}"
                )
            }
            false => tr!(
                lang,
                "{street}: {cards} on {board}, pot {pot}",
                "{street}：{cards}，公共牌 {board}，底池 {pot}"
            ),
        }
    });
    let (reason, objection) =
        (reason(analysis, recommendation), valued.objection.filter(|_| grade > Grade::Good));
    let reason = Message::new(|lang| match objection {
        Some(objection) => tr!(lang, "{} {}", "{}{}", objection.words().get(lang), reason.get(lang)),
        None => reason.get(lang).into(),
    });
    Judgement {
        grade,
        loss,
        position: situation,
        played: action_name(played, analysis),
        best: (advised, action_name(advised, analysis)),
        reason,
        prospects: analysis.equity,
    }
}

/// In chips. A size near one in the solver's tree counts as that one.
fn solved_loss(
    analysis: &Analysis<'_>,
    recommendation: &Recommendation,
    solved: &SolvedRiver,
    played: Action,
) -> f64 {
    let matched = |action| match action {
        Action::RaiseTo(total) => total.min(analysis.spot.effective_stack()) as f64,
        _ => 1.0,
    };
    let gap = |option: &ValuedAction| (matched(option.action) / matched(played)).ln().abs();
    let same_kind = recommendation.options.iter().filter(|option| option.basic() == BasicAction::of(played));
    // The tree has no fold where checking is free.
    let Some(nearest) = same_kind.min_by(|one, other| gap(one).total_cmp(&gap(other))) else {
        return recommendation.advised.value.max(0.0);
    };
    let exact = match played {
        Action::RaiseTo(total) if gap(nearest) > SAME_SIZE => solved.loss_of(total),
        _ => recommendation.mix(analysis).any(|option| option.action == nearest.action).then_some(0.0),
    };
    exact.unwrap_or((recommendation.advised.value - nearest.value).max(0.0))
}

/// In chips. Where the formula is known to flatter an action, the loss has a floor.
fn loss(analysis: &Analysis<'_>, recommendation: &Recommendation, played: &ValuedAction) -> f64 {
    let (spot, pot) = (&analysis.spot, analysis.pot() as f64);
    let mut loss = (recommendation.advised.value - played.value).max(0.0);
    let total = if let Action::RaiseTo(total) = played.action { total } else { 0 };
    let is_charted =
        recommendation.basis == Basis::Chart && played.objection != Some(Objection::NeedlessFold);
    if is_charted && played.basic() == recommendation.advised.basic() {
        if USUAL_SIZES.contains(&(total as f64 / usual_size(analysis) as f64)) {
            return 0.0;
        }
    } else if is_charted
        || analysis.is_preflop()
            && recommendation.advised.basic() == BasicAction::Fold
            && (1..spot.effective_stack()).contains(&total)
    {
        let distance = Chart::of(spot).distance(spot.hole, played.basic());
        // Near the chart's edge either line is fine, whatever the figures say.
        let is_bluff = played.basic() == BasicAction::Raise && distance == 0.0;
        loss = match distance < BORDERLINE {
            true if is_bluff => loss,
            true => loss.min(0.9 * TIE * pot),
            false => loss.max(0.25 * distance * pot),
        };
    }
    let floor = match (played.objection, played.action) {
        (Some(Objection::TooLarge), Action::RaiseTo(total)) => {
            0.15 * pot
                * (total.min(spot.effective_stack()) as f64 / largest_size(analysis).max(1) as f64).log2()
        }
        (Some(Objection::Limp | Objection::NeedlessFold), _) => 0.25 * spot.public.rules.big_blind as f64,
        _ => 0.0,
    };
    loss.max(floor)
}
