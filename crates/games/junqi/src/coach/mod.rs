//! The coach: what hidden pieces may be, the odds of attacks, threats to the flag, and the best few moves.
//!
//! `arranging`, `playing` and `exits` each advise on and judge one kind of decision, with figures from
//! `evaluator` and words from `reason`. `odds` and `flag` make the other panels.

mod arranging;
mod common;
mod evaluator;
mod exits;
mod flag;
mod odds;
mod playing;
mod reason;

use qipai_engine::{InfoState, Words, message};
use qipai_parts::{Advice, Block, Coach, CoachRequest, Judgement, Measure, Panel};

use crate::bots::belief::Belief;
use crate::rules::{Action, Junqi, Phase};

impl Coach for Junqi {
    const LOSS: Measure = Measure { name: Words("material", "子力"), is_share: false };
    const PROSPECTS: Measure = Measure { name: Words("lead in material", "子力优势"), is_share: false };
    const JUDGED_AT_ONCE: usize = 60;

    fn advise(info: &InfoState<'_, Self>, _: &CoachRequest<'_>) -> Advice<Self> {
        let public = &info.view.public;
        let belief = Belief::of(info);
        let (advised, blocks) = match public.phase {
            _ if !public.waiting_for().contains(info.seat) => {
                (None, vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))])
            }
            Phase::Arranging => arranging::advise(&info.view, info.seat),
            Phase::Answering => exits::advise(&belief),
            _ => playing::advise(&belief),
        };
        let mut panels = vec![Panel { key: "advice", title: Words("Advice", "建议"), blocks }];
        let mut spots = Vec::new();
        if matches!(public.phase, Phase::Playing | Phase::Answering) {
            if public.alive.contains(info.seat) {
                panels.extend([odds::panel(&belief), flag::panel(&belief)]);
            }
            spots = odds::spots(&belief);
        }
        Advice { advised, panels, spots, is_provisional: false }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Action) -> Option<Judgement<Self>> {
        match played {
            _ if !info.view.public.waiting_for().contains(info.seat) => None,
            Action::Arrange(_) | Action::Leave => None,
            Action::Ready(layout) => Some(arranging::judge(&info.view, info.seat, layout)),
            Action::Skip if exits::skip_gives_up(&info.view, info.seat) => {
                Some(exits::judge(&Belief::of(info), played))
            }
            Action::Move(..) | Action::Skip => playing::judge(&Belief::of(info), played),
            _ => Some(exits::judge(&Belief::of(info), played)),
        }
    }
}
