//! The model settings of Four-PlayerArmyChess, which its users already have.

use std::path::Path;

use qipai_engine::{Message, message};
use qipai_llm::{Api, Endpoint, Model, Style};
use serde::Deserialize;

use crate::settings::{MAX_KIB, environment};
use crate::{Home, Lines};

const FILE: &str = "ai_config.json";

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

/// From `ai_config.json` in the working folder or the data folder, overridden by `FOURJUN_LLM_*`.
///
/// A file's key goes only to that file's server. `FOURJUN_LLM_KEY` never goes to a server that the working folder
/// names, since that folder may be anyone's.
pub fn fourjun_model(home: &Home) -> Result<Option<Model>, Message> {
    let own_path = home.0.join(FILE);
    let path = [Path::new(FILE), &own_path].into_iter().find(|path| path.exists());
    let config =
        path.map_or(Ok(Config::default()), |path| read(path).map_err(|problem| problem.in_file(path)))?;
    let is_own = path.is_none_or(|path| path.canonicalize().ok() == own_path.canonicalize().ok());

    let given = |text: String| Some(text).filter(|text| !text.trim().is_empty());
    let url_from_environment = environment("FOURJUN_LLM_URL");
    let key_from_environment =
        environment("FOURJUN_LLM_KEY").filter(|_| is_own || url_from_environment.is_some());
    let Some(url) = url_from_environment.or_else(|| given(config.api_url.clone())) else { return Ok(None) };
    let stored_key = Some(config.api_key).filter(|_| is_same_server(&config.api_url, &url));
    Ok(Some(Model {
        url: format!(
            "{}/chat/completions",
            url.trim().trim_end_matches('/').trim_end_matches("/chat/completions")
        ),
        model: environment("FOURJUN_LLM_MODEL").or(given(config.model)).unwrap_or("gpt-4o-mini".into()),
        key_is_from_environment: key_from_environment.is_some(),
        key: key_from_environment.or(stored_key).unwrap_or_default().into(),
        api: Some(Api::OpenAi),
        style: Style::Text,
        temperature: Some(0.2),
        deadline: 25.0,
        ..Model::default()
    }))
}

fn is_same_server(one: &str, other: &str) -> bool {
    matches!((Endpoint::new(one, None), Endpoint::new(other, None)), (Ok(one), Ok(other)) if one.same_origin(&other))
}

/// The parser's own words could quote the key.
fn read(path: &Path) -> Result<Config, Message> {
    let text = Lines::open(path)?.into_text(MAX_KIB)?;
    serde_json::from_str(&text).map_err(|error| {
        message!(
            "expected JSON with the strings api_url, api_key and model",
            "应为包含 api_url、api_key 和 model 字符串的 JSON"
        )
        .at_line(error.line())
    })
}
