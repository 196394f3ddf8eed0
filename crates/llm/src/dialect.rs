//! What one endpoint accepts, as learnt from its refusals.
//!
//! Providers share no code for a refused parameter, so a refusal is matched against what the request held. Each
//! change gives something up for good, and so the changes come to an end.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::endpoint::{Api, Endpoint};
use crate::fault::{Fault, FaultKind};
use crate::model::Model;

/// Anthropic requires a limit, and thinking counts against it.
const ANTHROPIC_MAX_TOKENS: u32 = 16_000;
/// Every Anthropic model allows this many.
const ANTHROPIC_SAFE_MAX_TOKENS: u32 = 4096;
/// A smaller number in a refusal is not taken for a limit on the reply's length.
const MIN_TOKEN_LIMIT: u32 = 256;
const LIMIT_NAMES: [&str; 3] = ["max_tokens", "max_completion_tokens", "max_output_tokens"];
/// Words by which a message shows that it is about what the server supports.
const REFUSAL_WORDS: [&str; 10] = [
    "support",
    "unknown",
    "unrecognized",
    "unexpected",
    "not permitted",
    "not allowed",
    "not enabled",
    "requires",
    "deprecated",
    "不支持",
];

/// The form of request that an endpoint is believed to accept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dialect {
    /// The path may change, but the server is always the one that the settings name.
    pub(crate) endpoint: Endpoint,
    pub(crate) stream: bool,
    pub(crate) max_tokens: Option<u32>,
    quirks: BTreeSet<Quirk>,
    /// Parameters that are no longer sent.
    dropped: BTreeSet<String>,
}

/// A way in which an endpoint departs from its API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Quirk {
    /// It wants `max_completion_tokens` in place of `max_tokens`.
    MaxCompletionTokens,
    /// It takes no JSON schema, so plain JSON mode is used.
    NoSchema,
    /// It takes no system message, so that text joins the user's.
    NoSystemRole,
    /// It needs `enable_thinking` set to false.
    NoThinking,
    /// Streaming has been switched once. This keeps it from being switched back and forth.
    StreamSwitched,
    /// The other path has been tried, and is not tried again.
    PathSwitched,
}

impl Dialect {
    pub(crate) fn new(model: &Model, endpoint: &Endpoint) -> Dialect {
        Dialect {
            endpoint: endpoint.clone(),
            stream: model.stream || model.extra.get("stream") == Some(&Value::Bool(true)),
            max_tokens: model.max_tokens.or((endpoint.api == Api::Anthropic).then_some(ANTHROPIC_MAX_TOKENS)),
            quirks: BTreeSet::new(),
            dropped: BTreeSet::new(),
        }
    }

    pub(crate) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    pub(crate) fn sends(&self, parameter: &str) -> bool {
        !self.dropped.contains(parameter)
    }

    /// Describes how this differs from `first`, such as `-temperature` for a parameter that was dropped.
    pub(crate) fn changes(&self, first: &Dialect) -> Vec<String> {
        let mut changes = Vec::new();
        if self.endpoint != first.endpoint {
            changes.push(self.endpoint.to_string());
        }
        if self.stream != first.stream {
            changes.push(format!("stream={}", self.stream));
        }
        if self.max_tokens != first.max_tokens {
            changes.push(self.max_tokens.map_or("-max_tokens".into(), |limit| format!("max_tokens={limit}")));
        }
        let quirks = self.quirks.iter().filter_map(|quirk| match quirk {
            Quirk::MaxCompletionTokens => Some("+max_completion_tokens"),
            Quirk::NoSchema => Some("-json_schema"),
            Quirk::NoSystemRole => Some("-system"),
            Quirk::NoThinking => Some("enable_thinking=false"),
            Quirk::StreamSwitched | Quirk::PathSwitched => None,
        });
        changes.extend(quirks.map(String::from));
        changes.extend(self.dropped.iter().map(|name| format!("-{name}")));
        changes
    }

    /// Returns the next dialect to try, if the fault is a refusal that some change may satisfy. `sent` holds the
    /// refused request's parameters.
    pub(crate) fn adapted(
        &self,
        fault: &Fault,
        sent: &Map<String, Value>,
        configured: &Endpoint,
    ) -> Option<Dialect> {
        let refusal = Refusal { text: fault.detail.to_lowercase(), param: &fault.param };
        let mut next = self.clone();
        let changed = match fault.kind {
            // A gateway may pass on the advice to use an API that it lacks itself.
            FaultKind::NotFound | FaultKind::WebPage if self.endpoint != *configured => {
                next.endpoint = configured.clone();
                true
            }
            FaultKind::BadRequest => next.switch_path(&refusal) || next.change_parameter(&refusal, sent),
            // OpenRouter refuses a parameter with 404, and llama.cpp with 500.
            FaultKind::NotFound | FaultKind::Overloaded => {
                next.switch_path(&refusal)
                    || refusal.says(&["support", "requires"]) && next.change_parameter(&refusal, sent)
            }
            _ => false,
        };
        changed.then_some(next)
    }

