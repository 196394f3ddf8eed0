//! Checks what a history says of the pot, the fees and the winnings against the referee.

use qipai_engine::{Message, Table, excerpt, message};

use super::amount::Scale;
use super::history::{Act, Fault, History, Summary, Uncalled};
use super::history_setup::Order;
use super::parsed_hand::{audit_winnings, is_plausible_rake, uncalled_bets, winnings};
use crate::rules::{Holdem, Settlement};
use crate::types::Chips;

/// Every choice among the further fees is tried, so their number is bounded.
const MAX_FEES: usize = 8;

impl History<'_> {
    /// Returns what a player got from the house, or paid it, outside the pots.
    fn cash_outs(&self, player: usize) -> impl Iterator<Item = f64> {
        self.acts().filter_map(move |(_, other, act)| match act {
            Act::CashOut(amount) if other == player => Some(amount),
            _ => None,
        })
    }

    /// Refuses a hand in which a player cashes out for an amount that is never given.
    pub(super) fn check_cash_outs(&self) -> Result<(), Fault> {
        let unpriced = self.acts().find(|&(_, player, act)| {
            matches!(act, Act::ChoosesCashOut) && self.cash_outs(player).next().is_none()
        });
        let Some((line, player, _)) = unpriced else { return Ok(()) };
        let name = excerpt(&self.players[player].name, 60);
        Err((
            line,
            message!(
                "{name} cashes out, but no line says for how much",
                "{name} 选择了兑现，但没有哪一行给出数额"
            ),
        ))
    }

    /// Returns what a player who won `won` is said to have collected. PokerStars keeps the winnings of a player
    /// who has cashed out and has no line for them, so such a player claims `None`.
    fn claim(&self, player: usize, won: Chips, scale: Scale) -> Option<Chips> {
        let collected = self.acts().filter_map(|(_, other, act)| match act {
            Act::Collected(amount) if other == player => Some(scale.units(amount)),
            _ => None,
        });
        let collected: Chips = collected.sum();
        let is_sold = won > 0 && collected == 0 && self.cash_outs(player).any(|amount| amount >= 0.0);
        (!is_sold).then_some(collected)
    }

    /// Checks the summary, and what each player collected. Returns each seat's rake and cash-out.
    pub(super) fn audit(
        &self,
        summary: &Summary,
        table: &Table<Holdem>,
        names: &[String],
        order: &Order,
        scale: Scale,
    ) -> Result<Vec<Settlement>, Message> {
        let public = table.game().public();
        let won = winnings(table);
        let mut claimed: Vec<Option<Chips>> =
            order.iter().zip(&won).map(|(&player, &won)| self.claim(player, won, scale)).collect();
        let mut collected: Chips = claimed.iter().flatten().sum();
        let mut pot = summary.pot.map(|pot| scale.units(pot));
        for (seat, chips) in uncalled_bets(table) {
            let is_counted = match (self.uncalled, pot, summary.rake) {
                (Uncalled::Returned, ..) => false,
                (Uncalled::Collected, ..) => true,
                (Uncalled::Either, Some(pot), _) => pot >= public.pot + chips,
                (Uncalled::Either, None, rake) => collected + scale.units(rake.unwrap_or(0.0)) > public.pot,
            };
            if is_counted {
                pot = pot.map(|pot| pot - chips);
                collected -= chips;
                claimed[seat] = claimed[seat].map(|sum| sum - chips);
            }
        }
        let due = public.money(public.pot);
        if let Some(pot) = pot.filter(|&pot| pot != public.pot) {
            let stated = public.money(pot);
            return Err(message!(
                "the pot is {due}, not {stated} as recorded",
                "底池应为 {due}，记录里却是 {stated}"
            ));
        }
        let gap = public.pot - collected;
        let all_fees = summary.rake.iter().chain(&summary.fees).map(|&fee| scale.units(fee)).sum();
        let kept = if claimed.contains(&None) {
            all_fees
        } else if summary.explains(gap, public.pot, scale) {
            gap
        } else {
            let paid_out = public.money(collected + all_fees);
            return Err(message!(
                "the pot is {due}, but winnings and fees make {paid_out}",
                "底池为 {due}，但各家所得加上抽水是 {paid_out}"
            ));
        };
        let rakes = audit_winnings(table, &claimed, kept, names)?;
        let settlement = |(seat, rake): (usize, Chips)| {
            let received: Chips = self.cash_outs(order[seat]).map(|amount| scale.units(amount)).sum();
            let given_up = if claimed[seat].is_none() { won[seat] - rake } else { 0 };
            Settlement { rake, cash_out: received - given_up }
        };
        Ok(rakes.into_iter().enumerate().map(settlement).collect())
    }
}

impl Summary {
    /// Returns whether the rake and some choice of the further fees add up to the chips that nobody collected.
    fn explains(&self, gap: Chips, pot: Chips, scale: Scale) -> bool {
        let Some(rake) = self.rake else { return is_plausible_rake(gap, pot) };
        let mut sums = vec![scale.units(rake)];
        for &fee in self.fees.iter().filter(|&&fee| fee > 0.0).take(MAX_FEES) {
            let with_fee: Vec<Chips> = sums.iter().map(|sum| sum + scale.units(fee)).collect();
            sums.extend(with_fee);
        }
        sums.contains(&gap)
    }
}
