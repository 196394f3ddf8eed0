//! Opens each API's envelope. Every field is optional, because some server leaves each one out.

use std::time::Duration;

use qipai_engine::Usage;
use serde_json::Value;

use crate::fault::{Fault, Trouble};
use crate::{Endpoint, stream, tokens};

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) retry_after: Option<Duration>,
    pub(crate) body: String,
}

/// What the model said.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) text: String,
    /// What the provider sends apart from the answer. It is never read for a move.
    pub(crate) reasoning: String,
    /// Each tool's name and arguments.
    pub(crate) calls: Vec<(String, Value)>,
    /// The model did not get to finish.
    pub(crate) cut_off: bool,
    /// It has no words because it ran out of room or refused, which asking again unchanged will not mend.
    explained: bool,
}

impl Reply {
    /// A proxy may put the key into a reply, and from there it would reach a remark or a reason.
    pub(crate) fn scrub(&mut self, scrub: impl Fn(&str) -> String) {
        (self.text, self.reasoning) = (scrub(&self.text), scrub(&self.reasoning));
        for (name, arguments) in &mut self.calls {
            let source = arguments.as_str().map_or_else(|| arguments.to_string(), Into::into);
            (*name, *arguments) = (scrub(name), scrub(&source).into());
        }
    }

    /// The text and the calls, for a person to read.
    pub(crate) fn transcript(&self) -> String {
        let calls = self.calls.iter().map(|(name, arguments)| format!("\n{name}({})", text_of(arguments)));
        self.text.clone() + &calls.collect::<String>()
    }
}

impl Response {
    /// Adds the reported tokens to `usage`, even when the reply is of no use.
    pub(crate) fn open(&self, endpoint: &Endpoint, usage: &mut Usage) -> Result<Reply, Fault> {
        let fault = |error: &Value| Fault::of(self.status, error, self.retry_after, endpoint);
        let text = self.body.trim_start_matches('\u{feff}').trim();
        let succeeded = (200..300).contains(&self.status);
        let body = match serde_json::from_str(text) {
            // Gemini wraps its errors in an array.
            Ok(Value::Array(mut items)) if !items.is_empty() => items.swap_remove(0),
            Ok(body) => body,
            Err(_) if stream::is_stream(text) => match stream::assemble(text) {
                Some(body) => body,
                None if succeeded => return Err(Fault::new(Trouble::Dropped, "")),
                None => return Err(fault(&Value::Null)),
            },
            Err(_) if !succeeded => {
                return Err(fault(&if text.starts_with('<') { Value::Null } else { text.into() }));
            }
            Err(_) if text.is_empty() => return Err(Fault::new(Trouble::Empty, "")),
            Err(_) if text.starts_with(['{', '[']) => return Err(Fault::new(Trouble::Dropped, "")),
            Err(_) => return Err(Fault::new(Trouble::WebPage, "")),
        };
        *usage += tokens::reported(&body["usage"]);

        let output = body.get("output").filter(|output| output.is_object()).unwrap_or(&body);
        let choice = &output["choices"][0];
        let is_error = |error: &&Value| {
            error.as_object().is_some_and(|fields| !fields.is_empty()) || !text_of(error).is_empty()
        };
        if let Some(error) = [&body["error"], &choice["error"]].into_iter().find(is_error) {
            return Err(fault(error));
        }
        let reply = if body["content"].is_array() {
            anthropic(&body)
        } else if body["output"].is_array() {
            responses(&body)
        } else {
            chat(output, choice)
        };
        let empty = reply.text.trim().is_empty() && reply.calls.is_empty() && !reply.explained;
        // DashScope's errors are flat.
        if !succeeded || empty && (body["code"].is_number() || !text_of(&body["code"]).is_empty()) {
            return Err(fault(&body));
        }
        if empty { Err(Fault::new(Trouble::Empty, "")) } else { Ok(reply) }
    }
}

fn chat(output: &Value, choice: &Value) -> Reply {
    let message = &choice["message"];
    let calls = message["tool_calls"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|call| call.get("function").unwrap_or(call));
    let calls = calls.chain(message.get("function_call").filter(|call| call.is_object()));
    Reply {
        text: [&message["content"], &choice["text"], &output["text"]].map(text_of).concat(),
        reasoning: [&message["reasoning_content"], &message["reasoning"]]
            .map(text_of)
            .into_iter()
            .max()
            .unwrap_or_default(),
        calls: calls.map(|call| (text_of(&call["name"]), call["arguments"].clone())).collect(),
        ..ending(
            &[&choice["finish_reason"], &output["finish_reason"]].map(text_of).concat(),
            !text_of(&message["refusal"]).is_empty(),
        )
    }
}

fn anthropic(body: &Value) -> Reply {
    let blocks = || body["content"].as_array().into_iter().flatten();
    let calls = blocks().filter(|block| block["type"] == "tool_use");
    Reply {
        text: text_of(&body["content"]),
        reasoning: blocks().filter_map(|block| block["thinking"].as_str()).collect(),
        calls: calls.map(|call| (text_of(&call["name"]), call["input"].clone())).collect(),
        ..ending(&text_of(&body["stop_reason"]), false)
    }
}

fn responses(body: &Value) -> Reply {
    let items = |kind: &'static str| {
        body["output"].as_array().into_iter().flatten().filter(move |item| item["type"] == kind)
    };
    fn parts<'a>(item: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> {
        item[field].as_array().into_iter().flatten()
    }
    // Commentary is what a model says on the way to its answer.
    let answers = items("message").filter(|item| item["phase"] != "commentary");
    let thoughts = items("reasoning").flat_map(|item| parts(item, "summary").chain(parts(item, "content")));
    let refused =
        items("message").flat_map(|item| parts(item, "content")).any(|part| part["type"] == "refusal");
    let ending = ending(&text_of(&body["incomplete_details"]["reason"]), refused);
    Reply {
        text: answers.map(|item| text_of(&item["content"])).collect::<Vec<_>>().join("\n"),
        reasoning: thoughts.filter_map(|part| part["text"].as_str()).collect(),
        calls: items("function_call")
            .map(|call| (text_of(&call["name"]), call["arguments"].clone()))
            .collect(),
        cut_off: ending.cut_off || body["status"].as_str().is_some_and(|status| status != "completed"),
        ..ending
    }
}

/// Providers have many names for a reply that was stopped.
fn ending(reason: &str, refused: bool) -> Reply {
    let reason = reason.to_lowercase();
    let names = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    let out_of_room = names(&["length", "max_tokens", "max_output_tokens", "window"]);
    let stopped = names(&["filter", "error", "resource", "abort", "safety", "sensitive"]);
    Reply {
        cut_off: out_of_room || stopped,
        explained: out_of_room || refused || reason == "refusal",
        ..Reply::default()
    }
}

/// A string, or the text among a list of parts.
pub(crate) fn text_of(content: &Value) -> String {
    match content {
        Value::String(text) => text.clone(),
        Value::Array(parts) => {
            let said = parts.iter().filter(|part| {
                let is_text =
                    part["type"].is_null() || part["type"] == "text" || part["type"] == "output_text";
                // Gemini marks a part of its reasoning so.
                is_text && part["thought"] != true
            });
            said.filter_map(|part| part["text"].as_str().or(part.as_str())).collect()
        }
        _ => String::new(),
    }
}
