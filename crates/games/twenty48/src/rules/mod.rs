//! The rules: the board, its slides and new tiles, and the [`qipai_engine::Game`] that they make.

mod action;
pub(crate) mod board;
mod direction;
mod game;
pub(crate) mod row;
mod travel;
mod view;

pub use action::{Event, Illegal, Spawn};
pub use board::Board;
pub use direction::{Direction, Directions};
pub(crate) use game::{GOAL, MIN_STOP, ODDS_OF_FOUR, PLAYER};
pub use game::{Setup, Twenty48};
pub(crate) use row::MAX_TILE;
pub use travel::{Travel, travels};
pub use view::{Phase, View};
