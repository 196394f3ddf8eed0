//! What the advice on bidding and on playing share.

use qipai_engine::{Message, message};
use qipai_parts::Block;

use super::estimator::GUESSES;
use crate::rules::Action;

/// The losses in winning chances from which a move is an inaccuracy, a mistake and a blunder.
pub(super) const GRADE_THRESHOLDS: [f64; 3] = [0.1, 0.2, 0.3];

/// The advised move with its reason, if it is the seat's turn, and the blocks of the first panel.
pub(super) type Recommendation = (Option<(Action, Message)>, Vec<Block>);

/// The note under the figures, which says where they come from.
pub(super) fn estimate_note() -> Block {
    Block::Note(message!(
        "Estimates, from {} guesses at the hidden cards, each played on by bots that sometimes err. Where they are too close to call, the move that scores more comes first.",
        "胜率是估计值：把暗牌猜 {} 遍，每遍由偶尔失误的机器人接着打。胜率难分高下时，得分更高的出法排在前面。",
        GUESSES
    ))
}
