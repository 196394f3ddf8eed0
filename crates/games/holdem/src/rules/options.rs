//! The options that a user can set for a table, and the first hand that they give.

use qipai_engine::{Message, Rule, RuleValues, Seat, Seats, Words, message};
use serde::Deserialize;

use super::setup::{SeatSetup, Setup, TableRules, buy_in};
use crate::types::{Chips, MAX_DEALT_SEATS};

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
}
