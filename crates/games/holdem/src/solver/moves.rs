//! The moves of a heads-up betting round, and which of them are legal.

use qipai_engine::{Message, message};

use crate::Chips;

/// Ordered as a menu lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RiverMove {
    Fold,
    Check,
    Call,
    /// A bet or a raise, as the player's total for the round. More than the effective stack means all-in.
    BetTo(Chips),
}

impl RiverMove {
    pub(crate) fn capped(self, stack: Chips) -> RiverMove {
        match self {
            RiverMove::BetTo(total) => RiverMove::BetTo(total.min(stack)),
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Folded(usize),
    Showdown,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    pub(super) player: usize,
    pub(super) put_in: [Chips; 2],
    /// Bets and raises so far.
    pub(super) bets: usize,
    pub(super) ending: Option<Ending>,
    /// The least that a bet or a raise adds.
    step: Chips,
    stack: Chips,
}

impl Round {
    pub(super) fn new(stack: Chips, least_bet: Chips) -> Round {
        Round { player: 0, put_in: [0; 2], bets: 0, ending: None, step: least_bet, stack }
    }

    pub(super) fn price(&self) -> Chips {
        self.put_in[1 - self.player]
    }

    /// The least total to bet or raise to, unless the opponent is all-in.
    pub(super) fn least(&self) -> Option<Chips> {
        (self.price() < self.stack).then(|| (self.price() + self.step).min(self.stack))
    }

    pub(super) fn check(&self, next: RiverMove) -> Result<(), Message> {
        let price = self.price();
        Err(match (next, self.least()) {
            _ if self.ending.is_some() => message!("the hand is already over", "这手牌已经结束"),
            (RiverMove::Fold | RiverMove::Call, _) if price == 0 => {
                message!("nobody has bet, so check or bet", "还没有人下注，只能过牌或下注")
            }
            (RiverMove::Check, _) if price > 0 => {
                message!("a bet of {price} cannot be checked", "面对 {price} 的下注不能过牌")
            }
            (RiverMove::BetTo(_), None) => message!("an all-in cannot be raised", "对手已全下，不能加注"),
            (RiverMove::BetTo(total), Some(least)) if total < least => message!(
                "a bet or raise must come to at least {least}, not {total}",
                "下注或加注至少要到 {least}，而不是 {total}"
            ),
            _ => return Ok(()),
        })
    }

    /// `next` must be legal, and within the stack.
    pub(super) fn after(mut self, next: RiverMove) -> Round {
        let (player, price) = (self.player, self.price());
        match next {
            RiverMove::Fold => self.ending = Some(Ending::Folded(player)),
            RiverMove::Check if player == 0 => {}
            RiverMove::Check | RiverMove::Call => {
                (self.put_in[player], self.ending) = (price, Some(Ending::Showdown))
            }
            RiverMove::BetTo(total) => {
                (self.put_in[player], self.step) = (total, self.step.max(total - price));
                self.bets += 1;
            }
        }
        Round { player: 1 - player, ..self }
    }
}
