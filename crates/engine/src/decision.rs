//! What a player hands to the table, and what the table keeps of it.

use crate::game::{Game, Step};
use crate::note::Note;

/// A player's action, and how a model or an outside program came to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision<G: Game> {
    pub action: G::Action,
    /// The note is boxed, since bots have none and their decisions should stay small.
    pub note: Option<Box<Note>>,
}

impl<G: Game> Decision<G> {
    /// A decision without a note.
    #[inline]
    pub fn plain(action: G::Action) -> Decision<G> {
        Decision { action, note: None }
    }
}

/// One item of a hand's history: a step, and the note of the decision that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<G: Game> {
    pub step: Step<G>,
    pub note: Option<Box<Note>>,
}
