//! Why the referee refuses a setup, a deal or an action.

use qipai_engine::{Card, Message, Money, Seat, message};
use serde::{Deserialize, Serialize};

use super::limits::{MAX_CHIPS, MAX_RUNS};
use crate::cards::{Board, repeat_error};
use crate::types::MAX_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Illegal {
    BadAmount,
    BadBlinds,
    BadSeats,
    TooManyRuns,
    /// The hole cards do not fit the seats, or the board cards do not fit the street.
    BadDraw,
    RepeatedCard(Board),
    /// Cards were dealt while a seat was to act.
    BettingIsOpen {
        turn: Seat,
    },
    /// A seat acted while cards were to come.
    BettingIsClosed,
    HandIsOver,
    NotYourTurn {
        turn: Seat,
    },
    RaiseTooSmall {
        #[serde(rename = "least")]
        min_total: Money,
    },
    RaiseTooLarge {
        #[serde(rename = "most")]
        max_total: Money,
    },
    /// A call already takes the seat's whole stack.
    NothingToRaiseWith,
    /// No opponent could put in more than the current bet.
    NobodyToRaise,
    /// The seat has acted, and has since faced only all-ins of less than a full raise.
    NotReopened,
    /// A pot cannot be awarded without cards that the record lacks.
    UnknownCards,
}

impl Illegal {
    pub(crate) fn repeated(card: Card) -> Illegal {
        Illegal::RepeatedCard([card].into_iter().collect())
    }

    pub(crate) fn message(self) -> Message {
        match self {
            Illegal::BadAmount => {
                message!("an amount is negative, or above {MAX_CHIPS}", "有数额为负，或超过了 {MAX_CHIPS}")
            }
            Illegal::BadBlinds => message!(
                "the big blind must be above 0, and at least the small blind",
                "大盲必须大于 0，且不小于小盲"
            ),
            Illegal::BadSeats => message!(
                "a hand needs 2 to {MAX_SEATS} seats with chips, the button and the big blind among them",
                "一手牌需要 2 到 {MAX_SEATS} 个有筹码的座位，其中包括庄家和大盲"
            ),
            Illegal::TooManyRuns => {
                message!("a board is run at most {MAX_RUNS} times", "公共牌最多发 {MAX_RUNS} 次")
            }
            Illegal::BadDraw => message!(
                "the cards come as two for each seat, three on the flop, one on the turn and one on the river",
                "发牌顺序应为每人两张、翻牌三张、转牌一张、河牌一张"
            ),
            Illegal::RepeatedCard(card) => repeat_error(card),
            Illegal::BettingIsOpen { turn } => {
                message!("seat {turn} has yet to act", "{turn} 号位还没有行动")
            }
            Illegal::BettingIsClosed => {
                message!("the betting is closed until more cards are dealt", "本轮下注已结束，应当发牌")
            }
            Illegal::HandIsOver => message!("the hand is over", "这手牌已经结束"),
            Illegal::NotYourTurn { turn } => message!("it is seat {turn}'s turn", "现在轮到 {turn} 号位"),
            Illegal::RaiseTooSmall { min_total } => {
                message!(
                    "too small: the least bet or raise is to {min_total}",
                    "太少：至少要下注或加注到 {min_total}"
                )
            }
            Illegal::RaiseTooLarge { max_total } => {
                message!("too large: all-in is {max_total}", "太多：全下也只有 {max_total}")
            }
            Illegal::NothingToRaiseWith => {
                message!("a call takes the whole stack, so there is no raise", "跟注就已全下，无法加注")
            }
            Illegal::NobodyToRaise => {
                message!("no opponent can put in more, so there is no raise", "对手已无筹码可跟，无法加注")
            }
            Illegal::NotReopened => message!(
                "an all-in of less than a full raise does not reopen the betting; call or fold",
                "不足额的全下不会重开加注，只能跟注或弃牌"
            ),
            Illegal::UnknownCards => {
                message!("the showdown needs hole cards that are unknown", "摊牌需要用到未知的底牌")
            }
        }
    }
}
