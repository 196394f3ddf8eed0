//! The action abstraction: fold, check or call, one raise, and all-in. The raise's size is an input of the policy, so
//! it can be any size that a player really chose.

use tinyvec::ArrayVec;

use crate::rules::{Action, ActionKind, Public};
use crate::types::Chips;

/// A raise to more than this share of the effective stack commits the seat, and counts as all-in.
const COMMITTING_SHARE: f64 = 0.55;
/// With fewer big blinds than this, raises before the flop are smaller.
const SHALLOW: f32 = 35.0;

/// The policy network's heads.
pub(super) const FOLD: usize = 0;
pub(super) const CALL: usize = 1;
pub(super) const RAISE: usize = 2;
pub(super) const ALL_IN: usize = 3;
pub(super) const MOVES: usize = 4;

/// The moves on offer at one decision, from the most passive.
#[derive(Clone, Copy)]
pub(crate) struct Menu {
    pub(super) heads: ArrayVec<[usize; MOVES]>,
    pub(super) raise: Option<Chips>,
    pub(super) all_in: Chips,
}

impl Menu {
    /// Offers the seat to act a raise to about `total`, as far as the rules allow. It offers no fold where a check is free.
    pub(crate) fn new(public: &Public, total: Chips) -> Menu {
        let legal = public.legal_actions();
        let mut menu = Menu { heads: ArrayVec::new(), raise: None, all_in: 0 };
        menu.heads.extend((legal.call > 0).then_some(FOLD));
        menu.heads.push(CALL);
        if let Ok((min_total, max_total)) = legal.raise_to {
            let effective = public.effective_stack(public.turn);
            let total = total.clamp(min_total, max_total);
            if total as f64 <= COMMITTING_SHARE * effective as f64 {
                menu.raise = Some(total);
                menu.heads.push(RAISE);
                menu.all_in = effective;
            } else {
                menu.all_in = effective.clamp(min_total, max_total);
            }
            menu.heads.push(ALL_IN);
        }
        menu
    }

    /// Offers the raise that is usual in this spot.
    pub(crate) fn usual(public: &Public) -> Menu {
        Menu::new(public, usual_total(public))
    }

    /// Offers a bet of this share of the pot.
    pub(super) fn betting(public: &Public, share: f64) -> Menu {
        Menu::new(public, public.rounded(public.pot_raise(share)))
    }

    /// Offers this action among the others, and returns its index.
    pub(crate) fn around(public: &Public, action: Action) -> (Menu, usize) {
        let mut menu = Menu::usual(public);
        let head = match action {
            Action::Fold if menu.heads[0] == FOLD => FOLD,
            Action::Fold | Action::Call => CALL,
            Action::RaiseTo(total) => match Menu::new(public, total) {
                sized if sized.raise.is_some() => {
                    menu = sized;
                    RAISE
                }
                _ => {
                    menu.all_in = total;
                    ALL_IN
                }
            },
        };
        (menu, menu.heads.iter().position(|&other| other == head).unwrap_or_default())
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> + use<'_> {
        self.heads.iter().map(|&head| match head {
            FOLD => Action::Fold,
            CALL => Action::Call,
            RAISE => Action::RaiseTo(self.raise.unwrap_or_default()),
            _ => Action::RaiseTo(self.all_in),
        })
    }
}

/// Returns the total that players commonly raise to here.
pub(crate) fn usual_total(public: &Public) -> Chips {
    if !public.board().is_empty() {
        let is_flop_bet = public.board().len() == 3 && public.current_bet == 0;
        return public.rounded(public.pot_raise(if is_flop_bet { 0.45 } else { 0.7 }));
    }
    let seat = public.turn;
    let has_called = |&other: &_| {
        let state = public.seat(other);
        state.last_action == Some(ActionKind::Call) && state.bet == public.current_bet
    };
    let callers = public.live.without(seat).iter().filter(has_called).count() as f64;
    let rival = public.aggressor.unwrap_or(public.big);
    let has_position = public.order().find(|&other| other == seat || other == rival) != Some(seat);
    let is_shallow = public.in_big_blinds(public.effective_stack(seat)) < SHALLOW;
    let is_reraised = public.in_big_blinds(public.current_bet) > 5.0;
    let (deep, shallow) = match (public.aggressor, has_position) {
        (None, true) if callers == 0.0 && public.pending.len() > 3 => (2.25, 2.0),
        (None, true) if callers == 0.0 => (2.5, 2.0),
        (None, _) => (3.0, 2.5),
        (Some(_), _) if is_reraised => (2.3, 2.1),
        (Some(_), true) => (3.1, 2.6),
        (Some(_), false) => (4.2, 3.2),
    };
    let times = if is_shallow { shallow } else { deep } + if is_reraised { 0.3 * callers } else { callers };
    public.rounded((times * public.current_bet.max(public.rules.big_blind) as f64) as Chips)
}
