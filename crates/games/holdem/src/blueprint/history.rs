//! Follows a real hand through the blueprint, with the sizes that were really bet, to find everyone's range.

use qipai_engine::{InfoState, Seat};

use super::balance::least_frequency;
use super::belief::Belief;
use super::buckets::HOLES;
use super::leaning::Leanings;
use super::menu::{FOLD, Menu, RAISE};
use super::vector::{Vector, dot};
use super::{Blueprint, Effort};
use crate::cards::WeightedRange;
use crate::rules::{Action, ActionKind, Event, Holdem, Public};
use crate::types::MAX_SEATS;

/// A hand so far.
pub(crate) struct History {
    pub(crate) now: Belief,
    /// The state as this street began, and the actions since.
    pub(crate) opening: Belief,
    pub(crate) line: Vec<Action>,
    /// The street before this one, as it ended.
    pub(super) earlier: Option<Box<History>>,
    /// For each seat, the share of all starting hands that would have played as it did before the flop.
    pub(crate) widths: [f32; MAX_SEATS],
}

impl Blueprint {
    /// Reads a hand that has been dealt and is not over. It uses no hole cards, so every seat finds the same.
    pub(crate) fn history(
        &self,
        info: &InfoState<'_, Holdem>,
        leanings: &Leanings,
        effort: Effort,
    ) -> History {
        let opening = Belief::before_flop(before_betting(info), &self.matchups);
        let mut history = History {
            now: opening.clone(),
            opening,
            line: Vec::new(),
            earlier: None,
            widths: [1.0; MAX_SEATS],
        };
        for event in info.events() {
            match *event {
                Event::Acted { seat, kind, total, .. } => {
                    let action = match kind {
                        ActionKind::Fold => Action::Fold,
                        ActionKind::Check | ActionKind::Call => Action::Call,
                        ActionKind::Bet | ActionKind::Raise => Action::RaiseTo(total),
                    };
                    let board = history.now.public.board();
                    let is_live_bet =
                        board == info.view.public.board() && matches!(action, Action::RaiseTo(_));
                    let matters = is_live_bet || effort.balances_history && !board.is_empty();
                    let chances = self.likelihood(&history.now, action, leanings, matters, effort.iterations);
                    if history.now.public.board().is_empty() {
                        history.widths[seat] *= dot(&chances, &history.now.ranges[seat].shares);
                    }
                    history.now = history.now.after(action, &chances, &self.matchups);
                    history.line.push(action);
                }
                Event::Forfeited { seat } => history.now.public.live = history.now.public.live.without(seat),
                Event::Board { board, run: 0, .. } => {
                    let opening = history.now.on_board(board, &self.matchups);
                    let widths = history.widths;
                    let earlier = Some(Box::new(history));
                    history = History { now: opening.clone(), opening, line: Vec::new(), earlier, widths };
                }
                _ => {}
            }
        }
        history
    }

    /// Returns how often each seat raises when all before it have folded. `start` is the start of a hand.
    pub(crate) fn opens(&self, start: &Belief) -> Vec<(Seat, f32)> {
        let mut belief = start.clone();
        let mut opens = Vec::new();
        while !belief.is_closed() && belief.public.legal_actions().call > 0 {
            let strategy = self.strategy(&belief, Menu::usual(&belief.public));
            opens.push((belief.public.turn, strategy.frequencies(&belief)[RAISE..].iter().sum()));
            belief = belief.after(Action::Fold, &strategy.rows()[FOLD], &self.matchups);
        }
        opens
    }

    /// Returns each bucket's chance of a real action. The strategy is balanced only where that matters, or where the
    /// policy network hardly ever takes the action.
    fn likelihood(
        &self,
        belief: &Belief,
        action: Action,
        leanings: &Leanings,
        matters: bool,
        iterations: u32,
    ) -> Vector {
        let (menu, index) = Menu::around(&belief.public, action);
        let mut strategy = self.strategy(belief, menu);
        if matters || strategy.frequencies(belief)[index] < least_frequency(belief, action) {
            strategy = self.balanced_around(belief, action, iterations).0.strategy;
        }
        leanings.bend(strategy, belief).rows()[index]
    }
}

impl Belief {
    /// Returns a live seat's range, without the hands that hold a `dead` card.
    pub(crate) fn range(&self, seat: Seat, dead: u64) -> WeightedRange {
        WeightedRange::new(HOLES.iter().copied().zip(self.combos(seat)), dead)
    }
}

/// Takes the hand's actions back, which leaves the table as it was once the blinds were posted.
fn before_betting(info: &InfoState<'_, Holdem>) -> Public {
    let mut public = info.view.public;
    let mut first_bet = None;
    for event in info.events() {
        match *event {
            Event::Acted { seat, chips, current_bet, .. } => {
                public.put_in(seat, -chips);
                first_bet.get_or_insert(current_bet);
            }
            Event::Returned { seat, chips } => public.put_in(seat, chips),
            _ => {}
        }
    }
    for state in &mut public.seats {
        state.bet = 0;
        state.last_action = None;
    }
    for event in info.events() {
        if let Event::Blind { seat, chips } = *event {
            public.seat_mut(seat).bet = chips;
        }
    }
    // The betting opens after the last blind or straddle, with whoever acted first.
    let first = info
        .events()
        .find_map(|event| if let Event::Acted { seat, .. } = event { Some(*seat) } else { None });
    let turn = public
        .dealt
        .without(first.unwrap_or(public.turn))
        .starting_after(first.unwrap_or(public.turn))
        .last();
    let can_act = public.dealt.iter().filter(|&seat| public.seat(seat).stack > 0).collect();
    Public {
        turn: turn.unwrap_or(public.big),
        live: public.dealt,
        can_act,
        pending: can_act,
        current_bet: first_bet.unwrap_or(public.current_bet),
        min_raise: public.rules.big_blind,
        aggressor: None,
        boards: Default::default(),
        run: 0,
        ..public
    }
}
