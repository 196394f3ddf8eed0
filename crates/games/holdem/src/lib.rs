//! No-limit Texas Hold'em for 2 to 9 seats, by the tournament directors' rules.
//!
//! ```
//! use qipai_holdem::{Board, Equity, Range};
//!
//! let ranges = ["AsAh", "KdKc"].map(|hand| Range::parse(hand).unwrap());
//! let equity = Equity::of(&ranges, Board::default(), 0, 0).unwrap();
//! assert!(equity.margins.is_none() && (equity.shares[0] - 0.8126).abs() < 1e-4);
//! ```

mod action;
mod all_in;
mod betting;
mod bots;
mod cards;
mod coach;
mod encode;
mod equity;
mod formats;
mod memory;
mod notation;
mod position;
mod pot;
mod prompt;
mod range;
mod rules;
mod scene;
mod scoring;
mod screen;
mod setup;
mod showdown;
mod solver;
mod strength;
mod text;
mod view;

pub use action::{Action, Deed, Draw, Event, Illegal};
pub use betting::Menu;
pub use cards::{Board, Hole};
pub use equity::Equity;
pub use memory::{Habits, Memory};
use qipai_engine::{Card, Money};
pub use range::Range;
pub use rules::Holdem;
pub use setup::{House, Options, Place, Settlement, Setup};
pub use solver::{Node, NodeHand, River, RiverMove, Solution};
pub use strength::{Category, Strength};
pub use view::{Phase, Public, Spot, View};

/// Whole chips, or the smallest coin of an imported hand.
pub type Chips = i64;

const MAX_SEATS: usize = 9;
/// The most times that an all-in board is dealt.
const MAX_RUNS: usize = 3;

/// One item for each seat, on the stack.
pub type BySeat<T> = tinyvec::ArrayVec<[T; MAX_SEATS]>;
