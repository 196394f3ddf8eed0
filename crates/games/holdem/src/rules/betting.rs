//! One round of betting: what the seat to act may do, and who acts next.

use qipai_engine::Seat;

use super::action::{Action, ActionKind, Event};
use super::illegal::Illegal;
use super::view::Public;
use crate::types::Chips;

/// What the seat to act may do besides folding. Amounts are capped by its own stack, not by an opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalActions {
    /// The chips that a call adds, which are 0 for a check.
    pub call: Chips,
    /// The minimum and maximum totals of a bet or a raise, or the reason why there can be none.
    pub raise_to: Result<(Chips, Chips), Illegal>,
}

impl Public {
    #[inline(always)]
    pub fn legal_actions(&self) -> LegalActions {
        let state = self.seat(self.turn);
        let owed = self.current_bet - state.bet;
        let max_total = state.all_in_total();
        let can_top = |seat| self.seat(seat).all_in_total() > self.current_bet;
        let raise_to = if max_total <= self.current_bet {
            Err(Illegal::NothingToRaiseWith)
        } else if !self.can_act.without(self.turn).iter().any(can_top) {
            Err(Illegal::NobodyToRaise)
        } else if state.last_action.is_some() && owed < self.min_raise {
            // A seat that has acted had matched the bet then, so `owed` is how far the bet has risen since.
            // Less than a full raise does not reopen the betting.
            Err(Illegal::NotReopened)
        } else {
            Ok((max_total.min(self.current_bet + self.min_raise), max_total))
        };
        LegalActions { call: owed.min(state.stack), raise_to }
    }

    /// Returns the total of a raise by `share` of the pot after calling. It may be outside the legal bounds.
    #[inline(always)]
    pub fn pot_raise(&self, share: f64) -> Chips {
        self.current_bet.saturating_add((share * self.pot_after_call() as f64 + 0.5) as Chips)
    }

    #[inline(always)]
    pub(crate) fn pot_after_call(&self) -> Chips {
        self.pot + self.current_bet - self.seat(self.turn).bet
    }

    /// Applies an action of the seat to act. An illegal action changes nothing.
    #[inline(always)]
    pub(crate) fn act(&mut self, action: Action) -> Result<Event, Illegal> {
        let seat = self.turn;
        let pot = self.pot;
        let current_bet = self.current_bet;
        let behind = self.pending.len() as u8 - 1;
        let state = *self.seat(seat);
        let (kind, chips) = match action {
            Action::Fold => (ActionKind::Fold, 0),
            Action::Call if current_bet == state.bet => (ActionKind::Check, 0),
            Action::Call => (ActionKind::Call, state.stack.min(current_bet - state.bet)),
            Action::RaiseTo(total) => {
                let (min_total, max_total) = self.legal_actions().raise_to?;
                if total < min_total {
                    return Err(Illegal::RaiseTooSmall { min_total: self.money(min_total) });
                } else if total > max_total {
                    return Err(Illegal::RaiseTooLarge { max_total: self.money(max_total) });
                }
                // An all-in for less than a full raise lifts the current bet, but not the minimum raise.
                self.current_bet = total;
                self.min_raise = self.min_raise.max(total - current_bet);
                self.aggressor = Some(seat);
                self.pending = self.can_act;
                (if current_bet == 0 { ActionKind::Bet } else { ActionKind::Raise }, total - state.bet)
            }
        };
        self.put_in(seat, chips);
        self.seat_mut(seat).last_action = Some(kind);
        self.pending = self.pending.without(seat);
        if kind == ActionKind::Fold {
            self.live = self.live.without(seat);
            self.can_act = self.can_act.without(seat);
        }
        Ok(Event::Acted {
            seat,
            kind,
            chips,
            total: state.bet + chips,
            all_in: chips == state.stack,
            pot,
            current_bet,
            behind,
        })
    }

    /// Moves chips from a seat's stack to its bet, or back if `chips` is negative.
    #[inline(always)]
    pub(crate) fn put_in(&mut self, seat: Seat, chips: Chips) {
        let state = self.seat_mut(seat);
        state.stack -= chips;
        state.bet += chips;
        state.paid += chips;
        if state.stack == 0 {
            self.can_act = self.can_act.without(seat);
        }
        self.pot += chips;
    }

    /// Returns who acts after `self.turn`, or `None` if the round is over. The last seat with chips acts only
    /// to answer a bet.
    #[inline(always)]
    pub(crate) fn next_to_act(&self) -> Option<Seat> {
        let next = self.pending.after(self.turn)?;
        let faces_bet = || self.live.iter().any(|other| self.seat(other).bet > self.seat(next).bet);
        (!self.can_act.without(next).is_empty() || faces_bet()).then_some(next)
    }

    /// Ends the round, and hands back the part of the highest bet that nobody matched.
    #[inline]
    pub(crate) fn collect_bets(&mut self) -> Option<Event> {
        let mut top = 0;
        let mut seat = Seat(0);
        let mut second = 0;
        for (at, state) in self.seats.iter().enumerate() {
            second = second.max(top.min(state.bet));
            if state.bet > top {
                top = state.bet;
                seat = Seat(at as u8);
            }
        }
        if top > second {
            self.put_in(seat, second - top);
        }
        for state in &mut self.seats {
            state.bet = 0;
            state.last_action = None;
        }
        self.current_bet = 0;
        self.min_raise = self.rules.big_blind;
        (top > second).then_some(Event::Returned { seat, chips: top - second })
    }
}
