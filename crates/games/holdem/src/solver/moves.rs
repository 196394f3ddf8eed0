//! The moves of a heads-up betting round, and which of them are legal.

use qipai_engine::{Message, message};

use crate::types::Chips;

/// A move on the river. Moves sort from the most passive to the largest bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RiverMove {
    Fold,
    Check,
    Call,
    /// The player bets or raises to this total for the round. More than the effective stack means all-in.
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

/// How the betting ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// This player folded.
    Folded(usize),
    Showdown,
}

/// The state of the betting at one node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    /// The player to act. Player 0 is out of position.
    pub(super) player: usize,
    pub(super) put_in: [Chips; 2],
    /// How many bets and raises have been made.
    pub(super) bets: usize,
    pub(super) outcome: Option<Outcome>,
    /// The least that a bet or a raise adds.
    min_raise: Chips,
    stack: Chips,
}

impl Round {
    pub(super) fn new(stack: Chips, least_bet: Chips) -> Round {
        Round { player: 0, put_in: [0; 2], bets: 0, outcome: None, min_raise: least_bet, stack }
    }

    pub(super) fn current_bet(&self) -> Chips {
        self.put_in[1 - self.player]
    }

    /// Returns the minimum total of a bet or a raise, or `None` if the opponent is all-in.
    pub(super) fn min_total(&self) -> Option<Chips> {
        (self.current_bet() < self.stack).then(|| (self.current_bet() + self.min_raise).min(self.stack))
    }

    /// Checks that a move is legal here.
    pub(super) fn check(&self, next: RiverMove) -> Result<(), Message> {
        let current_bet = self.current_bet();
        Err(match (next, self.min_total()) {
            _ if self.outcome.is_some() => message!("the hand is already over", "这手牌已经结束"),
            (RiverMove::Fold | RiverMove::Call, _) if current_bet == 0 => {
                message!("nobody has bet, so check or bet", "还没有人下注，只能过牌或下注")
            }
            (RiverMove::Check, _) if current_bet > 0 => {
                message!("a bet of {current_bet} cannot be checked", "面对 {current_bet} 的下注不能过牌")
            }
            (RiverMove::BetTo(_), None) => message!("an all-in cannot be raised", "对手已全下，不能加注"),
            (RiverMove::BetTo(total), Some(min_total)) if total < min_total => message!(
                "a bet or raise must come to at least {min_total}, not {total}",
                "下注或加注至少要到 {min_total}，而不是 {total}"
            ),
            _ => return Ok(()),
        })
    }

    /// Returns the state after `next`, which must be legal and within the stack.
    pub(super) fn after(mut self, next: RiverMove) -> Round {
        let player = self.player;
        let current_bet = self.current_bet();
        match next {
            RiverMove::Fold => self.outcome = Some(Outcome::Folded(player)),
            RiverMove::Check if player == 0 => {}
            RiverMove::Check | RiverMove::Call => {
                self.put_in[player] = current_bet;
                self.outcome = Some(Outcome::Showdown);
            }
            RiverMove::BetTo(total) => {
                self.put_in[player] = total;
                self.min_raise = self.min_raise.max(total - current_bet);
                self.bets += 1;
            }
        }
        Round { player: 1 - player, ..self }
    }
}
