//! The `content` fields of responses, which every API gives either as a string or as a list of parts.

use serde_json::Value;

/// Returns the string, or joins the text parts of a list and leaves out any reasoning.
pub(crate) fn text_of(content: &Value) -> String {
    match content {
        Value::String(text) => text.clone(),
        Value::Array(parts) => {
            let said = parts.iter().filter(|part| {
                let is_text =
                    part["type"].is_null() || part["type"] == "text" || part["type"] == "output_text";
                // Gemini marks a part of its reasoning so.
                is_text && part["thought"] != true
            });
            said.filter_map(|part| part["text"].as_str().or(part.as_str())).collect()
        }
        _ => String::new(),
    }
}
