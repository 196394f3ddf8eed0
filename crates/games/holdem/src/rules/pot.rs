//! The main pot and the side pots, and the odds that they offer.

use qipai_engine::{Seat, Seats};

use super::action::{ActionKind, Event};
use super::view::Public;
use crate::types::{BySeat, Chips};

/// The main pot or a side pot, and the seats that can win it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pot {
    pub(crate) chips: Chips,
    pub(crate) eligible: Seats,
}

impl Public {
    /// Returns the chips in the middle, without this round's bets.
    #[inline]
    pub(crate) fn collected_pot(&self) -> Chips {
        self.pot - self.seats.iter().map(|state| state.bet).sum::<Chips>()
    }

    /// Returns the pots from finished rounds, main pot first. Each all-in of a live seat caps one pot. A
    /// folded seat's chips stay in, but cap nothing.
    #[inline]
    pub(crate) fn pots(&self) -> BySeat<Pot> {
        let collected = |seat| self.seat(seat).paid - self.seat(seat).bet;
        let mut left = self.collected_pot();
        let mut pots = BySeat::new();
        let mut eligible = self.live;
        while let Some(cap) = eligible.iter().map(collected).min() {
            let next: Seats = eligible.iter().filter(|&seat| collected(seat) > cap).collect();
            let over_cap = |seat| (collected(seat) - cap).max(0);
            let above = if next.is_empty() { 0 } else { self.dealt.iter().map(over_cap).sum() };
            if left > above {
                pots.push(Pot { chips: left - above, eligible });
            }
            left = above;
            eligible = next;
        }
        pots
    }

    /// Returns the pot that `seat` could win after calling, the call included. Side pots that it is too short
    /// for are left out.
    pub(crate) fn winnable_pot(&self, seat: Seat, call: Chips) -> Chips {
        let cap = self.seat(seat).paid + call;
        self.pot + call - self.seats.iter().map(|state| (state.paid - cap).max(0)).sum::<Chips>()
    }

    /// Returns the highest total that any live opponent of `seat` can reach in this round.
    fn deepest_opponent(&self, seat: Seat) -> Chips {
        self.live.without(seat).iter().map(|other| self.seat(other).all_in_total()).max().unwrap_or(0)
    }

    /// Returns the most that `seat` can have at stake in this round, given what its opponents can match.
    pub(crate) fn effective_stack(&self, seat: Seat) -> Chips {
        self.deepest_opponent(seat).min(self.seat(seat).all_in_total())
    }

    /// Returns the chips that a call really risks, since any part that no opponent can match comes back.
    pub(crate) fn at_risk(&self, seat: Seat, call: Chips) -> Chips {
        call.min(self.deepest_opponent(seat) - self.seat(seat).bet).max(0)
    }

    /// Returns the pot odds as the equity at which a call by the seat to act breaks even.
    pub(crate) fn needed_equity(&self) -> f64 {
        let call = self.at_risk(self.turn, self.legal_actions().call);
        call as f64 / self.winnable_pot(self.turn, call).max(1) as f64
    }

    /// Returns the minimum defence frequency (MDF), P / (P + B), for the last bet B among `events` into a pot
    /// P. The part of the bet that `seat` cannot match does not count.
    pub(crate) fn minimum_defence<'a>(
        &self,
        seat: Seat,
        events: impl Iterator<Item = &'a Event>,
    ) -> Option<f64> {
        let state = self.seat(seat);
        let defence = |event: &Event| match *event {
            Event::Acted { kind: ActionKind::Bet | ActionKind::Raise, chips, total, pot, .. } => {
                let bet = (chips - (total - state.bet - state.stack).max(0)).max(0);
                Some(pot as f64 / (pot + bet).max(1) as f64)
            }
            _ => None,
        };
        events.filter_map(defence).last()
    }
}
