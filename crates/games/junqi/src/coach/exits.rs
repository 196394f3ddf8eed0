//! Draws and resignation, judged by the lead in material.

use qipai_engine::{Message, Seat, message, tr};
use qipai_parts::{Block, Grade, Judgement};

use super::common::{Recommendation, action_name, position};
use super::evaluator::MoveEvaluator;
use crate::bots::belief::Belief;
use crate::bots::belief::DRAW_BELOW;
use crate::rules::{Action, Junqi, Kind, MAX_MISSED, Phase, View, for_each_move};

/// These are wider than for a move, because material says little about how a game ends.
const GRADE_THRESHOLDS: [f64; 3] = [100.0, 250.0, 500.0];
/// With a lead below this, the game is as good as lost. An army without its flag is worth 979.
const HOPELESS: f32 = -600.0;

pub(super) fn advise(belief: &Belief<'_>) -> Recommendation {
    let lead = belief.lead();
    let best = belief.answer_to_draw();
    let advice_text = Message::new(|lang| match best {
        Action::Accept => tr!(lang, "Accept: {}.", "同意和棋：{}。", standing(lead).get(lang)),
        _ => tr!(lang, "Play on: {}.", "继续下：{}。", standing(lead).get(lang)),
    });
    let fact = (message!("Lead in material", "子力优势"), Message::raw(format!("{:+}", lead.round() as i32)));
    let note = message!(
        "An estimate, since ranks are hidden. A marshal is worth {}.",
        "暗子的大小是估计的。司令值 {} 分。",
        Kind::Marshal.value()
    );
    (Some((best, advice_text)), vec![Block::Facts(vec![fact]), Block::Note(note)])
}

/// Whether a skip now would put the seat out although it has a move, which comes to the same as resigning.
pub(super) fn skip_gives_up(view: &View, seat: Seat) -> bool {
    let public = &view.public;
    let mut has_move = false;
    for_each_move(public, &view.ranks, seat, |_, _, _| has_move = true);
    has_move && public.variant().exits && public.missed[seat] + 1 == MAX_MISSED
}

pub(super) fn judge(belief: &Belief<'_>, played: Action) -> Judgement<Junqi> {
    let lead = belief.lead();
    let loss = match played {
        Action::Resign | Action::Skip => lead - HOPELESS,
        Action::Decline => DRAW_BELOW - lead,
        _ => lead - DRAW_BELOW,
    };
    let best = match belief.public.phase {
        Phase::Answering => belief.answer_to_draw(),
        _ => MoveEvaluator::new(belief)
            .best_candidates()
            .first()
            .map_or(Action::Skip, |candidate| candidate.action),
    };
    let reason = Message::new(|lang| match (played, standing(lead).get(lang)) {
        (Action::Resign | Action::Skip, standing) if loss > 0.0 => {
            tr!(lang, "There is still a game: {standing}.", "还有得下：{standing}。")
        }
        (Action::Resign | Action::Skip, standing) => {
            tr!(lang, "Little hope is left: {standing}.", "希望不大了：{standing}。")
        }
        (_, standing) if lead < DRAW_BELOW => {
            tr!(lang, "A draw suits you: {standing}.", "和棋对你有利：{standing}。")
        }
        (_, standing) => tr!(lang, "You need no draw: {standing}.", "不必和棋：{standing}。"),
    });
    let loss = f64::from(loss.max(0.0));
    Judgement {
        grade: Grade::of(loss, GRADE_THRESHOLDS),
        loss,
        position: position(belief),
        played: action_name(belief.view, played),
        best: (best, action_name(belief.view, best)),
        reason,
        prospects: lead.into(),
        kind: None,
    }
}

/// A clause on who is ahead in material.
fn standing(lead: f32) -> Message {
    match lead.abs() {
        size if size <= -DRAW_BELOW => message!("material is about even", "双方子力相当"),
        size if lead > 0.0 => {
            message!("your side is about {size:.0} ahead in material", "己方子力约领先 {size:.0} 分")
        }
        size => message!("your side is about {size:.0} behind in material", "己方子力约落后 {size:.0} 分"),
    }
}
