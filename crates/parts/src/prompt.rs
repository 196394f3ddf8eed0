//! What a language model is told about a game, and how it answers.

use qipai_engine::{InfoState, Lang, Notation, Words, tr};
use serde_json::{Map, Value};

use crate::fields::{fields, one_line};

/// The default tool, which takes a move as the list of legal moves writes it.
const MOVE_TOOL: Tool = Tool {
    name: "make_move",
    help: Words("Makes your move.", "走出你的一步。"),
    arguments: &[Argument {
        name: "move",
        kind: "string",
        help: Words("One of the legal moves, as it is listed.", "合法选项之一，照原样填写。"),
    }],
    remark: "reason",
    example: r#"{"move": "<a legal move>"}"#,
};

/// The function that a model calls to move.
pub struct Tool {
    pub name: &'static str,
    pub help: Words,
    /// The first argument is required, and the rest are optional.
    pub arguments: &'static [Argument],
    /// The name of the further argument in which a model says something.
    pub remark: &'static str,
    /// The arguments of a sample call, as JSON.
    pub example: &'static str,
}

/// One argument of a [`Tool`].
pub struct Argument {
    pub name: &'static str,
    /// Its JSON Schema type. An array holds strings.
    pub kind: &'static str,
    pub help: Words,
}

/// Which help a description of the position may give.
#[derive(Clone, Copy, Debug)]
pub struct Aids {
    /// Whether it may say which moves are legal.
    pub legal: bool,
    /// Whether it may give what a careful player would work out alone, such as the cards that are still unseen.
    pub hints: bool,
}

impl Aids {
    pub const ALL: Aids = Aids { legal: true, hints: true };
}

/// The game's share of a model's prompt. The model seat adds the rules, the legal moves and how to answer.
///
/// All text must be built from the seat's own knowledge. By default the position is the view's fields, the history is
/// the seat's events, and the tool takes a move as text.
pub trait Prompt: Notation {
    /// Advice on play, which a user may replace. It may be empty.
    const TIPS: Words = Words("", "");

    /// The tool for the seat's next move.
    fn tool(_view: &Self::View) -> &'static Tool {
        &MOVE_TOOL
    }

    /// Turns a call's arguments, whose keys are in lower case, into text for [`Notation::parse`].
    fn call_to_text(arguments: &Map<String, Value>) -> Option<String> {
        match arguments.get("move")? {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        }
    }

    /// Describes the position, and what is asked of the seat.
    fn describe(info: &InfoState<'_, Self>, _aids: Aids, lang: Lang) -> String {
        let mut lines = vec![tr!(lang, "You are in seat {}.", "你在 {} 号位。", info.seat)];
        lines.extend(fields(&*info.view).iter().map(|(name, text)| format!("{name}: {text}")));
        lines.join("\n")
    }

    /// Writes an event as a line of history, unless `describe` already covers it.
    fn recount(_view: &Self::View, event: &Self::Event, _lang: Lang) -> Option<String> {
        Some(one_line(event))
    }

    /// Whether the seat has moves beyond those listed, even when only one is, such as a layout of its own.
    fn is_open_ended(_view: &Self::View) -> bool {
        false
    }

    /// The seat's move if it has no choice. No model is asked for it.
    fn forced_move(info: &InfoState<'_, Self>) -> Option<Self::Action> {
        let mut actions = info.legal_actions();
        if actions.len() == 1 && !Self::is_open_ended(&info.view) { actions.pop() } else { None }
    }

    /// Turns an action that would leave the turn with the seat into one that ends it, or a model could go on for ever.
    fn conclude(action: Self::Action) -> Self::Action {
        action
    }

    /// A move as models read it best. [`Notation::parse`] reads it back.
    fn spell(_view: &Self::View, action: &Self::Action) -> String {
        Self::notate(action)
    }
}
