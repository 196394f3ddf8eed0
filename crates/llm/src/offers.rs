//! Finds every move that a reply offers. It is lenient about spelling, and never guesses at intent.

use qipai_engine::{Briefing, Seen, Tool, fold};
use serde_json::{Map, Value};

use crate::loose_json;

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

/// Keys at a keyboard, but in a reply more likely the answer to the model's own question.
const NOT_MOVES: [&str; 8] = ["no", "n", "yes", "y", "p", "不", "是", "要"];
/// A move that one of these follows was only being considered.
const SECOND_THOUGHTS: [&str; 7] = ["but ", "however", "or ", "但", "不过", "或", "还是"];
const WRAPPERS: [&str; 8] =
    ["```json", "```text", "```", "<tool_call>", "</tool_call>", "<answer>", "</answer>", "\u{feff}"];

pub(crate) struct Offers<'a, G: Briefing> {
    seen: &'a Seen<'a, G>,
    tool: &'static Tool,
    /// As text for the game to read.
    pub(crate) moves: Vec<String>,
    pub(crate) remark: Option<String>,
}

impl<'a, G: Briefing> Offers<'a, G> {
    pub(crate) fn new(seen: &'a Seen<'a, G>) -> Offers<'a, G> {
        Offers { seen, tool: G::tool(&seen.view), moves: Vec::new(), remark: None }
    }

    /// Takes a call's arguments, or a JSON object from the text.
    pub(crate) fn add(&mut self, arguments: &Value) {
        for fields in unwrap(arguments, self.tool, 6) {
            let (before, called) = (self.moves.len(), G::call_to_text(&fields));
            let plain = fields
                .get("move")
                .and_then(Value::as_str)
                .filter(|text| called.is_none() || self.reads(text));
            self.moves.extend(called.into_iter().chain(plain.map(Into::into)));
            let said = REMARK_KEYS.iter().find_map(|key| fields.get(*key)?.as_str());
            if let Some(said) = said.filter(|said| self.moves.len() > before && !said.trim().is_empty()) {
                self.remark = Some(said.into());
            }
        }
    }

    /// Takes the JSON objects and the lines that are moves, and returns the rest.
    pub(crate) fn add_text(&mut self, text: &str, cut_off: bool) -> String {
        let (mut prose, mut doubted) = (text.to_string(), false);
        for (place, object) in loose_json::objects(text).into_iter().rev() {
            let before = self.moves.len();
            self.add(&object.into());
            let next = fold(
                text[place.end..]
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches([',', '，', '`', ' ']),
            );
            doubted |= self.moves.len() > before && SECOND_THOUGHTS.iter().any(|word| next.starts_with(word));
            prose.replace_range(place, "");
        }
        let began_another =
            prose.rsplit_once('{').is_some_and(|(_, rest)| rest.contains(self.tool.arguments[0].name));
        let prose = self.add_lines(&without_wrappers(&prose), cut_off);
        if doubted || cut_off && began_another {
            self.moves.clear();
        }
        prose
    }

    fn add_lines(&mut self, text: &str, cut_off: bool) -> String {
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let offers: Vec<Option<String>> =
            lines.iter().map(|line| self.line_move(line, lines.len() > 1)).collect();
        let found: Vec<String> = offers.iter().flatten().cloned().collect();
        // A move amid prose is an option being weighed, unless it is announced.
        let is_announced = |at: usize| at == 0 || bare_move(lines[at - 1], self.tool).is_empty();
        let opens = offers.iter().position(Option::is_some).is_some_and(is_announced);
        let closes = offers.last().is_some_and(Option::is_some);
        // A cut may have fallen within the last line.
        if if cut_off { opens && !closes } else { opens || closes } {
            // Lines that repeat a move may instead be one move, a card to a line.
            let joined = Some(found.join(" ")).filter(|joined| {
                found.len() > 1
                    && G::parse(&self.seen.view, joined).is_ok_and(|action| self.seen.check(&action).is_ok())
            });
            self.moves.extend(found.into_iter().chain(joined));
        }
        lines
            .iter()
            .zip(offers)
            .filter(|(_, offer)| offer.is_none())
            .map(|(line, _)| *line)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn line_move(&self, line: &str, among_others: bool) -> Option<String> {
        let is_list_number =
            among_others && line.strip_suffix(['.', ')']).is_some_and(|number| number.len() == 1);
        let bare = bare_move(line, self.tool);
        if is_list_number
            || line.contains(['?', '？'])
            || line.contains("~~")
            || NOT_MOVES.contains(&bare.as_str())
        {
            return None;
        }
        let list = loose_json::parse(&bare).filter(Value::is_array);
        let offer =
            list.and_then(|list| G::call_to_text(unwrap(&list, self.tool, 1).first()?)).unwrap_or(bare);
        self.reads(&offer).then_some(offer)
    }

    fn reads(&self, text: &str) -> bool {
        G::parse(&self.seen.view, text).is_ok()
    }
}

pub(crate) fn is_tool(name: &str, tool: &Tool) -> bool {
    let name = fold(name).replace(['_', '-'], "");
    name.is_empty() || name.rsplit('.').next() == Some(&tool.name.replace('_', ""))
}

pub(crate) fn without_wrappers(prose: &str) -> String {
    WRAPPERS.iter().fold(prose.into(), |text, mark| text.replace(mark, "\n"))
}

/// A line without its emphasis, its lead-in and its full stop.
fn bare_move(line: &str, tool: &Tool) -> String {
    let trim = |text: &str| {
        text.trim_matches(|c: char| c.is_whitespace() || "*_`#>:.。!\"'“”()".contains(c)).to_string()
    };
    let strip = |text: String, heads: &[&str]| {
        trim(heads.iter().find_map(|head| text.strip_prefix(head)).unwrap_or(&text))
    };
    [&LEAD_INS[..], &[tool.name], &[tool.arguments[0].name], &["="]]
        .into_iter()
        .fold(trim(&fold(line)), strip)
}

/// Digs calls' fields out of strings and of `{"name", "arguments"}` wrappers. Keys come back in lower case.
fn unwrap(value: &Value, tool: &Tool, depth: u8) -> Vec<Map<String, Value>> {
    let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
    match value {
        Value::String(text) => {
            let parts = || loose_json::objects(text).into_iter().map(|(_, object)| object.into()).collect();
            let values = loose_json::parse(text).map_or_else(parts, |whole| vec![whole]);
            values.iter().flat_map(|value| unwrap(value, tool, depth)).collect()
        }
        Value::Array(_) => vec![Map::from_iter([(tool.arguments[0].name.into(), value.clone())])],
        Value::Object(object) => {
            let mut fields: Map<String, Value> =
                object.iter().map(|(key, value)| (fold(key), value.clone())).collect();
            let named_right =
                fields.get("name").and_then(Value::as_str).is_none_or(|name| is_tool(name, tool));
            if !named_right || object.iter().any(|(key, value)| fields[&fold(key)] != *value) {
                return Vec::new();
            }
            if let Some(inner) = ["arguments", "parameters", "input", "function", tool.name]
                .iter()
                .find_map(|key| fields.get(*key))
            {
                return unwrap(inner, tool, depth);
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
