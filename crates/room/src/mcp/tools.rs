//! The tools as hosts list them.

use std::sync::LazyLock;

use qipai_engine::{excerpt, message};
use qipai_session::{Error, Result};
use rmcp::model::Tool;
use schemars::JsonSchema;
use serde_json::json;

use super::arguments::{AtSeat, AtTable, NoArguments};
use super::general::{Act, OpenTable};
use super::page::PageCall;
use super::poker::arguments::{Equity, HeroAction, OpenPokerTable, OpponentAction, ShowTable};
use super::schema::input_schema;
use super::turns::Deal;

/// The resource that a host shows beside a tool's result.
pub(super) const TABLE_PAGE: &str = "ui://qipai/table.html";

pub(super) static TOOLS: LazyLock<Vec<Tool>> =
    LazyLock::new(|| general_tools().into_iter().chain(poker_tools()).chain([page_tool()]).collect());

#[derive(PartialEq)]
enum Effect {
    Reads,
    Plays,
}

pub(super) fn find_tool(name: &str) -> Result<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name).ok_or_else(|| no_such_tool(name))
}

pub(super) fn no_such_tool(name: &str) -> Error {
    Error::not_found(message!("there is no tool `{}`", "没有 `{}` 这个工具", excerpt(name, 60)))
}

fn tool<Arguments: JsonSchema>(name: &str, effect: Effect, description: &str) -> Tool {
    let tool = json!({
        "name": name,
        "description": description,
        "inputSchema": input_schema::<Arguments>(),
        "annotations": {"readOnlyHint": effect == Effect::Reads, "destructiveHint": false, "openWorldHint": false},
        "_meta": {"ui": {"resourceUri": TABLE_PAGE}},
    });
    serde_json::from_value(tool).expect("a tool's definition is fixed")
}

fn general_tools() -> [Tool; 5] {
    [
        tool::<OpenTable>(
            "new_table",
            Effect::Plays,
            "Open a table of Dou Dizhu (斗地主), Junqi (四国军棋), no-limit Hold'em, Blackjack or 2048, and take a seat. \
             Returns the seat's handle, the position, and a link that opens the same seat in a browser.",
        ),
        tool::<AtSeat<NoArguments>>(
            "look",
            Effect::Reads,
            "Show the table as the seat sees it, with the recent moves. Waits up to 30 seconds for the seat's turn.",
        ),
        tool::<AtSeat<Act>>(
            "act",
            Effect::Plays,
            "Make a move. Returns when it is the seat's turn again or the hand is over, or after 30 seconds.",
        ),
        tool::<AtSeat<Deal>>(
            "next_hand",
            Effect::Plays,
            "Deal again once the hand is over; a broke seat buys back in. In 2048 it gives up the game in play.",
        ),
        tool::<AtSeat<NoArguments>>(
            "advise",
            Effect::Reads,
            "Ask the coach for a move and its reason. The coach sees only what the seat sees.",
        ),
    ]
}

fn poker_tools() -> [Tool; 6] {
    [
        tool::<OpenPokerTable>(
            "poker_new_table",
            Effect::Plays,
            "Open a no-limit Texas Hold'em (德州扑克) table for the user, who has seat 0, and deal the first hand. \
             Pass only what the user asked for.",
        ),
        tool::<AtTable<HeroAction>>(
            "poker_action",
            Effect::Plays,
            "Make the action that the user chose at this chat's poker table. The opponents then answer.",
        ),
        tool::<AtTable<Deal>>(
            "poker_next_hand",
            Effect::Plays,
            "Deal the next poker hand, once this one is over.",
        ),
        tool::<AtTable<ShowTable>>(
            "poker_table",
            Effect::Reads,
            "Show this chat's poker table and its recent actions. The user may have played on with its buttons.",
        ),
        tool::<AtTable<OpponentAction>>(
            "poker_opponent",
            Effect::Plays,
            "Choose who plays the opponents, or act for the opponent that is waiting for you.",
        ),
        tool::<AtTable<Equity>>(
            "poker_equity",
            Effect::Reads,
            "Estimate a seat's share of the pot at a showdown, against random hands for those still in.",
        ),
    ]
}

/// Hosts offer this one to the page, and not to the model.
fn page_tool() -> Tool {
    let mut tool = tool::<PageCall>(
        "table_page",
        Effect::Plays,
        "Used by the table that is shown in the chat, for its own buttons and updates. Do not call it.",
    );
    tool.meta = serde_json::from_value(json!({"ui": {"visibility": ["app"]}})).ok();
    tool
}
