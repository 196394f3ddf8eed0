//! What is known of a hand in progress before any action is weighed: the ranges, and the equity against them.

use qipai_engine::{InfoState, Rng, Seat, Seats};

use super::draws::Draws;
use crate::bots::ranges::{Read, Reader};
use crate::bots::river::Solved;
use crate::bots::{SOUND, Turn};
use crate::{Chips, Deed, Event, Holdem, Memory, Phase};

/// Showdowns for each figure. Gives a 95% margin of at most 1.6 points.
pub(super) const SAMPLES: u32 = 4000;

pub(super) struct Study<'a> {
    pub(super) info: &'a InfoState<'a, Holdem>,
    pub(super) turn: Turn<'a>,
    pub(super) reader: Reader<'a>,
    /// One for each live opponent.
    pub(super) reads: Vec<(Seat, Read)>,
    /// Those whom `equity` is against. Before the flop, that leaves out anyone who is still likely to fold.
    pub(super) rivals: Seats,
    pub(super) equity: f64,
    pub(super) draws: Draws,
    /// Where there is one, the opponent's read and the equity come from it.
    pub(super) solved: Option<Solved>,
}

impl<'a> Study<'a> {
    /// `None` unless the seat is in a hand that is still going, with known cards.
    pub(super) fn of(info: &'a InfoState<'a, Holdem>, memory: &'a Memory) -> Option<Study<'a>> {
        let turn = Turn { memory, ..Turn::of(info)? };
        let public = turn.public;
        if !matches!(public.phase, Phase::Betting | Phase::Turning) || !public.live.contains(info.seat) {
            return None;
        }
        let (reader, dead) = (Reader::of(turn, SOUND), turn.hole.bits());
        let solved = public.awaits(info.seat).then(|| Solved::thoroughly(info, &turn, &reader)).flatten();
        let read = |seat: Seat| match (info.view.holes[seat], &solved) {
            (Some(shown), _) => (seat, Read::of(vec![(shown, 1.0)])),
            (None, Some(solved)) => (seat, solved.opponent(turn.hole)),
            (None, None) => (seat, reader.read(seat, dead)),
        };
        let reads = turn.opponents().map(read).collect();
        let is_in = |&seat: &Seat| turn.memory.stories[seat].entry.is_some() || !public.able.contains(seat);
        let rivals = match turn.opponents().filter(is_in).collect() {
            _ if !public.board().is_empty() => turn.opponents().collect(),
            Seats::NONE => turn.opponents().max_by_key(|&seat| public.spot(seat).bet).into_iter().collect(),
            rivals => rivals,
        };
        let draws = Draws::of(turn.hole, public.board());
        let mut study = Study { info, turn, reader, reads, rivals, equity: 0.0, draws, solved };
        study.equity = study
            .solved
            .as_ref()
            .map_or_else(|| study.equity_against(rivals), |solved| solved.own.equity.into());
        Some(study)
    }

    pub(super) fn is_on_turn(&self) -> bool {
        self.turn.public.awaits(self.turn.seat)
    }

    pub(super) fn is_preflop(&self) -> bool {
        self.turn.public.board().is_empty()
    }

    pub(super) fn is_river(&self) -> bool {
        self.turn.public.board().len() == 5
    }

    pub(super) fn is_facing_bet(&self) -> bool {
        self.turn.menu.call > 0
    }

    /// Whether the seat acts after everyone who can still bet.
    pub(super) fn has_position(&self) -> bool {
        self.turn.public.able.without(self.turn.seat).iter().all(|seat| self.turn.has_position_on(seat))
    }

    pub(super) fn last_street_was_bet(&self) -> bool {
        let note = |(last, this), event: &Event| match event {
            Event::Board { .. } => (this, false),
            Event::Acted { deed: Deed::Bet | Deed::Raise, .. } => (last, true),
            _ => (last, this),
        };
        self.info.events().fold((false, false), note).0
    }

    /// The chips in the middle that the seat can win, before any call of its own.
    pub(super) fn pot(&self) -> Chips {
        let call = self.turn.public.at_risk(self.turn.seat, self.turn.menu.call);
        self.turn.public.within_reach(self.turn.seat, call) - call
    }

    pub(super) fn equity_against(&self, rivals: Seats) -> f64 {
        let reads = self.reads.iter().filter(|(seat, _)| rivals.contains(*seat)).map(|(_, read)| read);
        self.turn.equity_against(reads, 1.0, SAMPLES, &mut Rng::new(0)).into()
    }
}

/// The equity against one opponent that is as good as this equity against several.
pub(super) fn against_each(equity: f64, opponents: f64) -> f64 {
    let opponents = opponents.max(1.0);
    equity * opponents / (equity * opponents + 1.0 - equity)
}
