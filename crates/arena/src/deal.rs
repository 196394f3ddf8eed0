//! What came of one deal. It is a line of a folder's ledger.

use qipai_llm::Account;
use serde::{Deserialize, Serialize};

use crate::Plan;

/// Above any real score, and low enough for sums of squares.
const MAX_SCORE: u64 = 1 << 44;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// From 1.
    #[serde(rename = "deal")]
    pub number: u64,
    /// In the order of [`Plan::games`].
    pub games: Vec<GameResult>,
    /// One for each player, unless all are bots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accounts: Vec<Account>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// Each side's, as [`Plan::in_units`] reads it.
    pub scores: [i64; 2],
    pub won: [bool; 2],
    pub moves: u32,
    /// Nobody would play it. It counts, with a score of 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub thrown_in: bool,
}

impl Deal {
    /// Whether a match of `games` games a deal could have had this one.
    pub(crate) fn fits(&self, plan: &Plan, games: usize) -> bool {
        self.number.checked_sub(1).is_some_and(|index| plan.share().contains(&index))
            && self.games.len() == games
            && [0, plan.players.len()].contains(&self.accounts.len())
            && self.games.iter().flat_map(|game| game.scores).all(|score| score.unsigned_abs() < MAX_SCORE)
    }
}
