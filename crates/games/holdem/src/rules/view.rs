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

/// One seat's chips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// The stack before any forced bet.
    pub start: Chips,
    pub stack: Chips,
    /// In this round.
    pub bet: Chips,
    /// In this hand, the round's bet included and dead money aside.
    pub paid: Chips,
    /// All its buy-ins so far.
    pub bought: Chips,
    /// What it last did in this round, if it has acted.
    #[serde(rename = "deed")]
    pub last_action: Option<ActionKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub rules: TableRules,
    pub house: House,
    #[serde(rename = "spots")]
    pub seats: BySeat<SeatState>,
    pub button: Seat,
    pub small: Option<Seat>,
    pub big: Seat,
    pub rebought: Seats,
    pub phase: Phase,
    /// The seat to act. Before the deal, the seat after which the betting opens.
    pub turn: Seat,
    pub dealt: Seats,
    /// Those who have not folded.
    pub live: Seats,
    /// Those who are live and have chips.
    #[serde(rename = "able")]
    pub can_act: Seats,
    /// Those who must still act in this round.
    pub pending: Seats,
    pub shown: Seats,
    /// The total to match in this round.
    #[serde(rename = "price")]
    pub current_bet: Chips,
    /// The largest full bet or raise of the round, and at least the big blind.
    #[serde(rename = "step")]
    pub min_raise: Chips,
    /// Who last bet or raised in this round.
    pub aggressor: Option<Seat>,
    /// Everything in the middle, this round's bets included.
    pub pot: Chips,
    /// The board of each run. Only an imported all-in has more than the first.
    pub boards: [Board; MAX_RUNS],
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

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        self.phase == Phase::Betting && self.turn == seat
    }

    /// The seats that were dealt in, from the left of the button round to the button. PHH uses this order.
    pub(crate) fn order(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.dealt.starting_after(self.button)
    }

    pub(crate) fn money(&self, units: Chips) -> Money {
        Money { units, decimals: self.house.decimals }
    }

    pub(crate) fn in_big_blinds(&self, chips: Chips) -> f32 {
        chips as f32 / self.rules.big_blind as f32
    }

    /// The seat's position, in the usual letters.
    pub fn position(&self, seat: Seat) -> &'static str {
        let early = self.dealt.starting_after(self.big).take_while(|&other| other != self.button);
        let (before, count) = (early.clone().position(|other| other == seat), early.count());
        match before {
            _ if !self.dealt.contains(seat) => "",
            _ if seat == self.big => "BB",
            _ if seat == self.button => "BTN",
            None => "SB",
            Some(before) if before + 1 == count => "CO",
            Some(0) => "UTG",
            Some(before) if before + 2 == count => "HJ",
            Some(_) => "MP",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The viewer's seat, if they have one.
    pub seat: Option<Seat>,
    /// The cards that this viewer can see.
    pub holes: [Option<Hole>; MAX_SEATS],
    pub public: Public,
}

impl View {
    #[inline]
    pub fn hole(&self) -> Option<Hole> {
        self.holes[self.seat?]
    }

    /// A seat's cards with the board, if the viewer can see them.
    pub(crate) fn cards_of(&self, seat: Seat, run: u8) -> Option<Vec<Card>> {
        Some([&self.holes[seat]?.0[..], &self.public.boards[usize::from(run)]].concat())
    }

    /// The seat's share of a showdown against random hands for the others still in, and its 95% margin.
    pub fn equity_against_random(&self, samples: usize, rng: &mut Rng) -> [f64; 2] {
        let Some(hole) = self.hole() else { return [0.0; 2] };
        let (board, mut tally) = (self.public.board(), ShowdownTally::default());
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
