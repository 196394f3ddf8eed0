//! What is fixed before a hand: the stakes, the stacks, the button and the forced bets.

use qipai_engine::{Rule, RuleValues, Seat, Seats, Words};
use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::limits::{MAX_CHIPS, MAX_DECIMALS, MAX_RUNS};
use crate::types::{BySeat, Chips, MAX_SEATS};

const fn chips(min: i64) -> RuleValues {
    RuleValues::Number { least: min, most: 1_000_000_000 }
}

/// The options that a user can set for a table.
pub(crate) const RULE_OPTIONS: &[Rule] = &[
    Rule {
        key: "seats",
        values: RuleValues::Number { least: 2, most: MAX_SEATS as i64 },
        help: Words("Default: as many as the players named, or 6", "座位数。默认等于所列玩家数，或 6"),
    },
    Rule {
        key: "stack",
        values: chips(1),
        help: Words("The buy-in. Default: 100 big blinds", "买入筹码。默认 100 个大盲"),
    },
    Rule {
        key: "small_blind",
        values: chips(1),
        help: Words("Default: half the big blind", "小盲。默认为大盲的一半"),
    },
    Rule {
        key: "big_blind",
        values: chips(1),
        help: Words("Default: twice the small blind, or 100", "大盲。默认为小盲的两倍，或 100"),
    },
    Rule {
        key: "ante",
        values: chips(0),
        help: Words("Paid by every seat. Default: 0", "每人的前注。默认 0"),
    },
    Rule {
        key: "rebuy",
        values: RuleValues::Switch,
        help: Words(
            "A broke seat buys in again; otherwise it is out. Default: true",
            "输光后重新买入，否则出局。默认 true",
        ),
    },
];

/// The values that a user gave for [`RULE_OPTIONS`].
#[derive(Deserialize)]
pub(crate) struct RuleChoices {
    seats: Option<usize>,
    stack: Option<Chips>,
    small_blind: Option<Chips>,
    big_blind: Option<Chips>,
    ante: Option<Chips>,
    rebuy: Option<bool>,
}

/// The rules that hold for every hand at a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRules {
    /// The buy-in.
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
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Setup {
    /// Sets up a table's first hand, with the button on seat 0.
    pub(crate) fn first(choices: &RuleChoices) -> Setup {
        let big_blind = choices.big_blind.or(choices.small_blind.map(|small| 2 * small)).unwrap_or(100);
        let rules = TableRules {
            stack: choices.stack.unwrap_or(100 * big_blind),
            small_blind: choices.small_blind.unwrap_or((big_blind / 2).max(1)),
            big_blind,
            ante: choices.ante.unwrap_or(0),
            rebuy: choices.rebuy.unwrap_or(true),
        };
        let seats = choices.seats.unwrap_or(6);
        let seat_setups =
            (0..seats).map(|_| SeatSetup { stack: rules.stack, bought: rules.stack, ..SeatSetup::default() });
        Setup::after(rules, seat_setups.collect(), Seat(u8::from(seats > 2)), Seats::NONE)
    }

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
        }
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
        if ![stack, small_blind, big_blind, ante, house.drop].into_iter().all(in_range)
            || !self.seats.iter().all(fits)
            || self.settlements.len() > self.seats.len()
            || !self.settlements.iter().all(is_bounded)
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
