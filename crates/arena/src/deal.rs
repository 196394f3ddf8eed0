//! The result of one deal, which is also a line of a folder's ledger.

use qipai_llm::Account;
use serde::{Deserialize, Serialize};

use crate::plan::Plan;

/// This is above any real score, and low enough that sums of squares cannot overflow.
const MAX_SCORE: u64 = 1 << 44;

/// The results of all the games that were played on the same cards. A deal is one statistical sample.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// Deals are numbered from 1.
    #[serde(rename = "deal")]
    pub number: u64,
    /// The games are in the order of [`Plan::games`]. A deal from before the match grew has only the first few.
    pub games: Vec<GameResult>,
    /// What each player used. It is empty if all are bots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accounts: Vec<Account>,
    /// In an exam, what `random`, `easy` and `medium` score. A leaderboard measures the players against them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub anchors: Option<[i64; 3]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// Each side's score as an integer, which [`Plan::in_units`] converts. An exam has one side, and the second
    /// score is the first without the cap on a loss.
    pub scores: [i64; 2],
    pub won: [bool; 2],
    pub moves: u32,
    /// Nobody would play these cards. The game still counts, with a score of 0.
    #[serde(rename = "thrown_in", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_redeal: bool,
    /// The first side's role, as an index of `Scoring::ROLES`. In an exam it is the kind of position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<u8>,
}

impl Deal {
    /// Whether this deal could belong to `plan`. A ledger's lines are checked with it.
    pub(crate) fn fits(&self, plan: &Plan) -> bool {
        self.number.checked_sub(1).is_some_and(|index| plan.deal_range().contains(&index))
            && (1..=plan.games_per_deal()).contains(&self.games.len())
            && self.games.len().is_multiple_of(plan.hands)
            && self.accounts.len() <= plan.players.len()
            && self
                .games
                .iter()
                .flat_map(|game| game.scores)
                .chain(self.anchors.into_iter().flatten())
                .all(|score| score.unsigned_abs() < MAX_SCORE)
    }
}
