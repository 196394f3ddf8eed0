//! Whoever sits in a seat: what they are shown, and what they hand back.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::{Audience, Dice, Game, Lang, Random, Seat, Step, Viewer, Words, excerpt, tr};

/// All that one seat knows. Players get this and nothing else.
pub struct Seen<'a, G: Game> {
    pub seat: Seat,
    pub view: G::View,
    pub memory: &'a G::Memory,
    pub(crate) log: &'a [(Audience, G::Event)],
}

impl<G: Game> Seen<'_, G> {
    /// What this seat has been told in this hand.
    pub fn events(&self) -> impl Iterator<Item = &G::Event> {
        let told = self.log.iter().filter(|(audience, _)| audience.includes(Viewer::Seat(self.seat)));
        told.map(|(_, event)| event)
    }

    pub fn menu(&self) -> Vec<G::Action> {
        let mut menu = Vec::new();
        G::actions(&self.view, &mut menu);
        menu
    }

    /// The referee's answer to an action. Any state that fits the view gives the same one.
    pub fn check(&self, action: &G::Action) -> Result<(), G::Illegal> {
        let mut game = G::imagine(&self.view, self.memory, &mut Dice::new(0));
        game.apply(&Step::Act(self.seat, action.clone()), &mut |_, _| {})
    }
}

/// A bot or a model. A choice depends only on `seen` and `dice`, never on earlier calls or on a clock.
pub trait Player<G: Game>: Send {
    /// Called only on this seat's turn. The action is legal.
    fn decide(&mut self, seen: &Seen<'_, G>, dice: &mut Dice) -> Decision<G>;

    /// False if `seen.memory` goes unread, which lets a match skip keeping it.
    fn remembers(&self) -> bool {
        true
    }

    /// Whether `seen.events()` is read, which makes a match keep them.
    fn reads_events(&self) -> bool {
        false
    }
}

/// A game's built-in players.
pub trait Bots: Game {
    /// Every name that `bot` knows, `random`, `easy`, `medium` and `hard` among them.
    const BOTS: &'static [&'static str];
    /// Who takes the seats that the user leaves empty, in turn.
    const HOUSE: &'static [&'static str] = &["hard"];
    /// What the page calls the bots that only this game has.
    const TITLES: &'static [(&'static str, Words)] = &[];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>>;
    /// Legal moves to suggest to a person, best first.
    fn hints(seen: &Seen<'_, Self>, dice: &mut Dice) -> Vec<Self::Action>;

    /// What the bot in `seat` says to the table after an event. It is given only public ones, so it has
    /// nothing to give away.
    fn talk(
        _bot: &str,
        _seat: Seat,
        _event: &Self::Event,
        _lang: Lang,
        _dice: &mut Dice,
    ) -> Option<&'static str> {
        None
    }
}

/// Picks evenly from the menu.
pub struct RandomPlayer<G: Game> {
    menu: Vec<G::Action>,
}

impl<G: Game> Default for RandomPlayer<G> {
    fn default() -> Self {
        RandomPlayer { menu: Vec::new() }
    }
}

impl<G: Game> Player<G> for RandomPlayer<G> {
    fn decide(&mut self, seen: &Seen<'_, G>, dice: &mut Dice) -> Decision<G> {
        self.menu.clear();
        G::actions(&seen.view, &mut self.menu);
        Decision::plain(self.menu[dice.below(self.menu.len() as u32) as usize].clone())
    }

    fn remembers(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision<G: Game> {
    pub action: G::Action,
    /// Boxed, since bots have none and their decisions should stay small.
    pub note: Option<Box<Note>>,
}

impl<G: Game> Decision<G> {
    #[inline]
    pub fn plain(action: G::Action) -> Decision<G> {
        Decision { action, note: None }
    }
}

/// How a model's move came about. Its texts may name cards, so they belong to that seat until the hand ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Note {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallback: Option<Fallback>,
    pub usage: Usage,
}

/// A bot had to make this move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fallback {
    /// The bot that moved.
    pub by: String,
    /// Public: it names no card.
    pub cause: Cause,
    pub why: String,
}

impl Fallback {
    /// What the whole table may be told.
    pub fn words(&self, lang: Lang) -> String {
        let (by, cause) = (excerpt(&self.by, 20), self.cause.words().get(lang));
        tr!(lang, "{by} moved instead: {cause}", "由 {by} 代打：{cause}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Illegal,
    Unreadable,
    CutOff,
    TimedOut,
    /// A fault that may pass, such as a dropped connection or a rate limit, did not.
    Transport,
    /// The endpoint will not serve the request as it stands.
    Rejected,
}

impl Cause {
    pub fn words(self) -> Words {
        match self {
            Cause::Illegal => Words("illegal move", "违规"),
            Cause::Unreadable => Words("unreadable reply", "回复无法识别"),
            Cause::CutOff => Words("reply cut off", "回复被截断"),
            Cause::TimedOut => Words("out of time", "超时"),
            Cause::Transport => Words("endpoint unavailable", "接口不可用"),
            Cause::Rejected => Words("request rejected", "请求被拒绝"),
        }
    }
}

/// What a model's moves cost. Tokens are as the provider reported them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    pub requests: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub milliseconds: u64,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Usage) {
        self.requests = self.requests.saturating_add(more.requests);
        self.input_tokens = self.input_tokens.saturating_add(more.input_tokens);
        self.output_tokens = self.output_tokens.saturating_add(more.output_tokens);
        self.milliseconds = self.milliseconds.saturating_add(more.milliseconds);
    }
}

/// The notes of one seat or one player, added up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub moves: u64,
    pub usage: Usage,
    pub fallbacks: BTreeMap<Cause, u64>,
}

impl Account {
    pub fn add(&mut self, note: &Note) {
        self.moves += 1;
        self.usage += note.usage;
        if let Some(fallback) = &note.fallback {
            *self.fallbacks.entry(fallback.cause).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: &Account) {
        self.moves += other.moves;
        self.usage += other.usage;
        for (&cause, count) in &other.fallbacks {
            *self.fallbacks.entry(cause).or_default() += count;
        }
    }

    pub fn fallback_count(&self) -> u64 {
        self.fallbacks.values().sum()
    }
}
