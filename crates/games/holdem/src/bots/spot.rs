//! A spot, as players call it: one decision, with all that the seat knows at that point.

use qipai_engine::{Card, InfoState, Seat};

use crate::cards::{CardSet, Hole, card_bits};
use crate::rules::{Action, Holdem, LegalActions, Memory, Public};
use crate::types::Chips;

/// A raise of more than this share of the effective stack commits the seat, so it goes all-in instead.
const COMMITTING_SHARE: f32 = 0.55;

/// What a seat knows when it is to act.
#[derive(Clone, Copy)]
pub(crate) struct Spot<'a> {
    pub(crate) public: &'a Public,
    pub(crate) memory: &'a Memory,
    pub(crate) seat: Seat,
    pub(crate) hole: Hole,
    pub(crate) legal: LegalActions,
}

impl<'a> Spot<'a> {
    /// Returns `None` if the seat's cards are unknown, as they can be in an imported hand.
    pub(crate) fn of(info: &'a InfoState<'_, Holdem>) -> Option<Spot<'a>> {
        let public = &info.view.public;
        Some(Spot {
            public,
            memory: info.memory,
            seat: info.seat,
            hole: info.view.hole()?,
            legal: public.legal_actions(),
        })
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.public.live.without(self.seat).iter()
    }

    pub(crate) fn effective_stack(&self) -> Chips {
        self.public.effective_stack(self.seat)
    }

    /// Returns whether this seat acts after `other` once the flop is out.
    pub(crate) fn has_position_on(&self, other: Seat) -> bool {
        self.public.order().find(|&seat| seat == other || seat == self.seat) == Some(other)
    }

    /// Returns whether this seat acts after every opponent, all-in or not.
    pub(super) fn acts_last(&self) -> bool {
        self.opponents().all(|seat| self.has_position_on(seat))
    }

    /// Returns whether the river is out and no two cards beat this hand.
    pub(crate) fn has_the_nuts(&self) -> bool {
        let board = CardSet::default().with(self.public.board());
        let used = self.hole.bits() | card_bits(self.public.board());
        let unseen = Card::all().filter(|card| used & card.bit() == 0);
        let own = board.with(&self.hole.0).strength();
        let loses_to =
            |one: Card| unseen.clone().any(|other| other > one && board.with(&[one, other]).strength() > own);
        self.public.board().len() == 5 && !unseen.clone().any(loses_to)
    }

    /// Checks if that is free, and otherwise folds, except that it never folds the nuts.
    pub(super) fn check_or_fold(&self) -> Action {
        if self.legal.call == 0 || self.has_the_nuts() { Action::Call } else { Action::Fold }
    }

    /// Raises to about `total`, in round figures and within the legal bounds. Where no raise is legal, it
    /// calls.
    pub(crate) fn raise_to(&self, total: Chips) -> Action {
        let Ok((min_total, max_total)) = self.legal.raise_to else { return Action::Call };
        let total = self.public.rounded(total).clamp(min_total, max_total);
        Action::RaiseTo(if total as f32 > COMMITTING_SHARE * self.effective_stack() as f32 {
            self.effective_stack().clamp(min_total, max_total)
        } else {
            total
        })
    }
}
