//! The coach's names for actions, cards and positions.

use qipai_engine::{Card, Lang, Message, capitalised, message, tr};

use crate::rules::{Action, Phase, View};
use crate::views::text::action_words;

pub(super) fn name(action: Action) -> Message {
    Message::new(|lang| action_words(action, lang))
}

/// The action as an instruction that starts a sentence.
pub(super) fn imperative(action: Action, lang: Lang) -> String {
    capitalised(&action_words(action, lang))
}

pub(super) fn face(card: Card) -> &'static str {
    Card::rank_face(card.rank())
}

/// Names the position as a chart does, so that a drill can group hands of the same cell.
pub(super) fn position(view: &View) -> Message {
    if view.phase == Phase::Insurance {
        return message!("insurance against an ace", "庄家明牌 A，是否买保险");
    }
    let count = view.hand().value();
    let pair = view.hand().pair().filter(|_| view.check_action(Action::Split).is_ok());
    Message::new(|lang| {
        let hand = match (pair, count.total()) {
            (Some(1), _) => tr!(lang, "a pair of aces", "一对 A，"),
            (Some(points), _) => tr!(lang, "a pair of {points}s", "一对 {points}，"),
            (None, total) if count.is_soft() => tr!(lang, "soft {total}", "软 {total} 点"),
            (None, total) => tr!(lang, "hard {total}", "硬 {total} 点"),
        };
        match view.upcard_points() {
            1 => tr!(lang, "{hand} against an ace", "{hand}对庄家 A"),
            8 => tr!(lang, "{hand} against an 8", "{hand}对庄家 8"),
            up => tr!(lang, "{hand} against a {up}", "{hand}对庄家 {up}"),
        }
    })
}
