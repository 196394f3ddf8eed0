//! The job that a hand does in its range.

use qipai_engine::Words;

use super::draws::pair_name;
use super::study::{Study, against_each};
use crate::bots::{Felt, Holding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    SemiBluff,
    Showdown,
    Marginal,
    Air,
}

impl Role {
    /// After the flop.
    pub(super) fn of(study: &Study<'_>) -> Role {
        let (turn, each) = (study.turn, against_each(study.equity, study.rivals.len() as f64));
        let holding = Felt::of(turn.public.board()).holding(turn.hole);
        let is_paired = holding >= Holding::SecondPair || pair_name(turn.hole, turn.public.board()).is_some();
        if each >= 0.7 || each >= 0.62 && holding >= Holding::TopPair {
            Role::Value
        } else if study.draws.is_strong() && holding < Holding::SecondPair {
            Role::SemiBluff
        } else if is_paired || each >= 0.5 {
            Role::Showdown
        } else if each >= 0.33 || study.draws.outs >= 4 {
            Role::Marginal
        } else {
            Role::Air
        }
    }

    pub(super) fn name(self) -> Words {
        match self {
            Role::Value => Words("Value", "价值牌"),
            Role::SemiBluff => Words("Semi-bluff", "半诈唬"),
            Role::Showdown => Words("Showdown value", "摊牌价值"),
            Role::Marginal => Words("Marginal", "边缘牌"),
            Role::Air => Words("Air", "空气牌"),
        }
    }

    pub(super) fn plan(self) -> Words {
        match self {
            Role::Value => Words(
                "It is ahead of most hands that call, so build the pot.",
                "领先大多数会跟注的牌，应当做大底池。",
            ),
            Role::SemiBluff => {
                Words("It wins when they fold, and when the draw comes in.", "对手弃牌能赢，听牌成了也能赢。")
            }
            Role::Showdown => Words(
                "It beats bluffs and loses to most value bets, so keep the pot small.",
                "赢得了诈唬，赢不了多数价值下注，应当控池。",
            ),
            Role::Marginal => {
                Words("It has some chances, but only at a low price.", "有一些胜率，但只值得付很低的价格。")
            }
            Role::Air => Words(
                "It rarely wins a showdown: bluff with it or give up.",
                "摊牌很难赢：要么诈唬，要么放弃。",
            ),
        }
    }
}
