//! What is fixed before a hand: the stakes, the stacks, the button and the forced bets.

use qipai_engine::{Message, Rule, RuleValues, Seat, Seats, Words, message};
use serde::{Deserialize, Serialize};

use super::illegal::Illegal;
use super::limits::{MAX_CHIPS, MAX_DECIMALS, MAX_RUNS};
use crate::types::{BySeat, Chips, MAX_DEALT_SEATS};

const MAX_CHOSEN_CHIPS: Chips = 1_000_000_000;

const fn chips(min: i64) -> RuleValues {
    RuleValues::Number { least: min, most: MAX_CHOSEN_CHIPS }
}

/// The options that a user can set for a table.
pub(crate) const RULE_OPTIONS: &[Rule] = &[
    Rule {
        key: "seats",
        name: Words("Seats", "人数"),
        values: RuleValues::Number { least: 2, most: MAX_DEALT_SEATS as i64 },
        help: Words("Default: as many as the players named, or 6", "座位数。默认等于所列玩家数，或 6"),
    },
    Rule {
        key: "stack",
        name: Words("Buy-in", "买入"),
        values: chips(1),
        help: Words("The buy-in. Default: 100 big blinds", "买入筹码。默认 100 个大盲"),
    },
    Rule {
        key: "stacks",
        name: Words("Buy-ins by seat", "各座位的买入"),
        values: RuleValues::BySeat { least: 1, most: MAX_CHOSEN_CHIPS },
        help: Words(
            "Each seat's own buy-in. A seat left blank takes the usual one",
            "每个座位各自的买入。留空的座位按统一的买入",
        ),
    },
    Rule {
        key: "small_blind",
        name: Words("Small blind", "小盲"),
        values: chips(1),
        help: Words("Default: half the big blind", "小盲。默认为大盲的一半"),
    },
    Rule {
        key: "big_blind",
        name: Words("Big blind", "大盲"),
        values: chips(1),
        help: Words("Default: twice the small blind, or 100", "大盲。默认为小盲的两倍，或 100"),
    },
    Rule {
        key: "ante",
        name: Words("Ante", "前注"),
        values: chips(0),
        help: Words("Paid by every seat. Default: 0", "每人的前注。默认 0"),
    },
    Rule {
        key: "rebuy",
        name: Words("Rebuys", "重新买入"),
        values: RuleValues::Switch,
        help: Words(
            "A broke seat buys in again, and a short one may top up; otherwise it is out. Default: true",
            "输光后重新买入，筹码不足可补码；否则输光即出局。默认 true",
        ),
    },
];

/// The values that a user gave for [`RULE_OPTIONS`].
#[derive(Deserialize)]
pub(crate) struct RuleChoices {
    seats: Option<usize>,
    stack: Option<Chips>,
    stacks: Option<Vec<Option<Chips>>>,
    small_blind: Option<Chips>,
    big_blind: Option<Chips>,
    ante: Option<Chips>,
    rebuy: Option<bool>,
}

impl RuleChoices {
    /// Returns how many seats the table has. A list of stacks has one for each.
    fn seats(&self) -> Result<usize, Message> {
        let Some(listed) = self.stacks.as_ref().map(Vec::len) else { return Ok(self.seats.unwrap_or(6)) };
        match self.seats {
            Some(seats) if seats != listed => Err(message!(
                "`stacks` needs an amount for each of the {seats} seats, and has {listed}",
                "`stacks` 要给 {seats} 个座位各写一个数额，现在有 {listed} 个"
            )),
            _ if !(2..=MAX_DEALT_SEATS).contains(&listed) => Err(message!(
                "`stacks` needs an amount for each of 2 to {MAX_DEALT_SEATS} seats, such as 5000,10000,20000",
                "`stacks` 要给 2 至 {MAX_DEALT_SEATS} 个座位各写一个数额，如 5000,10000,20000"
            )),
            _ => Ok(listed),
        }
    }
}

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
    /// Sets up a table's first hand, with the button on seat 0.
    pub(crate) fn first(choices: &RuleChoices) -> Result<Setup, Message> {
        let big_blind = choices.big_blind.or(choices.small_blind.map(|small| 2 * small)).unwrap_or(100);
        let rules = TableRules {
            stack: choices.stack.unwrap_or(100 * big_blind),
            small_blind: choices.small_blind.unwrap_or((big_blind / 2).max(1)),
            big_blind,
            ante: choices.ante.unwrap_or(0),
            rebuy: choices.rebuy.unwrap_or(true),
        };
        let seats = choices.seats()?;
        let buy_ins: Vec<Chips> =
            choices.stacks.iter().flatten().map(|stack| stack.unwrap_or(rules.stack)).collect();
        let seat_setup = |seat| {
            let stack = buy_in(&rules, &buy_ins, seat);
            SeatSetup { stack, bought: stack, ..SeatSetup::default() }
        };
        let seat_setups = Seat::all(seats).map(seat_setup).collect();
        Ok(Setup { buy_ins, ..Setup::after(rules, seat_setups, Seat(u8::from(seats > 2)), Seats::NONE) })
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
