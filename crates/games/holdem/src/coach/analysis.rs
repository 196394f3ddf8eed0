//! What is known of a hand in progress before any action is weighed: the ranges, and the equity against them.

use std::sync::Arc;

use qipai_engine::{InfoState, Seat, Seats};
use qipai_parts::CoachRequest;

use super::draws::Draws;
use super::solving::solve;
use crate::blueprint::{Blueprint, Effort, History, Leanings, Lookahead, SolvedStreet};
use crate::bots::spot::Spot;
use crate::cards::{WeightedRange, card_bits, equity_against};
use crate::rules::{Action, Holdem, Phase};
use crate::types::Chips;

/// Each equity is estimated from this many showdowns, which give a 95% margin of at most 0.7 points.
pub(super) const SAMPLES: u32 = 20_000;
pub(super) const EFFORT: Effort =
    Effort { iterations: 160, balances_history: true, least_reach: 0.01, samples: SAMPLES };

/// A raise that can add no more than this share of the pot counts as a call.
const TOKEN_RAISE: f32 = 0.02;

/// Where the figures come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// The blueprint, before the flop.
    Preflop,
    /// The solver.
    Solved,
    /// The blueprint, since the street began with more than two players.
    Multiway,
    /// The blueprint, since the solver has not been asked yet.
    Provisional,
    /// The blueprint, since solved play hardly ever takes this line.
    RareLine,
}

/// The coach's reading of one spot, on which all its advice rests. It takes the opponents to play soundly.
pub(super) struct Analysis<'a> {
    pub(super) info: &'a InfoState<'a, Holdem>,
    pub(super) spot: Spot<'a>,
    request: CoachRequest<'a>,
    pub(super) history: History,
    pub(super) method: Method,
    pub(super) solved: Option<Arc<SolvedStreet>>,
    /// The range of each live opponent.
    pub(super) ranges: Vec<(Seat, WeightedRange)>,
    /// The opponents whom `equity` is against. Before the flop, that leaves out those who have yet to act.
    pub(super) villains: Seats,
    pub(super) equity: f64,
    pub(super) draws: Draws,
}

impl<'a> Analysis<'a> {
    /// Returns `None` unless the seat is in a hand that is still going, with known cards.
    pub(super) fn of(info: &'a InfoState<'a, Holdem>, request: &CoachRequest<'a>) -> Option<Analysis<'a>> {
        let spot = Spot::of(info)?;
        let public = spot.public;
        if !matches!(public.phase, Phase::Betting | Phase::DealingBoard) || !public.live.contains(info.seat) {
            return None;
        }
        let history = Blueprint::shipped().history(info, &Leanings::NONE, EFFORT);
        let is_solvable = public.awaits(info.seat) && history.heads_up_seats().is_some();
        let solved = if is_solvable && !request.is_quick { solve(info, &history, None) } else { None };
        let method = match solved {
            Some(_) => Method::Solved,
            None if public.board().is_empty() => Method::Preflop,
            None if !is_solvable => Method::Multiway,
            None if request.is_quick => Method::Provisional,
            None => Method::RareLine,
        };
        let dead = spot.hole.bits() | card_bits(public.board());
        let range = |seat: Seat| match (info.view.holes[seat], &solved) {
            (Some(shown), _) => (seat, WeightedRange::new([(shown, 1.0)].into_iter(), 0)),
            (None, Some(solved)) => (seat, solved.opponent.clone()),
            (None, None) => (seat, history.now.range(seat, dead)),
        };
        let ranges = spot.opponents().map(range).collect();
        let villains = history.now.villains(info.seat);
        let draws = Draws::of(spot.hole, public.board());
        let request = *request;
        let mut analysis =
            Analysis { info, spot, request, history, method, solved, ranges, villains, equity: 0.0, draws };
        analysis.equity = analysis.equity_against(villains);
        Some(analysis)
    }

    /// Prepares to value the seat's moves by the blueprint. It must be the seat's turn.
    pub(super) fn lookahead(&self) -> Lookahead<'_> {
        Lookahead::new(Blueprint::shipped(), &self.history.now, self.spot.hole, &Leanings::NONE, EFFORT)
    }

    /// Names a seat by its player and its position, as far as the player is known.
    pub(super) fn name(&self, seat: Seat) -> String {
        let position = self.spot.public.position(seat);
        self.request.name(seat).map_or_else(|| position.into(), |name| format!("{name} ({position})"))
    }

    pub(super) fn is_on_turn(&self) -> bool {
        self.spot.public.awaits(self.spot.seat)
    }

    pub(super) fn is_preflop(&self) -> bool {
        self.spot.public.board().is_empty()
    }

    pub(super) fn is_river(&self) -> bool {
        self.spot.public.board().len() == 5
    }

    pub(super) fn is_facing_bet(&self) -> bool {
        self.spot.legal.call > 0
    }

    /// Returns whether checking or calling now ends the betting for good.
    pub(super) fn is_last_decision(&self) -> bool {
        let public = self.spot.public;
        let is_all_in = public.current_bet >= self.spot.effective_stack();
        let others_bet_on = public.can_act.without(self.spot.seat).len() > 1;
        public.pending.len() == 1 && (self.is_river() || is_all_in && !others_bet_on)
    }

    /// Returns whether an action raises a bet that was all but all-in, by too few chips to differ from a call.
    pub(super) fn is_token_raise(&self, action: Action) -> bool {
        let left = self.spot.effective_stack() - self.spot.public.current_bet;
        matches!(action, Action::RaiseTo(_))
            && self.is_facing_bet()
            && left as f32 <= TOKEN_RAISE * self.pot() as f32
    }

    /// Returns whether the seat acts after everyone who can still bet.
    pub(super) fn has_position(&self) -> bool {
        self.spot.public.can_act.without(self.spot.seat).iter().all(|seat| self.spot.has_position_on(seat))
    }

    /// Returns the chips that a call really risks.
    pub(super) fn call(&self) -> Chips {
        self.spot.public.at_risk(self.spot.seat, self.spot.legal.call)
    }

    /// Returns the chips in the middle that the seat can win, before any call of its own.
    pub(super) fn pot(&self) -> Chips {
        self.spot.public.winnable_pot(self.spot.seat, self.call()) - self.call()
    }

    pub(super) fn minimum_defence(&self) -> Option<f64> {
        self.spot.public.minimum_defence(self.spot.seat, self.info.events())
    }

    pub(super) fn equity_against(&self, villains: Seats) -> f64 {
        let ranges = self.ranges.iter().filter(|(seat, _)| villains.contains(*seat));
        let ranges: Vec<&WeightedRange> = ranges.map(|(_, range)| range).collect();
        equity_against(self.spot.hole, self.spot.public.board(), &ranges, SAMPLES).into()
    }
}

/// Converts an equity against several opponents to the equity against one that is as good. A fair share
/// becomes a half.
pub(super) fn heads_up_equity(equity: f64, opponents: f64) -> f64 {
    let opponents = opponents.max(1.0);
    equity * opponents / (equity * opponents + 1.0 - equity)
}
