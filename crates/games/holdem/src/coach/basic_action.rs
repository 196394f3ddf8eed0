//! Fold, call or raise: an action without its size.

use crate::rules::Action;

/// An action, whatever its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BasicAction {
    Fold,
    /// This includes a check.
    Call,
    /// This includes a bet.
    Raise,
}

impl BasicAction {
    pub(super) fn of(action: Action) -> BasicAction {
        match action {
            Action::Fold => BasicAction::Fold,
            Action::Call => BasicAction::Call,
            Action::RaiseTo(_) => BasicAction::Raise,
        }
    }
}
