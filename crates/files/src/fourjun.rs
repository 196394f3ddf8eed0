//! The model settings of Four-PlayerArmyChess, which its users already have.

use std::path::Path;

use qipai_engine::{Message, message};
use qipai_llm::{Api, Model, Style};
use serde::Deserialize;

use crate::settings::{MOST_KIB, environment};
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
pub fn fourjun_model(home: &Home) -> Result<Option<Model>, Message> {
    let path = [Path::new(FILE).into(), home.0.join(FILE)].into_iter().find(|path| path.exists());
    let config =
        path.map_or(Ok(Config::default()), |path| read(&path).map_err(|problem| problem.in_file(&path)))?;
    let value = |variable, stored: String| {
        environment(variable).or(Some(stored).filter(|stored| !stored.trim().is_empty()))
    };
    Ok(value("FOURJUN_LLM_URL", config.api_url).map(|url| Model {
        url: format!(
            "{}/chat/completions",
            url.trim().trim_end_matches('/').trim_end_matches("/chat/completions")
        ),
        model: value("FOURJUN_LLM_MODEL", config.model).unwrap_or("gpt-4o-mini".into()),
        key: value("FOURJUN_LLM_KEY", config.api_key).unwrap_or_default().into(),
        api: Some(Api::OpenAi),
        style: Style::Text,
        temperature: Some(0.2),
        deadline: 25.0,
        ..Model::default()
    }))
}

/// The parser's own words could quote the key.
fn read(path: &Path) -> Result<Config, Message> {
    let text = Lines::open(path)?.into_text(MOST_KIB)?;
    serde_json::from_str(&text).map_err(|error| {
        message!(
            "expected JSON with the strings api_url, api_key and model",
            "应为包含 api_url、api_key 和 model 字符串的 JSON"
        )
        .at_line(error.line())
    })
}
