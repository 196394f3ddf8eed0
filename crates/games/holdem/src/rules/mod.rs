//! The rules: a hand's setup, state, actions, events and views, and the `Game` that referees them.

mod action;
mod betting;
mod game;
mod illegal;
mod limits;
mod memory;
mod options;
mod pot;
mod setup;
mod showdown;
mod state;
mod view;

pub use action::{Action, ActionKind, Deal, Event};
pub use betting::LegalActions;
pub use illegal::Illegal;
pub(crate) use limits::{MAX_CHIPS, MAX_DECIMALS, MAX_RUNS};
pub(crate) use memory::Rate;
pub use memory::{Memory, PlayerStats};
pub(crate) use pot::Pot;
pub use setup::{House, SeatSetup, Settlement, Setup, TableRules};
pub use state::Holdem;
pub use view::{Phase, Public, SeatState, View};
