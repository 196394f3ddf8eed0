//! Extracts candidate moves from a tool call or a JSON object. Spelling is forgiven, but intent is never guessed.

use qipai_engine::normalize;
use qipai_parts::{Prompt, Tool};
use serde_json::{Map, Value};

use super::loose_json;

const REMARK_KEYS: [&str; 6] = ["remark", "talk", "say", "comment", "reason", "message"];

/// The most layers of strings and wrapper objects that are searched for a call.
const MAX_WRAPPERS: u8 = 6;

/// The moves that part of a reply names, not yet parsed or checked.
#[derive(Default)]
pub(crate) struct Candidates {
    /// Each is text for the game's own parser.
    pub(crate) moves: Vec<String>,
    pub(crate) remark: Option<String>,
}

impl Candidates {
    /// Adds the moves in a call's arguments, or in a JSON object from the text.
    pub(crate) fn add<G: Prompt>(&mut self, view: &G::View, arguments: &Value) {
        for fields in find_fields(arguments, G::tool(view), MAX_WRAPPERS) {
            let before = self.moves.len();
            let called = G::call_to_text(&fields);
            let plain = fields
                .get("move")
                .and_then(Value::as_str)
                .filter(|text| called.is_none() || G::parse(view, text).is_ok());
            self.moves.extend(called.into_iter().chain(plain.map(Into::into)));
            let remark = REMARK_KEYS.iter().find_map(|key| fields.get(*key)?.as_str());
            if let Some(remark) =
                remark.filter(|remark| self.moves.len() > before && !remark.trim().is_empty())
            {
                self.remark = Some(remark.into());
            }
        }
    }
}

/// Whether a call's name means `tool`, allowing for case, separators and a namespace. A missing name counts.
pub(crate) fn is_tool(name: &str, tool: &Tool) -> bool {
    let name = normalize(name).replace(['_', '-'], "");
    name.is_empty() || name.rsplit('.').next() == Some(&tool.name.replace('_', ""))
}

/// Digs calls' fields out of strings and of `{"name", "arguments"}` wrappers. Keys come back in lower case.
fn find_fields(value: &Value, tool: &Tool, depth: u8) -> Vec<Map<String, Value>> {
    let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
    match value {
        Value::String(text) => {
            let parts = || loose_json::objects(text).into_iter().map(|(_, object)| object.into()).collect();
            let values = loose_json::parse(text).map_or_else(parts, |whole| vec![whole]);
            values.iter().flat_map(|value| find_fields(value, tool, depth)).collect()
        }
        Value::Array(_) => vec![Map::from_iter([(tool.arguments[0].name.into(), value.clone())])],
        Value::Object(object) => {
            let mut fields: Map<String, Value> =
                object.iter().map(|(key, value)| (normalize(key), value.clone())).collect();
            let is_our_tool =
                fields.get("name").and_then(Value::as_str).is_none_or(|name| is_tool(name, tool));
            // Keys such as `cards` and `Cards` with different values leave the intent unclear.
            let has_conflict = object.iter().any(|(key, value)| fields[&normalize(key)] != *value);
            if !is_our_tool || has_conflict {
                return Vec::new();
            }
            if let Some(inner) = ["arguments", "parameters", "input", "function", tool.name]
                .iter()
                .find_map(|key| fields.get(*key))
            {
                return find_fields(inner, tool, depth);
            }
            // A list may arrive as a string that holds one.
            for value in fields.values_mut() {
                if let Some(list) = value.as_str().and_then(loose_json::parse).filter(Value::is_array) {
                    *value = list;
                }
            }
            vec![fields]
        }
        _ => Vec::new(),
    }
}
