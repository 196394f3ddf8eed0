//! Edits `settings.toml` in place, keeping its owner's comments, order and other values.

use std::path::{Path, PathBuf};

use qipai_engine::{Message, message, printable};
use qipai_files::{Lines, MAX_CONFIG_KIB, replace_file};
use qipai_llm::Endpoint;
use serde_json::{Map, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use crate::settings::{Settings, VERSION};

const MAX_NAME_CHARS: usize = 40;
/// The fields of a model that can be set here but never read back.
const SECRET_FIELDS: [&str; 3] = ["key", "headers", "proxy"];

/// The settings file with unsaved changes. Nothing is written until [`SettingsEditor::save`].
pub struct SettingsEditor {
    path: PathBuf,
    document: DocumentMut,
}

impl SettingsEditor {
    pub fn open(path: &Path) -> Result<SettingsEditor, Message> {
        // Loading comes first because its errors, unlike the editor's, never quote a key.
        Settings::load(path)?;
        let text = if path.exists() { Lines::open(path)?.into_text(MAX_CONFIG_KIB)? } else { String::new() };
        let mut document: DocumentMut =
            text.parse().map_err(|_| message!("the settings are damaged", "设置文件已损坏"))?;
        document.entry("version").or_insert(toml_edit::value(i64::from(VERSION)));
        Ok(SettingsEditor { path: path.into(), document })
    }

    /// Parses the edited text, as it would be loaded.
    pub fn settings(&self) -> Result<Settings, Message> {
        Settings::read(Lines::new(self.document.to_string().as_bytes()))
    }

    /// Writes the file atomically, unless the edited settings would not load.
    pub fn save(&self) -> Result<(), Message> {
        self.settings()?;
        replace_file(&self.path, self.document.to_string().as_bytes())
    }

    /// Reads the value at a dotted key, such as `room.speed`. A missing one is `null`.
    pub fn value(&self, key: &str) -> Value {
        self.get(&key.split('.').collect::<Vec<_>>())
    }

    /// Sets the value at a dotted key. `null` removes the key.
    pub fn set(&mut self, key: &str, value: &Value) {
        self.put(&key.split('.').collect::<Vec<_>>(), value);
    }

    /// Reads a model's field for display. A secret is `null`, and an address loses its query, which can hold a key.
    pub fn model_value(&self, name: &str, key: &str) -> Value {
        match (key, self.get(&["models", name, key])) {
            _ if SECRET_FIELDS.contains(&key) => Value::Null,
            ("url", Value::String(url)) => url.split(['?', '#']).next().into(),
            (_, value) => value,
        }
    }

    /// The names of the secret fields that the model has a value for.
    pub fn stored_secrets(&self, name: &str) -> Vec<&'static str> {
        let has = |key| self.item(&["models", name, key]).is_some();
        SECRET_FIELDS.into_iter().filter(|&key| has(key) || key == "key" && has("key_env")).collect()
    }

    /// Adds or changes a model. If its address moves to another server, its stored key and headers are dropped.
    pub fn set_model(&mut self, name: &str, mut values: Map<String, Value>) -> Result<(), Message> {
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || printable(name).trim() != name {
            return Err(message!(
                "a model's name has 1 to {MAX_NAME_CHARS} visible characters",
                "模型名称应为 1 至 {MAX_NAME_CHARS} 个可见字符"
            ));
        }
        if values.get("url") == Some(&self.model_value(name, "url")) {
            values.remove("url");
        }
        let to_endpoint = |url: &Value| Endpoint::new(url.as_str().unwrap_or_default(), None);
        let stored_url = self.get(&["models", name, "url"]);
        let endpoint = to_endpoint(values.get("url").unwrap_or(&stored_url))?;
        let has_moved = !to_endpoint(&stored_url).is_ok_and(|stored| stored.same_origin(&endpoint));
        if has_moved {
            self.put(&["models", name, "headers"], &Value::Null);
        } else if let Some(Value::String(url)) = values.get_mut("url")
            && !url.contains('?')
            && let Some((_, query)) = stored_url.as_str().and_then(|stored| stored.split_once('?'))
        {
            // The query is never shown, so whoever edits the path cannot type it again.
            *url = format!("{url}?{query}");
        }
        if has_moved || values.contains_key("key") {
            self.put(&["models", name, "key"], &Value::Null);
            self.put(&["models", name, "key_env"], &Value::Null);
        }
        let keeps_secret =
            self.stored_secrets(name).iter().any(|&key| key != "proxy" && !values.contains_key(key));
        let has_new_proxy = values.get("proxy").is_some_and(|proxy| !proxy.is_null());
        if keeps_secret && has_new_proxy && endpoint.is_plain() {
            return Err(message!(
                "a proxy can read what goes to an http:// address, so enter the key and the headers again with it",
                "代理能读到发往 http:// 地址的内容，因此请同时重新填写密钥和请求头"
            ));
        }
        // A sole model is the default implicitly, so it has to be named before a second is added.
        let default = self.settings().ok().and_then(|settings| settings.default_name().map(String::from));
        if let Some(default) = default.filter(|default| default != name) {
            self.set("default_model", &default.into());
        }
        for (key, value) in &values {
            self.put(&["models", name, key], value);
        }
        self.settings()?.model_without_key(Some(name))?.check_connection()
    }

    pub fn remove_model(&mut self, name: &str) {
        self.put(&["models", name], &Value::Null);
        if self.value("default_model") == name {
            self.set("default_model", &Value::Null);
        }
    }

    fn item(&self, path: &[&str]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |item, key| item.get(key))
    }

    fn get(&self, path: &[&str]) -> Value {
        match self.item(path).and_then(Item::as_value) {
            Some(toml_edit::Value::Boolean(flag)) => (*flag.value()).into(),
            Some(toml_edit::Value::String(text)) => text.value().as_str().into(),
            Some(toml_edit::Value::Integer(number)) => (*number.value()).into(),
            Some(toml_edit::Value::Float(number)) => (*number.value()).into(),
            _ => Value::Null,
        }
    }

    fn put(&mut self, path: &[&str], value: &Value) {
        let Some((key, tables)) = path.split_last() else { return };
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for name in tables {
            let mut empty = toml_edit::Table::new();
            empty.set_implicit(true);
            let Some(inner) = table.entry(name).or_insert(Item::Table(empty)).as_table_like_mut() else {
                return;
            };
            table = inner;
        }
        let Some(mut new) = to_toml(value) else {
            table.remove(key);
            return;
        };
        let item = table.entry(key).or_insert(Item::None);
        if let Some(old) = item.as_value() {
            // The decor holds the spacing and any comment beside the value.
            *new.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(new);
    }
}

fn to_toml(value: &Value) -> Option<toml_edit::Value> {
    match value {
        Value::Bool(flag) => Some((*flag).into()),
        Value::String(text) => Some(text.into()),
        Value::Number(number) => number.as_i64().map(Into::into).or(number.as_f64().map(Into::into)),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| Some((key.as_str(), to_toml(value)?))).collect()
        }
        Value::Null | Value::Array(_) => None,
    }
}
