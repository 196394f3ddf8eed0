//! What every kind of history is parsed into: a setup and a list of steps, which the referee then replays.

use qipai_engine::{Decision, Entry, Message, Record, Seat, Seats, Step, Table, message};
use qipai_parts::ImportedHand;

use super::metadata::Metadata;
use crate::cards::{Board, Hole};
use crate::rules::{Action, Deal, Holdem, Illegal, Phase, Public, Settlement, Setup};
use crate::types::{BySeat, Chips};

/// One step as a history states it.
#[derive(Clone, Copy)]
pub(super) enum HistoryStep {
    /// An action as PHH gives it, which states no more than the referee needs.
    Act(Seat, Action),
    /// A site's check or call of this many chips.
    Call(Seat, Chips),
    /// A site's call to this total.
    CallTo(Seat, Chips),
    /// A site's call, bet or raise of this many chips.
    Add(Seat, Chips),
    /// A site's raise to this total.
    Raise(Seat, Chips),
    Board(Board),
}

/// A hand that has been read, but not yet refereed.
#[derive(Clone)]
pub(super) struct ParsedHand {
    pub(super) setup: Setup,
    pub(super) names: Vec<String>,
    pub(super) holes: BySeat<Option<Hole>>,
    /// Each step comes with its place in the history: a line number, or the index of a PHH action.
    pub(super) steps: Vec<(usize, HistoryStep)>,
}

/// The table as far as the steps were legal, and the place and the reason of the first that was not.
pub(super) struct Replay {
    pub(super) table: Table<Holdem>,
    pub(super) fault: Option<(usize, Message)>,
}

impl ParsedHand {
    /// Records a seat's cards. A history may give them more than once, but must not contradict itself.
    pub(super) fn reveal(&mut self, seat: Seat, hole: Option<Hole>) -> Result<(), Message> {
        match (self.holes[seat.index()], hole) {
            (Some(dealt), Some(shown)) if dealt.bits() != shown.bits() => {
                let name = &self.names[seat];
                Err(message!(
                    "{name} has {shown} here, but had {dealt}",
                    "{name} 此处的底牌是 {shown}，先前却是 {dealt}"
                ))
            }
            (known, _) => {
                self.holes[seat.index()] = known.or(hole);
                Ok(())
            }
        }
    }

    pub(super) fn muck(&mut self, seat: Seat) {
        self.setup.house.mucks = self.setup.house.mucks.with(seat);
    }

    pub(super) fn settle(&mut self, settlements: Vec<Settlement>) {
        if settlements.iter().any(|&settlement| settlement != Settlement::default()) {
            self.setup.settlements = settlements;
        }
    }

    /// Gives a stack to each seat whose own is unknown. It covers every known stack, and has 100 big blinds left
    /// after all the betting, so that the seat is never all-in.
    pub(super) fn assume_stacks(&mut self, unknown: Seats) {
        if unknown.is_empty() {
            return;
        }
        let seats = &mut self.setup.seats;
        let known = Seat::all(seats.len()).filter(|&seat| !unknown.contains(seat));
        let deepest = known.map(|seat| seats[seat.index()].stack).max().unwrap_or(0);
        let forced = seats.iter().map(|seat| seat.dead + seat.ante + seat.blind).max().unwrap_or(0);
        let bets = self.steps.iter().map(|&(_, step)| match step {
            HistoryStep::Act(_, Action::RaiseTo(chips))
            | HistoryStep::Add(_, chips)
            | HistoryStep::Raise(_, chips) => chips,
            _ => 0,
        });
        let stack = deepest.max(forced + bets.sum::<Chips>() + 100 * self.setup.rules.big_blind);
        for seat in unknown.iter() {
            seats[seat.index()].stack = stack;
            seats[seat.index()].bought = stack;
        }
    }

    /// Plays the steps up to the first illegal one. It fails only if the setup or the hole cards are refused.
    pub(super) fn replay(&self) -> Result<Replay, Message> {
        self.replay_remembering(Seats::NONE)
    }

