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
    /// The games are in the order of [`Plan::games`].
    pub games: Vec<GameResult>,
    /// What each player used. It is empty if all are bots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accounts: Vec<Account>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// Each side's score as an integer, which [`Plan::in_units`] converts.
    pub scores: [i64; 2],
    pub won: [bool; 2],
    pub moves: u32,
    /// Nobody would play these cards. The game still counts, with a score of 0.
    #[serde(rename = "thrown_in", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_redeal: bool,
}

impl Deal {
    /// Whether this deal could belong to `plan`, which has `games` games in a deal. A ledger's lines are checked with
    /// it.
    pub(crate) fn fits(&self, plan: &Plan, games: usize) -> bool {
        self.number.checked_sub(1).is_some_and(|index| plan.deal_range().contains(&index))
            && self.games.len() == games
            && [0, plan.players.len()].contains(&self.accounts.len())
            && self.games.iter().flat_map(|game| game.scores).all(|score| score.unsigned_abs() < MAX_SCORE)
    }
}
