//! Any serializable value as plain text, for the default screen and the default prompt.

use serde::Serialize;
use serde_json::Value;

/// The name and the text of each field of a struct. Any other value is one field called `view`.
pub(crate) fn fields(value: &impl Serialize) -> Vec<(String, String)> {
    match serde_json::to_value(value).unwrap_or_default() {
        Value::Object(fields) if !fields.is_empty() => {
            fields.iter().map(|(name, value)| (name.replace('_', " "), plain(value))).collect()
        }
        other => vec![("view".into(), plain(&other))],
    }
}

/// A value on one line, such as `dealt (seat 0, card 2)`.
pub(crate) fn one_line(value: &impl Serialize) -> String {
    plain(&serde_json::to_value(value).unwrap_or_default())
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(nested).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => {
            let field = |(name, value): (&String, _)| format!("{} {}", name.replace('_', " "), nested(value));
            fields.iter().map(field).collect::<Vec<_>>().join(", ")
        }
    }
}

/// A struct inside another value needs brackets, or its fields would run into those around it.
fn nested(value: &Value) -> String {
    if value.is_object() { format!("({})", plain(value)) } else { plain(value) }
}
