//! What a plan records of each player.

use qipai_catalog::{Entrant, Identity, TRAINED};
use qipai_engine::Game;
use qipai_llm::{Client, Usage};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::digest;

/// A player as the plan records it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contestant {
    pub name: String,
    /// The player as the command line asks for it, such as `llm:a`, if the user has given it another name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The settings that change how a model plays. Never its key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<Map<String, Value>>,
    /// All else that decides its moves. It is `None` if the match has no folder, or the folder's release did not record
    /// it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<Identity>,
    /// The price changes no result, so a later run may correct it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    /// A model's system message and user message in a sample position, for readers of the report.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt: Option<[String; 2]>,
}

/// A model's prices for a million tokens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub input: f64,
    pub output: f64,
}

impl Price {
    pub fn of(self, usage: Usage) -> f64 {
        (self.input * usage.input_tokens as f64 + self.output * usage.output_tokens as f64) / 1e6
    }
}

impl Contestant {
    pub fn new<G: Game>(name: &str, entrant: &Entrant) -> Contestant {
        let plain = |name: &str| Contestant { name: name.into(), ..Contestant::default() };
        match entrant {
            Entrant::Bot(name) => plain(name),
            Entrant::Trained(_) => plain(TRAINED),
            Entrant::Program(_) => plain(name),
            Entrant::Model(client) => {
                let input = client.model().input_price;
                let output = client.model().output_price;
                let price = input.zip(output).map(|(input, output)| Price { input, output });
                Contestant { model: Some(describe(client, G::ID)), price, ..plain(name) }
            }
        }
    }

    #[must_use]
    pub fn named(self, name: &str) -> Contestant {
        Contestant { name: name.into(), player: Some(self.source().into()), ..self }
    }

    /// The player as the command line asks for it, whatever it has been named.
    pub fn source(&self) -> &str {
        self.player.as_deref().unwrap_or(&self.name)
    }
}

/// Lists the settings that change how a model plays. A local address is left out, since each machine of a sharded match
/// has its own. `extra` is only hashed, since it may hold a secret.
fn describe(client: &Client, game: &str) -> Map<String, Value> {
    let model = client.model();
    let endpoint = client.endpoint();
    let fingerprint = |value: Value| format!("#{:08x}", digest(&value) as u32);
    let settings = [
        ("model", json!(Some(&model.model).filter(|name| !name.is_empty()))),
        ("url", json!((!endpoint.is_local()).then(|| qipai_llm::hide_tokens(&endpoint.to_string())))),
        ("style", json!(format!("{:?}", model.style).to_lowercase())),
        ("temperature", json!(model.temperature)),
        ("max_tokens", json!(model.max_tokens)),
        ("corrections", json!(model.corrections)),
        ("tips", json!(model.tips.get(game).map(|tips| fingerprint(json!(tips))))),
        ("template", json!(model.template.as_ref().map(|template| fingerprint(json!(template.text()))))),
        ("hide", json!(Some(&model.hide).filter(|hidden| !hidden.is_empty()))),
        ("extra", json!((!model.extra.is_empty()).then(|| fingerprint(json!(model.extra))))),
    ];
    settings
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .map(|(key, value)| (key.into(), value))
        .collect()
}
