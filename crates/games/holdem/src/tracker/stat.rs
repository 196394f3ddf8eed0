//! The statistics that a tracker keeps. Each is how often a player did something, out of the chances to do it.

use qipai_engine::Words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Vpip,
    Pfr,
    ThreeBet,
    FoldToThreeBet,
    Steal,
    ContinuationBet,
    FoldToContinuationBet,
    Aggression,
    WentToShowdown,
    WonAtShowdown,
    WonAfterFlop,
}

impl Stat {
    pub const ALL: [Stat; 11] = [
        Stat::Vpip,
        Stat::Pfr,
        Stat::ThreeBet,
        Stat::FoldToThreeBet,
        Stat::Steal,
        Stat::ContinuationBet,
        Stat::FoldToContinuationBet,
        Stat::Aggression,
        Stat::WentToShowdown,
        Stat::WonAtShowdown,
        Stat::WonAfterFlop,
    ];

    pub fn name(self) -> Words {
        match self {
            Stat::Vpip => Words("VPIP", "入池率"),
            Stat::Pfr => Words("PFR", "翻前加注"),
            Stat::ThreeBet => Words("3-bet", "3-bet"),
            Stat::FoldToThreeBet => Words("Fold to 3-bet", "对 3-bet 弃牌"),
            Stat::Steal => Words("Steal", "偷盲"),
            Stat::ContinuationBet => Words("C-bet", "持续下注"),
            Stat::FoldToContinuationBet => Words("Fold to c-bet", "对持续下注弃牌"),
            Stat::Aggression => Words("Aggression", "激进频率"),
            Stat::WentToShowdown => Words("Went to showdown", "摊牌率"),
            Stat::WonAtShowdown => Words("Won at showdown", "摊牌胜率"),
            Stat::WonAfterFlop => Words("Won after the flop", "见翻牌胜率"),
        }
    }

    /// What is counted, out of what.
    pub fn meaning(self) -> Words {
        match self {
            Stat::Vpip => Words("Called or raised before the flop", "翻牌前跟注或加注"),
            Stat::Pfr => Words("Raised before the flop", "翻牌前加注"),
            Stat::ThreeBet => Words("Re-raised the first raise", "对第一个加注再加注"),
            Stat::FoldToThreeBet => Words("Opened, then folded to a re-raise", "率先加注后，对再加注弃牌"),
            Stat::Steal => Words("Raised first in from CO, BTN or SB", "在 CO、BTN 或 SB 率先加注"),
            Stat::ContinuationBet => Words("Bet the flop as the last raiser", "作为翻前加注者在翻牌下注"),
            Stat::FoldToContinuationBet => Words("Folded to that bet", "面对持续下注时弃牌"),
            Stat::Aggression => {
                Words("Bets and raises after the flop, checks aside", "翻后行动中下注和加注的比例，不计过牌")
            }
            Stat::WentToShowdown => Words("Of the flops seen", "看到翻牌后打到摊牌"),
            Stat::WonAtShowdown => Words("Won any pot, of the showdowns", "摊牌时赢得底池"),
            Stat::WonAfterFlop => Words("Won any pot, of the flops seen", "看到翻牌后赢得底池"),
        }
    }
}

/// How often something was done, and how often it could have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Sample {
    pub times: u32,
    pub chances: u32,
}

impl Sample {
    /// The rate from 0 to 1. There is none without a chance.
    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.times) / f64::from(self.chances))
    }
}

impl std::ops::AddAssign for Sample {
    fn add_assign(&mut self, other: Sample) {
        self.times += other.times;
        self.chances += other.chances;
    }
}

/// One player's samples in one hand. They are small, since a room holds those of a million hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct HandSamples {
    times: [u8; Stat::ALL.len()],
    chances: [u8; Stat::ALL.len()],
    /// The calls after the flop, for the aggression factor.
    pub(super) calls: u8,
}

impl HandSamples {
    pub(super) fn get(&self, stat: Stat) -> Sample {
        Sample { times: self.times[stat as usize].into(), chances: self.chances[stat as usize].into() }
    }

    /// Notes a chance. Only aggression counts each decision; the others count a hand once, if it was ever done.
    pub(super) fn note(&mut self, stat: Stat, did_it: bool) {
        let most = if stat == Stat::Aggression { u8::MAX } else { 1 };
        let index = stat as usize;
        self.chances[index] = self.chances[index].saturating_add(1).min(most);
        self.times[index] = self.times[index].saturating_add(did_it.into()).min(most);
    }
}
