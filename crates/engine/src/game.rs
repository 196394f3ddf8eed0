//! The [`Game`] trait: the rules of one hand, as a state machine that referees each step.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::language::Message;
use crate::random::Random;
use crate::rules::{Rule, Rules};
use crate::seat::{Audience, Seat, Seats, Viewer};

/// Data that can be stored and sent.
pub trait Wire: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync + 'static> Wire for T {}

/// What a hand needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Chance,
    /// These seats may act. There are several when they choose at the same time, and never none.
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
    /// Whether this is an action that [`Game::is_move`] counts.
    pub fn is_move(&self) -> bool {
        matches!(self, Step::Act(_, action) if G::is_move(action))
    }
}

/// The referee's state for one hand. It holds no random numbers, deck order, clock or history.
///
/// An implementation must guarantee what follows, and `suite::check_rules` tests it:
///
/// - The same setup and steps always lead to the same state and events.
/// - A view or an event holds only what its viewer may know.
/// - Whether an action is legal, and why not, depends only on what the acting seat can see.
/// - Every hand ends, and its final scores can be told from any viewer's last view.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// The name on the command line and in records.
    const ID: &'static str;
    /// Raise it whenever an old record would replay differently. The old behaviour then stays, behind a
    /// field of `Setup` whose default selects it.
    const VERSION: u32 = 1;
    /// The options that a user may choose for a table.
    const RULES: &'static [Rule] = &[];
    /// Scores count units of this many decimal places: 2 for hundredths.
    const DECIMALS: u8 = 0;
    /// Whether a player may take moves back. Only a game for one allows it.
    const ALLOWS_UNDO: bool = false;
    /// Whether every viewer sees the whole state at all times, so that a hand in play has no secret to keep.
    const PERFECT_INFORMATION: bool = false;

    /// Public facts fixed before the hand: the rules, and whatever earlier hands carry forward.
    type Setup: Wire;
    /// One outcome of chance, such as a deal. A game without chance uses `()`.
    type ChanceOutcome: Wire;
    type Action: Wire;
    /// Something that happened. It holds no heap data, so an event that nobody reads costs nothing.
    type Event: Wire + Copy;
    /// What one viewer sees now.
    type View: Wire;
    /// What one seat has learnt beyond its view, across hands. Most games use `()`.
    type Memory: Wire + Default;
    /// Why a step was refused.
    type Illegal: Wire;

    /// Starts a hand. A setup may come from a file, so it must be checked.
    fn new(setup: &Self::Setup) -> Result<Self, Self::Illegal>;
    /// How many seats the table has, at most 16.
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    /// Samples the next outcome by its true probability. It is called only when the turn is [`Turn::Chance`].
    fn sample_chance(&self, random: &mut impl Random) -> Self::ChanceOutcome;
    /// Referees a step, which may be any value from any seat, and emits what happened. This is the only mutator.
    /// On `Err` nothing has changed and nothing was emitted.
    fn apply(
        &mut self,
        step: &Step<Self>,
        emit: &mut impl FnMut(Audience, Self::Event),
    ) -> Result<(), Self::Illegal>;
    fn view(&self, viewer: Viewer) -> Self::View;
    /// The score of this hand so far, in the game's own unit.
    fn score(&self, seat: Seat) -> i64;
    /// Appends the viewer's legal actions, each once, and none unless it is their turn. Where there are too many
    /// to list, as with bet sizes and layouts, it appends a few samples.
    fn legal_actions(view: &Self::View, actions: &mut Vec<Self::Action>);
    /// Samples a state that fits what one seat knows. It never receives the true state, so it cannot peek.
    fn determinize(view: &Self::View, memory: &Self::Memory, random: &mut impl Random) -> Self;

    /// The setup of a table's first hand. By default the chosen options are the fields of `Setup`, and a game
    /// without options may use `()`.
    fn setup(rules: &Rules) -> Result<Self::Setup, Message> {
        rules.read()
    }

    /// The setup of the hand that follows this finished one, if the table can go on. By default a game without
    /// options starts afresh. A game with options stops, since only it can say which were chosen.
    fn next(&self) -> Option<Self::Setup> {
        if Self::RULES.is_empty() { Self::setup(&Rules::default()).ok() } else { None }
    }

    /// The legal action of a seat whose clock runs out on its turn. By default it is the first one listed.
    fn on_timeout(view: &Self::View) -> Self::Action {
        let mut actions = Vec::new();
        Self::legal_actions(view, &mut actions);
        actions.into_iter().next().expect("a seat that is awaited has a legal action")
    }

    /// Adds an event to the memory of a seat that was told of it.
    #[inline]
    fn update_memory(_memory: &mut Self::Memory, _event: &Self::Event) {}

    /// Lends a seat's view, if the game keeps it ready, which spares a copy. It must equal [`Game::view`].
    #[inline(always)]
    fn view_ref(&self, _seat: Seat) -> Option<&Self::View> {
        None
    }

    /// Whether players count this action when they number a record's moves.
    fn is_move(_action: &Self::Action) -> bool {
        true
    }
}
