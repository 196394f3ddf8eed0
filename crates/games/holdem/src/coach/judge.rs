//! Grades a decision by the expected value that it lost beside the advised one.

use std::ops::RangeInclusive;

use qipai_engine::{Card, Message, tr};
use qipai_parts::{Grade, Judgement};

use super::analysis::Analysis;
use super::basic_action::BasicAction;
use super::chart::Chart;
use super::kind::Kind;
use super::options::{Objection, ValuedAction, largest_size, usual_size};
use super::panels::{action_name, reason};
use super::recommendation::{Basis, Recommendation, TIE};
use crate::bots::river::SolvedRiver;
use crate::rules::{Action, Holdem};
use crate::views::text::street_name;

/// An inaccuracy, a mistake and a blunder each begin at a loss of this share of the pot, and at least this
/// many big blinds.
const GRADE_LIMITS: [(f64, f64); 3] = [(TIE, 0.2), (0.15, 0.75), (0.4, 3.0)];
/// Published charts differ by about this much, in the units of [`Chart::distance`].
const BORDERLINE: f64 = 0.3;
/// Good players make preflop raises within these multiples of the usual size.
const USUAL_SIZES: RangeInclusive<f64> = 0.65..=1.65;
/// Sizes this close, as the logarithm of their ratio, play alike.
const SAME_SIZE: f64 = 0.25;

pub(super) fn judge(
    analysis: &Analysis<'_>,
    recommendation: &Recommendation,
    played: Action,
) -> Judgement<Holdem> {
    let spot = &analysis.spot;
    let public = analysis.spot.public;
    let advised = recommendation.advised.action;
    let big_blind = public.rules.big_blind as f64;
    let known = recommendation.options.iter().find(|option| option.action == played).copied();
    let valued = known.unwrap_or_else(|| ValuedAction::of(played, analysis));
    let chips = match &analysis.solved {
        _ if recommendation.mix(analysis).any(|option| option.action == played) => 0.0,
        Some(solved) => solved_loss(analysis, recommendation, solved, played),
        None => estimated_loss(analysis, recommendation, &valued),
    };
    let loss = chips / big_blind;
    let limits = GRADE_LIMITS.map(|(share, floor)| (share * analysis.pot() as f64 / big_blind).max(floor));
    let grade = Grade::of(loss, limits);
    let situation = Message::new(|lang| {
        let cards = Card::spaced(&spot.hole.0);
        let position = public.position(spot.seat);
        let street = street_name(public.board().len()).get(lang);
        let board = Card::spaced(public.board());
        let pot = public.money(public.pot);
        if analysis.is_preflop() {
            tr!(lang, "{street}: {cards}, {position}, pot {pot}", "{street}：{cards}，{position}，底池 {pot}")
        } else {
            tr!(
                lang,
                "{street}: {cards} on {board}, pot {pot}",
                "{street}：{cards}，公共牌 {board}，底池 {pot}"
            )
        }
    });
    let reason = reason(analysis, recommendation);
    let objection = valued.objection.filter(|_| grade > Grade::Good);
    let played = action_name(played, analysis);
    // The reason is shown after the better action's name, so an objection must say which action it is about.
    let reason = Message::new(|lang| match objection {
        Some(objection) => {
            let reason = reason.get(lang);
            let played = played.get(lang);
            let objection = objection.words().get(lang).to_lowercase();
            tr!(lang, "{reason} As for “{played}”: {objection}", "{reason}至于“{played}”：{objection}")
        }
        None => reason.get(lang).into(),
    });
    Judgement {
        grade,
        loss,
        position: situation,
        played,
        best: (advised, action_name(advised, analysis)),
        reason,
        prospects: analysis.equity,
        kind: Some(Kind::of(analysis.info).named()),
    }
}

/// Returns the loss in chips on a solved river. A size near one in the solver's tree counts as that one.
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
    let gap = |option: &ValuedAction| libm::log(matched(option.action) / matched(played)).abs();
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

/// Returns the loss in chips by the formula, corrected by the chart before the flop. Where the formula is
/// known to flatter an action, the loss has a floor.
fn estimated_loss(analysis: &Analysis<'_>, recommendation: &Recommendation, played: &ValuedAction) -> f64 {
    let spot = &analysis.spot;
    let pot = analysis.pot() as f64;
    let mut loss = (recommendation.advised.value - played.value).max(0.0);
    let total = if let Action::RaiseTo(total) = played.action { total } else { 0 };
    let is_charted =
        recommendation.basis == Basis::Chart && played.objection != Some(Objection::NeedlessFold);
    let raises_a_fold = analysis.is_preflop()
        && recommendation.advised.basic() == BasicAction::Fold
        && (1..spot.effective_stack()).contains(&total);
    if is_charted && played.basic() == recommendation.advised.basic() {
        if USUAL_SIZES.contains(&(total as f64 / usual_size(analysis) as f64)) {
            return 0.0;
        }
    } else if is_charted || raises_a_fold {
        let distance = Chart::of(spot).distance(spot.hole, played.basic());
        let is_bluff = played.basic() == BasicAction::Raise && distance == 0.0;
        if distance < BORDERLINE {
            // Near the chart's edge either action is fine, whatever the figures say. A bluff keeps its own
            // figure.
            if !is_bluff {
                loss = loss.min(0.9 * TIE * pot);
            }
        } else {
            loss = loss.max(0.25 * distance * pot);
        }
    }
    let floor = match (played.objection, played.action) {
        (Some(Objection::TooLarge), Action::RaiseTo(total)) => {
            let excess = total.min(spot.effective_stack()) as f64 / largest_size(analysis).max(1) as f64;
            0.15 * pot * libm::log2(excess)
        }
        (Some(Objection::Limp | Objection::NeedlessFold), _) => 0.25 * spot.public.rules.big_blind as f64,
        _ => 0.0,
    };
    loss.max(floor)
}
