//! What a language model is told about a game, and how it answers.

use serde_json::{Map, Value};

use qipai_engine::{InfoState, Lang, Notation, Words};

/// The function that a model calls to move.
pub struct Tool {
    pub name: &'static str,
    pub help: Words,
    /// The first one is required.
    pub arguments: &'static [Argument],
    /// The name of the further argument in which a model says something.
    pub remark: &'static str,
    /// The arguments of a sample call, as JSON.
    pub example: &'static str,
}

pub struct Argument {
    pub name: &'static str,
    /// Its JSON Schema type. An array holds strings.
    pub kind: &'static str,
    pub help: Words,
}

pub trait Prompt: Notation {
    /// Advice on play, which a user may replace.
    const TIPS: Words;

    fn tool(view: &Self::View) -> &'static Tool;
    /// Turns a call's arguments, whose keys are in lower case, into text for [`Notation::parse`].
    fn call_to_text(arguments: &Map<String, Value>) -> Option<String>;
    /// The position, and what is asked of the seat.
    fn describe(info: &InfoState<'_, Self>, lang: Lang) -> String;
    /// A line of history, unless `describe` already covers the event.
    fn recount(view: &Self::View, event: &Self::Event, lang: Lang) -> Option<String>;

    /// Whether the seat has moves beyond its menu even when that lists only one, such as a layout of its own.
    fn is_open_ended(_view: &Self::View) -> bool {
        false
    }

    /// The seat's move if it has no choice. No model is asked for it.
    fn forced_move(info: &InfoState<'_, Self>) -> Option<Self::Action> {
        let mut menu = info.legal_actions();
        menu.pop().filter(|_| menu.is_empty() && !Self::is_open_ended(&info.view))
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
