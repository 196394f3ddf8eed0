//! What is known of a hand in progress before any action is weighed: the ranges, and the equity against them.

use qipai_engine::{InfoState, Rng, Seat, Seats};

use super::draws::Draws;
use crate::bots::ranges::{RangeReader, WeightedRange};
use crate::bots::river::SolvedRiver;
use crate::bots::spot::Spot;
use crate::bots::style::BASELINE;
use crate::rules::{ActionKind, Event, Holdem, Memory, Phase};
use crate::types::Chips;

/// Showdowns for each figure. Gives a 95% margin of at most 1.6 points.
pub(super) const SAMPLES: u32 = 4000;

pub(super) struct Analysis<'a> {
    pub(super) info: &'a InfoState<'a, Holdem>,
    pub(super) spot: Spot<'a>,
    pub(super) reader: RangeReader<'a>,
    /// One for each live opponent.
    pub(super) ranges: Vec<(Seat, WeightedRange)>,
    /// Those whom `equity` is against. Before the flop, that leaves out anyone who is still likely to fold.
    pub(super) villains: Seats,
    pub(super) equity: f64,
    pub(super) draws: Draws,
    /// Where there is one, the opponent's read and the equity come from it.
    pub(super) solved: Option<SolvedRiver>,
}

impl<'a> Analysis<'a> {
    /// `None` unless the seat is in a hand that is still going, with known cards.
    pub(super) fn of(info: &'a InfoState<'a, Holdem>, memory: &'a Memory) -> Option<Analysis<'a>> {
        let spot = Spot { memory, ..Spot::of(info)? };
        let public = spot.public;
        if !matches!(public.phase, Phase::Betting | Phase::DealingBoard) || !public.live.contains(info.seat) {
            return None;
        }
        let (reader, dead) = (RangeReader::of(spot, BASELINE), spot.hole.bits());
        let solved =
            public.awaits(info.seat).then(|| SolvedRiver::thoroughly(info, &spot, &reader)).flatten();
        let range = |seat: Seat| match (info.view.holes[seat], &solved) {
            (Some(shown), _) => (seat, WeightedRange::of(vec![(shown, 1.0)])),
            (None, Some(solved)) => (seat, solved.opponent(spot.hole)),
            (None, None) => (seat, reader.range(seat, dead)),
        };
        let ranges = spot.opponents().map(range).collect();
        let is_in = |&seat: &Seat| {
            spot.memory.histories[seat].preflop_action.is_some() || !public.can_act.contains(seat)
        };
        let villains = match spot.opponents().filter(is_in).collect() {
            _ if !public.board().is_empty() => spot.opponents().collect(),
            Seats::NONE => spot.opponents().max_by_key(|&seat| public.seat(seat).bet).into_iter().collect(),
            villains => villains,
        };
        let draws = Draws::of(spot.hole, public.board());
        let mut analysis = Analysis { info, spot, reader, ranges, villains, equity: 0.0, draws, solved };
        analysis.equity = analysis
            .solved
            .as_ref()
            .map_or_else(|| analysis.equity_against(villains), |solved| solved.own.equity.into());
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

    /// Whether the seat acts after everyone who can still bet.
    pub(super) fn has_position(&self) -> bool {
        self.spot.public.can_act.without(self.spot.seat).iter().all(|seat| self.spot.has_position_on(seat))
    }

    pub(super) fn last_street_was_bet(&self) -> bool {
        let note = |(last, this), event: &Event| match event {
            Event::Board { .. } => (this, false),
            Event::Acted { kind: ActionKind::Bet | ActionKind::Raise, .. } => (last, true),
            _ => (last, this),
        };
        self.info.events().fold((false, false), note).0
    }

    /// The chips in the middle that the seat can win, before any call of its own.
    pub(super) fn pot(&self) -> Chips {
        let call = self.spot.public.at_risk(self.spot.seat, self.spot.legal.call);
        self.spot.public.winnable_pot(self.spot.seat, call) - call
    }

    pub(super) fn minimum_defence(&self) -> Option<f64> {
        self.spot.public.minimum_defence(self.spot.seat, self.info.events())
    }

    pub(super) fn equity_against(&self, villains: Seats) -> f64 {
        let ranges = self.ranges.iter().filter(|(seat, _)| villains.contains(*seat)).map(|(_, range)| range);
        self.spot.equity_against(ranges, 1.0, SAMPLES, &mut Rng::new(0)).into()
    }
}

/// The equity against one opponent that is as good as this equity against several.
pub(super) fn heads_up_equity(equity: f64, opponents: f64) -> f64 {
    let opponents = opponents.max(1.0);
    equity * opponents / (equity * opponents + 1.0 - equity)
}
