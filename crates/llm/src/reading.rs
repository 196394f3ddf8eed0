//! Finds the move in a reply. It is lenient about spelling, and never guesses at intent.

use qipai_engine::{Briefing, Cause, Message, Seen, Tool, excerpt, fold, message, tr};
use serde_json::{Map, Value};

use crate::response::Reply;
use crate::{Failure, loose_json};

/// The longest remark that is kept, in characters.
const REMARK: usize = 200;
/// Of a longer answer only the end is read, in bytes.
const ANSWER: usize = 32 * 1024;
const REMARK_KEYS: [&str; 6] = ["remark", "talk", "say", "comment", "reason", "message"];
/// What may stand before a move on its line, in lower case.
const LEAD_INS: [&str; 16] = [
    "my move is",
    "my move",
    "final answer",
    "answer",
    "move",
    "i will play",
    "i'll play",
    "i play",
    "i choose",
    "i will",
    "i'll",
    "i ",
    "我选择",
    "我",
    "出牌",
    "答案",
];

/// The legal move in a reply, and the remark beside it.
///
/// A tool call outranks JSON in the text, which outranks a line that is nothing but a move.
pub(crate) fn read<G: Briefing>(
    reply: &Reply,
    seen: &Seen<'_, G>,
) -> Result<(G::Action, Option<String>), Failure> {
    let (tool, text) = (G::tool(&seen.view), without_reasoning(&reply.text));
    let mut offers = Offers { moves: Vec::new(), remark: None };
    let mut prose = text.to_string();
    for (_, arguments) in reply.calls.iter().filter(|(name, _)| is_tool(name, tool)) {
        offers.add::<G>(arguments, tool);
    }
    let called = !offers.moves.is_empty();
    if let (false, Some((name, _))) = (called, reply.calls.iter().find(|(name, _)| !is_tool(name, tool))) {
        let (name, right) = (excerpt(name, 40), tool.name);
        return Err(unreadable(message!(
            "there is no tool `{name}`; use {right}",
            "没有 `{name}` 这个工具，请使用 {right}"
        )));
    }
    if reply.calls.is_empty() {
        for (place, object) in loose_json::objects(text).into_iter().rev() {
            offers.add::<G>(&object.into(), tool);
            prose.replace_range(place, "");
        }
        if offers.moves.is_empty() {
            prose = offers.add_lines(text, reply.cut_off, seen);
        }
    }

    let mut actions = Vec::new();
    for text in &offers.moves {
        let action = G::parse(&seen.view, text).map_err(unreadable)?;
        if !actions.contains(&action) {
            actions.push(action);
        }
    }
    match &actions[..] {
        [] if reply.cut_off => Err(Failure {
            cause: Cause::CutOff,
            why: message!(
                "it was cut off before the move was complete; be brief",
                "回复在给出完整选择之前被截断了，请简短作答"
            ),
        }),
        [] => Err(unreadable(message!(
            "it holds no move in the form that was asked for",
            "其中没有按要求格式给出的选择"
        ))),
        [action] => {
            seen.check(action).map_err(|illegal| {
                let (action, why) = (G::spell(action), G::explain(&illegal));
                let reason =
                    Message::new(|lang| tr!(lang, "`{action}`: {}", "`{action}`：{}", why.get(lang)));
                Failure { cause: Cause::Illegal, why: reason }
            })?;
            let remark = excerpt(&offers.remark.unwrap_or_else(|| without_wrappers(&prose)), REMARK);
            Ok((action.clone(), remark.contains(char::is_alphanumeric).then_some(remark)))
        }
        _ => Err(unreadable(message!(
            "it holds several different moves; give exactly one",
            "其中有多个不同的选择，请只给出一个"
        ))),
    }
}

fn unreadable(why: Message) -> Failure {
    Failure { cause: Cause::Unreadable, why }
}

fn is_tool(name: &str, tool: &Tool) -> bool {
    let name = fold(name).replace(['_', '-'], "");
    name.is_empty() || name.rsplit('.').next() == Some(&tool.name.replace('_', ""))
}

