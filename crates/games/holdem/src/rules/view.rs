//! What the whole table knows, and what one viewer sees besides.

use qipai_engine::{Card, Money, Rng, Seat, Seats};
use serde::{Deserialize, Serialize};

use super::action::ActionKind;
use super::limits::MAX_RUNS;
use super::setup::{House, TableRules};
use crate::cards::{Board, Hole, ShowdownTally, card_bits, margin_95};
use crate::types::{BySeat, Chips, MAX_SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The hole cards are to come.
    #[serde(rename = "dealing")]
    DealingHoles,
    Betting,
    /// Board cards are to come.
    #[serde(rename = "turning")]
    DealingBoard,
    Over,
}

/// One seat's chips, and its last action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// The stack before any forced bet.
    pub start: Chips,
    pub stack: Chips,
    /// What it has put in during this round.
    pub bet: Chips,
    /// What it has put in during this hand, including `bet` but not dead money.
    pub paid: Chips,
    /// The sum of its buy-ins so far.
    pub bought: Chips,
    /// What it last did in this round, if it has acted.
    #[serde(rename = "deed")]
    pub last_action: Option<ActionKind>,
}

impl SeatState {
    /// Returns what its bet in this round comes to if it goes all-in.
    #[inline(always)]
    pub(crate) fn all_in_total(&self) -> Chips {
        self.bet + self.stack
    }
}

/// The public state of a hand, which is everything but the hole cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub rules: TableRules,
    pub house: House,
    #[serde(rename = "spots")]
    pub seats: BySeat<SeatState>,
    pub button: Seat,
    /// The small blind's seat, unless that blind is dead.
    pub small: Option<Seat>,
    /// The big blind's seat.
    pub big: Seat,
    /// The seats that bought in again just before this hand.
    pub rebought: Seats,
    pub phase: Phase,
    /// The seat to act. Before the deal, the seat after which the betting opens.
    pub turn: Seat,
    /// The seats that were dealt in.
    pub dealt: Seats,
    /// The seats that have not folded.
    pub live: Seats,
    /// The live seats that are not all-in.
    #[serde(rename = "able")]
    pub can_act: Seats,
    /// The seats that must still act in this round.
    pub pending: Seats,
    /// The seats whose hole cards are face up.
    pub shown: Seats,
    /// The total to match in this round.
    #[serde(rename = "price")]
    pub current_bet: Chips,
    /// A raise must add at least this: the round's largest full bet or raise, or else the big blind.
    #[serde(rename = "step")]
    pub min_raise: Chips,
    /// The last seat to bet or raise in this round.
    pub aggressor: Option<Seat>,
    /// Everything in the middle, this round's bets included.
    pub pot: Chips,
    /// The board of each run. Only an imported all-in has more than the first.
    pub boards: [Board; MAX_RUNS],
    /// The index of the board that is being dealt.
    pub run: u8,
    /// How many board cards were out when the betting ended for good.
    pub all_in_at: Option<u8>,
}

impl Public {
    #[inline]
    pub fn seat(&self, seat: Seat) -> &SeatState {
        &self.seats[seat.index()]
    }

    #[inline]
    pub(crate) fn seat_mut(&mut self, seat: Seat) -> &mut SeatState {
        &mut self.seats[seat.index()]
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.boards[usize::from(self.run)]
    }

    /// Returns whether it is this seat's turn to bet.
    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        self.phase == Phase::Betting && self.turn == seat
    }

    /// Returns the seats that were dealt in, from the left of the button round to the button. This is the
    /// order of play after the flop, and the order in which PHH lists players.
    pub(crate) fn order(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.dealt.starting_after(self.button)
    }

    pub(crate) fn money(&self, units: Chips) -> Money {
        Money { units, decimals: self.house.decimals }
    }

    /// Rounds an amount to the nearest quarter of a big blind.
    pub(crate) fn rounded(&self, total: Chips) -> Chips {
        let unit = (self.rules.big_blind / 4).max(1);
        (total + unit / 2) / unit * unit
    }

    pub(crate) fn in_big_blinds(&self, chips: Chips) -> f32 {
        chips as f32 / self.rules.big_blind as f32
    }

    /// Returns the seat's position, such as `UTG` or `BTN`, or an empty string if it was not dealt in.
    pub fn position(&self, seat: Seat) -> &'static str {
        let early = self.dealt.starting_after(self.big).take_while(|&other| other != self.button);
        let before = early.clone().position(|other| other == seat);
        let count = early.count();
        match before {
            _ if !self.dealt.contains(seat) => "",
            _ if seat == self.big => "BB",
            _ if seat == self.button => "BTN",
            None => "SB",
            Some(before) if before + 1 == count => "CO",
            Some(0) => "UTG",
            Some(before) if before + 2 == count => "HJ",
            Some(before) if before + 3 == count => "LJ",
            Some(1) => "UTG+1",
            Some(2) => "UTG+2",
            Some(_) => "UTG+3",
        }
    }
}

/// What one viewer sees: the public state, and the hole cards that it may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's seat, if they have one.
    pub seat: Option<Seat>,
    /// The cards that this viewer can see.
    #[serde(with = "crate::types::seat_array")]
    pub holes: [Option<Hole>; MAX_SEATS],
    pub public: Public,
}

impl View {
    #[inline]
    pub fn hole(&self) -> Option<Hole> {
        self.holes[self.seat?]
    }

    /// Returns a seat's hole cards followed by the board of `run`, if the viewer can see them.
    pub(crate) fn cards_of(&self, seat: Seat, run: u8) -> Option<Vec<Card>> {
        Some([&self.holes[seat]?.0[..], &self.public.boards[usize::from(run)]].concat())
    }

    /// Estimates the viewer's equity by Monte Carlo, against a random hand for each live opponent. Returns
    /// the equity and its 95% margin.
    pub fn equity_against_random(&self, samples: usize, rng: &mut Rng) -> [f64; 2] {
        let Some(hole) = self.hole() else { return [0.0; 2] };
        let board = self.public.board();
        let mut tally = ShowdownTally::default();
        for _ in 0..samples {
            let mut used = hole.bits() | card_bits(board);
            let others = (1..self.public.live.len()).map(|_| Hole::draw(&mut used, rng));
            let holes: BySeat<Hole> = [hole].into_iter().chain(others).collect();
            tally.run_out(&holes, board, used, rng);
        }
        let share = tally.first_share().into();
        [share, margin_95(share, samples as f64)]
    }
}
