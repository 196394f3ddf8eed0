//! The request body for each API. It holds as few parameters as will do, since each is refused somewhere.

use serde_json::{Map, Value, json};

use crate::{Api, Endpoint, Model, Prompt, Style};

/// Anthropic requires a limit.
const ANTHROPIC_MAX_TOKENS: u32 = 4096;

/// A change that a provider's refusal asked for. It is kept for later requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    MaxCompletionTokens,
    NoTemperature,
    NoThinking,
}

pub(crate) fn body(prompt: &Prompt, model: &Model, endpoint: &Endpoint, quirks: &[Quirk]) -> Value {
    let mut parameters = match endpoint.api {
        Api::OpenAi | Api::DashScope => chat_format(prompt),
        Api::Anthropic => anthropic_format(prompt),
    };
    if let Some(temperature) = model.temperature.filter(|_| !quirks.contains(&Quirk::NoTemperature)) {
        parameters.insert("temperature".into(), temperature.into());
    }
    if let Some(limit) = model.max_tokens.or((endpoint.api == Api::Anthropic).then_some(ANTHROPIC_MAX_TOKENS))
    {
        let name =
            if quirks.contains(&Quirk::MaxCompletionTokens) { "max_completion_tokens" } else { "max_tokens" };
        parameters.insert(name.into(), limit.into());
    }
    if quirks.contains(&Quirk::NoThinking) {
        parameters.insert("enable_thinking".into(), false.into());
    }
    parameters.extend(model.extra.clone());

    let message = |role: &str, text: &str| match endpoint.url.path().contains("multimodal-generation") {
        true => json!({"role": role, "content": [{"text": text}]}),
        false => json!({"role": role, "content": text}),
    };
    let (system, user) = (message("system", &prompt.system), message("user", &prompt.user));
    let mut body = Map::from_iter((!model.model.is_empty()).then(|| ("model".into(), json!(model.model))));
    match endpoint.api {
        Api::OpenAi => body.extend([("messages".into(), json!([system, user]))]),
        Api::Anthropic => {
            body.extend([("system".into(), json!(prompt.system)), ("messages".into(), json!([user]))])
        }
        Api::DashScope => {
            parameters.insert("result_format".into(), "message".into());
            body.insert("input".into(), json!({"messages": [system, user]}));
            parameters = Map::from_iter([("parameters".into(), parameters.into())]);
        }
    }
    body.extend(parameters);
    body.into()
}

fn chat_format(prompt: &Prompt) -> Map<String, Value> {
    let (schema, tool) = (prompt.schema(), prompt.tool.name);
    let (name, value) = match prompt.style {
        Style::Text => return Map::new(),
        Style::Json => ("response_format", json!({"type": "json_object"})),
        Style::Choice => (
            "response_format",
            json!({"type": "json_schema", "json_schema": {"name": "move", "strict": true, "schema": schema}}),
        ),
        Style::Tool => (
            "tools",
            json!([{"type": "function", "function": {"name": tool, "description": prompt.tool_help(), "parameters": schema}}]),
        ),
    };
    Map::from_iter([(name.into(), value)])
}

/// A choice is a forced call of the tool, with the list of moves as its schema.
fn anthropic_format(prompt: &Prompt) -> Map<String, Value> {
    let (mut parameters, name) = (Map::new(), prompt.tool.name);
    if let Some(schema) = prompt.schema() {
        parameters.insert(
            "tools".into(),
            json!([{"name": name, "description": prompt.tool_help(), "input_schema": schema}]),
        );
    }
    if prompt.style == Style::Choice {
        parameters.insert("tool_choice".into(), json!({"type": "tool", "name": name}));
    }
    parameters
}
