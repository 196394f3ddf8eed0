//! Whoever sits in a seat: what they are shown, and what they hand back.

use std::borrow::Cow;

use crate::{Audience, Game, Note, Random, Rng, Seat, Step, Table, Viewer, with_simd};

/// What one viewer has been told in this hand, oldest first.
pub trait Events<'a, E: 'a>: DoubleEndedIterator<Item = &'a E> + Clone {}

impl<'a, E: 'a, T: DoubleEndedIterator<Item = &'a E> + Clone> Events<'a, E> for T {}

/// All that one seat knows. Players get this and nothing else.
pub struct InfoState<'a, G: Game> {
    pub seat: Seat,
    pub view: Cow<'a, G::View>,
    pub memory: &'a G::Memory,
    pub(crate) log: &'a [(Audience, G::Event)],
}

impl<G: Game> InfoState<'_, G> {
    /// What this seat has been told in this hand.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &G::Event> + Clone {
        let told = self.log.iter().filter(|(audience, _)| audience.includes(Viewer::Seat(self.seat)));
        told.map(|(_, event)| event)
    }

    pub fn legal_actions(&self) -> Vec<G::Action> {
        let mut menu = Vec::new();
        G::legal_actions(&self.view, &mut menu);
        menu
    }

    /// The referee's answer to an action. Any state that fits the view gives the same one.
    pub fn check(&self, action: &G::Action) -> Result<(), G::Illegal> {
        let mut game = G::determinize(&self.view, self.memory, &mut Rng::new(0));
        game.apply(&Step::Act(self.seat, action.clone()), &mut |_, _| {})
    }
}

/// A bot or a model. A choice depends only on `info` and `rng`, never on earlier calls or on a clock.
pub trait Player<G: Game>: TakeTurn<G> + Send {
    /// Called only on this seat's turn. The action is legal.
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G>;

    /// False if `info.memory` goes unread, which lets a match skip keeping it.
    fn remembers(&self) -> bool {
        true
    }

    /// Whether `info.events()` is read, which makes a match keep them.
    fn reads_events(&self) -> bool {
        false
    }
}

/// A whole turn, compiled for each player together with the referee. No player can write its own, so none
/// sees the table.
pub trait TakeTurn<G: Game> {
    fn take_turn(&mut self, table: &mut Table<G>, seat: Seat, rng: &mut Rng) -> Result<(), G::Illegal>;
}

impl<G: Game, P: Player<G>> TakeTurn<G> for P {
    fn take_turn(&mut self, table: &mut Table<G>, seat: Seat, rng: &mut Rng) -> Result<(), G::Illegal> {
        with_simd(
            #[inline(always)]
            || {
                let decision = self.decide(&table.info_state(seat), rng);
                table.decide(seat, decision)
            },
        )
    }
}

/// Makes as many copies of one player as a door needs.
pub type PlayerFactory<G> = Box<dyn Fn() -> Box<dyn Player<G>> + Send + Sync>;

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
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        self.menu.clear();
        G::legal_actions(&info.view, &mut self.menu);
        Decision::plain(self.menu[rng.below(self.menu.len() as u32) as usize].clone())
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
