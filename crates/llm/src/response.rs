//! Parses each API's response into one kind of [`Reply`]. Every field is optional, because some server leaves each
//! one out.

use std::time::Duration;

use serde_json::Value;

use crate::content::text_of;
use crate::endpoint::Endpoint;
use crate::fault::{Fault, FaultKind};
use crate::note::Usage;
use crate::{stream, tokens};

/// An HTTP response, not yet parsed.
pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) retry_after: Option<Duration>,
    pub(crate) body: String,
}

/// What the model said.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) text: String,
    /// The reasoning that the provider sends apart from the answer. It is never searched for a move.
    pub(crate) reasoning: String,
    /// Each tool's name and arguments.
    pub(crate) calls: Vec<(String, Value)>,
    /// What the provider calls the model that answered, which is often more exact than what was asked for.
    pub(crate) version: String,
    /// The model did not get to finish.
    pub(crate) cut_off: bool,
    /// The model hit its token limit or refused, so an empty reply is its own doing and no reason to resend the
    /// request.
    may_be_empty: bool,
}

impl Reply {
    pub(crate) fn of_text(text: &str) -> Reply {
        Reply { text: text.into(), ..Reply::default() }
    }

    /// Removes secrets. A proxy may echo the key in a reply, and from there it would reach a remark or a record.
    pub(crate) fn redact(&mut self, redact: impl Fn(&str) -> String) {
        self.text = redact(&self.text);
        self.version = redact(&self.version);
        self.reasoning = redact(&self.reasoning);
        for (name, arguments) in &mut self.calls {
            let source = arguments.as_str().map_or_else(|| arguments.to_string(), Into::into);
            *name = redact(name);
            *arguments = redact(&source).into();
        }
    }

    /// The text and the calls, for a person to read.
    pub(crate) fn transcript(&self) -> String {
        let calls = self.calls.iter().map(|(name, arguments)| format!("\n{name}({})", text_of(arguments)));
        self.text.clone() + &calls.collect::<String>()
    }
}

impl Response {
    /// Extracts the reply or the provider's error. It adds the reported tokens to `usage` in either case.
    pub(crate) fn parse(&self, endpoint: &Endpoint, usage: &mut Usage) -> Result<Reply, Fault> {
        let fault = |error: &Value| Fault::classify(self.status, error, self.retry_after, endpoint);
        let text = self.body.trim_start_matches('\u{feff}').trim();
        let succeeded = (200..300).contains(&self.status);
        let body = match serde_json::from_str(text) {
            // Gemini wraps its errors in an array.
            Ok(Value::Array(mut items)) if !items.is_empty() => items.swap_remove(0),
            Ok(body) => body,
            Err(_) if stream::is_stream(text) => match stream::assemble(text) {
                Some(body) => body,
                None if succeeded => return Err(Fault::new(FaultKind::Dropped, "")),
                None => return Err(fault(&Value::Null)),
            },
            Err(_) if !succeeded => {
                return Err(fault(&if text.starts_with('<') { Value::Null } else { text.into() }));
            }
            Err(_) if text.is_empty() => return Err(Fault::new(FaultKind::Empty, "")),
            Err(_) if text.starts_with(['{', '[']) => return Err(Fault::new(FaultKind::Dropped, "")),
            Err(_) => return Err(Fault::new(FaultKind::WebPage, "")),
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
            anthropic_reply(&body)
        } else if body["output"].is_array() {
            responses_reply(&body)
        } else {
            chat_reply(output, choice)
        };
        let empty = reply.text.trim().is_empty() && reply.calls.is_empty() && !reply.may_be_empty;
        // DashScope puts an error's fields at the top level.
        if !succeeded || empty && (body["code"].is_number() || !text_of(&body["code"]).is_empty()) {
            return Err(fault(&body));
        }
        if empty {
            Err(Fault::new(FaultKind::Empty, ""))
        } else {
            Ok(Reply { version: text_of(&body["model"]), ..reply })
        }
    }
}

fn chat_reply(output: &Value, choice: &Value) -> Reply {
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
        ..finished_by(
            &[&choice["finish_reason"], &output["finish_reason"]].map(text_of).concat(),
            !text_of(&message["refusal"]).is_empty(),
        )
    }
}

fn anthropic_reply(body: &Value) -> Reply {
    let blocks = || body["content"].as_array().into_iter().flatten();
    let calls = blocks().filter(|block| block["type"] == "tool_use");
    Reply {
        text: text_of(&body["content"]),
        reasoning: blocks().filter_map(|block| block["thinking"].as_str()).collect(),
        calls: calls.map(|call| (text_of(&call["name"]), call["input"].clone())).collect(),
        ..finished_by(&text_of(&body["stop_reason"]), false)
    }
}

fn responses_reply(body: &Value) -> Reply {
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
    let finished_by = finished_by(&text_of(&body["incomplete_details"]["reason"]), refused);
    Reply {
        text: answers.map(|item| text_of(&item["content"])).collect::<Vec<_>>().join("\n"),
        reasoning: thoughts.filter_map(|part| part["text"].as_str()).collect(),
        calls: items("function_call")
            .map(|call| (text_of(&call["name"]), call["arguments"].clone()))
            .collect(),
        cut_off: finished_by.cut_off || body["status"].as_str().is_some_and(|status| status != "completed"),
        ..finished_by
    }
}

/// Makes an empty reply with the flags that a finish reason implies. Providers have many names for those reasons.
fn finished_by(reason: &str, refused: bool) -> Reply {
    let reason = reason.to_lowercase();
    let names = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    let hit_limit = names(&["length", "max_tokens", "max_output_tokens", "window"]);
    let stopped = names(&["filter", "error", "resource", "abort", "safety", "sensitive"]);
    Reply {
        cut_off: hit_limit || stopped,
        may_be_empty: hit_limit || refused || reason == "refusal",
        ..Reply::default()
    }
}
