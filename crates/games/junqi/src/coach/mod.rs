//! The coach: what hidden pieces may be, the odds of attacks, threats to the flag, and the best few moves.
//!
//! `arranging`, `playing` and `draws` each advise on and judge one kind of decision, with figures from
//! `evaluator` and words from `reason`. `odds` and `flag` make the other panels.

mod arranging;
mod common;
mod draws;
mod evaluator;
mod exam;
mod flag;
mod odds;
mod playing;
mod reason;

use qipai_engine::{InfoState, Words, message};
use qipai_parts::{Advice, Block, Coach, CoachRequest, Judgement, Measure, Panel};

use crate::bots::nets::SHIPPED;
use crate::bots::search::Search;
use crate::rules::{Action, Junqi, Phase};

const CHANCES: Measure = Measure { name: Words("winning chances", "胜率"), is_share: true };

impl Coach for Junqi {
    const LOSS: Measure = CHANCES;
    const PROSPECTS: Measure = CHANCES;
    const JUDGED_AT_ONCE: usize = 15;

    fn advise(info: &InfoState<'_, Self>, _: &CoachRequest<'_>) -> Advice<Self> {
        let public = &info.view.public;
        let search = Search::new(&SHIPPED, info);
        let belief = &search.belief;
        let (advised, blocks) = match public.phase {
            _ if !public.waiting_for().contains(info.seat) => {
                (None, vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))])
            }
            Phase::Arranging => arranging::advise(&info.view, info.seat),
            Phase::Answering => draws::advise(&search),
            _ => playing::advise(&search),
        };
        let mut panels = vec![Panel { key: "advice", title: Words("Advice", "建议"), blocks }];
        let mut spots = Vec::new();
        if matches!(public.phase, Phase::Playing | Phase::Answering) {
            if public.alive.contains(info.seat) {
                panels.extend([odds::panel(belief), flag::panel(belief)]);
            }
            spots = odds::spots(belief);
        }
        Advice { advised, panels, spots, is_provisional: false }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Action) -> Option<Judgement<Self>> {
        match played {
            _ if !info.view.public.waiting_for().contains(info.seat) || info.check(&played).is_err() => None,
            Action::Arrange(_) | Action::Leave => None,
            Action::Ready(layout) => Some(arranging::judge(&info.view, info.seat, layout)),
            Action::Move(..) | Action::Skip | Action::Resign => {
                playing::judge(&Search::new(&SHIPPED, info), played)
            }
            Action::OfferDraw | Action::Accept | Action::Decline => {
                Some(draws::judge(&Search::new(&SHIPPED, info), played))
            }
        }
    }
}
