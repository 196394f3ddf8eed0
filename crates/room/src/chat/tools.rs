//! The tools as hosts list them, and their arguments as models write them.

use std::sync::LazyLock;

use qipai_catalog::GAMES;
use qipai_engine::{excerpt, message};
use rmcp::model::Tool;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::protocol::TABLE_PAGE;
use crate::refusal::{Answer, Refusal};

/// Flat schemas with one type each, which every provider accepts.
pub(super) static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    let tools = general().into_iter().chain(poker()).chain([page()]);
    tools.map(|tool| serde_json::from_value(tool).expect("a tool's definition is fixed")).collect()
});

#[derive(PartialEq)]
enum Effect {
    Reads,
    Plays,
}

fn tool(name: &str, effect: Effect, description: &str, required: &[&str], properties: Value) -> Value {
    json!({
        "name": name,
        "description": description,
        "inputSchema": {"type": "object", "properties": properties, "required": required, "additionalProperties": false},
        "annotations": {"readOnlyHint": effect == Effect::Reads, "destructiveHint": false, "openWorldHint": false},
        "_meta": {"ui": {"resourceUri": TABLE_PAGE}},
    })
}

fn field(kind: &str, description: &str) -> Value {
    json!({"type": kind, "description": description})
}

fn one_of(words: &[&str], description: &str) -> Value {
    json!({"type": "string", "enum": words, "description": description})
}

fn hand() -> Value {
    field("integer", "Always pass the last result's hand, so that a call sent twice deals once.")
}

