//! A user's own wording of the prompt, in place of the built-in one.

use qipai_engine::{Message, excerpt, message};
use serde::Deserialize;

/// The parts that a template may ask for, each written as `{{name}}`.
pub(crate) const PARTS: [&str; 8] =
    ["game", "rules", "tips", "earlier", "history", "position", "legal", "answer"];
/// A line of only this divides the system message from the user's.
const DIVIDER: &str = "---";

/// A template whose placeholders are all known.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Template(String);

impl TryFrom<String> for Template {
    type Error = Message;

    fn try_from(text: String) -> Result<Template, Message> {
        if let Some(name) = placeholders(&text).find(|name| !PARTS.contains(name)) {
            let name = excerpt(name, 40);
            let parts = PARTS.join(", ");
            return Err(message!(
                "the template asks for `{name}`, which is not one of {parts}",
                "模板里的 `{name}` 不存在，可用：{parts}"
            ));
        }
        if !placeholders(&text).any(|name| name == "position") {
            return Err(message!(
                "the template needs {{{{position}}}}, or the model would not see the game",
                "模板里必须有 {{{{position}}}}，否则模型看不到局面"
            ));
        }
        Ok(Template(text))
    }
}

impl Template {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Returns the system message, which may be empty, and the user's. `parts` are in the order of [`PARTS`].
    pub(crate) fn fill(&self, parts: [&str; PARTS.len()]) -> [String; 2] {
        let lines: Vec<&str> = self.0.lines().collect();
        let messages = match lines.iter().position(|line| line.trim() == DIVIDER) {
            Some(divider) => [&lines[..divider], &lines[divider + 1..]],
            None => [&[], &lines[..]],
        };
        messages.map(|lines| {
            let text = lines.join("\n");
            let mut pieces = text.split("{{");
            let mut message = pieces.next().unwrap_or_default().to_string();
            for piece in pieces {
                let known = placeholder(piece)
                    .and_then(|(name, rest)| Some((PARTS.iter().position(|part| *part == name)?, rest)));
                match known {
                    Some((index, rest)) => message.extend([parts[index], rest]),
                    None => message.extend(["{{", piece]),
                }
            }
            message.trim().into()
        })
    }
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split("{{").skip(1).filter_map(placeholder).map(|(name, _)| name)
}

/// Splits what follows `{{` into a name and the text after it. Anything but one word, such as JSON, is no placeholder.
fn placeholder(piece: &str) -> Option<(&str, &str)> {
    let (name, rest) = piece.split_once("}}")?;
    let name = name.trim();
    name.chars().all(|c| c.is_alphanumeric() || c == '_').then_some((name, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn template(text: &str) -> Result<Template, String> {
        Template::try_from(text.to_string()).map_err(|why| why.to_string())
    }

    #[test]
    fn each_part_is_filled_in_once_and_json_is_left_alone() {
        let text = "Play {{ game }}.\r\n --- \r\n{{position}} {{\"a\": {\"b\": 1}}\n{{legal}}\n";
        let parts = ["Go", "", "", "", "", "{{legal}}", "a | b", ""];
        assert_eq!(
            template(text).unwrap().fill(parts),
            ["Play Go.", "{{legal}} {{\"a\": {\"b\": 1}}\na | b"]
        );
        assert_eq!(template("{{position}}").unwrap().fill(parts), ["", "{{legal}}"]);
    }

    #[test]
    fn a_slip_is_named() {
        assert!(template("{{position}} {{moves}}").unwrap_err().contains("`moves`"));
        assert!(template("{position}").unwrap_err().contains("needs {{position}}"));
    }
}
