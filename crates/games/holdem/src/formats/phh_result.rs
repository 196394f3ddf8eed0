//! Checks what a PHH hand says of its result against the referee.
//!
//! PHH is the Poker Hand History format. The rake is inferred from the gap between the two results.

use qipai_engine::{Message, Table, message};

use super::amount::{Amount, Scale};
use super::parsed_hand::ParsedHand;
use super::payouts::{audit_winnings, is_plausible_rake, uncalled_bets, winnings};
use crate::rules::{Holdem, Phase, Public, SeatState, Settlement};
use crate::types::{Chips, units_in_one};

/// The optional fields that state a result, each with one amount for each seat.
#[derive(Clone, Copy)]
pub(super) struct StatedResult<'a> {
    pub(super) starting_stacks: &'a [Amount],
    pub(super) finishing_stacks: Option<&'a [Amount]>,
    /// What each seat collected from the pots, after rake.
    pub(super) winnings: Option<&'a [Amount]>,
    /// What a cash-out or insurance gained each seat. It comes from the custom field `_cash_outs`.
    pub(super) cash_outs: Option<&'a [Amount]>,
}

impl StatedResult<'_> {
    pub(super) fn is_stated(self) -> bool {
        self.finishing_stacks.is_some() || self.winnings.is_some()
    }

    /// Returns the amounts that the hand's `Scale` should turn into whole units without rounding. Finishing
    /// stacks with no rake are left out, because their fractions are only the halves of an odd chip.
    pub(super) fn exact_amounts(self) -> impl Iterator<Item = f64> + Clone {
        let start = sum(self.starting_stacks);
        // A smaller gap than this is floating-point error, and not a rake.
        let raked = self.finishing_stacks.filter(|stacks| start.is_infinite() || start - sum(stacks) > 1e-7);
        let amounts = [raked, self.winnings, self.cash_outs].into_iter().flatten().flatten();
        amounts.filter(|amount| !amount.is_unknown()).map(|amount| amount.0)
    }

    /// Returns the finishing stacks, with the referee's in place of any that cannot be checked.
    fn checkable_stacks(self, public: &Public) -> Option<Vec<Amount>> {
        let stated = self.finishing_stacks?.iter().zip(self.starting_stacks).zip(&public.seats);
        let checkable = |((&end, start), state): ((&Amount, &Amount), &SeatState)| {
            let unit = units_in_one(public.house.decimals);
            if end.is_unknown() || start.is_unknown() { Amount(state.stack as f64 / unit) } else { end }
        };
        Some(stated.map(checkable).collect())
    }

    /// Checks the stated result against the referee's, and returns each seat's rake and cash-out. Chips that
    /// no seat ends up with are the rake.
    pub(super) fn check(
        self,
        parsed: &ParsedHand,
        table: &Table<Holdem>,
        scale: Scale,
    ) -> Result<Vec<Settlement>, Message> {
        let public = table.game().public();
        let seats = public.seats.len();
        let fields = [
            ("finishing_stacks", self.finishing_stacks),
            ("winnings", self.winnings),
            ("_cash_outs", self.cash_outs),
        ];
        for (field, amounts) in fields {
            let Some(amounts) = amounts else { continue };
            if public.phase != Phase::Over && field != "finishing_stacks" {
                return Err(message!(
                    "the hand has `{field}`, but is not played out",
                    "这手牌有 `{field}`，却没有打完"
                ));
            }
            if amounts.len() != seats {
                return Err(message!(
                    "`{field}` needs one amount for each seat",
                    "`{field}` 应为每个座位给出一个数额"
                ));
            }
        }
        let stacks = self.checkable_stacks(public);
        if public.phase != Phase::Over {
            // PokerKit writes the stacks as they stand, also in the middle of a hand.
            let stands = |(stack, state): (&Amount, &SeatState)| scale.units(stack.0) == state.stack;
            if !stacks.iter().flatten().zip(&public.seats).all(stands) {
                return Err(message!(
                    "the hand is not played out, and `finishing_stacks` are not the stacks after its last action",
                    "这手牌没有打完，`finishing_stacks` 也不是最后一个动作之后的筹码"
                ));
            }
            return Ok(Vec::new());
        }
        let by_stacks = stacks.map(|stacks| rake_by_stacks(&stacks, parsed, table, scale));
        let by_winnings = self.winnings.map(|stated| rake_by_winnings(stated, parsed, table, scale));
        let is_raked = |rakes: &[Chips]| rakes.iter().sum::<Chips>() > 0;
        // One of the two fields may have been written before the rake, so the one that shows a rake is believed.
        let rakes = match (by_stacks.transpose()?, by_winnings.transpose()?) {
            (Some(one), Some(other)) if is_raked(&one) && is_raked(&other) && one != other => {
                return Err(message!(
                    "`winnings` and `finishing_stacks` give different results",
                    "`winnings` 与 `finishing_stacks` 给出的结果不一致"
                ));
            }
            (_, Some(rakes)) if is_raked(&rakes) => rakes,
            (one, other) => one.or(other).unwrap_or(vec![0; seats]),
        };
        let cash_out = |seat: usize| self.cash_outs.map_or(0, |amounts| scale.units(amounts[seat].0));
        Ok(rakes
            .into_iter()
            .enumerate()
            .map(|(seat, rake)| Settlement { rake, cash_out: cash_out(seat) })
            .collect())
    }
}

