//! The adapter for users of Four-PlayerArmyChess, the Junqi program that qipai replaces.
//!
//! Its `ai_config.json` and `FOURJUN_LLM_*` variables still name a model for Junqi. No other file knows of them.

use std::path::Path;

use qipai_engine::{Game, Message, message};
use qipai_files::{Home, Lines, MAX_CONFIG_KIB};
use qipai_llm::{Api, Endpoint, Model, Style};
use serde::Deserialize;

use crate::settings::environment;

/// The game that the earlier program played, and the only one in which its settings and habits apply.
pub(crate) const GAME: &str = qipai_junqi::Junqi::ID;
pub(crate) const KEY_VARIABLE: &str = "FOURJUN_LLM_KEY";
const FILE: &str = "ai_config.json";

// These are that program's defaults.
const DEFAULT_MODEL: &str = "gpt-4o-mini";
const TEMPERATURE: f64 = 0.2;
const DEADLINE_SECONDS: f64 = 25.0;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Config {
    #[serde(alias = "API_URL")]
    api_url: String,
    #[serde(alias = "API_KEY")]
    api_key: String,
    #[serde(alias = "MODEL")]
    model: String,
}

/// The model that `llm` means in `game` when qipai's own settings have none.
pub(crate) fn default_model(home: &Home, game: &str) -> Result<Option<Model>, Message> {
    if game == GAME { fourjun_model(home) } else { Ok(None) }
}

/// Whether a game starts with a bot in place of a missing model, as that program's did, and is not refused.
pub(crate) fn plays_without_model(game: &str) -> bool {
    game == GAME
}

/// Reads the model from `ai_config.json` in the working folder or the data folder, and lets `FOURJUN_LLM_*` override it.
///
/// A file's key goes only to that file's server. `FOURJUN_LLM_KEY` never goes to a server that the working folder
/// names, since that folder may be anyone's.
pub fn fourjun_model(home: &Home) -> Result<Option<Model>, Message> {
    let in_data_folder = home.0.join(FILE);
    let path = [Path::new(FILE), &in_data_folder].into_iter().find(|path| path.exists());
    let config = match path {
        Some(path) => read(path).map_err(|problem| problem.in_file(path))?,
        None => Config::default(),
    };
    let is_trusted =
        path.is_none_or(|path| dunce::canonicalize(path).ok() == dunce::canonicalize(&in_data_folder).ok());

    let non_empty = |text: String| Some(text).filter(|text| !text.trim().is_empty());
    let url_from_environment = environment("FOURJUN_LLM_URL");
    let key_from_environment =
        environment(KEY_VARIABLE).filter(|_| is_trusted || url_from_environment.is_some());
    let Some(url) = url_from_environment.or_else(|| non_empty(config.api_url.clone())) else {
        return Ok(None);
    };
    let stored_key = Some(config.api_key).filter(|_| is_same_server(&config.api_url, &url));
    Ok(Some(Model {
        url: format!(
            "{}/chat/completions",
            url.trim().trim_end_matches('/').trim_end_matches("/chat/completions")
        ),
        model: environment("FOURJUN_LLM_MODEL").or(non_empty(config.model)).unwrap_or(DEFAULT_MODEL.into()),
        key_is_from_environment: key_from_environment.is_some(),
        key: key_from_environment.or(stored_key).unwrap_or_default().into(),
        api: Some(Api::OpenAi),
        style: Style::Text,
        temperature: Some(TEMPERATURE),
        deadline: DEADLINE_SECONDS,
        ..Model::default()
    }))
}

fn is_same_server(one: &str, other: &str) -> bool {
    matches!((Endpoint::new(one, None), Endpoint::new(other, None)), (Ok(one), Ok(other)) if one.same_origin(&other))
}

/// Reads the file. An error gives only the line, because the parser's own words could quote the key.
fn read(path: &Path) -> Result<Config, Message> {
    let text = Lines::open(path)?.into_text(MAX_CONFIG_KIB)?;
    serde_json::from_str(&text).map_err(|error| {
        message!(
            "expected JSON with the strings api_url, api_key and model",
            "应为包含 api_url、api_key 和 model 字符串的 JSON"
        )
        .at_line(error.line())
    })
}
