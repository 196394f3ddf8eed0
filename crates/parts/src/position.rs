//! Questions about a position, as `moves` and `advise` take them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use qipai_engine::{InfoState, Message, Notation, Seat, Table, excerpt, message, normalize};

/// A field of a position, which is also a flag on the command line.
pub struct Field {
    pub name: &'static str,
    pub kind: FieldKind,
    pub help: &'static str,
}

pub enum FieldKind {
    Text,
    Number,
    /// A list of strings. A flag separates them with commas.
    List,
    /// The table's rules. The flag is `--rule KEY=VALUE`, and may be repeated.
    Rules,
}

impl Field {
    /// The JSON value that a flag's text stands for.
    pub fn read(&self, text: &str) -> Value {
        let number = |text: &str| normalize(text).parse::<i64>().map_or_else(|_| text.into(), Value::from);
        match self.kind {
            FieldKind::Text => text.into(),
            FieldKind::Number => number(text),
            FieldKind::List | FieldKind::Rules => {
                serde_json::from_str::<Vec<Value>>(text).map_or_else(|_| split_list(text), Value::from)
            }
        }
    }
}

/// An empty item inside the list is kept, since dropping it would shift the items after it.
fn split_list(text: &str) -> Value {
    text.trim().split_terminator([',', '，', '、', ';']).map(str::trim).collect()
}

/// The same answer for a program and for a person.
pub struct Answer {
    pub json: Map<String, Value>,
    pub words: Message,
}

pub trait Positions: Notation {
    const MOVES_FIELDS: &'static [Field];
    const ADVISE_FIELDS: &'static [Field];

    /// The legal moves in a position.
    fn moves(position: &Map<String, Value>) -> Result<Answer, Message>;
    /// A table on which the position's history has been refereed, and the seat to move. What that seat does
    /// not know is filled in arbitrarily, so only its [`InfoState`] means anything.
    fn reconstruct(position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message>;
    /// Reports a chosen move.
    fn advice(info: &InfoState<'_, Self>, action: &Self::Action) -> Answer;
    /// The position that asks for this seat's move: the reverse of `reconstruct`. `None` where `advise` has no
    /// such question.
    fn question(info: &InfoState<'_, Self>) -> Option<Value>;

    /// A move as `advise` writes it. [`Notation::parse`] reads it back.
    fn write_move(action: &Self::Action) -> Value {
        Self::notate(action).into()
    }
}

/// Reads a position into a game's own struct. Key case and other keys are ignored, but a slip of the pen for a
/// missing field is an error.
pub fn read_fields<T: DeserializeOwned>(
    position: &Map<String, Value>,
    known: &[Field],
) -> Result<T, Message> {
    let fields: Map<String, Value> =
        position.iter().map(|(key, value)| (normalize(key), value.clone())).collect();
    for Field { name, .. } in known.iter().filter(|field| !fields.contains_key(field.name)) {
        let is_slip = |key: &&String| {
            key.len() <= name.len() + 1
                && strsim::osa_distance(key, name) == 1
                && known.iter().all(|field| field.name != *key)
        };
        if let Some(key) = fields.keys().find(is_slip) {
            return Err(message!(
                "there is no field `{key}`; did you mean `{name}`?",
                "没有 `{key}` 字段，是不是 `{name}`？"
            ));
        }
    }
    serde_path_to_error::deserialize(&fields).map_err(|error| {
        let error = excerpt(&error.to_string(), 200);
        message!("bad position: {error}", "局面有误：{error}")
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_list_keeps_its_empty_items_but_not_a_last_comma() {
        assert_eq!(
            ["88,,99", "88, 99, ", " "].map(split_list),
            [json!(["88", "", "99"]), json!(["88", "99"]), json!([])]
        );
    }
}