/// What follows the last `</think>`, less any thought that never closes.
fn without_reasoning(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let tags = ["think", "thinking", "reasoning"];
    let closings = tags.iter().filter_map(|tag| Some(lower.rfind(&format!("</{tag}>"))? + tag.len() + 3));
    let start = closings.max().unwrap_or(0);
    let end = tags.iter().filter_map(|tag| lower[start..].find(&format!("<{tag}>"))).min();
    let end = end.map_or(text.len(), |at| start + at);
    &text[text.ceil_char_boundary(start.max(end.saturating_sub(ANSWER)))..end]
}

fn without_wrappers(prose: &str) -> String {
    ["```json", "```", "<tool_call>", "</tool_call>"]
        .iter()
        .fold(prose.into(), |text, mark| text.replace(mark, " "))
}

/// The moves that a reply offers, as text for the game to read.
struct Offers {
    moves: Vec<String>,
    remark: Option<String>,
}

impl Offers {
    fn add<G: Briefing>(&mut self, arguments: &Value, tool: &Tool) {
        let fields = unwrap(arguments, tool, 6).unwrap_or_default();
        let plain = || Some(fields.get("move")?.as_str()?.to_string());
        if let Some(text) = G::call_to_text(&fields).or_else(plain) {
            self.moves.push(text);
            let said = REMARK_KEYS.iter().find_map(|key| fields.get(*key)?.as_str());
            self.remark = said.filter(|said| !said.trim().is_empty()).map(Into::into).or(self.remark.take());
        }
    }

    /// Takes the lines that are moves, and returns the others.
    fn add_lines<G: Briefing>(&mut self, text: &str, cut_off: bool, seen: &Seen<'_, G>) -> String {
        let (tool, text) = (G::tool(&seen.view), without_wrappers(text));
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let mut prose = Vec::new();
        for &line in &lines {
            let bare = bare_move(line, tool);
            let list = loose_json::parse(&bare).filter(Value::is_array);
            let offer = list.and_then(|list| G::call_to_text(&unwrap(&list, tool, 1)?)).unwrap_or(bare);
            match G::parse(&seen.view, &offer) {
                Ok(_) => self.moves.push(offer),
                Err(_) => prose.push(line),
            }
        }
        // The cut may have fallen within a move or a list of options, unless the move came first and chatter followed.
        if cut_off && (prose.first() == lines.first() || prose.last() != lines.last()) {
            self.moves.clear();
        }
        prose.join(" ")
    }
}

/// A line without its emphasis, its lead-in and its full stop.
fn bare_move(line: &str, tool: &Tool) -> String {
    let line = fold(line);
    let trim = |text: &str| {
        text.trim_matches(|c: char| c.is_whitespace() || "*_`#>:.。!\"'“”()".contains(c)).to_string()
    };
    let strip = |text: String, heads: &[&str]| {
        trim(heads.iter().find_map(|head| text.strip_prefix(head)).unwrap_or(&text))
    };
    let argument = tool.arguments[0].name;
    strip(strip(strip(strip(trim(&line), &LEAD_INS), &[tool.name]), &[argument]), &["="])
}

/// Digs a call's fields out of strings and of `{"name", "arguments"}` wrappers. Keys come back in lower case.
fn unwrap(value: &Value, tool: &Tool, depth: u8) -> Option<Map<String, Value>> {
    let depth = depth.checked_sub(1)?;
    match value {
        Value::String(text) => {
            let whole = loose_json::parse(text);
            unwrap(&whole.or_else(|| Some(loose_json::objects(text).pop()?.1.into()))?, tool, depth)
        }
        Value::Array(_) => Some(Map::from_iter([(tool.arguments[0].name.into(), value.clone())])),
        Value::Object(object) => {
            let mut fields: Map<String, Value> =
                object.iter().map(|(key, value)| (fold(key), value.clone())).collect();
            if let Some(inner) = ["arguments", "parameters", "input", "function", tool.name]
                .iter()
                .find_map(|key| fields.get(*key))
            {
                let named_right =
                    fields.get("name").and_then(Value::as_str).is_none_or(|name| is_tool(name, tool));
                return unwrap(inner, tool, depth).filter(|_| named_right);
            }
            // A list may arrive as a string that holds one.
            for value in fields.values_mut() {
                if let Some(list) = value.as_str().and_then(loose_json::parse).filter(Value::is_array) {
                    *value = list;
                }
            }
            Some(fields)
        }
        _ => None,
    }
}
