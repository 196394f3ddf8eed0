//! A move after the bidding, in the form that bots search with.

use crate::rules::{Action, Cards, Play};

/// A play, or `None` for a pass. Unlike an [`Action`], it already knows its pattern.
pub(crate) type Choice = Option<Play>;

pub(crate) fn to_action(choice: Choice) -> Action {
    choice.map_or(Action::Pass, |play| Action::Play(play.cards))
}

#[inline(always)]
pub(super) fn cards_of(choice: Choice) -> Cards {
    choice.map_or(Cards::NONE, |play| play.cards)
}
