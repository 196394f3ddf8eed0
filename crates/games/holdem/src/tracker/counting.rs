//! Counts every player's statistics in one finished hand, by going through its public events once.

use qipai_engine::{Seat, Seats, Table, Viewer};

use super::stat::{HandSamples, Stat};
use crate::rules::{ActionKind, Event, Holdem, Public, Setup};
use crate::types::{BySeat, Chips};

/// Returns each seat's samples.
pub(super) fn count(table: &Table<Holdem>) -> BySeat<HandSamples> {
    let public = table.game().public();
    let mut counter = Counter {
        setup: table.setup(),
        public,
        samples: public.seats.iter().map(|_| HandSamples::default()).collect(),
        live: public.dealt,
        saw_flop: Seats::NONE,
        winners: Seats::NONE,
        board: 0,
        raises: 0,
        has_caller: false,
        opener: None,
        last_raiser: None,
        has_continuation_bet: false,
    };
    for event in table.events(Viewer::Spectator) {
        counter.observe(event);
    }
    counter.finish()
}

struct Counter<'a> {
    setup: &'a Setup,
    /// The hand as it ended. Only the positions are read from it.
    public: &'a Public,
    samples: BySeat<HandSamples>,
    live: Seats,
    saw_flop: Seats,
    winners: Seats,
    /// The number of board cards.
    board: usize,
    /// The bets and raises on this street. Blinds and straddles are not among them.
    raises: usize,
    has_caller: bool,
    /// The first and the last seat to raise before the flop.
    opener: Option<Seat>,
    last_raiser: Option<Seat>,
    has_continuation_bet: bool,
}

impl Counter<'_> {
    fn observe(&mut self, event: &Event) {
        match *event {
            Event::Acted { seat, kind, current_bet, .. } => {
                if self.board == 0 {
                    self.act_before_flop(seat, kind, current_bet);
                } else {
                    self.act_after_flop(seat, kind);
                }
                self.raises += usize::from(kind.is_aggressive());
                if kind == ActionKind::Fold {
                    self.live = self.live.without(seat);
                }
            }
            Event::Forfeited { seat } => self.live = self.live.without(seat),
            Event::Board { board, .. } => {
                if self.board == 0 {
                    self.saw_flop = self.live;
                }
                self.board = board.len();
                self.raises = 0;
            }
            Event::Won { seat, .. } => self.winners = self.winners.with(seat),
            _ => {}
        }
    }

    fn act_before_flop(&mut self, seat: Seat, kind: ActionKind, current_bet: Chips) {
        let raised = kind.is_aggressive();
        let can_raise = raised || self.can_raise(seat, current_bet);
        let is_late = matches!(self.public.position(seat), "CO" | "BTN" | "SB");
        let samples = &mut self.samples[seat.index()];
        samples.note(Stat::Vpip, raised || kind == ActionKind::Call);
        samples.note(Stat::Pfr, raised);
        match self.raises {
            0 if is_late && !self.has_caller && can_raise => samples.note(Stat::Steal, raised),
            1 if can_raise => samples.note(Stat::ThreeBet, raised),
            2 if self.opener == Some(seat) => samples.note(Stat::FoldToThreeBet, kind == ActionKind::Fold),
            _ => {}
        }
        self.has_caller |= kind == ActionKind::Call;
        if raised {
            self.opener.get_or_insert(seat);
            self.last_raiser = Some(seat);
        }
    }

    /// A raise before the flop needs more chips than the bet, and an opponent who has more too.
    fn can_raise(&self, seat: Seat, current_bet: Chips) -> bool {
        let is_deep = |seat: Seat| {
            let setup = self.setup.seats[seat.index()];
            setup.stack - setup.ante - setup.dead > current_bet
        };
        is_deep(seat) && self.live.without(seat).iter().any(is_deep)
    }

    fn act_after_flop(&mut self, seat: Seat, kind: ActionKind) {
        let samples = &mut self.samples[seat.index()];
        if kind != ActionKind::Check {
            samples.note(Stat::Aggression, kind.is_aggressive());
        }
        samples.calls = samples.calls.saturating_add((kind == ActionKind::Call).into());
        match (self.board, self.raises) {
            (3, 0) if self.last_raiser == Some(seat) => {
                self.has_continuation_bet = kind.is_aggressive();
                samples.note(Stat::ContinuationBet, self.has_continuation_bet);
            }
            (3, 1) if self.has_continuation_bet => {
                samples.note(Stat::FoldToContinuationBet, kind == ActionKind::Fold);
            }
            _ => {}
        }
    }

    fn finish(mut self) -> BySeat<HandSamples> {
        for seat in self.saw_flop.iter() {
            let showed_down = self.live.len() > 1 && self.live.contains(seat);
            let won = self.winners.contains(seat);
            let samples = &mut self.samples[seat.index()];
            samples.note(Stat::WentToShowdown, showed_down);
            samples.note(Stat::WonAfterFlop, won);
            if showed_down {
                samples.note(Stat::WonAtShowdown, won);
            }
        }
        self.samples
    }
}
