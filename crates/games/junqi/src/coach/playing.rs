//! Advice on what to move, and the judgement of a move, a skip or a resignation.

use qipai_engine::{Message, message, tr};
use qipai_parts::{Bar, Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation, action_name, estimate_note, percent, position};
use super::evaluator::{Candidate, MoveEvaluator};
use super::reason::Reasons;
use crate::bots::belief::Belief;
use crate::bots::search::Search;
use crate::rules::{Action, Junqi, MAX_MISSED};

pub(super) fn advise(search: &Search<'_>) -> Recommendation {
    let belief = &search.belief;
    let candidates = MoveEvaluator::new(search).best_candidates();
    let reasons = Reasons::new(belief);
    let Some(best) = candidates.first() else {
        let stuck = message!("Skip: none of your pieces can move.", "跳过：没有棋子能走。");
        return (Some((Action::Skip, stuck.clone())), vec![Block::Text(stuck)]);
    };
    let bar = |candidate: &Candidate| Bar {
        label: action_name(belief.view, candidate.action),
        figure: Message::raw(percent(candidate.chances)),
        length: Some(candidate.chances.into()),
        detail: Some(reasons.merit(candidate.action)),
        is_best: candidate.action == best.action,
    };
    let bars = Block::Bars(candidates.iter().map(bar).collect());
    (Some((best.action, advice_text(belief, &reasons, best.action))), vec![bars, estimate_note()])
}

pub(super) fn judge(search: &Search<'_>, played: Action) -> Option<Judgement<Junqi>> {
    let belief = &search.belief;
    let evaluator = MoveEvaluator::new(search);
    if evaluator.move_count() < 2 && matches!(played, Action::Move(..)) {
        return None;
    }
    let candidates = evaluator.best_candidates();
    let best = candidates.first()?;
    let candidate = match candidates.iter().find(|candidate| candidate.action == played) {
        Some(finalist) => finalist,
        None => &evaluator.evaluate(played),
    };
    let reasons = Reasons::new(belief);
    let loss = best.lead_over(candidate);
    let is_last_skip = belief.public.variant().exits && belief.public.missed[belief.seat] + 1 == MAX_MISSED;
    let is_fatal_skip = played == Action::Skip && is_last_skip;
    // A seat that means to give up resigns, so a skip that does the same is a slip however little was left.
    let grade = Grade::of(loss.into(), GRADE_THRESHOLDS).max(if is_fatal_skip {
        Grade::Inaccuracy
    } else {
        Grade::Good
    });
    let advice = advice_text(belief, &reasons, best.action);
    let flaw = if is_fatal_skip {
        Some(message!("This skip puts your army out.", "这次跳过会让你出局。"))
    } else {
        reasons.flaw(played, best.action)
    };
    let [before, after] = [best.chances, candidate.chances].map(percent);
    let reason = match grade {
        _ if played == best.action => advice,
        Grade::Good if played == Action::Resign => {
            message!("Little hope was left: about {before}.", "希望不大了：胜率约 {before}。")
        }
        Grade::Good => message!("That gives up little or nothing.", "这步没有明显的损失。"),
        _ => Message::new(|lang| {
            tr!(
                lang,
                "{}Your chances fall from {before} to {after}. Better is {}",
                "{}胜率从 {before} 降到 {after}。应走 {}",
                flaw.as_ref().map_or(String::new(), |flaw| tr!(lang, "{} ", "{}", flaw.get(lang))),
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
        prospects: best.chances.into(),
        kind: None,
    })
}

/// One sentence that gives the move and what it does.
fn advice_text(belief: &Belief<'_>, reasons: &Reasons<'_>, action: Action) -> Message {
    let name = action_name(belief.view, action);
    let merit = reasons.merit(action);
    Message::new(|lang| tr!(lang, "{}: {}.", "{}：{}。", name.get(lang), merit.get(lang)))
}
