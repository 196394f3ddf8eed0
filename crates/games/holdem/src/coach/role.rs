//! The job that a hand does in its range.

use qipai_engine::Words;

use super::analysis::{Analysis, heads_up_equity};
use super::draws::pair_name;
use crate::cards::{BoardTexture, Holding};

/// What a hand is good for after the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HandRole {
    Value,
    SemiBluff,
    Showdown,
    Marginal,
    Air,
}

impl HandRole {
    /// Classes the hand by its equity and its draws. The flop must be out.
    pub(super) fn of(analysis: &Analysis<'_>) -> HandRole {
        let spot = analysis.spot;
        let equity = heads_up_equity(analysis.equity, analysis.villains.len() as f64);
        let holding = BoardTexture::of(spot.public.board()).holding(spot.hole);
        let is_paired = holding >= Holding::SecondPair || pair_name(spot.hole, spot.public.board()).is_some();
        if equity >= 0.7 || equity >= 0.62 && holding >= Holding::TopPair {
            HandRole::Value
        } else if analysis.draws.is_strong() && holding < Holding::SecondPair {
            HandRole::SemiBluff
        } else if is_paired || equity >= 0.5 {
            HandRole::Showdown
        } else if equity >= 0.33 || analysis.draws.outs >= 4 {
            HandRole::Marginal
        } else {
            HandRole::Air
        }
    }

    pub(super) fn name(self) -> Words {
        match self {
            HandRole::Value => Words("Value", "价值牌"),
            HandRole::SemiBluff => Words("Semi-bluff", "半诈唬"),
            HandRole::Showdown => Words("Showdown value", "摊牌价值"),
            HandRole::Marginal => Words("Marginal", "边缘牌"),
            HandRole::Air => Words("Air", "空气牌"),
        }
    }

    pub(super) fn description(self) -> Words {
        match self {
            HandRole::Value => Words("It is ahead of most of their range.", "领先对手范围里的大多数牌。"),
            HandRole::SemiBluff => {
                Words("It wins when they fold, and when the draw comes in.", "对手弃牌能赢，听牌成了也能赢。")
            }
            HandRole::Showdown => {
                Words("It beats bluffs, and loses to most value bets.", "赢得了诈唬，赢不了多数价值下注。")
            }
            HandRole::Marginal => {
                Words("It is mostly behind, but has some chances.", "多半落后，但还有一些机会。")
            }
            HandRole::Air => Words("It rarely wins unless they fold.", "除非对手弃牌，否则很难赢。"),
        }
    }
}
