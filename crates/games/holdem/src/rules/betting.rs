//! One round of betting: what the seat to act may do, and who acts next.

use qipai_engine::Seat;

use super::action::{Action, ActionKind, Event};
use super::illegal::Illegal;
use super::view::Public;
use crate::types::Chips;

/// The choices of the seat to act. Every amount is capped by that seat's own stack, not by an opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalActions {
    /// The chips that a call adds.
    pub call: Chips,
    /// The least and the most total of a bet or a raise, or why there can be none.
    pub raise_to: Result<(Chips, Chips), Illegal>,
}

impl Public {
    #[inline(always)]
    pub fn legal_actions(&self) -> LegalActions {
        let state = self.seat(self.turn);
        let (owed, most) = (self.current_bet - state.bet, state.bet + state.stack);
        let can_top = |seat| self.seat(seat).bet + self.seat(seat).stack > self.current_bet;
        let raise_to = if most <= self.current_bet {
            Err(Illegal::NothingToRaiseWith)
        } else if !self.can_act.without(self.turn).iter().any(can_top) {
            Err(Illegal::NobodyToRaise)
        } else if state.last_action.is_some() && owed < self.min_raise {
            // Having acted, this seat had matched the price, so `owed` is the rise since then.
            Err(Illegal::NotReopened)
        } else {
            Ok((most.min(self.current_bet + self.min_raise), most))
        };
        LegalActions { call: owed.min(state.stack), raise_to }
    }

    /// The total of a raise by this share of the pot after calling. It may be outside the legal bounds.
    #[inline(always)]
    pub fn pot_raise(&self, share: f64) -> Chips {
        let after_call = self.pot + self.current_bet - self.seat(self.turn).bet;
        self.current_bet.saturating_add((share * after_call as f64 + 0.5) as Chips)
    }

    /// Takes the action of the seat to act.
    #[inline(always)]
    pub(crate) fn act(&mut self, action: Action) -> Result<Event, Illegal> {
        let (seat, pot, current_bet) = (self.turn, self.pot, self.current_bet);
        let (behind, state) = (self.pending.len() as u8 - 1, *self.seat(seat));
        let (kind, chips) = match action {
            Action::Fold => (ActionKind::Fold, 0),
            Action::Call if current_bet == state.bet => (ActionKind::Check, 0),
            Action::Call => (ActionKind::Call, state.stack.min(current_bet - state.bet)),
            Action::RaiseTo(total) => {
                let (least, most) = self.legal_actions().raise_to?;
                if total < least {
                    return Err(Illegal::RaiseTooSmall { least: self.money(least) });
                } else if total > most {
                    return Err(Illegal::RaiseTooLarge { most: self.money(most) });
                }
                // A short all-in lifts the price but not the step.
                (self.current_bet, self.min_raise) = (total, self.min_raise.max(total - current_bet));
                (self.aggressor, self.pending) = (Some(seat), self.can_act);
                (if current_bet == 0 { ActionKind::Bet } else { ActionKind::Raise }, total - state.bet)
            }
        };
        self.put_in(seat, chips);
        self.seat_mut(seat).last_action = Some(kind);
        self.pending = self.pending.without(seat);
        if kind == ActionKind::Fold {
            (self.live, self.can_act) = (self.live.without(seat), self.can_act.without(seat));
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

    /// Moves chips from a stack to its bet, or back.
    #[inline(always)]
    pub(crate) fn put_in(&mut self, seat: Seat, chips: Chips) {
        let state = self.seat_mut(seat);
        (state.stack, state.bet, state.paid) = (state.stack - chips, state.bet + chips, state.paid + chips);
        if state.stack == 0 {
            self.can_act = self.can_act.without(seat);
        }
        self.pot += chips;
    }

    /// Who acts after `self.turn`, unless the round is over. A lone seat with chips acts only to answer a bet.
    #[inline(always)]
    pub(crate) fn next_to_act(&self) -> Option<Seat> {
        let next = self.pending.after(self.turn)?;
        let is_behind = || self.live.iter().any(|other| self.seat(other).bet > self.seat(next).bet);
        (!self.can_act.without(next).is_empty() || is_behind()).then_some(next)
    }

    /// Ends the round, and hands back whatever nobody matched.
    #[inline]
    pub(crate) fn collect_bets(&mut self) -> Option<Event> {
        let (mut top, mut seat, mut second) = (0, Seat(0), 0);
        for (at, state) in self.seats.iter().enumerate() {
            second = second.max(top.min(state.bet));
            if state.bet > top {
                (top, seat) = (state.bet, Seat(at as u8));
            }
        }
        if top > second {
            self.put_in(seat, second - top);
        }
        for state in &mut self.seats {
            (state.bet, state.last_action) = (0, None);
        }
        (self.current_bet, self.min_raise) = (0, self.rules.big_blind);
        (top > second).then_some(Event::Returned { seat, chips: top - second })
    }
}
