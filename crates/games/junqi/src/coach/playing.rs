//! Advice on what to move, and the judgement of a move.

use qipai_engine::{Message, message, tr};
use qipai_parts::{Bar, Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation, action_name, position};
use super::evaluator::{Candidate, FINAL_SAMPLES, MoveEvaluator};
use super::reason::Reasons;
use crate::bots::belief::Belief;
use crate::rules::{Action, Junqi, Kind};

const MAX_SHOWN: usize = 4;

pub(super) fn advise(belief: &Belief<'_>) -> Recommendation {
    let candidates = MoveEvaluator::new(belief).best_candidates();
    let reasons = Reasons::new(belief);
    let Some(best) = candidates.first() else {
        let stuck = message!("Skip: none of your pieces can move.", "跳过：没有棋子能走。");
        return (Some((Action::Skip, stuck.clone())), vec![Block::Text(stuck)]);
    };
    let bar = |candidate: &Candidate| {
        let behind = best.value - candidate.value;
        let is_best = candidate.action == best.action;
        Bar {
            label: action_name(belief.view, candidate.action),
            figure: match behind.round() {
                _ if is_best => message!("best", "首选"),
                0.0 => message!("equal", "相当"),
                behind => Message::raw(format!("-{behind}")),
            },
            length: Some((1.0 - f64::from(behind) / GRADE_THRESHOLDS[2]).max(0.0)),
            detail: Some(reasons.merit(candidate.action)),
            is_best,
        }
    };
    let note = message!(
        "Estimates, from {FINAL_SAMPLES} guesses at the hidden ranks, each played a few moves on. A captain is worth {} and a marshal {}.",
        "均为估计值：把暗子猜 {FINAL_SAMPLES} 遍，每遍往后推演几步。连长值 {} 分，司令值 {} 分。",
        Kind::Captain.value(),
        Kind::Marshal.value()
    );
    let bars = Block::Bars(candidates.iter().take(MAX_SHOWN).map(bar).collect());
    (Some((best.action, advice_text(belief, &reasons, best.action))), vec![bars, Block::Note(note)])
}

pub(super) fn judge(belief: &Belief<'_>, played: Action) -> Option<Judgement<Junqi>> {
    let evaluator = MoveEvaluator::new(belief);
    if evaluator.move_count() < 2 && played != Action::Skip {
        return None;
    }
    let best = evaluator.best_candidates().into_iter().next()?;
    let reasons = Reasons::new(belief);
    let loss = best.lead_over(&evaluator.evaluate(played));
    let grade = Grade::of(loss.into(), GRADE_THRESHOLDS);
    let advice = advice_text(belief, &reasons, best.action);
    let reason = match reasons.flaw(played, best.action) {
        _ if played == best.action => advice,
        _ if grade == Grade::Good => {
            message!("That gives up little or nothing.", "这步没有明显的损失。")
        }
        Some(flaw) => {
            Message::new(|lang| tr!(lang, "{} Better is {}", "{}应走 {}", flaw.get(lang), advice.get(lang)))
        }
        None => Message::new(|lang| {
            tr!(
                lang,
                "That costs at least {loss:.0} in material over the next few moves. Better is {}",
                "之后几步内至少亏 {loss:.0} 分子力。应走 {}",
                advice.get(lang)
            )
        }),
    };
    Some(Judgement {
        grade,
        loss: loss.into(),
        position: position(belief),
        played: action_name(belief.view, played),
        best: (best.action, action_name(belief.view, best.action)),
        reason,
        prospects: belief.lead().into(),
        kind: None,
    })
}

/// One sentence that gives the move and what it does.
fn advice_text(belief: &Belief<'_>, reasons: &Reasons<'_>, action: Action) -> Message {
    let name = action_name(belief.view, action);
    let merit = reasons.merit(action);
    Message::new(|lang| tr!(lang, "{}: {}.", "{}：{}。", name.get(lang), merit.get(lang)))
}
