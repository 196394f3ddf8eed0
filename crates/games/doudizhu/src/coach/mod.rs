//! The coach: winning chances from Monte Carlo rollouts, the plays that a hand holds, and what can still beat
//! them.
//!
//! `bidding` and `playing` advise on and judge a decision, with figures from `estimator` and words from
//! `reason`.

mod bidding;
mod common;
mod estimator;
mod exam;
mod hand;
mod playing;
mod reason;
mod split;

use qipai_engine::{Game, InfoState, Seat, Table, Viewer, Words, message};
use qipai_parts::{Advice, Block, Coach, CoachRequest, Digest, Judgement, Measure, Panel};

use crate::rules::{Action, DouDizhu, Phase};

const CHANCES: Measure = Measure { name: Words("winning chances", "胜率"), is_share: true };

impl Coach for DouDizhu {
    const LOSS: Measure = CHANCES;
    const PROSPECTS: Measure = CHANCES;
    const JUDGED_AT_ONCE: usize = 20;

    fn advise(info: &InfoState<'_, Self>, _: &CoachRequest<'_>) -> Advice<Self> {
        let view = &info.view;
        let seat = info.seat;
        let is_live = !matches!(view.public.phase, Phase::Dealing | Phase::Over);
        let (advised, blocks) = match view.public.phase {
            Phase::Playing => playing::advise(info),
            _ if is_live => bidding::advise(info),
            _ => (None, vec![Block::Text(message!("Nothing to decide just now.", "现在不用做决定。"))]),
        };
        let mut panels = vec![Panel { key: "advice", title: Words("Advice", "建议"), blocks }];
        if is_live {
            panels.push(hand::panel(view, seat));
        }
        Advice { advised, panels, spots: Vec::new(), is_provisional: false }
    }

    fn judge(info: &InfoState<'_, Self>, played: &Action) -> Option<Judgement<Self>> {
        let played = played.by_rank();
        let actions = info.legal_actions();
        match info.view.public.phase {
            _ if actions.len() < 2 || !actions.contains(&played) => None,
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
        Digest { caption: hand.to_string(), result: score as f64, habits, pot: 0.0 }
    }
}
