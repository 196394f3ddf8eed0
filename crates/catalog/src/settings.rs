//! `settings.toml`, and the environment variables that override it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use qipai_engine::{Lang, Message, excerpt, message};
use qipai_files::{Lines, MAX_CONFIG_KIB};
use qipai_llm::{Endpoint, Headers, Key, Model, hide_tokens};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};

pub(crate) const VERSION: u32 = 1;

/// The room's spending limit, unless the settings name another.
pub const DEFAULT_DAILY_TOKENS: u64 = 2_000_000;

/// The contents of `settings.toml`, which `docs/models.md` describes.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    language: Option<String>,
    default_model: Option<String>,
    /// Replacements for the games' own tips, by game. A model's `tips` override them.
    tips: BTreeMap<String, String>,
    models: BTreeMap<String, Model>,
    pub room: RoomSettings,
    pub update: UpdateSettings,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UpdateSettings {
    /// Where releases are fetched from. Without it, nothing is contacted.
    pub source: Option<String>,
}

/// The defaults for the room's new tables, and its spending limit.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomSettings {
    pub opponents: Option<String>,
    pub speed: Option<f32>,
    pub clock: Option<u32>,
    /// The bot that moves when a model does not.
    pub fallback: Option<String>,
    pub daily_tokens: Option<u64>,
}

impl RoomSettings {
    /// The most tokens that models may use in the room in 24 hours.
    pub fn daily_tokens(&self) -> u64 {
        self.daily_tokens.unwrap_or(DEFAULT_DAILY_TOKENS)
    }
}

/// Looks up an environment variable. An empty one counts as unset.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(crate) fn environment(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

impl Settings {
    /// Reads the file. A missing file gives the defaults.
    pub fn load(path: &Path) -> Result<Settings, Message> {
        if !path.exists() {
            return Ok(Settings::default());
        }
        Settings::read(Lines::open(path)?).map_err(|problem| problem.in_file(path))
    }

    pub(crate) fn read(lines: Lines<'_>) -> Result<Settings, Message> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }

        let text = lines.into_text(MAX_CONFIG_KIB)?;
        // The version comes first, because a newer file may have fields that this program would refuse.
        if from_toml::<Versioned>(&text)?.version > Some(VERSION) {
            return Err(message!(
                "a newer qipai wrote these settings; update to use them",
                "这些设置来自更新的 qipai，请升级后再使用"
            ));
        }
        let settings: Settings = from_toml(&text)?;
        // `toml_edit`, which the settings page edits with, is stricter about huge numbers. Whatever loads must be editable.
        text.parse::<toml_edit::DocumentMut>()
            .map_err(|error| toml_error(&text, error.span(), error.message()))?;
        if settings.language.is_some() && settings.language().is_none() {
            return Err(message!(
                "`language` must be \"en\" or \"zh\"",
                "`language` 只能是 \"en\" 或 \"zh\""
            ));
        }
        Ok(settings)
    }

    pub fn language(&self) -> Option<Lang> {
        Lang::from_tag(self.language.as_deref()?)
    }

    pub fn model_names(&self) -> impl Iterator<Item = &str> {
        self.models.keys().map(String::as_str)
    }

    /// The name in `default_model`, or else that of the only model.
    pub fn default_name(&self) -> Option<&str> {
        self.default_model.as_deref().or_else(|| self.model_names().next().filter(|_| self.models.len() == 1))
    }

    /// Returns the model called `name`, or else the default one, with its key and tips filled in. It is `None` if no
    /// model is set up.
    pub fn model(&self, name: Option<&str>) -> Result<Option<Model>, Message> {
        self.resolve_model(name, &environment)
    }

    /// As `model`, for callers that send nothing: a missing key is no error, and with no model the defaults are used.
    pub fn model_without_key(&self, name: Option<&str>) -> Result<Model, Message> {
        // Any variable that `key_env` names counts as set, while the overrides keep their real values.
        let placeholder = |variable: &str| (!variable.starts_with("QIPAI_LLM_")).then(String::new);
        let model =
            self.resolve_model(name, &|variable| environment(variable).or_else(|| placeholder(variable)))?;
        Ok(model.unwrap_or_else(|| Model { tips: self.tips.clone(), ..Model::default() }))
    }

    /// Whether plain `llm` needs a line of its own in a list of models, because it is not simply one of the named ones.
    pub fn has_own_default(&self) -> bool {
        let overridden = ["URL", "KEY", "MODEL", "API", "STYLE"]
            .iter()
            .any(|part| environment(&format!("QIPAI_LLM_{part}")).is_some());
        let named = self.default_name().map(|name| self.models.contains_key(name));
        overridden || self.models.is_empty() || named == Some(false)
    }

