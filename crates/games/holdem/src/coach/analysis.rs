//! What is known of a hand in progress before any action is weighed: the ranges, and the equity against them.

use qipai_engine::{InfoState, Rng, Seat, Seats};

use super::draws::Draws;
use crate::bots::ranges::{RangeReader, WeightedRange};
use crate::bots::river::SolvedRiver;
use crate::bots::spot::Spot;
use crate::bots::style::BASELINE;
use crate::rules::{ActionKind, Event, Holdem, Memory, Phase};
use crate::types::Chips;

/// Each equity is estimated from this many showdowns, which give a 95% margin of at most 1.6 points.
pub(super) const SAMPLES: u32 = 4000;

/// The coach's reading of one spot, on which all its advice rests.
pub(super) struct Analysis<'a> {
    pub(super) info: &'a InfoState<'a, Holdem>,
    pub(super) spot: Spot<'a>,
    pub(super) reader: RangeReader<'a>,
    /// The range of each live opponent.
    pub(super) ranges: Vec<(Seat, WeightedRange)>,
    /// The opponents whom `equity` is against. Before the flop, that leaves out those who have yet to act.
    pub(super) villains: Seats,
    pub(super) equity: f64,
    pub(super) draws: Draws,
    /// The solution of a heads-up river. Where there is one, the opponent's range and the equity come from
    /// it.
    pub(super) solved: Option<SolvedRiver>,
}

impl<'a> Analysis<'a> {
    /// Returns `None` unless the seat is in a hand that is still going, with known cards.
    pub(super) fn of(info: &'a InfoState<'a, Holdem>, memory: &'a Memory) -> Option<Analysis<'a>> {
        let spot = Spot { memory, ..Spot::of(info)? };
        let public = spot.public;
        if !matches!(public.phase, Phase::Betting | Phase::DealingBoard) || !public.live.contains(info.seat) {
            return None;
        }
        let reader = RangeReader::of(spot, BASELINE);
        let dead = spot.hole.bits();
        let solved =
            if public.awaits(info.seat) { SolvedRiver::for_coach(info, &spot, &reader) } else { None };
        let range = |seat: Seat| match (info.view.holes[seat], &solved) {
            (Some(shown), _) => (seat, WeightedRange::of(vec![(shown, 1.0)])),
            (None, Some(solved)) => (seat, solved.opponent(spot.hole)),
            (None, None) => (seat, reader.range(seat, dead)),
        };
        let ranges = spot.opponents().map(range).collect();
        let is_in = |&seat: &Seat| {
            spot.memory.histories[seat].preflop_action.is_some() || !public.can_act.contains(seat)
        };
        let mut villains: Seats =
            spot.opponents().filter(|seat| !public.board().is_empty() || is_in(seat)).collect();
        if villains.is_empty() {
            // Nobody has entered the pot, so the equity is against the largest blind.
            villains = spot.opponents().max_by_key(|&seat| public.seat(seat).bet).into_iter().collect();
        }
        let draws = Draws::of(spot.hole, public.board());
        let mut analysis = Analysis { info, spot, reader, ranges, villains, equity: 0.0, draws, solved };
        analysis.equity = match &analysis.solved {
            Some(solved) => solved.own.equity.into(),
            None => analysis.equity_against(villains),
        };
        Some(analysis)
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

    /// Returns whether the seat acts after everyone who can still bet.
    pub(super) fn has_position(&self) -> bool {
        self.spot.public.can_act.without(self.spot.seat).iter().all(|seat| self.spot.has_position_on(seat))
    }

    /// Returns whether anyone bet or raised on the street before this one.
    pub(super) fn last_street_was_bet(&self) -> bool {
        let mut last_street = false;
        let mut this_street = false;
        for event in self.info.events() {
            match event {
                Event::Board { .. } => last_street = std::mem::take(&mut this_street),
                Event::Acted { kind: ActionKind::Bet | ActionKind::Raise, .. } => this_street = true,
                _ => {}
            }
        }
        last_street
    }

    /// Returns the chips in the middle that the seat can win, before any call of its own.
    pub(super) fn pot(&self) -> Chips {
        let call = self.spot.public.at_risk(self.spot.seat, self.spot.legal.call);
        self.spot.public.winnable_pot(self.spot.seat, call) - call
    }

    pub(super) fn minimum_defence(&self) -> Option<f64> {
        self.spot.public.minimum_defence(self.spot.seat, self.info.events())
    }

    /// Estimates the equity against some of the opponents. The seed is fixed, so that the advice is always
    /// the same.
    pub(super) fn equity_against(&self, villains: Seats) -> f64 {
        let ranges = self.ranges.iter().filter(|(seat, _)| villains.contains(*seat)).map(|(_, range)| range);
        self.spot.equity_against(ranges, 1.0, SAMPLES, &mut Rng::new(0)).into()
    }
}

/// Converts an equity against several opponents to the equity against one that is as good. A fair share
/// becomes a half.
pub(super) fn heads_up_equity(equity: f64, opponents: f64) -> f64 {
    let opponents = opponents.max(1.0);
    equity * opponents / (equity * opponents + 1.0 - equity)
}
