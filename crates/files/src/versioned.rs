//! Small JSON files that carry a `version`.

use std::io::ErrorKind;
use std::path::Path;

use qipai_engine::{Message, excerpt, message};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::disk::replace_file;
use crate::lines::Lines;

/// The size limit of settings and of other small files. Parsing TOML can take 500 times its size in memory.
pub const MAX_CONFIG_KIB: usize = 128;

/// Reads the file, or returns `None` if there is none. A version above `newest` is refused.
pub(crate) fn read<T: DeserializeOwned>(path: &Path, newest: u64) -> Result<Option<T>, Message> {
    if std::fs::metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok(None);
    }
    parse(Lines::open(path)?, newest).map(Some).map_err(|problem| problem.in_file(path))
}

pub(crate) fn write(path: &Path, value: &impl Serialize) -> Result<(), Message> {
    replace_file(path, format!("{}\n", json!(value)).as_bytes())
}

fn parse<T: DeserializeOwned>(file: Lines<'_>, newest: u64) -> Result<T, Message> {
    let damaged = |error: serde_json::Error| {
        message!(
            "the file is damaged ({}); delete it to start afresh",
            "文件已损坏（{}），删除后即可重新开始",
            excerpt(&error.to_string(), 200)
        )
    };
    let text = file.into_text(MAX_CONFIG_KIB)?;
    let fields: Value = serde_json::from_str(&text).map_err(damaged)?;
    if fields["version"].as_u64().is_some_and(|version| version > newest) {
        return Err(message!(
            "a newer qipai wrote this file; update to read it",
            "这个文件来自更新的 qipai，请升级后再读取"
        ));
    }
    serde_json::from_value(fields).map_err(damaged)
}
