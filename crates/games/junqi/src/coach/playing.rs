//! What to move.

use qipai_engine::{Message, message, tr};
use qipai_parts::{Bar, Block, Grade, Judgement};

use super::reason::Reasons;
use super::trial::{FINAL, Trial, Tried};
use super::{Counsel, STEPS, name};
use crate::bots::belief::Belief;
use crate::rules::{Action, Junqi, Kind};

const SHOWN: usize = 4;

pub(super) fn advise(belief: &Belief<'_>) -> Counsel {
    let tried = Trial::new(belief).best_few();
    let reasons = Reasons::new(belief);
    let Some(best) = tried.first() else {
        let stuck = message!("Skip: none of your pieces can move.", "跳过：没有棋子能走。");
        return (Some((Action::Skip, stuck.clone())), vec![Block::Text(stuck)]);
    };
    let bar = |tried: &Tried| {
        let behind = best.value - tried.value;
        let is_best = tried.action == best.action;
        Bar {
            label: name(belief.view, tried.action),
            figure: match behind.round() {
                _ if is_best => message!("best", "首选"),
                0.0 => message!("equal", "相当"),
                behind => Message::raw(format!("-{behind}")),
            },
            length: Some((1.0 - f64::from(behind) / STEPS[2]).max(0.0)),
            detail: Some(reasons.merit(tried.action)),
            is_best,
        }
    };
    let note = message!(
        "Estimates, from {FINAL} guesses at the hidden ranks, each played a few moves on. A captain is worth {} and a marshal {}.",
        "均为估计值：把暗子猜 {FINAL} 遍，每遍往后推演几步。连长值 {} 分，司令值 {} 分。",
        Kind::Captain.value(),
        Kind::Marshal.value()
    );
    let bars = Block::Bars(tried.iter().take(SHOWN).map(bar).collect());
    (Some((best.action, line(belief, &reasons, best.action))), vec![bars, Block::Note(note)])
}

pub(super) fn judge(belief: &Belief<'_>, played: Action) -> Option<Judgement<Junqi>> {
    let trial = Trial::new(belief);
    if trial.moves() < 2 && played != Action::Skip {
        return None;
    }
    let best = trial.best_few().into_iter().next()?;
    let reasons = Reasons::new(belief);
    let loss = best.lead_over(&trial.try_out(played));
    let grade = Grade::of(loss.into(), STEPS);
    let advice = line(belief, &reasons, best.action);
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
        played: name(belief.view, played),
        best: (best.action, name(belief.view, best.action)),
        reason,
        prospects: belief.lead().into(),
    })
}

pub(super) fn position(belief: &Belief<'_>) -> Message {
    let pieces = belief.public.army(belief.seat).count();
    message!("turn {}, with {pieces} pieces", "第 {} 手，己方剩 {pieces} 子", belief.public.turns + 1)
}

fn line(belief: &Belief<'_>, reasons: &Reasons<'_>, action: Action) -> Message {
    let name = name(belief.view, action);
    let merit = reasons.merit(action);
    Message::new(|lang| tr!(lang, "{}: {}.", "{}：{}。", name.get(lang), merit.get(lang)))
}