    /// As `replay`, and keeps the memories of these seats, which only a player needs.
    pub(super) fn replay_remembering(&self, remembering: Seats) -> Result<Replay, Message> {
        let mut table = Table::<Holdem>::new(self.setup.clone()).map_err(Illegal::message)?;
        table.set_bookkeeping(remembering, true);
        table
            .step(Entry { step: Step::Chance(Deal::Holes(self.holes)), note: None })
            .map_err(Illegal::message)?;
        let fault =
            self.steps.iter().find_map(|&(place, step)| Some((place, self.apply(&mut table, step).err()?)));
        Ok(Replay { table, fault })
    }

    fn apply(&self, table: &mut Table<Holdem>, step: HistoryStep) -> Result<(), Message> {
        let public = table.game().public();
        // Some programs record a check by a blind who is left with nobody to bet against.
        let is_idle = |seat| {
            let has_acted = table
                .entries()
                .iter()
                .any(|entry| matches!(entry.step, Step::Act(other, _) if other == seat));
            public.phase != Phase::Betting
                && public.board().is_empty()
                && public.live.contains(seat)
                && public.seat(seat).stack > 0
                && !has_acted
        };
        let taken = match step {
            HistoryStep::Board(cards) => {
                table.step(Entry { step: Step::Chance(Deal::Board(cards)), note: None })
            }
            HistoryStep::Act(seat, Action::Call) | HistoryStep::Call(seat, 0) if is_idle(seat) => Ok(()),
            HistoryStep::Act(seat, action) => table.decide(seat, Decision::plain(action)),
            HistoryStep::Call(seat, chips) => {
                let due = if public.awaits(seat) { public.legal_actions().call } else { chips };
                // Against a short blind, a site may ask only for what can be matched.
                if chips != due && chips != public.at_risk(seat, due) {
                    let due = public.money(due);
                    let chips = public.money(chips);
                    return Err(message!("it is {due} to call, not {chips}", "应跟注 {due}，而不是 {chips}"));
                }
                table.decide(seat, Decision::plain(Action::Call))
            }
            HistoryStep::CallTo(seat, total) => {
                return self.apply(table, HistoryStep::Call(seat, total - public.seat(seat).bet));
            }
            HistoryStep::Add(seat, chips) => {
                let total = public.seat(seat).bet + chips;
                let is_raise = total > public.current_bet;
                let step =
                    if is_raise { HistoryStep::Raise(seat, total) } else { HistoryStep::Call(seat, chips) };
                return self.apply(table, step);
            }
            HistoryStep::Raise(seat, total) => {
                // Sites allow a raise that nobody can answer. The excess comes back, so it amounts to a call.
                let state = public.seat(seat);
                let idle = public.awaits(seat)
                    && public.legal_actions().raise_to == Err(Illegal::NobodyToRaise)
                    && (public.current_bet..=state.all_in_total()).contains(&total);
                let action = if idle { Action::Call } else { Action::RaiseTo(lifted(public, seat, total)) };
                table.decide(seat, Decision::plain(action))
            }
        };
        taken.map_err(|illegal| match illegal {
            Illegal::NotYourTurn { turn } | Illegal::BettingIsOpen { turn } => {
                message!("it is {}'s turn", "现在轮到 {}", self.names[turn])
            }
            other => other.message(),
        })
    }

    pub(super) fn into_imported(
        self,
        table: &Table<Holdem>,
        about: &Metadata,
        fault: Option<Message>,
    ) -> ImportedHand<Holdem> {
        let scores = (table.game().public().phase == Phase::Over).then(|| table.scores());
        let entries = table.entries().to_vec();
        let about = serde_json::json!(about);
        ImportedHand {
            record: Record { players: self.names, entries, scores, about, ..Record::new(self.setup) },
            fault,
        }
    }
}

/// PokerNow allows a raise below the minimum if it puts every opponent all-in. The minimum comes to the same, since
/// the excess is handed back. Returns the total that the referee is given.
fn lifted(public: &Public, seat: Seat, total: Chips) -> Chips {
    let is_covered = |other| public.seat(other).all_in_total() <= total;
    if public.awaits(seat)
        && public.can_act.without(seat).iter().all(is_covered)
        && let Ok((min_total, _)) = public.legal_actions().raise_to
    {
        return total.max(min_total);
    }
    total
}
