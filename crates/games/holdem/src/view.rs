//! What the whole table knows, and what one viewer sees besides.

use qipai_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Board, BySeat, Card, Chips, Deed, Hole, House, MAX_RUNS, MAX_SEATS, Money, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The hole cards are to come.
    Dealing,
    Betting,
    /// Board cards are to come.
    Turning,
    Over,
}

/// One seat's chips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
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
    pub deed: Option<Deed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub rules: Options,
    pub house: House,
    pub spots: BySeat<Spot>,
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
    pub able: Seats,
    /// Those who must still act in this round.
    pub pending: Seats,
    pub shown: Seats,
    /// The total to match in this round.
    pub price: Chips,
    /// The largest full bet or raise of the round, and at least the big blind.
    pub step: Chips,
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
    pub fn spot(&self, seat: Seat) -> &Spot {
        &self.spots[seat.index()]
    }

    #[inline]
    pub(crate) fn spot_mut(&mut self, seat: Seat) -> &mut Spot {
        &mut self.spots[seat.index()]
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
}
