//! The main pot and the side pots, and the odds that they offer.

use qipai_engine::{InfoState, Seat, Seats};

use crate::{BySeat, Chips, Deed, Event, Holdem, Public};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pot {
    pub(crate) chips: Chips,
    pub(crate) rivals: Seats,
}

impl Public {
    /// The pots from finished rounds, main pot first. Folded chips stay in, but only live seats set boundaries.
    #[inline]
    pub(crate) fn pots(&self) -> BySeat<Pot> {
        let collected = |seat| self.spot(seat).paid - self.spot(seat).bet;
        let mut left = self.pot - self.spots.iter().map(|spot| spot.bet).sum::<Chips>();
        let (mut pots, mut rivals) = (BySeat::new(), self.live);
        while let Some(cap) = rivals.iter().map(collected).min() {
            let next: Seats = rivals.iter().filter(|&seat| collected(seat) > cap).collect();
            let over_cap = |seat| (collected(seat) - cap).max(0);
            let above = if next.is_empty() { 0 } else { self.dealt.iter().map(over_cap).sum() };
            if left > above {
                pots.push(Pot { chips: left - above, rivals });
            }
            (left, rivals) = (above, next);
        }
        pots
    }

    /// What `seat` would be playing for after calling, the call included. Chips beyond its reach are left out.
    pub(crate) fn within_reach(&self, seat: Seat, call: Chips) -> Chips {
        let cap = self.spot(seat).paid + call;
        self.pot + call - self.spots.iter().map(|spot| (spot.paid - cap).max(0)).sum::<Chips>()
    }

    /// The most that `seat` can have at stake in the round, given what its opponents can match.
    pub(crate) fn effective(&self, seat: Seat) -> Chips {
        let reach = |seat| self.spot(seat).bet + self.spot(seat).stack;
        self.live.without(seat).iter().map(reach).max().unwrap_or(0).min(reach(seat))
    }

    /// The chips that a call really risks: any part that no opponent can match comes back.
    pub(crate) fn at_risk(&self, seat: Seat, call: Chips) -> Chips {
        let most =
            self.live.without(seat).iter().map(|other| self.spot(other).bet + self.spot(other).stack).max();
        call.min(most.unwrap_or(0) - self.spot(seat).bet).max(0)
    }

    /// The share of the pot that the seat to act must win for a call to break even.
    pub(crate) fn needed_equity(&self) -> f64 {
        let call = self.at_risk(self.turn, self.menu().call);
        call as f64 / self.within_reach(self.turn, call).max(1) as f64
    }
}

/// P / (P + B), for the last bet B into a pot P. The part of it that this seat cannot match does not count.
pub(crate) fn minimum_defence(info: &InfoState<'_, Holdem>) -> Option<f64> {
    let spot = info.view.public.spot(info.seat);
    let defence = |event: &Event| match *event {
        Event::Acted { deed: Deed::Bet | Deed::Raise, chips, total, pot, .. } => {
            let bet = (chips - (total - spot.bet - spot.stack).max(0)).max(0);
            Some(pot as f64 / (pot + bet).max(1) as f64)
        }
        _ => None,
    };
    info.events().filter_map(defence).last()
}
