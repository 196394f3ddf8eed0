//! 2048: one player slides tiles on a 4x4 board, and equal ones merge.
//!
//! ```
//! use qipai_twenty48::{Board, Direction};
//!
//! let board = Board::new([2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap();
//! let (after, gained) = board.slide(Direction::Left);
//! assert_eq!((&after.tiles()[..4], gained), (&[4, 2, 0, 0][..], 4));
//! ```

mod action;
mod board;
mod bots;
mod coach;
mod direction;
mod encode;
mod position;
mod prompt;
mod row;
mod rules;
mod scene;
mod scoring;
mod screen;
mod text;
mod travel;
mod view;

pub use action::{Event, Illegal, Spawn};
pub use board::Board;
pub use bots::SelfPlay;
pub use direction::{Direction, Directions};
pub use rules::{Setup, Twenty48};
pub use travel::{Travel, travels};
pub use view::{Phase, View};

/// The tile that wins.
const GOAL: u32 = 2048;
/// Sixteen cells have no room to build a larger tile.
const LARGEST: u32 = 131_072;
