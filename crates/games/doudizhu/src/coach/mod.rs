//! The coach: winning chances from play-outs, the plays that a hand holds, and what can still beat them.

mod bidding;
mod chances;
mod hand;
mod playing;
mod reason;
mod split;

use qipai_engine::{Game, InfoState, Message, Seat, Table, Viewer, Words, message};
use qipai_parts::{Advice, Block, Coach, CoachStyle, Digest, Judgement, Measure, Panel};

use crate::rules::{Action, DouDizhu, Phase};

const STEPS: [f64; 3] = [0.1, 0.2, 0.3];
const CHANCES: Measure = Measure { name: Words("winning chances", "胜率"), is_share: true };

/// The advised move, on the seat's turn, and the blocks of the first panel.
type Counsel = (Option<(Action, Message)>, Vec<Block>);

impl Coach for DouDizhu {
    const LOSS: Measure = CHANCES;
    const PROSPECTS: Measure = CHANCES;
    const JUDGED_AT_ONCE: usize = 20;

    fn advise(info: &InfoState<'_, Self>, _: CoachStyle) -> Advice<Self> {
        let view = &info.view;
        let seat = info.seat;
        let is_live = !matches!(view.public.phase, Phase::Dealing | Phase::Over);
        let (advised, blocks) = match view.public.phase {
            Phase::Playing => playing::advise(info),
            _ if is_live => bidding::advise(info),
            _ => (None, vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))]),
        };
        let advice = Panel { key: "advice", title: Words("Advice", "建议"), blocks };
        let panels = [advice].into_iter().chain(is_live.then(|| hand::panel(view, seat))).collect();
        Advice { advised, panels, spots: Vec::new() }
    }

    fn judge(info: &InfoState<'_, Self>, &played: &Action) -> Option<Judgement<Self>> {
        let menu = info.legal_actions();
        match info.view.public.phase {
            _ if menu.len() < 2 || !menu.contains(&played) => None,
            Phase::Playing => playing::judge(info, played),
            _ => Some(bidding::judge(info, played)),
        }
    }

    fn digest(table: &Table<Self>, seat: Seat) -> Digest {
        let view = table.game().view(Viewer::Seat(seat));
        let hand = view.hand() + view.public.played[seat];
        let score = table.game().score(seat);
        let habits = vec![
            (Words("Landlord", "当地主"), view.public.landlord == Some(seat)),
            (Words("Won", "获胜"), score > 0),
        ];
        Digest { caption: hand.to_string(), result: score as f64, habits }
    }
}

fn estimate() -> Block {
    Block::Note(message!(
        "Estimates, from {} guesses at the hidden cards, each played on by the hard bot. Where they are too close to call, the move that scores more comes first.",
        "胜率是估计值：把暗牌猜 {} 遍，每遍由困难级机器人接着打。胜率难分高下时，得分更高的出法排在前面。",
        chances::GUESSES
    ))
}
