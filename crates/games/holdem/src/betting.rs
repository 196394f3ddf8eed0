//! One round of betting: what the seat to act may do, and who acts next.

use qipai_engine::Seat;

use crate::{Action, Chips, Deed, Event, Illegal, Public};

/// The choices of the seat to act. Every amount is capped by that seat's own stack, not by an opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The chips that a call adds.
    pub call: Chips,
    /// The least and the most total of a bet or a raise, or why there can be none.
    pub raise_to: Result<(Chips, Chips), Illegal>,
}

impl Public {
    #[inline(always)]
    pub fn menu(&self) -> Menu {
        let spot = self.spot(self.turn);
        let (owed, most) = (self.price - spot.bet, spot.bet + spot.stack);
        let can_top = |seat| self.spot(seat).bet + self.spot(seat).stack > self.price;
        let raise_to = if most <= self.price {
            Err(Illegal::NothingToRaiseWith)
        } else if !self.able.without(self.turn).iter().any(can_top) {
            Err(Illegal::NobodyToRaise)
        } else if spot.deed.is_some() && owed < self.step {
            // Having acted, this seat had matched the price, so `owed` is the rise since then.
            Err(Illegal::NotReopened)
        } else {
            Ok((most.min(self.price + self.step), most))
        };
        Menu { call: owed.min(spot.stack), raise_to }
    }

    /// The total of a raise by this share of the pot after calling. It may be outside the legal bounds.
    #[inline(always)]
    pub fn pot_raise(&self, share: f64) -> Chips {
        let after_call = self.pot + self.price - self.spot(self.turn).bet;
        self.price.saturating_add((share * after_call as f64 + 0.5) as Chips)
    }

    /// Takes the action of the seat to act.
    #[inline(always)]
    pub(crate) fn act(&mut self, action: Action) -> Result<Event, Illegal> {
        let (seat, pot, price) = (self.turn, self.pot, self.price);
        let (behind, spot) = (self.pending.len() as u8 - 1, *self.spot(seat));
        let (deed, chips) = match action {
            Action::Fold => (Deed::Fold, 0),
            Action::Call if price == spot.bet => (Deed::Check, 0),
            Action::Call => (Deed::Call, spot.stack.min(price - spot.bet)),
            Action::RaiseTo(total) => {
                let (least, most) = self.menu().raise_to?;
                if total < least {
                    return Err(Illegal::RaiseTooSmall { least: self.money(least) });
                } else if total > most {
                    return Err(Illegal::RaiseTooLarge { most: self.money(most) });
                }
                // A short all-in lifts the price but not the step.
                (self.price, self.step) = (total, self.step.max(total - price));
                (self.aggressor, self.pending) = (Some(seat), self.able);
                (if price == 0 { Deed::Bet } else { Deed::Raise }, total - spot.bet)
            }
        };
        self.put_in(seat, chips);
        self.spot_mut(seat).deed = Some(deed);
        self.pending = self.pending.without(seat);
        if deed == Deed::Fold {
            (self.live, self.able) = (self.live.without(seat), self.able.without(seat));
        }
        Ok(Event::Acted {
            seat,
            deed,
            chips,
            total: spot.bet + chips,
            all_in: chips == spot.stack,
            pot,
            price,
            behind,
        })
    }

    /// Moves chips from a stack to its bet, or back.
    #[inline(always)]
    pub(crate) fn put_in(&mut self, seat: Seat, chips: Chips) {
        let spot = self.spot_mut(seat);
        (spot.stack, spot.bet, spot.paid) = (spot.stack - chips, spot.bet + chips, spot.paid + chips);
        if spot.stack == 0 {
            self.able = self.able.without(seat);
        }
        self.pot += chips;
    }

    /// Who acts after `self.turn`, unless the round is over. A lone seat with chips acts only to answer a bet.
    #[inline(always)]
    pub(crate) fn next_to_act(&self) -> Option<Seat> {
        let next = self.pending.after(self.turn)?;
        let is_behind = || self.live.iter().any(|other| self.spot(other).bet > self.spot(next).bet);
        (!self.able.without(next).is_empty() || is_behind()).then_some(next)
    }

    /// Ends the round, and hands back whatever nobody matched.
    #[inline]
    pub(crate) fn collect_bets(&mut self) -> Option<Event> {
        let (mut top, mut seat, mut second) = (0, Seat(0), 0);
        for (at, spot) in self.spots.iter().enumerate() {
            second = second.max(top.min(spot.bet));
            if spot.bet > top {
                (top, seat) = (spot.bet, Seat(at as u8));
            }
        }
        if top > second {
            self.put_in(seat, second - top);
        }
        for spot in &mut self.spots {
            (spot.bet, spot.deed) = (0, None);
        }
        (self.price, self.step) = (0, self.rules.big_blind);
        (top > second).then_some(Event::Returned { seat, chips: top - second })
    }
}
