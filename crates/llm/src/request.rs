//! The request body for each API. It holds as few parameters as will do, since each is refused somewhere.

use serde_json::{Map, Value, json};

use crate::dialect::{Dialect, Quirk};
use crate::endpoint::Api;
use crate::model::{Model, Style};
use crate::prompt::ChatPrompt;

/// Builds every field of a request except its model and its messages.
pub(crate) fn parameters(prompt: &ChatPrompt, model: &Model, dialect: &Dialect) -> Map<String, Value> {
    let api = dialect.endpoint.api;
    let mut parameters = answer_format(prompt, dialect);
    let mut set = |name: &str, value: Value| parameters.insert(name.into(), value);
    if let Some(temperature) = model.temperature {
        set("temperature", temperature.into());
    }
    if let Some(limit) = dialect.max_tokens {
        let name = match api {
            Api::Responses => "max_output_tokens",
            _ if dialect.has(Quirk::MaxCompletionTokens) => "max_completion_tokens",
            _ => "max_tokens",
        };
        set(name, limit.into());
    }
    if dialect.has(Quirk::NoThinking) {
        set("enable_thinking", false.into());
    }
    match api {
        // Without this a stream reports no tokens.
        Api::OpenAi if dialect.stream => set("stream_options", json!({"include_usage": true})),
        Api::DashScope if dialect.stream => set("incremental_output", true.into()),
        // Chat completions keeps no copy of a request by default, but this API does.
        Api::Responses => set("store", false.into()),
        _ => None,
    };
    for (name, value) in model.extra.iter().filter(|(name, _)| *name != "stream") {
        match (api, name.as_str()) {
            (Api::Responses, "reasoning_effort") => set("reasoning", json!({"effort": value})),
            _ => set(name, value.clone()),
        };
    }
    parameters.retain(|name, _| dialect.sends(name));
    parameters
}

pub(crate) fn body(prompt: &ChatPrompt, model: &Model, dialect: &Dialect) -> Value {
    let endpoint = &dialect.endpoint;
    let message = |role: &str, text: &str| {
        let content = if endpoint.is_multimodal() { json!([{"text": text}]) } else { json!(text) };
        json!({"role": role, "content": content})
    };
    let mut body = Map::new();
    if !model.model.is_empty() {
        body.insert("model".into(), json!(model.model));
    }
    let messages = if prompt.system.is_empty() {
        json!([message("user", &prompt.user)])
    } else if dialect.has(Quirk::NoSystemRole) {
        json!([message("user", &format!("{}\n\n{}", prompt.system, prompt.user))])
    } else if endpoint.api == Api::Anthropic {
        body.insert("system".into(), json!(prompt.system));
        json!([message("user", &prompt.user)])
    } else {
        json!([message("system", &prompt.system), message("user", &prompt.user)])
    };
    let mut parameters = parameters(prompt, model, dialect);
    if endpoint.api == Api::DashScope {
        // DashScope has no `stream` parameter. The transport asks for a stream by a header.
        parameters.insert("result_format".into(), "message".into());
        body.insert("input".into(), json!({"messages": messages}));
        body.insert("parameters".into(), parameters.into());
        return body.into();
    }
    body.insert(if endpoint.api == Api::Responses { "input" } else { "messages" }.into(), messages);
    body.extend(parameters);
    if dialect.stream {
        body.insert("stream".into(), true.into());
    }
    body.into()
}

/// The parameters that ask for the prompt's style of answer.
fn answer_format(prompt: &ChatPrompt, dialect: &Dialect) -> Map<String, Value> {
    let api = dialect.endpoint.api;
    let name = prompt.tool.name;
    let help = prompt.tool_help();
    let schema = prompt.schema();
    let parameters = match (prompt.style, api) {
        // A server that refused tools is asked for JSON in words alone.
        _ if !dialect.sends("tools") => vec![],
        (Style::Text, _) | (Style::Json, Api::Anthropic) => vec![],
        (style, Api::Anthropic) => {
            let tool = json!({"name": name, "description": help, "input_schema": schema});
            let mut parameters = vec![("tools", json!([tool]))];
            if style == Style::Choice {
                // A choice is a forced call of the tool, with the list of moves as its schema.
                parameters.push(("tool_choice", json!({"type": "tool", "name": name})));
            }
            parameters
        }
        (Style::Tool, Api::Responses) => {
            let tool = json!({"type": "function", "name": name, "description": help, "parameters": schema, "strict": false});
            vec![("tools", json!([tool]))]
        }
        (Style::Tool, _) => vec![("tools", json!([prompt.chat_tool()]))],
        (Style::Choice, Api::Responses) if !dialect.has(Quirk::NoSchema) => {
            let format = json!({"type": "json_schema", "name": "move", "strict": true, "schema": schema});
            vec![("text", json!({"format": format}))]
        }
        (Style::Choice, _) if !dialect.has(Quirk::NoSchema) => {
            let format = json!({"name": "move", "strict": true, "schema": schema});
            vec![("response_format", json!({"type": "json_schema", "json_schema": format}))]
        }
        (_, Api::Responses) => vec![("text", json!({"format": {"type": "json_object"}}))],
        _ => vec![("response_format", json!({"type": "json_object"}))],
    };
    parameters.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
