//! Questions about a position, as `moves` and `advise` take them.

use qipai_engine::{InfoState, Message, Notation, Seat, Table, Words, excerpt, message, normalize};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// A field of a position, which is also a flag on the command line.
pub struct Field {
    pub name: &'static str,
    pub kind: FieldKind,
    pub help: Words,
}

/// How a flag's text becomes JSON.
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

/// Positions as JSON, for `qipai moves`, `qipai advise` and outside programs.
///
/// A position holds only what one seat knows, and may be any JSON at all, so a bad one must be refused with its reason.
/// By default no position can be read, and an outside program is sent the seat's view.
pub trait Positions: Notation {
    /// The fields that `moves` reads.
    const MOVES_FIELDS: &'static [Field] = &[];
    /// The fields that `reconstruct` reads.
    const ADVISE_FIELDS: &'static [Field] = &[];

    /// Lists the legal moves in a position.
    fn moves(_position: &Map<String, Value>) -> Result<Answer, Message> {
        Err(no_positions::<Self>())
    }

    /// Answers a question of `advise` that hides nothing, and so needs no player. It gives `None` for any other.
    fn solve(_position: &Map<String, Value>) -> Result<Option<Answer>, Message> {
        Ok(None)
    }

    /// Builds a table on which the position's history has been refereed, and gives the seat to move. What that seat
    /// does not know is filled in arbitrarily, so only its [`InfoState`] means anything.
    fn reconstruct(_position: &Map<String, Value>) -> Result<(Table<Self>, Seat), Message> {
        Err(no_positions::<Self>())
    }

    /// Reports a chosen move.
    fn advice(_info: &InfoState<'_, Self>, action: &Self::Action) -> Answer {
        let json = Map::from_iter([("move".into(), Self::write_move(action))]);
        Answer { json, words: Message::raw(Self::notate(action)) }
    }

    /// The JSON object that asks an outside program for this seat's move. A game that has `reconstruct` must write
    /// what that reads. It is `None` where `advise` has no such question.
    fn question(info: &InfoState<'_, Self>) -> Option<Value> {
        Some(json!({"seat": info.seat, "view": *info.view}))
    }

    /// A move as `advise` writes it. [`Notation::parse`] reads it back.
    fn write_move(action: &Self::Action) -> Value {
        Self::notate(action).into()
    }
}

fn no_positions<G: Notation>() -> Message {
    let game = G::ID;
    message!(
        "{game} cannot read positions; try `qipai play {game}`",
        "{game} 不支持读取局面，可以试试 `qipai play {game}`"
    )
}

/// Reads a position into a game's own struct. The case of keys and unknown keys are ignored, but a key that is one
/// typo away from a missing field is an error.
pub fn read_fields<T: DeserializeOwned>(
    position: &Map<String, Value>,
    known: &[Field],
) -> Result<T, Message> {
    let fields: Map<String, Value> =
        position.iter().map(|(key, value)| (normalize(key), value.clone())).collect();
    for Field { name, .. } in known.iter().filter(|field| !fields.contains_key(field.name)) {
        let is_typo = |key: &&String| {
            key.len() <= name.len() + 1
                && strsim::osa_distance(key, name) == 1
                && known.iter().all(|field| field.name != *key)
        };
        if let Some(key) = fields.keys().find(is_typo) {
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
    use super::*;

    #[test]
    fn a_list_keeps_its_empty_items_but_not_a_last_comma() {
        assert_eq!(
            ["88,,99", "88, 99, ", " "].map(split_list),
            [json!(["88", "", "99"]), json!(["88", "99"]), json!([])]
        );
    }
}
