//! A seat's information state, which is all that a player is ever shown.

use std::borrow::Cow;

use crate::game::{Game, Step};
use crate::random::Rng;
use crate::seat::{Audience, Seat, Viewer};

/// An iterator over the events that one viewer has been told of in this hand, oldest first.
pub trait Events<'a, E: 'a>: DoubleEndedIterator<Item = &'a E> + Clone {}

impl<'a, E: 'a, T: DoubleEndedIterator<Item = &'a E> + Clone> Events<'a, E> for T {}

/// All that one seat knows. Players get this and nothing else.
pub struct InfoState<'a, G: Game> {
    pub seat: Seat,
    pub view: Cow<'a, G::View>,
    pub memory: &'a G::Memory,
    /// The table's whole log is borrowed to spare a copy. It holds other seats' secrets, so it is read only through
    /// `events`.
    pub(crate) log: &'a [(Audience, G::Event)],
}

impl<G: Game> InfoState<'_, G> {
    /// The events that this seat has been told of in this hand.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &G::Event> + Clone {
        let visible = self.log.iter().filter(|(audience, _)| audience.includes(Viewer::Seat(self.seat)));
        visible.map(|(_, event)| event)
    }

    /// [`Game::legal_actions`] in a new vector. A hot loop should fill a buffer of its own instead.
    pub fn legal_actions(&self) -> Vec<G::Action> {
        let mut actions = Vec::new();
        G::legal_actions(&self.view, &mut actions);
        actions
    }

    /// Whether the referee would accept this action. It is tried on a determinization: every state that fits the
    /// view gives the same answer, so no second check of legality is needed and a refusal gives nothing away.
    pub fn check(&self, action: &G::Action) -> Result<(), G::Illegal> {
        let mut game = G::determinize(&self.view, self.memory, &mut Rng::new(0));
        game.apply(&Step::Act(self.seat, action.clone()), &mut |_, _| {})
    }
}
