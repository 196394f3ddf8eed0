//! A model's extra request headers, whose values are kept as secret as keys.

use std::collections::BTreeMap;
use std::fmt;

use qipai_engine::{Message, message};
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use serde::Deserialize;
use serde_json::Value;

use crate::key::Key;

/// A user may not set these, because they decide where a request goes and where its body ends.
const RESERVED: [&str; 3] = ["host", "content-length", "transfer-encoding"];

/// Header names and values. The type has no `Display` and no `Serialize`, so it cannot be printed or stored by
/// accident.
#[derive(Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
pub struct Headers(BTreeMap<String, String>);

/// The conversion goes through `Value` because serde's own error would quote the secret.
impl TryFrom<Value> for Headers {
    type Error = &'static str;

    fn try_from(table: Value) -> Result<Headers, &'static str> {
        serde_json::from_value(table).map(Headers).map_err(|_| r#"expected headers = { Name = "value" }"#)
    }
}

impl fmt::Debug for Headers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} headers]", self.0.len())
    }
}

impl Headers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn secrets(&self) -> impl Iterator<Item = Key> {
        self.0.values().cloned().map(Key::from)
    }

    /// Validates the headers. An error quotes nothing, since a secret may have been pasted as a name.
    pub(crate) fn to_map(&self) -> Result<HeaderMap, Message> {
        let mut map = HeaderMap::new();
        for (name, value) in &self.0 {
            let (Ok(name), Ok(mut value)) = (HeaderName::try_from(name), HeaderValue::try_from(value.trim()))
            else {
                return Err(message!(
                    "a name or a value in `headers` holds a character that HTTP does not allow",
                    "`headers` 的名称或值里含有 HTTP 不允许的字符"
                ));
            };
            if RESERVED.contains(&name.as_str()) {
                return Err(message!("`headers` cannot set {name}", "`headers` 不能设置 {name}"));
            }
            value.set_sensitive(true);
            map.insert(name, value);
        }
        Ok(map)
    }
}
