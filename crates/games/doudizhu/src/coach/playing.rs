//! Advice on what to play, and the judgement of a play.

use qipai_engine::{InfoState, Message, capitalised, message, percent, tr};
use qipai_parts::{Bar, Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation, estimate_note};
use super::estimator::{Candidate, WinEstimator};
use super::reason::Reasons;
use crate::bots::choice::{Choice, to_action};
use crate::bots::net::Evaluator;
use crate::rules::{Action, DouDizhu, Play, View};

const MAX_SHOWN: usize = 4;

/// Ranks the seat's best moves by their winning chances. Out of turn, it gives only its side's chances.
pub(super) fn advise(info: &InfoState<'_, DouDizhu>) -> Recommendation {
    let view = &info.view;
    let mut evaluator = Evaluator::default();
    let mut estimator = WinEstimator::new(&mut evaluator, info);
    if view.public.turn != info.seat {
        let fact =
            (message!("Your side's chances", "己方胜率"), Message::raw(percent(estimator.side_chance())));
        return (None, vec![Block::Facts(vec![fact]), estimate_note()]);
    }
    let candidates = estimator.best_candidates();
    let reasons = Reasons::new(view);
    let bar = |(at, candidate): (usize, &Candidate)| Bar {
        label: choice_name(candidate.choice),
        figure: Message::raw(percent(candidate.chance)),
        length: Some(candidate.chance),
        detail: Some(reasons.merit(candidate.choice)),
        is_best: at == 0,
    };
    let advised = candidates.first().map(|best| (to_action(best.choice), advice_text(best, &reasons)));
    (
        advised,
        vec![Block::Bars(candidates.iter().take(MAX_SHOWN).enumerate().map(bar).collect()), estimate_note()],
    )
}

/// Grades a play or a pass by the winning chance that it gives up against the advised move.
pub(super) fn judge(info: &InfoState<'_, DouDizhu>, played: Action) -> Option<Judgement<DouDizhu>> {
    let choice = match played {
        Action::Play(cards) => Some(Play::of(cards).ok()?),
        _ => None,
    };
    let view = &info.view;
    let mut evaluator = Evaluator::default();
    let mut estimator = WinEstimator::new(&mut evaluator, info);
    let reasons = Reasons::new(view);
    let candidates = estimator.best_candidates();
    let known = candidates.iter().copied().find(|candidate| candidate.choice == choice);
    let best = *candidates.first()?;
    let candidate = known.unwrap_or_else(|| estimator.evaluate(choice));
    // The advised move may not have the highest chance, since utility breaks near ties and few moves are tried.
    let loss = (best.chance - candidate.chance).max(0.0);
    let grade = Grade::of(loss, GRADE_THRESHOLDS);
    let better = percent(best.chance);
    let worse = percent(candidate.chance);
    // A loss of less than half an inaccuracy is too small to look for a flaw in the move.
    let reason = if choice == best.choice {
        advice_text(&best, &reasons)
    } else if loss < GRADE_THRESHOLDS[0] / 2.0 {
        message!("About as good: {worse} against {better}.", "差别不大：胜率 {worse} 比 {better}。")
    } else {
        let flaw = reasons.flaw(choice, best.choice);
        let advice = advice_text(&best, &reasons);
        Message::new(|lang| {
            tr!(
                lang,
                "{}It wins about {worse}. {}",
                "{}这手胜率约 {worse}。建议{}",
                flaw.map_or(String::new(), |flaw| tr!(lang, "{} ", "{}", flaw.get(lang))),
                advice.get(lang)
            )
        })
    };
    let played = choice_name(choice);
    let best_move = (to_action(best.choice), choice_name(best.choice));
    Some(Judgement {
        grade,
        loss,
        position: position(view),
        played,
        best: best_move,
        reason,
        prospects: best.chance,
        kind: None,
    })
}

fn choice_name(choice: Choice) -> Message {
    Message::new(|lang| match choice {
        Some(play) => play.faces(lang),
        None => tr!(lang, "pass", "不出"),
    })
}

/// One sentence that gives the move, what it does and its chances.
fn advice_text(best: &Candidate, reasons: &Reasons<'_>) -> Message {
    let name = choice_name(best.choice);
    let merit = reasons.merit(best.choice);
    let chance = percent(best.chance);
    Message::new(|lang| {
        let order = match best.choice {
            Some(_) => tr!(lang, "Play {}", "出 {}", name.get(lang)),
            None => capitalised(name.get(lang)),
        };
        tr!(lang, "{order}: {} (wins about {chance}).", "{order}：{}（胜率约 {chance}）。", merit.get(lang))
    })
}

/// Sums up the decision for the list of a review.
fn position(view: &View) -> Message {
    let public = &view.public;
    let held = view.hand().len();
    Message::new(|lang| {
        let role = if public.landlord == view.seat {
            lang.pick("landlord", "地主")
        } else {
            lang.pick("peasant", "农民")
        };
        let task = match public.to_beat {
            None => tr!(lang, "to lead", "先出"),
            Some((_, play)) if public.partner_is_on_top() => {
                tr!(lang, "after partner's {}", "队友出了 {}", play.faces(lang))
            }
            Some((_, play)) => tr!(lang, "facing {}", "对手出了 {}", play.faces(lang)),
        };
        tr!(lang, "{role} with {held} cards, {task}", "{role}剩 {held} 张，{task}")
    })
}
