//! A call's arguments, as models write them.

use qipai_engine::{excerpt, message};
use qipai_session::{Error, Result};
use rmcp::model::Tool;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Deserialize, JsonSchema)]
pub(super) struct NoArguments {}

/// The arguments of a general tool: its own, and the seat.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AtSeat<T> {
    /// The handle that new_table returned.
    pub(super) seat: String,
    #[serde(flatten)]
    _own: T,
}

/// The arguments of a poker tool: its own, and the table.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AtTable<T> {
    #[serde(flatten)]
    _own: T,
    /// Always pass the handle in this chat's last poker result, since other chats have other tables.
    pub(super) table: Option<String>,
}

/// Arguments that fit their tool's schema.
pub(super) struct Arguments(Map<String, Value>);

impl Arguments {
    /// A null counts as no argument, and a value of the wrong type is converted if it can mean only one thing.
    pub(super) fn new(tool: &Tool, given: Map<String, Value>) -> Result<Arguments> {
        let mut fitted = Map::new();
        for (name, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
            let value = fit_argument(tool, &name, value)?;
            fitted.insert(name, value);
        }
        let required = tool.input_schema["required"].as_array().into_iter().flatten();
        if let Some(name) = required.filter_map(Value::as_str).find(|name| !fitted.contains_key(*name)) {
            let tool = &tool.name;
            return Err(Error::invalid(message!("{tool} needs `{name}`", "{tool} 需要 `{name}`")));
        }
        Ok(Arguments(fitted))
    }

    /// Reads the arguments that `T` has fields for, and ignores the others.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.0).map_err(|error| {
            let error = excerpt(&error.to_string(), 200);
            Error::invalid(message!("bad arguments: {error}", "参数有误：{error}"))
        })
    }
}

fn fit_argument(tool: &Tool, name: &str, value: Value) -> Result<Value> {
    let properties = &tool.input_schema["properties"];
    let Some(property) = properties.get(name) else {
        let known: Vec<&str> =
            properties.as_object().into_iter().flatten().map(|(name, _)| &name[..]).collect();
        let known = known.join(", ");
        let name = excerpt(name, 40);
        let tool = &tool.name;
        return Err(Error::invalid(message!(
            "{tool} has no argument `{name}`; it takes ({known})",
            "{tool} 没有参数 `{name}`；它的参数是（{known}）"
        )));
    };
    let Some(value) = convert(value, &property["type"]) else {
        let wanted = property.get("enum").unwrap_or(&property["type"]).to_string().replace('"', "");
        return Err(Error::invalid(message!("`{name}` must be: {wanted}", "`{name}` 应为：{wanted}")));
    };
    if property["minimum"] == 0 && value.as_u64().is_none() {
        return Err(Error::invalid(message!("`{name}` cannot be negative", "`{name}` 不能是负数")));
    }
    Ok(value)
}

/// Converts a value to the JSON Schema type `kind`. Models often quote a number, or send an array as its JSON text.
fn convert(value: Value, kind: &Value) -> Option<Value> {
    match (kind.as_str()?, value) {
        ("string", Value::String(text)) => Some(text.into()),
        ("string", other) => Some(other.to_string().into()),
        (_, Value::String(text)) => {
            let unquoted: Value = serde_json::from_str(&text).ok()?;
            if unquoted.is_string() { None } else { convert(unquoted, kind) }
        }
        ("integer", Value::Number(number)) => {
            let whole = || number.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
            number.as_i64().or_else(whole).map(Value::from)
        }
        ("array", Value::Array(names)) => {
            names.into_iter().map(|name| convert(name, &"string".into())).collect()
        }
        ("boolean", value @ Value::Bool(_)) | ("object", value @ Value::Object(_)) => Some(value),
        _ => None,
    }
}
