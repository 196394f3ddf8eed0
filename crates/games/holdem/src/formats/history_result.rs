//! Checks what a history says of the pot, the fees and the winnings against the referee.

use qipai_engine::{Game, Message, Seat, Table, excerpt, message};

use super::amount::Scale;
use super::history::{Act, Fault, History, Summary, Uncalled};
use super::history_setup::{Order, seat_of};
use super::payouts::{audit_winnings, is_plausible_rake, uncalled_bets, winnings};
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

    /// Returns the excess of a last raise that nobody could answer, and whose it was. The referee plays such a
    /// raise as a call, so it hands nothing back, but to the site it is an uncalled bet.
    fn idle_excess(&self, table: &Table<Holdem>, order: &Order, scale: Scale) -> Option<(Seat, Chips)> {
        let is_bet = |act| matches!(act, Act::Calls(_) | Act::CallsTo(_) | Act::Adds(_) | Act::RaisesTo(_));
        let (_, player, Act::Adds(_) | Act::RaisesTo(_)) =
            self.acts().filter(|&(.., act)| is_bet(act)).last()?
        else {
            return None;
        };
        let seat = Seat(seat_of(order, player)? as u8);
        if uncalled_bets(table).any(|(other, _)| other == seat) {
            return None;
        }
        let paid = winnings(table)[seat] - table.game().score(seat);
        Some((seat, scale.units(self.put_in(player)) - paid)).filter(|&(_, excess)| excess > 0)
    }

    /// Brings the stated pot and winnings to the referee's way of counting uncalled bets.
    fn set_aside_uncalled(
        &self,
        summary: &Summary,
        table: &Table<Holdem>,
        order: &Order,
        scale: Scale,
        pot: &mut Option<Chips>,
        claimed: &mut [Option<Chips>],
    ) {
        let due = table.game().public().pot;
        for (seat, chips) in uncalled_bets(table).chain(self.idle_excess(table, order, scale)) {
            let collected: Chips = claimed.iter().flatten().sum();
            let returned = self.acts().filter_map(|(_, player, act)| match act {
                Act::Returned(amount) if player == order[seat.index()] => Some(scale.units(amount)),
                _ => None,
            });
            let kept = chips - returned.sum::<Chips>();
            let may_be_counted = claimed[seat].is_some_and(|claim| claim >= chips)
                && (claimed.contains(&None) || summary.explains(due + chips - collected, due, scale));
            let excess = match (self.uncalled, *pot) {
                // Some converters hand a big blind back whole when everyone folds to it.
                (Uncalled::Returned, Some(pot)) if kept < 0 && pot == due + kept => kept,
                (Uncalled::Collected, _) if may_be_counted => chips,
                (Uncalled::Either, Some(pot)) if pot >= due + chips => chips,
                (Uncalled::Either, None) if collected + scale.units(summary.rake.unwrap_or(0.0)) > due => {
                    chips
                }
                _ => 0,
            };
            *pot = pot.map(|pot| pot - excess);
            claimed[seat] = claimed[seat].map(|sum| sum - excess);
        }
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
        let mut pot = summary.pot.map(|pot| scale.units(pot));
        self.set_aside_uncalled(summary, table, order, scale, &mut pot, &mut claimed);
        let collected: Chips = claimed.iter().flatten().sum();
        let all_fees: Chips = summary.rake.iter().chain(&summary.fees).map(|&fee| scale.units(fee)).sum();
        // Some trackers export the pot after its rake.
        let is_net = pot == Some(collected) && collected + all_fees == public.pot;
        let due = public.money(public.pot);
        if let Some(pot) = pot.filter(|&pot| pot != public.pot && !is_net) {
            let stated = public.money(pot);
            return Err(message!(
                "the pot is {due}, not {stated} as recorded",
                "底池应为 {due}，记录里却是 {stated}"
            ));
        }
        let gap = public.pot - collected;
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
        // Where no rake is stated, a winner's missing line must not pass for one.
        let is_unpaid = |(&won, &claim): (&Chips, &Option<Chips>)| won > 1 && claim == Some(0);
        let kept = if summary.rake.is_none() && won.iter().zip(&claimed).any(is_unpaid) { 0 } else { kept };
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