fn general() -> [Value; 5] {
    let seat = json!({"seat": field("string", "The handle that new_table returned.")});
    let games: Vec<&str> = GAMES.iter().map(|game| game.id).collect();
    let players = "One player a seat: human, random, easy, medium, hard, or llm:NAME for a configured model. The first \
                   human is yours, and any other is a friend who joins by a link. Bots fill the rest.";
    [
        tool(
            "new_table",
            Effect::Plays,
            "Open a table of Dou Dizhu (斗地主), Junqi (四国军棋), no-limit Hold'em, Blackjack or 2048, and take a seat. \
             Returns the seat's handle, the position, and a link that opens the same seat in a browser.",
            &["game"],
            json!({
                "game": one_of(&games, "Its rules and options are in the resource qipai://rules/GAME."),
                "seats": {"type": "array", "items": {"type": "string"}, "description": players},
                "rules": field("object", r#"Options, such as {"bidding":"none"} in doudizhu or {"seats":3} in holdem."#),
                "seed": field("integer", "Repeatable deals, for practice against bots."),
            }),
        ),
        tool(
            "look",
            Effect::Reads,
            "Show the table as the seat sees it, with the recent moves. Waits up to 30 seconds for the seat's turn.",
            &["seat"],
            seat.clone(),
        ),
        tool(
            "act",
            Effect::Plays,
            "Make a move. Returns when it is the seat's turn again or the hand is over, or after 30 seconds.",
            &["seat", "turn", "move"],
            json!({
                "seat": seat["seat"],
                "turn": field("integer", "As in the last result, so that a move sent twice is made once."),
                "move": field("string", "One of the legal moves, or a bet or a layout of your own."),
            }),
        ),
        tool(
            "next_hand",
            Effect::Plays,
            "Deal again once the hand is over; a broke seat buys back in. In 2048 it gives up the game in play.",
            &["seat"],
            json!({"seat": seat["seat"], "hand": hand()}),
        ),
        tool(
            "advise",
            Effect::Reads,
            "Ask the coach for a move and its reason. The coach sees only what the seat sees.",
            &["seat"],
            seat,
        ),
    ]
}

fn poker() -> [Value; 6] {
    let action = one_of(&["fold", "check", "call", "bet", "raise", "allin"], "What the seat does.");
    let amount =
        field("integer", "For bet and raise: the seat's total for this round, as in \"raise to 600\".");
    let talk = field("string", "A short line to say at the table.");
    let turn =
        field("integer", "Always pass the last result's turn, so that an action sent twice is made once.");
    let table = field(
        "string",
        "Always pass the handle in this chat's last poker result, since other chats have other tables.",
    );
    let brain = one_of(
        &["auto", "model"],
        "auto: the bots play themselves. model: you play each of them, through poker_opponent.",
    );
    [
        tool(
            "poker_new_table",
            Effect::Plays,
            "Open a no-limit Texas Hold'em (德州扑克) table for the user, who has seat 0, and deal the first hand. \
             Pass only what the user asked for.",
            &[],
            json!({
                "heroName": field("string", "The user's name at the table."),
                "botCount": field("integer", "Opponents, 1 to 8. Default 5."),
                "botStyles": field("string", "mixed, or a comma list of rock, tag, lag, station, maniac and pro."),
                "startingStack": field("integer", "At least 200. Default 10000."),
                "smallBlind": field("integer", "Default 50, or half the big blind."),
                "bigBlind": field("integer", "Default 100, or twice the small blind."),
                "botBrain": brain,
                "seed": field("integer", "Repeatable deals. It makes this a practice table."),
            }),
        ),
        tool(
            "poker_action",
            Effect::Plays,
            "Make the action that the user chose at this chat's poker table. The opponents then answer.",
            &["action"],
            json!({"action": action, "amount": amount, "talk": talk, "turn": turn, "table": table}),
        ),
        tool(
            "poker_next_hand",
            Effect::Plays,
            "Deal the next poker hand, once this one is over.",
            &[],
            json!({"hand": hand(), "table": table}),
        ),
        tool(
            "poker_table",
            Effect::Reads,
            "Show this chat's poker table and its recent actions. The user may have played on with its buttons.",
            &[],
            json!({"reveal": field("boolean", "Show every hole card. Only at a practice table."), "table": table}),
        ),
        tool(
            "poker_opponent",
            Effect::Plays,
            "Choose who plays the opponents, or act for the opponent that is waiting for you.",
            &[],
            json!({
                "brain": brain,
                "seat": field("integer", "The waiting opponent's seat."),
                "action": action, "amount": amount, "talk": talk, "turn": turn, "table": table,
            }),
        ),
        tool(
            "poker_equity",
            Effect::Reads,
            "Estimate a seat's share of the pot at a showdown, against random hands for those still in.",
            &[],
            json!({
                "seat": field("integer", "Default the user's. Another seat's only at a practice table."),
                "iterations": field("integer", "100 to 20000. Default 1500."),
                "table": table,
            }),
        ),
    ]
}

fn page() -> Value {
    let mut tool = tool(
        "table_page",
        Effect::Plays,
        "Used by the table that is shown in the chat, for its own buttons and updates. Do not call it.",
        &["seat"],
        json!({"seat": {"type": "string"}, "lang": {"type": "string"}, "ask": {"type": "object"}, "listen": {"type": "object"}}),
    );
    tool["_meta"] = json!({"ui": {"visibility": ["app"]}});
    tool
}

/// Arguments that fit their tool's schema.
pub(super) struct Arguments(Map<String, Value>);

impl Arguments {
    /// A null is no argument, and a value in the wrong type is taken if it can mean only one thing.
    pub(super) fn new(tool: &str, given: Map<String, Value>) -> Answer<Arguments> {
        let known = TOOLS.iter().find(|known| known.name == tool).ok_or_else(|| super::no_such_tool(tool))?;
        let (fields, mut fitted) = (&known.input_schema["properties"], Map::new());
        for (name, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
            let Some(field) = fields.get(&name) else {
                let names: Vec<&str> =
                    fields.as_object().into_iter().flatten().map(|(name, _)| &name[..]).collect();
                let (name, names) = (excerpt(&name, 40), names.join(", "));
                return Err(Refusal::invalid(message!(
                    "{tool} has no argument `{name}`; it takes ({names})",
                    "{tool} 没有参数 `{name}`；它的参数是（{names}）"
                )));
            };
            let wanted = field.get("enum").unwrap_or(&field["type"]).to_string().replace('"', "");
            let misfit = || message!("`{name}` must be: {wanted}", "`{name}` 应为：{wanted}");
            let value = fit(value, &field["type"]).ok_or_else(misfit).map_err(Refusal::invalid)?;
            if matches!(&name[..], "turn" | "hand" | "amount") && value.as_u64().is_none() {
                return Err(Refusal::invalid(message!("`{name}` cannot be negative", "`{name}` 不能是负数")));
            }
            fitted.insert(name, value);
        }
        let required = known.input_schema["required"].as_array().into_iter().flatten();
        match required.filter_map(Value::as_str).find(|name| !fitted.contains_key(*name)) {
            Some(name) => Err(Refusal::invalid(message!("{tool} needs `{name}`", "{tool} 需要 `{name}`"))),
            None => Ok(Arguments(fitted)),
        }
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_str()
    }

    pub(super) fn read<T: DeserializeOwned>(self) -> Answer<T> {
        serde_json::from_value(self.0.into()).map_err(|error| {
            let error = excerpt(&error.to_string(), 200);
            Refusal::invalid(message!("bad arguments: {error}", "参数有误：{error}"))
        })
    }
}

fn fit(value: Value, kind: &Value) -> Option<Value> {
    match (kind.as_str()?, value) {
        ("string", Value::String(text)) => Some(text.into()),
        ("string", other) => Some(other.to_string().into()),
        (_, Value::String(text)) => {
            fit(serde_json::from_str(&text).ok().filter(|inner: &Value| !inner.is_string())?, kind)
        }
        ("integer", Value::Number(number)) => {
            let whole = || number.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
            number.as_i64().or_else(whole).map(Value::from)
        }
        ("array", Value::Array(names)) => names.into_iter().map(|name| fit(name, &"string".into())).collect(),
        ("boolean", value @ Value::Bool(_)) | ("object", value @ Value::Object(_)) => Some(value),
        _ => None,
    }
}
