//! Tool calls that a server has left in the text. Each model family's notation is rewritten as JSON.

use std::sync::LazyLock;

use qipai_parts::Tool;
use regex_lite::{Captures, Regex};
use serde_json::{Map, Value, json};

use super::candidates::is_tool;
use super::loose_json;
use super::pattern::pattern;

/// Each opening of a call may cost a scan to the end of the text, so only this many are tried.
const MAX_OPENINGS: usize = 256;

/// A call's name and a JSON object, as gpt-oss, Mistral, DeepSeek, Kimi, Gemma and Llama 3 write them.
static NAMED_OBJECT: LazyLock<Regex> = LazyLock::new(|| {
    let opening = r"\[TOOL_CALLS\]|<[|｜]tool.call.begin[|｜]>(?:function<[^<>]*>)?|\bcall:|\bto=|<function=|<tool_call>";
    let filler = r"\s|>|<[|｜][^<>]*>|\[ARGS\]|\[CALL_ID\]\w+|```(?:json)?";
    pattern(&format!(r"(?:{opening})(?<name>[\w.-]+)(?::\d+)?(?:{filler})*\{{"))
});
/// The start of an XML call: Qwen's, Anthropic's and its imitators', GLM's, or an element named after the tool.
static XML_CALL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"<function=([\w.-]+)>",
        r#"|<[\w:|｜]*(?:invoke|function|tool|tool_call) name=["']?([\w.-]+)["']?>"#,
        r"|<\w*tool_call>\s*([\w.-]+)",
        r"|<(?<element>\w+)>",
    ))
});
/// The start of one argument, up to its value.
static XML_ARGUMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^\s*(?:<parameter=(\w+)>",
        r#"|<[\w:|｜]*(?:parameter|param|arg) name=["']?(\w+)[^<>]*>"#,
        r"|<\w*arg_key>\s*(\w+)\s*</\w*arg_key>\s*<\w*arg_value>",
        r"|<(\w+)>)",
    ))
});
/// The end of a value: a closing tag, or the next argument, since Qwen sometimes leaves out the closing tag.
static XML_VALUE_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"</[^<>]*>|<parameter="));
static XML_CALL_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*</[^<>]*>"));
/// Llama's and Gemini's Python, as in `[send_cards(cards=["9"])]` and `print(default_api.slide("up"))`.
static PYTHON_CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:print\()?([A-Za-z][\w.]*)\("));
static PYTHON_KEYWORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*(\w+)\s*[=:]"));

/// A call's arguments, and the number of bytes that the call takes up after its opening.
type Call = (Value, usize);

/// Rewrites each call as `{"name", "arguments"}`. The call stays in its place, because the prose around it shows
/// whether the model makes the call or only mentions it.
pub(crate) fn as_json(text: &str, tool: &Tool) -> String {
    // Gemma has tokens of its own for a string's quotes.
    let text = text.replace("<|\"|>", "\"").replace("<escape>", "\"");
    let text = rewrite(&text, &NAMED_OBJECT, |_, rest| named_object(rest, tool));
    let text = rewrite(&text, &XML_CALL, |opening, rest| {
        let is_plain_element = opening.name("element").is_some();
        (!is_plain_element || is_tool(name_in(opening), tool)).then(|| xml_arguments(rest))
    });
    rewrite(&text, &PYTHON_CALL, |opening, rest| {
        if is_tool(name_in(opening), tool) { listed_arguments(rest, ')', tool) } else { None }
    })
}

/// Replaces each match of `opening`, and the arguments that `read` finds after it, with JSON.
fn rewrite(text: &str, opening: &Regex, read: impl Fn(&Captures<'_>, &str) -> Option<Call>) -> String {
    let mut rewritten = String::new();
    let mut from = 0;
    // What a JSON object holds, such as a remark, is not a call.
    let objects = loose_json::objects(text);
    for found in opening.captures_iter(text).take(MAX_OPENINGS) {
        let span = found.get(0).expect("a match has a whole").range();
        if span.start < from || objects.iter().any(|(object, _)| object.contains(&span.start)) {
            continue;
        }
        if let Some((arguments, length)) = read(&found, &text[span.end..]) {
            rewritten += &text[from..span.start];
            rewritten += &json!({"name": name_in(&found), "arguments": arguments}).to_string();
            from = span.end + length;
        }
    }
    rewritten + &text[from..]
}

/// Returns the first group that matched, since each alternative of a pattern has its own group for the name.
fn name_in<'t>(found: &Captures<'t>) -> &'t str {
    found.iter().skip(1).flatten().next().map_or("", |name| name.as_str())
}

/// Reads the arguments of a call whose opening brace comes just before `rest`.
fn named_object(rest: &str, tool: &Tool) -> Option<Call> {
    match loose_json::objects(&format!("{{{rest}")).into_iter().next() {
        Some((span, object)) if span.start == 0 => Some((object.into(), span.end - 1)),
        // Without its special tokens, Gemma's strings have no quotes.
        _ => listed_arguments(rest, '}', tool),
    }
}

/// Reads the arguments of an XML call. One that is not closed is dropped, because a value is never finished by
/// guesswork.
fn xml_arguments(text: &str) -> Call {
    let mut arguments = Map::new();
    let mut rest = text;
    while let Some(argument) = XML_ARGUMENT.captures(rest) {
        let value = &rest[argument[0].len()..];
        let Some(end) = XML_VALUE_END.find(value) else { return (arguments.into(), text.len()) };
        if !add_argument(&mut arguments, name_in(&argument), &value[..end.start()]) {
            // An argument that is given twice is ambiguous, so the call gets no arguments at all.
            return (Value::Null, text.len());
        }
        rest = &value[if end.as_str().starts_with("</") { end.end() } else { end.start() }..];
    }
    // The element may hold one JSON object in place of a tag for each argument.
    if arguments.is_empty()
        && let Some((span, object)) = loose_json::objects(rest).into_iter().next()
        && rest[..span.start].trim().is_empty()
    {
        arguments = object;
        rest = &rest[span.end..];
    }
    let closing = XML_CALL_END.find(rest).map_or(0, |tag| tag.end());
    (arguments.into(), text.len() - rest.len() + closing)
}

/// Reads `a=1, b="x"`, `a:1,b:x` or `1, "x"`, as far as `closing`.
fn listed_arguments(text: &str, closing: char, tool: &Tool) -> Option<Call> {
    let (items, length) = loose_json::items(text, closing)?;
    let mut arguments = Map::new();
    for (position, item) in items.into_iter().filter(|item| !item.trim().is_empty()).enumerate() {
        let (name, value) = match PYTHON_KEYWORD.captures(item) {
            Some(keyword) => (name_in(&keyword), &item[keyword[0].len()..]),
            // An object holds all the arguments. It is passed on as a string, which `find_fields` parses.
            None if item.trim_start().starts_with('{') => return Some((item.into(), length)),
            None => (tool.arguments.get(position)?.name, item),
        };
        if !add_argument(&mut arguments, name, value) {
            return None;
        }
    }
    Some((arguments.into(), length))
}

/// Adds an argument, and returns false if it was given before.
fn add_argument(arguments: &mut Map<String, Value>, name: &str, value: &str) -> bool {
    let value = loose_json::parse(value.trim()).unwrap_or_else(|| value.trim().into());
    arguments.insert(name.into(), value).is_none()
}
