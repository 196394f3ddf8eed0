//! What a seat knows when it is to act.

use qipai_engine::{Card, InfoState, Seat};

use crate::cards::{CardSet, Hole, card_bits};
use crate::rules::{Action, Holdem, LegalActions, Memory, Public};
use crate::types::Chips;

#[derive(Clone, Copy)]
pub(crate) struct Spot<'a> {
    pub(crate) public: &'a Public,
    pub(crate) memory: &'a Memory,
    pub(crate) seat: Seat,
    pub(crate) hole: Hole,
    pub(crate) legal: LegalActions,
}

impl<'a> Spot<'a> {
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

    /// Whether this seat acts after `other` once the flop is out.
    pub(crate) fn has_position_on(&self, other: Seat) -> bool {
        self.public.order().find(|&seat| seat == other || seat == self.seat) == Some(other)
    }

    /// Whether this seat acts after every opponent, all-in or not.
    pub(super) fn acts_last(&self) -> bool {
        self.opponents().all(|seat| self.has_position_on(seat))
    }

    /// Whether no two cards can beat this hand on the river.
    pub(crate) fn has_the_nuts(&self) -> bool {
        let (board, used) =
            (CardSet::default().with(self.public.board()), self.hole.bits() | card_bits(self.public.board()));
        let (unseen, own) =
            (Card::all().filter(|card| used & card.bit() == 0), board.with(&self.hole.0).strength());
        let loses_to =
            |one: Card| unseen.clone().any(|other| other > one && board.with(&[one, other]).strength() > own);
        self.public.board().len() == 5 && !unseen.clone().any(loses_to)
    }

    /// Folds, unless staying in is free or cannot lose.
    pub(super) fn check_or_fold(&self) -> Action {
        if self.legal.call == 0 || self.has_the_nuts() { Action::Call } else { Action::Fold }
    }

    /// To the nearest quarter of a big blind.
    pub(crate) fn rounded(&self, total: Chips) -> Chips {
        let unit = (self.public.rules.big_blind / 4).max(1);
        (total + unit / 2) / unit * unit
    }

    /// A raise to about `total`, in round figures. One that would commit the seat is all-in; where none is legal, a call.
    pub(crate) fn raise(&self, total: Chips) -> Action {
        let Ok((least, most)) = self.legal.raise_to else { return Action::Call };
        let total = self.rounded(total).clamp(least, most);
        Action::RaiseTo(if total as f32 > 0.55 * self.effective_stack() as f32 {
            self.effective_stack().clamp(least, most)
        } else {
            total
        })
    }
}