    /// Moves to the server's other API path if the refusal suggests it, and says whether it did.
    fn switch_path(&mut self, refusal: &Refusal<'_>) -> bool {
        let is_asked = match self.endpoint.api {
            Api::OpenAi => {
                refusal.says(&["/responses", "responses api", "responses endpoint", "not a chat model"])
            }
            Api::DashScope => refusal.says(&["url error"]),
            Api::Responses | Api::Anthropic => false,
        };
        match self.endpoint.sibling() {
            Some(sibling) if is_asked && self.quirks.insert(Quirk::PathSwitched) => {
                self.endpoint = sibling;
                true
            }
            _ => false,
        }
    }

    /// Makes one change to the parameters, and says whether it found one. The mildest change comes first, since a
    /// message often also names the parameter that the refused one clashes with.
    fn change_parameter(&mut self, refusal: &Refusal<'_>, sent: &Map<String, Value>) -> bool {
        let mut drop_if = |name: &str, signs: &[&str]| {
            let is_refused = refusal.names(name) || refusal.says(signs);
            sent.contains_key(name) && is_refused && self.dropped.insert(name.into())
        };
        if drop_if("stream_options", &["include_usage"])
            || drop_if("temperature", &["temperature"])
            || drop_if("tool_choice", &["tool choice", "forc"])
        {
            return true;
        }
        let is_about_tools = refusal.says(&["tool", "function", "工具"]) && sent.contains_key("tools");
        let is_about_stream = refusal.names_word(&["stream", "streaming", "sse"]) || refusal.says(&["流式"]);
        if is_about_stream && !is_about_tools && self.quirks.insert(Quirk::StreamSwitched) {
            self.stream = !self.stream;
            return true;
        }
        if LIMIT_NAMES.iter().any(|name| refusal.names(name)) && self.change_limit(refusal) {
            return true;
        }
        let format = ["response_format", "text"].into_iter().find(|name| sent.contains_key(*name));
        if let Some(format) = format
            && (refusal.says(&["response_format", "response format", "text.format", "structured output"])
                || refusal.says(&["schema", "json mode", "json_object", "grammar"])
                || refusal.names(format))
        {
            let has_schema = sent[format].to_string().contains("json_schema");
            return has_schema && self.quirks.insert(Quirk::NoSchema) || self.dropped.insert(format.into());
        }
        if is_about_tools {
            self.dropped.insert("tool_choice".into());
            return self.dropped.insert("tools".into());
        }
        if refusal.names("enable_thinking")
            && !sent.contains_key("enable_thinking")
            && self.sends("enable_thinking")
        {
            return self.quirks.insert(Quirk::NoThinking);
        }
        // Leaving out what a refusal asked for would only repeat an earlier request.
        let was_asked_for = |name: &str| name == "enable_thinking" && self.has(Quirk::NoThinking);
        if let Some(name) = sent.keys().find(|name| refusal.names(name) && !was_asked_for(name)) {
            return self.dropped.insert(name.clone());
        }
        let is_about_system =
            refusal.says(&["system role", "system message", "'system'", "developer instruction"])
                || refusal.says(&["system prompt", "roles must alternate"]);
        is_about_system && self.quirks.insert(Quirk::NoSystemRole)
    }

    /// Lowers the limit to one that the message gives, or else renames it, or else leaves it out.
    fn change_limit(&mut self, refusal: &Refusal<'_>) -> bool {
        let Some(limit) = self.max_tokens else { return false };
        let numbers = refusal.text.split_once(": ").map_or("", |(_status, words)| words);
        let numbers = numbers.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        let allowed = numbers.filter(|number| (MIN_TOKEN_LIMIT..limit).contains(number)).max();
        match self.endpoint.api {
            _ if allowed.is_some() => self.max_tokens = allowed,
            Api::OpenAi if self.quirks.insert(Quirk::MaxCompletionTokens) => {}
            Api::Anthropic if limit > ANTHROPIC_SAFE_MAX_TOKENS => {
                self.max_tokens = Some(ANTHROPIC_SAFE_MAX_TOKENS)
            }
            Api::Anthropic => return false,
            _ => self.max_tokens = None,
        }
        true
    }
}

/// A provider's error, as evidence of what it refused.
struct Refusal<'a> {
    /// The message, in lower case.
    text: String,
    /// The parameter that the error names in a field of its own.
    param: &'a str,
}

impl Refusal<'_> {
    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.text.contains(phrase))
    }

    fn names_word(&self, words: &[&str]) -> bool {
        let mut own_words = self.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        words.contains(&self.param) || own_words.any(|word| words.contains(&word))
    }

    /// Whether the refusal blames `parameter`. A name that is also a plain word, such as `provider`, counts only where
    /// the message treats it as a name.
    fn names(&self, parameter: &str) -> bool {
        let name = parameter.to_lowercase();
        let is_quoted = ['\'', '"', '`'].iter().any(|quote| self.text.contains(&format!("{quote}{name}")));
        let is_listed = [format!(": {name}"), format!("parameter {name}"), format!("{name} is not")]
            .iter()
            .any(|phrase| self.text.split_once(": ").is_some_and(|(_status, words)| words.contains(phrase)));
        self.param.split(['.', '[']).next() == Some(parameter)
            || self.names_word(&[&name])
                && (name.contains('_') || is_quoted || is_listed && self.says(&REFUSAL_WORDS))
    }
}
