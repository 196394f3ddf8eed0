//! How `easy` and `medium` turn their chance of winning into a bid.

use crate::rules::{Action, Phase, Public};

/// The chance of winning that a bid of 1, 2 and 3 needs. A call needs as much as 1, and a rob or a double as 3.
const BID_THRESHOLDS: [f32; 3] = [0.50, 0.58, 0.66];

/// Chooses a move before the first lead. `win_chance` is this seat's as landlord or, when doubling, its side's.
pub(super) fn choose_bid(public: &Public, win_chance: f32) -> Action {
    let points = BID_THRESHOLDS.into_iter().filter(|&threshold| win_chance >= threshold).count() as u8;
    match public.phase {
        Phase::Bidding if points > public.stake => Action::Bid(points),
        Phase::Calling if points >= 1 => Action::Call,
        // Robbing needs a strong hand, because a rival's call suggests that the missing high cards lie together.
        Phase::Robbing if points >= 3 => Action::Rob,
        Phase::Doubling if points >= 3 => Action::Double,
        _ => Action::Pass,
    }
}
