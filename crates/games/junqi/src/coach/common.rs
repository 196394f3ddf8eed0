//! The thresholds and the wording that the coach's parts share.

use qipai_engine::{Message, message, tr};
use qipai_parts::Block;

use super::evaluator::FINAL_GUESSES;
use crate::bots::belief::Belief;
use crate::rules::{Action, View};
use crate::views::text::move_words;

/// The losses in winning chances from which a move is an inaccuracy, a mistake and a blunder.
pub(super) const GRADE_THRESHOLDS: [f64; 3] = [0.04, 0.09, 0.18];

/// The advised move with its reason, and the blocks of the first panel.
pub(super) type Recommendation = (Option<(Action, Message)>, Vec<Block>);

/// A small chance never rounds to 0%, which would read as ruled out.
pub(super) fn percent(share: f32) -> String {
    match 100.0 * share {
        figure if figure > 0.0 && figure < 1.0 => "<1%".into(),
        figure => format!("{figure:.0}%"),
    }
}

/// The note under the figures, which says where they come from.
pub(super) fn estimate_note() -> Block {
    Block::Note(message!(
        "Your side's winning chances, with a draw as half a win. They are estimated from {FINAL_GUESSES} guesses at the hidden ranks. Where they are too close to call, the move that wins material or time comes first.",
        "己方胜率，和棋算半局。这是估计值，把暗子猜了 {FINAL_GUESSES} 遍。胜率难分高下时，得子或更快的走法排在前面。"
    ))
}

pub(super) fn action_name(view: &View, action: Action) -> Message {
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

/// Sums up the decision for the list of a review.
pub(super) fn position(belief: &Belief<'_>) -> Message {
    let pieces = belief.public.army(belief.seat).count();
    message!("turn {}, with {pieces} pieces", "第 {} 手，己方剩 {pieces} 子", belief.public.turns + 1)
}
