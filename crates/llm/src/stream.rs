//! Joins a stream of server-sent events into the body that the same API sends without a stream.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::content::text_of;

pub(crate) fn is_stream(body: &str) -> bool {
    ["data:", "event:", "id:", "retry:", ":"].iter().any(|field| body.starts_with(field))
}

/// Joins the events. Returns `None` if the stream broke off, since a truncated `K K K K` would read as another move.
pub(crate) fn assemble(stream: &str) -> Option<Value> {
    let mut reply = PartialReply::default();
    for data in stream.lines().filter_map(|line| line.strip_prefix("data:")).map(str::trim) {
        match data {
            "" => continue,
            "[DONE]" => return Some(reply.into_body()),
            _ => {}
        }
        let mut event: Value = serde_json::from_str(data).ok().filter(Value::is_object)?;
        if let Some(model) =
            event["model"].as_str().or(event["message"]["model"].as_str()).filter(|name| !name.is_empty())
        {
            reply.model = model.into();
        }
        match event["type"].as_str().unwrap_or_default() {
            // The Responses API ends with the whole response, though some gateways leave its output out.
            "response.completed" | "response.incomplete" | "response.failed" => {
                let mut response = event["response"].take();
                if response.is_object() && response["output"].as_array().is_none_or(Vec::is_empty) {
                    response["output"] = reply.items.into();
                }
                return Some(response);
            }
            "response.output_item.done" => reply.items.push(event["item"].take()),
            _ if event["error"].is_object() || event["choices"][0]["error"].is_object() => {
                return Some(event);
            }
            _ if event["error"].is_string() => return Some(event),
            // DashScope and the Responses API put an error's fields at the top level.
            _ if event["message"].is_string() && !event["message"].as_str()?.is_empty() => {
                return Some(json!({"error": event}));
            }
            "message_start" | "message_delta" | "content_block_start" | "content_block_delta" => {
                reply.add_anthropic(&event);
            }
            _ => reply.add_chat(&event),
        }
    }
    (!reply.finish_reason.is_empty()).then(|| reply.into_body())
}

/// The parts of a reply that have arrived so far.
#[derive(Default)]
struct PartialReply {
    text: String,
    reasoning: String,
    refusal: String,
    model: String,
    /// Each call's name and arguments, by its index.
    calls: BTreeMap<u64, (String, String)>,
    /// The Responses API's finished items.
    items: Vec<Value>,
    finish_reason: String,
    usage: serde_json::Map<String, Value>,
}

impl PartialReply {
    /// Adds a chunk of chat completions, or of DashScope's incremental output.
    fn add_chat(&mut self, event: &Value) {
        let output = event.get("output").unwrap_or(event);
        let choice = &output["choices"][0];
        let delta = choice.get("delta").unwrap_or(&choice["message"]);
        self.text += &text_of(&delta["content"]);
        self.reasoning +=
            delta["reasoning_content"].as_str().or(delta["reasoning"].as_str()).unwrap_or_default();
        self.refusal += &text_of(&delta["refusal"]);
        for (position, call) in (0..).zip(delta["tool_calls"].as_array().into_iter().flatten()) {
            let function = &call["function"];
            self.add_to_call(
                call["index"].as_u64().unwrap_or(position),
                &function["name"],
                &function["arguments"],
            );
        }
        self.add_ending(&choice["finish_reason"], &event["usage"]);
    }

    fn add_anthropic(&mut self, event: &Value) {
        let block = &event["content_block"];
        let delta = &event["delta"];
        self.text += &text_of(&block["text"]);
        self.text += &text_of(&delta["text"]);
        self.reasoning += &text_of(&delta["thinking"]);
        if block["type"] == "tool_use" || delta["partial_json"].is_string() {
            self.add_to_call(event["index"].as_u64().unwrap_or(0), &block["name"], &delta["partial_json"]);
        }
        self.add_ending(&delta["stop_reason"], event.get("usage").unwrap_or(&event["message"]["usage"]));
    }

    fn add_to_call(&mut self, index: u64, name: &Value, arguments: &Value) {
        let (call_name, call_arguments) = self.calls.entry(index).or_default();
        if call_name.is_empty() {
            *call_name = text_of(name);
        }
        *call_arguments += &if arguments.is_object() { arguments.to_string() } else { text_of(arguments) };
    }

    /// Notes the finish reason and the usage. Token counts are running totals, so later ones replace earlier ones.
    fn add_ending(&mut self, reason: &Value, usage: &Value) {
        // Until the end DashScope gives the reason as the word "null".
        if let Some(reason) = reason.as_str().filter(|reason| !["", "null"].contains(reason)) {
            self.finish_reason = reason.into();
        }
        let counts =
            usage.as_object().into_iter().flatten().filter(|(_, count)| !count.is_null() && **count != 0);
        self.usage.extend(counts.map(|(name, count)| (name.clone(), count.clone())));
    }

    fn into_body(self) -> Value {
        let calls =
            self.calls.into_values().map(|(name, arguments)| json!({"name": name, "arguments": arguments}));
        let reply = json!({
            "content": self.text,
            "reasoning": self.reasoning,
            "refusal": self.refusal,
            "tool_calls": calls.collect::<Vec<_>>(),
        });
        json!({"model": self.model, "choices": [{"message": reply, "finish_reason": self.finish_reason}], "usage": self.usage})
    }
}
