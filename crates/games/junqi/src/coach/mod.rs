//! The coach: what hidden pieces may be, the odds of attacks, threats to the flag, and the best few moves.

mod arranging;
mod exits;
mod flag;
mod odds;
mod playing;
mod reason;
mod trial;

use qipai_engine::{InfoState, Message, Words, message, tr};
use qipai_parts::{Advice, Block, Coach, CoachStyle, Judgement, Measure, Panel};

use crate::bots::belief::Belief;
use crate::rules::{Action, Junqi, Phase, View};
use crate::views::text::move_words;

/// In material: about a captain, a colonel and a general.
const STEPS: [f64; 3] = [20.0, 45.0, 90.0];

/// The advised move, and the blocks of the first panel.
type Counsel = (Option<(Action, Message)>, Vec<Block>);

impl Coach for Junqi {
    const LOSS: Measure = Measure { name: Words("material", "子力"), is_share: false };
    const PROSPECTS: Measure = Measure { name: Words("lead in material", "子力优势"), is_share: false };
    const JUDGED_AT_ONCE: usize = 60;

    fn advise(info: &InfoState<'_, Self>, _: CoachStyle) -> Advice<Self> {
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
        Advice { advised, panels, spots }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Action) -> Option<Judgement<Self>> {
        match played {
            _ if !info.view.public.waiting_for().contains(info.seat) => None,
            Action::Arrange(_) | Action::Leave => None,
            Action::Ready(layout) => Some(arranging::judge(&info.view, info.seat, layout)),
            Action::Move(..) | Action::Skip => playing::judge(&Belief::of(info), played),
            _ => Some(exits::judge(&Belief::of(info), played)),
        }
    }
}

fn percent(share: f32) -> String {
    match 100.0 * share {
        figure if figure > 0.0 && figure < 1.0 => "<1%".into(),
        figure => format!("{figure:.0}%"),
    }
}

fn name(view: &View, action: Action) -> Message {
    Message::new(|lang| match action {
        Action::Move(from, to) => move_words(view, from, to, lang),
        Action::Arrange(_) | Action::Ready(_) => tr!(lang, "start with this layout", "用这个布局开始"),
        Action::Skip => tr!(lang, "skip", "跳过"),
        Action::Resign | Action::Leave => tr!(lang, "resign", "投降"),
        Action::OfferDraw => tr!(lang, "offer a draw", "求和"),
        Action::Accept => tr!(lang, "accept the draw", "同意和棋"),
        Action::Decline => tr!(lang, "play on", "拒绝和棋"),
    })
}
