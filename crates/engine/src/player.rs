//! Whoever sits in a seat: what they are shown, and what they hand back.

use std::borrow::Cow;

use crate::{Audience, Dice, Game, Lang, Note, Random, Seat, Step, Table, Viewer, Words, wide};

/// All that one seat knows. Players get this and nothing else.
pub struct Seen<'a, G: Game> {
    pub seat: Seat,
    pub view: Cow<'a, G::View>,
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
pub trait Player<G: Game>: Seated<G> + Send {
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

/// A whole turn, compiled for each player together with the referee. No player can write its own, so none
/// sees the table.
pub trait Seated<G: Game> {
    fn take_turn(&mut self, table: &mut Table<G>, seat: Seat, dice: &mut Dice) -> Result<(), G::Illegal>;
}

impl<G: Game, P: Player<G>> Seated<G> for P {
    fn take_turn(&mut self, table: &mut Table<G>, seat: Seat, dice: &mut Dice) -> Result<(), G::Illegal> {
        wide(
            #[inline(always)]
            || {
                let decision = self.decide(&table.seen(seat), dice);
                table.decide(seat, decision)
            },
        )
    }
}

/// Makes as many copies of one player as a door needs.
pub type Maker<G> = Box<dyn Fn() -> Box<dyn Player<G>> + Send + Sync>;

/// Makes a player from a file of weights.
pub type WeightsReader<G> = fn(&mut dyn std::io::BufRead) -> Result<Maker<G>, crate::Message>;

/// A game's built-in players.
pub trait Bots: Game {
    /// Every name that `bot` knows, `random`, `easy`, `medium` and `hard` among them.
    const BOTS: &'static [&'static str];
    /// Who takes the seats that the user leaves empty, in turn.
    const HOUSE: &'static [&'static str] = &["hard"];
    /// What the page calls the bots that only this game has.
    const TITLES: &'static [(&'static str, Words)] = &[];
    /// For the player `trained`, whose weights the user makes.
    const TRAINED: Option<WeightsReader<Self>> = None;

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>>;
    /// From 1. Raise it with any change to the bot's moves or weights, so that no match mixes the old bot with the new.
    fn bot_version(_name: &str) -> u32 {
        1
    }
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