    fn resolve_model(&self, name: Option<&str>, env: Environment<'_>) -> Result<Option<Model>, Message> {
        let names = self.model_names().collect::<Vec<_>>().join(", ");
        let mut model = match name.or(self.default_name()) {
            Some(name) => match self.find_model(name) {
                Some(model) => model.clone(),
                None if self.models.is_empty() => return Ok(None),
                None => {
                    let name = hide_tokens(&excerpt(name, 60));
                    return Err(message!(
                        "no model is called `{name}`; the settings have {names}",
                        "没有名为 `{name}` 的模型，已配置：{names}"
                    ));
                }
            },
            None if env("QIPAI_LLM_URL").is_some() => Model::default(),
            None if self.models.is_empty() => return Ok(None),
            None => {
                return Err(message!(
                    "say which model with llm:NAME, or set `default_model`; the settings have {names}",
                    "请用 llm:名称 指定模型，或设置 `default_model`；已配置：{names}"
                ));
            }
        };
        if name.is_none() {
            apply_overrides(&mut model, env)?;
        }
        read_key_variable(&mut model, env)?;
        // The model's own tips come last, so they win.
        model.tips = self.tips.clone().into_iter().chain(model.tips).collect();
        Ok(Some(model))
    }

    /// An exact match wins over one that differs in case.
    fn find_model(&self, name: &str) -> Option<&Model> {
        let in_any_case = || self.models.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        self.models.get(name).or_else(|| in_any_case().map(|(_, model)| model))
    }
}

/// Takes the key from the variable that `key_env` names. If that is not set, the model must have a stored key.
fn read_key_variable(model: &mut Model, env: Environment<'_>) -> Result<(), Message> {
    let Some(variable) = &model.key_env else { return Ok(()) };
    let key = env(variable);
    model.key_is_from_environment = key.is_some();
    if let Some(key) = key {
        model.key = key.into();
    } else if model.key.is_empty() {
        // The key itself may have been pasted into `key_env`, and must not be echoed.
        let is_name = variable.chars().all(|c| c.is_ascii_uppercase() || c == '_');
        let variable = if is_name { excerpt(variable, 60) } else { "…".into() };
        return Err(message!(
            "`key_env` names the variable {variable}, which is not set",
            "`key_env` 指向的环境变量 {variable} 没有设置"
        ));
    }
    Ok(())
}

/// Applies the `QIPAI_LLM_*` variables, which change only the default model.
fn apply_overrides(model: &mut Model, env: Environment<'_>) -> Result<(), Message> {
    if let Some(url) = env("QIPAI_LLM_URL") {
        let new = Endpoint::new(&url, None).map_err(|problem| problem.at(&Message::raw("QIPAI_LLM_URL")))?;
        // What is secret goes only to the server that it was stored for.
        if !model.endpoint().is_ok_and(|stored| stored.same_origin(&new)) {
            model.key = Key::default();
            model.key_env = None;
            model.headers = Headers::default();
            model.proxy = Key::default();
            model.api = None;
        }
        model.url = url;
    }
    if let Some(key) = env("QIPAI_LLM_KEY") {
        if !model.proxy.is_empty() && model.endpoint().is_ok_and(|endpoint| endpoint.is_plain()) {
            return Err(message!(
                "the `proxy` in the settings could read QIPAI_LLM_KEY on its way to an http:// address; \
                 name the variable in that model's `key_env` instead",
                "设置里的 `proxy` 能读到发往 http:// 地址的 QIPAI_LLM_KEY；请改用该模型的 `key_env` 指定变量"
            ));
        }
        model.key = key.into();
        model.key_env = None;
        model.key_is_from_environment = true;
    }
    if let Some(name) = env("QIPAI_LLM_MODEL") {
        model.model = name.trim().into();
    }
    model.api = parse_variable("QIPAI_LLM_API", env)?.or(model.api);
    model.style = parse_variable("QIPAI_LLM_STYLE", env)?.unwrap_or(model.style);
    Ok(())
}

/// Parses a variable that holds one of an enum's names, in any case.
fn parse_variable<T: DeserializeOwned>(variable: &str, env: Environment<'_>) -> Result<Option<T>, Message> {
    let read = |text: String| T::deserialize(text.trim().to_lowercase().into_deserializer());
    env(variable).map(read).transpose().map_err(|error: serde::de::value::Error| {
        Message::malformed(hide_tokens(&error.to_string())).at(&Message::raw(variable))
    })
}

/// Parses TOML. The parser's own report is not used, because it quotes the faulty line, which may hold a key.
fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    toml::from_str(text).map_err(|error| toml_error(text, error.span(), error.message()))
}