fn sum(amounts: &[Amount]) -> f64 {
    amounts.iter().map(|amount| amount.0).sum()
}

/// Works out each seat's rake from `finishing_stacks`.
fn rake_by_stacks(
    stacks: &[Amount],
    parsed: &ParsedHand,
    table: &Table<Holdem>,
    scale: Scale,
) -> Result<Vec<Chips>, Message> {
    let public = table.game().public();
    let rake = public.seats.iter().map(|state| state.stack).sum::<Chips>() - scale.units(sum(stacks));
    if !is_plausible_rake(rake, public.pot) {
        return Err(message!(
            "`finishing_stacks` do not add up to the starting stacks",
            "`finishing_stacks` 的总和与起始筹码不符"
        ));
    }
    // The referee's stack less its winnings is what a seat had before the pots were paid. Whatever the stated
    // stack has beyond that is what the file says the seat won.
    let claims = stacks.iter().zip(&public.seats).zip(winnings(table));
    let claimed: Vec<_> =
        claims.map(|((stack, state), won)| Some(scale.units(stack.0) - state.stack + won)).collect();
    audit_winnings(table, &claimed, rake, &parsed.names)
}

/// Works out each seat's rake from `winnings`.
fn rake_by_winnings(
    stated: &[Amount],
    parsed: &ParsedHand,
    table: &Table<Holdem>,
    scale: Scale,
) -> Result<Vec<Chips>, Message> {
    let public = table.game().public();
    let won = winnings(table);
    let mut claimed: Vec<Chips> = stated.iter().map(|amount| scale.units(amount.0)).collect();
    let mut collected = scale.units(sum(stated));
    // Some sites count a bet that nobody called among its owner's winnings.
    for (seat, chips) in uncalled_bets(table) {
        if collected > public.pot && claimed[seat] > won[seat] && claimed[seat] >= chips {
            claimed[seat] -= chips;
            collected -= chips;
        }
    }
    let rake = public.pot - collected;
    if !is_plausible_rake(rake, public.pot) {
        let pot = public.money(public.pot);
        let total = public.money(scale.units(sum(stated)));
        return Err(message!(
            "the pot is {pot}, but `winnings` add up to {total}",
            "底池为 {pot}，但 `winnings` 的总和是 {total}"
        ));
    }
    audit_winnings(table, &claimed.into_iter().map(Some).collect::<Vec<_>>(), rake, &parsed.names)
}
