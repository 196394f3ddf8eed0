//! The arguments of the poker tools. Their names are those of the plugin that qipai replaces.

use schemars::JsonSchema;
use serde::Deserialize;

const ACTIONS: [&str; 6] = ["fold", "check", "call", "bet", "raise", "allin"];

/// auto: the bots play themselves. model: you play each of them, through poker_opponent.
#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Brain {
    Auto,
    Model,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(in crate::mcp) struct OpenPokerTable {
    /// The user's name at the table.
    pub(super) hero_name: Option<String>,
    /// Opponents, 1 to 8. Default 5.
    pub(super) bot_count: Option<i64>,
    /// mixed, or a comma list of rock, tag, lag, station, maniac and pro.
    pub(super) bot_styles: Option<String>,
    /// At least 200. Default 10000.
    pub(super) starting_stack: Option<i64>,
    /// Default 50, or half the big blind.
    pub(super) small_blind: Option<i64>,
    /// Default 100, or twice the small blind.
    pub(super) big_blind: Option<i64>,
    pub(super) bot_brain: Option<Brain>,
    /// Repeatable deals. It makes this a practice table.
    pub(super) seed: Option<i64>,
}

/// What may go with an action, whoever makes it.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ActionDetails {
    /// For bet and raise: the seat's total for this round, as in "raise to 600".
    pub(super) amount: Option<u64>,
    /// A short line to say at the table.
    pub(super) talk: Option<String>,
    /// Always pass the last result's turn, so that an action sent twice is made once.
    pub(super) turn: Option<u64>,
}

#[derive(Deserialize, JsonSchema)]
pub(in crate::mcp) struct HeroAction {
    /// What the seat does.
    #[schemars(extend("enum" = ACTIONS))]
    pub(super) action: String,
    #[serde(flatten)]
    pub(super) details: ActionDetails,
}

#[derive(Deserialize, JsonSchema)]
pub(in crate::mcp) struct OpponentAction {
    pub(super) brain: Option<Brain>,
    /// The waiting opponent's seat.
    pub(super) seat: Option<i64>,
    /// What the seat does.
    #[schemars(extend("enum" = ACTIONS))]
    pub(super) action: Option<String>,
    #[serde(flatten)]
    pub(super) details: ActionDetails,
}

#[derive(Deserialize, JsonSchema)]
pub(in crate::mcp) struct ShowTable {
    /// Show every hole card. Only at a practice table.
    pub(super) reveal: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub(in crate::mcp) struct Equity {
    /// Default the user's. Another seat's only at a practice table.
    pub(super) seat: Option<i64>,
    /// 100 to 20000. Default 1500.
    pub(super) iterations: Option<i64>,
}