fn toml_error(text: &str, span: Option<Range<usize>>, detail: &str) -> Message {
    let before = span.and_then(|span| text.get(..span.start)).unwrap_or_default();
    let in_model_name = before
        .rsplit('\n')
        .next()
        .is_some_and(|line| line.starts_with("[models.") && line.matches('.').count() > 1);
    let problem = if in_model_name {
        message!(
            "put a name with a dot in quotes, as in [models.\"qwen2.5\"]",
            "带点的名称要加引号，例如 [models.\"qwen2.5\"]"
        )
    } else {
        Message::malformed(hide_tokens(detail))
    };
    problem.at_line(before.matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use qipai_llm::Style;

    use super::*;

    fn read(text: &str) -> Result<Settings, String> {
        Settings::read(Lines::new(text.as_bytes())).map_err(|problem| problem.to_string())
    }

    fn model(name: Option<&str>, variables: &[(&str, &str)]) -> Result<Model, String> {
        let env =
            |name: &str| variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string());
        let settings = read(include_str!("../tests/settings-v1.toml")).unwrap();
        settings.resolve_model(name, &env).map(Option::unwrap).map_err(|problem| problem.to_string())
    }

    #[test]
    fn each_model_has_its_own_values() {
        let hosted = model(None, &[]).unwrap();
        let local = model(Some("Local"), &[("LOCAL_KEY", "k")]).unwrap();
        assert_eq!(
            (hosted.deadline, hosted.style, hosted.tips["doudizhu"].as_str()),
            (20.0, Style::Tool, "Lead low.")
        );
        assert_eq!((local.deadline, local.style, local.tips["doudizhu"].as_str()), (60.0, Style::Choice, ""));
        assert_eq!(hosted.extra["enable_thinking"], false);
        assert!(model(Some("local"), &[]).unwrap_err().contains("LOCAL_KEY, which is not set"));
        assert!(model(Some("other"), &[]).unwrap_err().contains("the settings have hosted, local"));
    }

    #[test]
    fn a_stored_key_does_not_follow_a_changed_address() {
        assert!(model(None, &[("QIPAI_LLM_URL", "http://127.0.0.1:1")]).unwrap().key.is_empty());
        assert!(!model(None, &[("QIPAI_LLM_URL", "https://models.example/v2")]).unwrap().key.is_empty());
    }

    #[test]
    fn headers_and_a_proxy_stay_with_their_server() {
        let text = "[models.a]\nurl = 'http://a.example'\nheaders = { X-Token = 'hush' }\nproxy = 'socks5://me:hush@b'";
        let settings = read(text).unwrap();
        let with = |variable: &str, value: &str| {
            settings.resolve_model(None, &|name| (name == variable).then(|| value.into())).map(Option::unwrap)
        };
        let kept = with("QIPAI_LLM_URL", "http://a.example/v2").unwrap();
        assert!(!kept.headers.is_empty() && !kept.proxy.is_empty() && !format!("{kept:?}").contains("hush"));
        let moved = with("QIPAI_LLM_URL", "http://c.example").unwrap();
        assert!(moved.headers.is_empty() && moved.proxy.is_empty());
        assert!(with("QIPAI_LLM_KEY", "k").unwrap_err().to_string().contains("`key_env`"));
    }

    #[test]
    fn variables_change_only_the_default_model() {
        let variables = [("QIPAI_LLM_MODEL", "new"), ("QIPAI_LLM_STYLE", "JSON")];
        let default = model(None, &variables).unwrap();
        assert_eq!((default.model.as_str(), default.style), ("new", Style::Json));
        assert_eq!(model(Some("hosted"), &variables).unwrap().model, "large");
    }

    #[test]
    fn the_room_has_a_spending_limit_unless_it_names_another() {
        assert_eq!(read("").unwrap().room.daily_tokens(), 2_000_000);
        assert_eq!(read("[room]\ndaily_tokens = 0").unwrap().room.daily_tokens(), 0);
    }

    #[test]
    fn a_mistake_names_its_line_and_never_the_key() {
        for line in [
            "key = sk-secret-123",
            "api = 'sk-secret-123'",
            "key = 'sk-secret-123",
            "kee = 'sk-secret-123'",
            "headers = 'X: secret'",
        ] {
            let problem = read(&format!("[models.a]\n{line}\n")).unwrap_err();
            assert!(problem.starts_with("line 2: ") && !problem.contains("secret"), "{problem}");
        }
        assert!(read("[models.a]\ntemperature = 18446744073709551615").unwrap_err().starts_with("line 2: "));
        assert!(read("version = 2\nnovelty = true").unwrap_err().contains("a newer qipai"));
    }
}
