//! Grades a decision by the expected value that it lost beside the advised one.

use qipai_engine::{Card, Message, tr};
use qipai_parts::{Grade, Judgement};

use super::analysis::Analysis;
use super::kind::Kind;
use super::panels::{action_name, verdict_reason};
use super::read::Read;
use super::recommendation::Recommendation;
use super::solving::solve;
use crate::blueprint::ValuedMove;
use crate::rules::{Action, Holdem};
use crate::views::text::street_name;

/// A mistake and a blunder begin at a loss of this share of the pot and the hand's value together, and at least this many big blinds.
const MISTAKE: (f32, f32) = (0.12, 0.75);
const BLUNDER: (f32, f32) = (0.35, 3.0);
/// In any pot, it is a blunder to lose this share of the starting stack, and at least this many big blinds.
const HUGE_LOSS: (f32, f32) = (0.2, 20.0);
/// Raises whose added chips are within this ratio of each other play alike.
const SAME_SIZE: f64 = 1.35;
/// No usual size is above this many pots.
const WILD_BET: f64 = 2.5;

pub(super) fn judge(
    analysis: &Analysis<'_>,
    recommendation: &Recommendation,
    played: Action,
) -> Judgement<Holdem> {
    let public = analysis.spot.public;
    let big_blind = public.rules.big_blind as f32;
    let valued = valued(analysis, recommendation, played);
    let gap = (recommendation.advised.value - valued.value).max(0.0);
    let limit = |(share, least): (f32, f32), whole: f32| (share * whole).max(least * big_blind);
    let huge = limit(HUGE_LOSS, public.seat(analysis.spot.seat).start as f32);
    let error = recommendation.error(analysis, played).min(huge / 4.0);
    let stakes = analysis.pot() as f32 + recommendation.advised.value.max(0.0);
    let limits = [error, limit(MISTAKE, stakes).max(2.0 * error), limit(BLUNDER, stakes).max(3.0 * error)];
    let limits = [limits[0], limits[1].min(0.75 * huge), limits[2].min(huge)];

    // A gap that the method cannot vouch for is no loss. Nor is a move that exploits how these opponents play.
    let exploits = || {
        let better = Read::of(analysis, recommendation).and_then(|read| read.better);
        better.is_some_and(|(better, _)| better.action == valued.action)
    };
    let is_sound = gap < error || gap < huge && (recommendation.is_mixed(analysis, &valued) || exploits());
    let loss = if is_sound { 0.0 } else { gap };
    let mut grade = Grade::of(loss.into(), limits.map(f64::from));
    if played == Action::Fold && !analysis.is_facing_bet() {
        // Little may be at stake, but nothing can be gained by it.
        grade = grade.max(Grade::Inaccuracy);
    }
    let advised = recommendation.advised.action;
    Judgement {
        grade,
        loss: f64::from(if grade == Grade::Good { 0.0 } else { gap } / big_blind),
        position: situation(analysis),
        played: action_name(played, analysis),
        best: (advised, action_name(advised, analysis)),
        reason: verdict_reason(analysis, recommendation, &ValuedMove { action: played, ..valued }, grade),
        prospects: analysis.equity,
        kind: Some(Kind::of(analysis.info).named()),
    }
}

/// Values any legal action. A size near one that was weighed counts as that one.
fn valued(analysis: &Analysis<'_>, recommendation: &Recommendation, played: Action) -> ValuedMove {
    let played = if analysis.is_token_raise(played) { Action::Call } else { played };
    let spot = &analysis.spot;
    let added = |total: i64| (total.min(spot.effective_stack()) - spot.public.current_bet).max(1) as f64;
    let ratio = |option: &ValuedMove| match (option.action, played) {
        (Action::RaiseTo(one), Action::RaiseTo(other)) => added(one.max(other)) / added(one.min(other)),
        (action, _) if action == played => 1.0,
        _ => f64::INFINITY,
    };
    // An all-in for a few chips can be as near as the advised one, which must come first.
    let options = [&recommendation.advised].into_iter().chain(&recommendation.options);
    let nearest = options.min_by(|one, other| ratio(one).total_cmp(&ratio(other)));
    if let Some(&nearest) = nearest.filter(|nearest| ratio(nearest) <= SAME_SIZE) {
        return nearest;
    }
    if played == Action::Fold {
        return ValuedMove { action: played, value: 0.0, frequency: 0.0, folds: 0.0 };
    }
    // A solve would give a wild bet the very answer that makes a bluff break even.
    let is_wild = matches!(played, Action::RaiseTo(total) if total > spot.public.pot_raise(WILD_BET));
    let is_solved = analysis.solved.is_some() && !is_wild;
    let solved = is_solved.then(|| solve(analysis.info, &analysis.history, Some(played))).flatten();
    let resolved = solved.and_then(|solved| {
        solved.moves.iter().copied().min_by(|one, other| ratio(one).total_cmp(&ratio(other)))
    });
    resolved.unwrap_or_else(|| analysis.lookahead().value_of(played))
}

fn situation(analysis: &Analysis<'_>) -> Message {
    let spot = &analysis.spot;
    let public = spot.public;
    Message::new(|lang| {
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
    })
}
