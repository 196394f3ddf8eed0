//! What a decision cost, beside the advised one.

use std::ops::RangeInclusive;

use qipai_engine::{Message, tr};
use qipai_parts::{Grade, Judgement};

use super::chart::Chart;
use super::choice::{Basis, Choice, TIE};
use super::options::{Doubt, Line, Valued, largest_size, usual_size};
use super::panels::{action_name, reason};
use super::study::Study;
use crate::bots::river::Solved;
use crate::text::street;
use crate::{Action, Card, Holdem};

/// Where each worse grade begins: a share of the pot, and at least so many big blinds.
const STEPS: [(f64, f64); 3] = [(TIE, 0.2), (0.15, 0.75), (0.4, 3.0)];
/// Charts differ by about this much, as the logarithm of a ratio of percentiles.
const BORDERLINE: f64 = 0.3;
/// Raises that good players make before the flop, as multiples of the usual size.
const USUAL_SIZES: RangeInclusive<f64> = 0.65..=1.65;
/// Sizes this close, as the logarithm of their ratio, play alike.
const SAME_SIZE: f64 = 0.25;

pub(super) fn judge(study: &Study<'_>, choice: &Choice, played: Action) -> Judgement<Holdem> {
    let (turn, public, advised) = (&study.turn, study.turn.public, choice.advised.action);
    let big_blind = public.rules.big_blind as f64;
    let known = choice.options.iter().find(|option| option.action == played).copied();
    let valued = known.unwrap_or_else(|| Valued::of(played, study));
    let chips = match &study.solved {
        _ if choice.mix(study).any(|option| option.action == played) => 0.0,
        Some(solved) => solved_loss(study, choice, solved, played),
        None => loss(study, choice, &valued),
    };
    let loss = chips / big_blind;
    let grade =
        Grade::of(loss, STEPS.map(|(share, least)| (share * study.pot() as f64 / big_blind).max(least)));
    let position = Message::new(|lang| {
        let (cards, place) = (Card::spaced(&turn.hole.0), public.position(turn.seat));
        let (street, board) = (street(public.board().len()).get(lang), Card::spaced(public.board()));
        let pot = public.money(public.pot);
        match study.is_preflop() {
            true => {
                tr!(lang, "{street}: {cards}, {place}, pot {pot}", "{street}：{cards}，{place}，底池 {pot}")
            }
            false => tr!(
                lang,
                "{street}: {cards} on {board}, pot {pot}",
                "{street}：{cards}，公共牌 {board}，底池 {pot}"
            ),
        }
    });
    let (reason, doubt) = (reason(study, choice), valued.doubt.filter(|_| grade > Grade::Good));
    let reason = Message::new(|lang| match doubt {
        Some(doubt) => tr!(lang, "{} {}", "{}{}", doubt.words().get(lang), reason.get(lang)),
        None => reason.get(lang).into(),
    });
    Judgement {
        grade,
        loss,
        position,
        played: action_name(played, study),
        best: (advised, action_name(advised, study)),
        reason,
        prospects: study.equity,
    }
}

/// In chips. A size near one in the solver's tree counts as that one.
fn solved_loss(study: &Study<'_>, choice: &Choice, solved: &Solved, played: Action) -> f64 {
    let matched = |action| match action {
        Action::RaiseTo(total) => total.min(study.turn.effective()) as f64,
        _ => 1.0,
    };
    let gap = |option: &Valued| (matched(option.action) / matched(played)).ln().abs();
    let same_line = choice.options.iter().filter(|option| option.line() == Line::of(played));
    // The tree has no fold where checking is free.
    let Some(nearest) = same_line.min_by(|one, other| gap(one).total_cmp(&gap(other))) else {
        return choice.advised.value.max(0.0);
    };
    let exact = match played {
        Action::RaiseTo(total) if gap(nearest) > SAME_SIZE => solved.loss_of(total),
        _ => choice.mix(study).any(|option| option.action == nearest.action).then_some(0.0),
    };
    exact.unwrap_or((choice.advised.value - nearest.value).max(0.0))
}

/// In chips. Where the formula is known to flatter an action, the loss has a floor.
fn loss(study: &Study<'_>, choice: &Choice, played: &Valued) -> f64 {
    let (turn, pot) = (&study.turn, study.pot() as f64);
    let mut loss = (choice.advised.value - played.value).max(0.0);
    let total = if let Action::RaiseTo(total) = played.action { total } else { 0 };
    let is_charted = choice.basis == Basis::Chart && played.doubt != Some(Doubt::NeedlessFold);
    if is_charted && played.line() == choice.advised.line() {
        if USUAL_SIZES.contains(&(total as f64 / usual_size(study) as f64)) {
            return 0.0;
        }
    } else if is_charted
        || study.is_preflop() && choice.advised.line() == Line::Fold && (1..turn.effective()).contains(&total)
    {
        let distance = Chart::of(turn).distance(turn.hole, played.line());
        // Near the chart's edge either line is fine, whatever the figures say.
        let is_bluff = played.line() == Line::Raise && distance == 0.0;
        loss = match distance < BORDERLINE {
            true if is_bluff => loss,
            true => loss.min(0.9 * TIE * pot),
            false => loss.max(0.25 * distance * pot),
        };
    }
    let floor = match (played.doubt, played.action) {
        (Some(Doubt::TooLarge), Action::RaiseTo(total)) => {
            0.15 * pot * (total.min(turn.effective()) as f64 / largest_size(study).max(1) as f64).log2()
        }
        (Some(Doubt::Limp | Doubt::NeedlessFold), _) => 0.25 * turn.public.rules.big_blind as f64,
        _ => 0.0,
    };
    loss.max(floor)
}
