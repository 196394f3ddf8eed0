//! A tool's input schema, made from the type that reads its arguments.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

/// What a property may say of itself. Some providers refuse a schema with anything else in it.
const PORTABLE_KEYWORDS: [&str; 5] = ["type", "enum", "items", "minimum", "description"];

/// The schema is flat, and each property has one type. A field's doc comment becomes its description, so those
/// comments are written for the model.
pub(super) fn input_schema<T: JsonSchema>() -> Value {
    let generator =
        SchemaSettings::default().with(|settings| settings.inline_subschemas = true).into_generator();
    let schema = generator.into_root_schema_for::<T>().to_value();
    let properties = schema["properties"].as_object().into_iter().flatten();
    let properties: Map<String, Value> =
        properties.map(|(name, property)| (name.clone(), portable(property))).collect();
    let required = schema["required"].as_array().cloned().unwrap_or_default();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

/// An optional argument is simply not required, so it needs no `null` among its types or values.
fn portable(property: &Value) -> Value {
    let keyword = |name: &'static str| {
        let value = match (name, property.get(name)?) {
            ("type", Value::Array(types)) => types.iter().find(|&kind| kind != "null")?.clone(),
            ("enum", Value::Array(values)) => {
                values.iter().filter(|value| !value.is_null()).cloned().collect()
            }
            ("description", Value::String(lines)) => lines.replace('\n', " ").into(),
            (_, value) => value.clone(),
        };
        Some((name, value))
    };
    PORTABLE_KEYWORDS.into_iter().filter_map(keyword).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_and_enums_become_flat_properties() {
        #[derive(JsonSchema)]
        #[serde(rename_all = "lowercase")]
        #[expect(dead_code, reason = "only its schema is used")]
        enum Suit {
            Hearts,
        }

        #[derive(JsonSchema)]
        #[expect(dead_code, reason = "only its schema is used")]
        struct Example {
            /// One line,
            /// and another.
            turn: u64,
            suit: Option<Suit>,
        }

        let schema = input_schema::<Example>();
        let turn = json!({"type": "integer", "minimum": 0, "description": "One line, and another."});
        assert_eq!(
            schema["properties"],
            json!({"turn": turn, "suit": {"type": "string", "enum": ["hearts"]}})
        );
        assert_eq!(schema["required"], json!(["turn"]));
    }
}
