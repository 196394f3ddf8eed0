//! Offers of a draw and their answers. A draw is worth half a win.

use qipai_engine::{Message, message, tr};
use qipai_parts::{Block, Grade, Judgement};

use super::common::{GRADE_THRESHOLDS, Recommendation, action_name, estimate_note, percent, position};
use super::evaluator::{MoveEvaluator, position_rng};
use crate::bots::hard::{DRAW_BELOW, answer_to_draw};
use crate::bots::search::Search;
use crate::rules::{Action, Junqi, Phase};

pub(super) fn advise(search: &Search<'_>) -> Recommendation {
    let chances = search.team_chances(&mut position_rng(search));
    let fact = (message!("Your side's chances", "己方胜率"), Message::raw(percent(chances)));
    (Some((answer_to_draw(chances), verdict(chances))), vec![Block::Facts(vec![fact]), estimate_note()])
}

pub(super) fn judge(search: &Search<'_>, played: Action) -> Judgement<Junqi> {
    let belief = &search.belief;
    let chances = search.team_chances(&mut position_rng(search));
    // Near even chances, neither answer is an error.
    let loss = if played == Action::Decline { DRAW_BELOW - chances } else { chances - (1.0 - DRAW_BELOW) };
    let loss = f64::from(loss.max(0.0));
    let best = match belief.public.phase {
        Phase::Answering => answer_to_draw(chances),
        _ if chances < DRAW_BELOW => played,
        _ => MoveEvaluator::new(search).best_candidates().first().map_or(Action::Skip, |best| best.action),
    };
    Judgement {
        grade: Grade::of(loss, GRADE_THRESHOLDS),
        loss,
        position: position(belief),
        played: action_name(belief.view, played),
        best: (best, action_name(belief.view, best)),
        reason: verdict(chances),
        prospects: chances.into(),
        kind: None,
    }
}

fn verdict(chances: f32) -> Message {
    let figure = percent(chances);
    Message::new(|lang| match answer_to_draw(chances) {
        Action::Accept => {
            tr!(lang, "A draw suits you: your chances are about {figure}.", "和棋对你有利：胜率约 {figure}。")
        }
        _ => tr!(lang, "Play on: your chances are about {figure}.", "继续下：胜率约 {figure}。"),
    })
}
