//! 2048: one player slides tiles on a 4x4 board, and equal ones merge.
//!
//! ```
//! use qipai_twenty48::{Board, Direction};
//!
//! let board = Board::new([2, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).unwrap();
//! let (after, gained) = board.slide(Direction::Left);
//! assert_eq!((&after.tiles()[..4], gained), (&[4, 2, 0, 0][..], 4));
//! ```

mod bots;
mod coach;
mod formats;
mod rules;
mod scoring;
mod views;

pub use bots::SelfPlay;
pub use rules::{
    Board, Direction, Directions, Event, Illegal, Phase, Setup, Spawn, Travel, Twenty48, View, travels,
};
