//! The [`Screen`] trait: how a game is shown and played in the terminal.

use std::collections::BTreeMap;

use qipai_engine::{InfoState, Lang, Message, Notation, Words, excerpt, message, tr};

use crate::fields::{fields, one_line};
use crate::line::{Line, Tone};

/// The default screen cuts an event's text at this many characters.
const MAX_EVENT_CHARS: usize = 96;
/// The default screen lists at most this many legal moves.
const MAX_MOVES_LISTED: usize = 40;

/// A player's guesses at hidden pieces: a letter for each piece's index. They are no part of the game.
pub type Marks = BTreeMap<usize, char>;

/// A key of the keyboard, in a game that is played with single keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// A letter in lower case. The terminal keeps `n`, `q`, `t`, `u`, `y` and `z` for itself.
    Letter(char),
}

/// How a game for one is played with single keys.
pub struct Keys<A: 'static> {
    /// The legend names the keys in a few words.
    pub legend: Words,
    /// Each action, with the keys that play it.
    pub moves: &'static [(A, &'static [Key])],
}

impl<A> Keys<A> {
    pub fn action(&self, key: Key) -> Option<&A> {
        self.moves.iter().find(|(_, keys)| keys.contains(&key)).map(|(action, _)| action)
    }
}

/// A game in the terminal. By default it shows the view's fields, the events as they are stored, and the legal moves.
/// The terminal does not print scores by itself, so a game should end with an event that gives the result.
///
/// Every method must work for every viewer and at every stage of a hand. `names` has one entry for each seat.
pub trait Screen: Notation {
    /// How to type moves, as rows of `example<TAB>meaning`.
    const TYPING: Words =
        Words("a move\tone of the legal moves, as it is listed", "着法\t合法选项之一，照原样输入");
    /// What is typed for a hint.
    const HINT: &'static str = "h";
    /// Whether a watcher is shown the table anew after each move, because the moves alone tell little.
    const REDRAWN: bool = false;
    /// With keys, one person plays a high-score game on a full screen, and not by typed lines.
    const KEYS: Option<Keys<Self::Action>> = None;

    /// Draws the whole table, with whichever hands the view shows.
    fn table(view: &Self::View, _names: &[String], _lang: Lang) -> Vec<Line> {
        let row = |(name, text)| vec![Line::new(Tone::Faint, name), Line::plain(text)];
        Line::columns(fields(view).into_iter().map(row).collect(), |_| false)
    }

    /// Changes the player's marks. `text` is what they typed after `mark`.
    fn mark(_view: &Self::View, _text: &str, _marks: &mut Marks) -> Result<(), Message> {
        Err(message!("this game has nothing to mark", "这个游戏没有可以标记的东西"))
    }

    /// Draws the table with the player's marks on it.
    fn marked_table(view: &Self::View, _marks: &Marks, names: &[String], lang: Lang) -> Vec<Line> {
        Self::table(view, names, lang)
    }

    /// Reports an event. `view` is the same viewer's, just after the step that caused it.
    fn narrate(event: &Self::Event, _view: &Self::View, _names: &[String], _lang: Lang) -> Vec<Line> {
        vec![Line::plain(excerpt(&one_line(event), MAX_EVENT_CHARS))]
    }

    /// Asks the seat for its move.
    fn ask(view: &Self::View, _names: &[String], lang: Lang) -> Line {
        let mut actions = Vec::new();
        Self::legal_actions(view, &mut actions);
        let mut moves: Vec<String> = actions.iter().take(MAX_MOVES_LISTED).map(Self::notate).collect();
        if actions.len() > MAX_MOVES_LISTED {
            moves.push("…".into());
        }
        Line::new(Tone::Accent, tr!(lang, "Your move: ", "请选择：")).put(Tone::Plain, moves.join(" | "))
    }

    /// Draws a move that the viewer could make now, such as a hint.
    fn show(_view: &Self::View, action: &Self::Action, _lang: Lang) -> Line {
        Line::new(Tone::Strong, Self::notate(action))
    }

    /// The table for a window that is too low for the usual one.
    fn small_table(view: &Self::View, names: &[String], lang: Lang) -> Vec<Line> {
        Self::table(view, names, lang)
    }

    /// The move that a bare Enter plays, where there is a choice.
    fn default_action(_view: &Self::View) -> Option<Self::Action> {
        None
    }

    /// The bookkeeping that a careful player would do, such as a card counter.
    fn counter(_info: &InfoState<'_, Self>, _lang: Lang) -> Vec<Line> {
        Vec::new()
    }
}
