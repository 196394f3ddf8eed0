//! What is fixed before a hand: the stakes, the stacks, the button and the forced bets.

use qipai_engine::{Seat, Seats};
use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::limits::{MAX_CHIPS, MAX_DECIMALS, MAX_RUNS};
use crate::types::{BySeat, Chips};

/// The rules that hold for every hand at a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRules {
    /// The buy-in, unless [`Setup::buy_ins`] gives each seat its own.
    pub stack: Chips,
    pub small_blind: Chips,
    /// The big blind is also the minimum bet.
    pub big_blind: Chips,
    pub ante: Chips,
    pub rebuy: bool,
}

/// A poker site's house rules. Only imported hands differ from the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct House {
    /// Amounts count units of this many decimal places: 2 for cents.
    pub decimals: u8,
    /// How many more times the board is dealt after an all-in: 1 for "run it twice".
    pub reruns: u8,
    /// In a capped game, no seat can put in more than this.
    pub cap: Option<Chips>,
    /// The money that the house added to the pot, as in GGPoker's cash drop.
    pub drop: Chips,
    /// These seats throw their cards away at the showdown, whatever they hold.
    pub mucks: Seats,
    /// These seats are absent, and all-in by their forced bets. The site folds them in the first round.
    #[serde(skip_serializing_if = "is_default")]
    pub forfeits: Seats,
}

/// One seat at the start of a hand. Its forced bets are paid as far as its stack goes, in the order below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatSetup {
    /// A seat with no chips is not dealt in.
    pub stack: Chips,
    /// The sum of its buy-ins so far.
    pub bought: Chips,
    /// Dead money, such as a big-blind ante or a missed small blind, goes to the main pot and buys no share
    /// of a side pot.
    #[serde(skip_serializing_if = "is_default")]
    pub dead: Chips,
    #[serde(skip_serializing_if = "is_default")]
    pub ante: Chips,
    #[serde(skip_serializing_if = "is_default")]
    pub blind: Chips,
}

/// How an imported seat's real takings differ from what the referee pays it. It changes no score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settlement {
    /// What the house kept of its winnings. An odd chip that the site shared out another way counts here too.
    #[serde(skip_serializing_if = "is_default")]
    pub rake: Chips,
    /// What a cash-out or insurance gained it, compared with playing the hand out. It may be negative.
    #[serde(skip_serializing_if = "is_default")]
    pub cash_out: Chips,
}

impl Settlement {
    pub(crate) fn net(self) -> Chips {
        self.cash_out - self.rake
    }
}

/// Everything that is needed to start a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: TableRules,
    #[serde(rename = "places")]
    pub seats: BySeat<SeatSetup>,
    pub button: Seat,
    /// The big blind's seat.
    pub big: Seat,
    /// The seats that have just bought in again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rebought: Seats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house: House,
    /// The list has one entry for each seat, or is empty where the referee's payments are the real ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settlements: Vec<Settlement>,
    /// Each seat's own buy-in. The list is empty where they all have the table's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buy_ins: Vec<Chips>,
    /// What each seat has just added to its stack, which already includes it. The list is empty if none has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub top_ups: Vec<Chips>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Returns the stack with which a seat starts, and to which a rebuy or a top-up brings it back.
pub(super) fn buy_in(rules: &TableRules, buy_ins: &[Chips], seat: Seat) -> Chips {
    buy_ins.get(seat.index()).copied().unwrap_or(rules.stack)
}

impl Setup {
    /// Sets up the hand after one whose big blind was `last_big`. The big blind always moves on to the next
    /// seat with chips, so nobody skips it or takes it twice. If the last big blind is out, the small blind
    /// is dead.
    pub(crate) fn after(
        rules: TableRules,
        mut seat_setups: BySeat<SeatSetup>,
        last_big: Seat,
        rebought: Seats,
    ) -> Setup {
        let playing: Seats =
            Seat::all(seat_setups.len()).filter(|seat| seat_setups[seat.index()].stack > 0).collect();
        let before = |seat: Seat| playing.without(seat).starting_after(seat).last().unwrap_or(seat);
        let big = playing.after(last_big).unwrap_or(last_big);
        let (small, button) = match playing.len() {
            2 => (Some(before(big)), before(big)),
            _ => (playing.contains(last_big).then_some(last_big), before(last_big)),
        };
        for seat in playing.iter() {
            seat_setups[seat.index()].ante = rules.ante;
        }
        if let Some(seat) = small {
            seat_setups[seat.index()].blind = rules.small_blind;
        }
        seat_setups[big.index()].blind = rules.big_blind;
        Setup {
            rules,
            seats: seat_setups,
            button,
            big,
            rebought,
            house: House::default(),
            settlements: Vec::new(),
            buy_ins: Vec::new(),
            top_ups: Vec::new(),
        }
    }

    /// Fills a seat's stack up to its buy-in, and returns whether that added anything. A seat without chips is not
    /// dealt in, and has no place among the blinds, so only a rebuy can bring it back.
    pub(crate) fn top_up(&mut self, seat: Seat) -> bool {
        let Some(seat_setup) = self.seats.get_mut(seat.index()) else { return false };
        let missing = buy_in(&self.rules, &self.buy_ins, seat) - seat_setup.stack;
        if !self.rules.rebuy || seat_setup.stack == 0 || missing <= 0 {
            return false;
        }
        seat_setup.stack += missing;
        seat_setup.bought += missing;
        self.top_ups.resize(self.seats.len(), 0);
        self.top_ups[seat] += missing;
        true
    }

    pub(crate) fn settlement(&self, seat: Seat) -> Settlement {
        self.settlements.get(seat.index()).copied().unwrap_or_default()
    }

    /// Checks every amount and seat, because a setup may come from a file.
    pub(crate) fn check(&self) -> Result<(), Illegal> {
        let TableRules { stack, small_blind, big_blind, ante, .. } = self.rules;
        let house = self.house;
        let in_range = |amount: Chips| (0..=MAX_CHIPS).contains(&amount);
        let fits = |seat: &SeatSetup| {
            [seat.stack, seat.bought, seat.dead, seat.ante, seat.blind].into_iter().all(in_range)
        };
        let is_bounded = |settlement: &Settlement| {
            [settlement.rake, settlement.cash_out].into_iter().all(|amount| in_range(amount.saturating_abs()))
        };
        let has_chips = |seat: Seat| self.seats.get(seat.index()).is_some_and(|setup| setup.stack > 0);
        let is_by_seat = |amounts: &[Chips]| {
            amounts.is_empty() || amounts.len() == self.seats.len() && amounts.iter().copied().all(in_range)
        };
        if ![stack, small_blind, big_blind, ante, house.drop].into_iter().all(in_range)
            || !self.seats.iter().all(fits)
            || self.settlements.len() > self.seats.len()
            || !self.settlements.iter().all(is_bounded)
            || !is_by_seat(&self.buy_ins)
            || !is_by_seat(&self.top_ups)
            || house.cap.is_some_and(|cap| cap < 1)
            || house.decimals > MAX_DECIMALS
        {
            Err(Illegal::BadAmount)
        } else if big_blind < small_blind.max(1) {
            Err(Illegal::BadBlinds)
        } else if self.seats.iter().filter(|seat| seat.stack > 0).count() < 2
            || !has_chips(self.button)
            || !has_chips(self.big)
        {
            Err(Illegal::BadSeats)
        } else if usize::from(house.reruns) >= MAX_RUNS {
            Err(Illegal::TooManyRuns)
        } else {
            Ok(())
        }
    }
}
