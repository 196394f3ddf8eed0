//! The referee interface.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Audience, Message, Random, Rule, Rules, Seat, Seats, Viewer};

/// Data that can be stored and sent.
pub trait Wire: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync + 'static> Wire for T {}

/// What a hand needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Chance,
    /// Several seats at once when they choose in secret.
    Awaiting(Seats),
    Over,
}

/// One change to a hand. Chance is a step like any other, so a record replays without random numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Step<G: Game> {
    Chance(G::ChanceOutcome),
    Act(Seat, G::Action),
}

impl<G: Game> Step<G> {
    pub fn is_move(&self) -> bool {
        matches!(self, Step::Act(_, action) if G::is_move(action))
    }
}

/// The referee's state for one hand. It holds no random numbers, deck order, clock or history.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// The name on the command line and in records.
    const ID: &'static str;
    /// Raised whenever an old record would replay differently. The old behaviour then stays, behind a
    /// field of `Setup` whose default selects it.
    const VERSION: u32;
    const RULES: &'static [Rule];
    /// Scores count units of this many decimal places: 2 for hundredths.
    const DECIMALS: u8 = 0;
    /// Whether a player may take moves back. Only a game for one allows it.
    const ALLOWS_UNDO: bool = false;
    /// Whether every viewer sees the whole state at all times, so that a hand in play has no secret to keep.
    const PERFECT_INFORMATION: bool = false;

    /// Public facts fixed before the hand: the rules, and whatever earlier hands carry forward.
    type Setup: Wire;
    /// One outcome of chance.
    type ChanceOutcome: Wire;
    type Action: Wire;
    /// Holds no heap data, so an event that nobody reads costs nothing.
    type Event: Wire + Copy;
    /// What one viewer sees now.
    type View: Wire;
    /// What one seat has learnt beyond its view, across hands.
    type Memory: Wire + Default;
    /// Why a step was refused. It depends only on what the acting seat can see.
    type Illegal: Wire;

    /// The first hand of a table.
    fn setup(rules: &Rules) -> Result<Self::Setup, Message>;
    fn new(setup: &Self::Setup) -> Result<Self, Self::Illegal>;
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    /// Called only when the turn is [`Turn::Chance`].
    fn sample_chance(&self, random: &mut impl Random) -> Self::ChanceOutcome;
    /// The only mutator. On `Err` nothing changed and nothing was emitted.
    fn apply(
        &mut self,
        step: &Step<Self>,
        emit: &mut impl FnMut(Audience, Self::Event),
    ) -> Result<(), Self::Illegal>;
    fn view(&self, viewer: Viewer) -> Self::View;
    /// The score of this hand so far, in the game's own unit.
    fn score(&self, seat: Seat) -> i64;
    /// The hand that follows this finished one, if the table can go on.
    fn next(&self) -> Option<Self::Setup>;

    /// A seat's view, if the game keeps it ready, which spares a copy.
    #[inline(always)]
    fn view_ref(&self, _seat: Seat) -> Option<&Self::View> {
        None
    }

    /// Whether players count this action when they number a record's moves.
    fn is_move(_action: &Self::Action) -> bool {
        true
    }

    /// Appends a menu for the viewer: all legal, empty unless it is their turn, and complete unless the
    /// game has sized or arranged actions.
    fn legal_actions(view: &Self::View, menu: &mut Vec<Self::Action>);
    /// What a seat does when its clock runs out.
    fn on_timeout(view: &Self::View) -> Self::Action;
    fn update_memory(memory: &mut Self::Memory, event: &Self::Event);
    /// Invents a state that fits what one seat knows. It never receives the true one, so it cannot peek.
    fn determinize(view: &Self::View, memory: &Self::Memory, random: &mut impl Random) -> Self;
}
