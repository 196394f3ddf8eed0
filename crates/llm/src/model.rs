//! One model, as the settings file describes it.

use std::collections::{BTreeMap, BTreeSet};

use qipai_engine::{Message, message};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::endpoint::{Api, Endpoint};
use crate::headers::Headers;
use crate::key::Key;
use crate::template::Template;

const PROXY_SCHEMES: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];

/// How a model is asked to answer. A readable answer counts even if it comes in another style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The model calls a tool.
    #[default]
    Tool,
    /// The model writes a JSON object.
    Json,
    /// The model writes its move on the first line.
    Text,
    /// A JSON schema constrains the model to a shuffled list of the legal moves.
    #[serde(alias = "json_schema")]
    Choice,
}

/// A part of the prompt that helps a model, and that can be hidden from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Legal,
    Tips,
    History,
    /// See [`Aids::hints`](qipai_parts::Aids::hints).
    Hints,
}

/// One `[models.NAME]` table of the settings.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Model {
    pub url: String,
    /// The provider's name for the model. Some local servers need none.
    pub model: String,
    pub api: Option<Api>,
    pub key: Key,
    /// An environment variable that holds the key.
    pub key_env: Option<String>,
    /// Whether `key` came from a variable, and not from a file.
    #[serde(skip)]
    pub key_is_from_environment: bool,
    /// These go with every request, in place of any header of the same name.
    pub headers: Headers,
    /// An HTTP or SOCKS proxy for this model alone. Its address may hold a password.
    pub proxy: Key,
    /// Whether to ask for a stream even from a model that answers without one.
    pub stream: bool,
    pub style: Style,
    pub temperature: Option<f64>,
    pub max_tokens: Option<u32>,
    /// The seconds allowed for one move, with all its retries and corrections.
    pub deadline: f64,
    /// How many times the model is asked again after an illegal or unreadable reply.
    pub corrections: u8,
    /// The most requests that a match sends to this model's server at once.
    pub concurrency: Option<u16>,
    /// Both prices are for a million tokens, in whatever currency the user keeps to.
    pub input_price: Option<f64>,
    pub output_price: Option<f64>,
    /// Replacements for the games' own tips, by game.
    pub tips: BTreeMap<String, String>,
    pub template: Option<Template>,
    pub hide: BTreeSet<Aid>,
    /// Further request parameters, sent as they are.
    pub extra: Map<String, Value>,
}

impl Default for Model {
    fn default() -> Model {
        Model {
            url: String::new(),
            model: String::new(),
            api: None,
            key: Key::default(),
            key_env: None,
            key_is_from_environment: false,
            headers: Headers::default(),
            proxy: Key::default(),
            stream: false,
            style: Style::Tool,
            temperature: None,
            max_tokens: None,
            deadline: 60.0,
            corrections: 2,
            concurrency: None,
            input_price: None,
            output_price: None,
            tips: BTreeMap::new(),
            template: None,
            hide: BTreeSet::new(),
            extra: Map::new(),
        }
    }
}

impl Model {
    pub fn endpoint(&self) -> Result<Endpoint, Message> {
        Endpoint::new(&self.url, self.api)
    }

    /// Validates the headers and the proxy, without connecting.
    pub fn check_connection(&self) -> Result<(), Message> {
        self.headers.to_map()?;
        self.proxy_url().map(drop)
    }

    pub(crate) fn proxy_url(&self) -> Result<Option<Url>, Message> {
        if self.proxy.is_empty() {
            return Ok(None);
        }
        match Url::parse(self.proxy.reveal()) {
            Ok(url) if PROXY_SCHEMES.contains(&url.scheme()) && url.has_host() => Ok(Some(url)),
            _ => Err(bad_proxy()),
        }
    }

    pub fn check_limits(&self) -> Result<(), Message> {
        let limits = [
            ("temperature", self.temperature, 0.0, 2.0),
            ("max_tokens", self.max_tokens.map(f64::from), 1.0, 1_000_000.0),
            ("deadline", Some(self.deadline), 0.1, 3600.0),
            ("corrections", Some(self.corrections.into()), 0.0, 10.0),
            ("concurrency", self.concurrency.map(f64::from), 1.0, 1024.0),
            ("input_price", self.input_price, 0.0, 1_000_000.0),
            ("output_price", self.output_price, 0.0, 1_000_000.0),
        ];
        for (name, value, min, max) in limits {
            if value.is_some_and(|value| !(min..=max).contains(&value)) {
                return Err(message!(
                    "`{name}` must be from {min} to {max}",
                    "`{name}` 必须在 {min} 到 {max} 之间"
                ));
            }
        }
        if self.style == Style::Choice && self.hide.contains(&Aid::Legal) {
            return Err(message!(
                "the style `choice` lists the legal moves, so it cannot hide them; use another style",
                "`choice` 方式会列出合法选项，因此无法隐藏它们；请换一种方式"
            ));
        }
        if !self.key.reveal().bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(message!(
                "the key holds a space or a character that no key has",
                "密钥里含有空格或不该有的字符"
            ));
        }
        Ok(())
    }
}

pub(crate) fn bad_proxy() -> Message {
    message!(
        "`proxy` must be an address such as socks5h://127.0.0.1:1080 or http://127.0.0.1:7890",
        "`proxy` 应为 socks5h://127.0.0.1:1080 或 http://127.0.0.1:7890 这样的地址"
    )
}
