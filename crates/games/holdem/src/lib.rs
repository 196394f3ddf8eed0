//! No-limit Texas Hold'em for 2 to 9 seats, by the tournament directors' rules. An imported hand may have ten.
//!
//! Each folder builds only on those before it: `cards`, then `rules` and `solver`, then `formats` and
//! `blueprint`, then `bots`, then `views`, then `tracker`, and last `coach`.
//!
//! ```
//! use qipai_holdem::{Board, Equity, Range};
//!
//! let ranges = ["AsAh", "KdKc"].map(|hand| Range::parse(hand).unwrap());
//! let equity = Equity::of(&ranges, Board::default(), 0, 0).unwrap();
//! assert!(equity.margins.is_none() && (equity.shares[0] - 0.8126).abs() < 1e-4);
//! ```

mod blueprint;
mod bots;
mod cards;
mod coach;
mod formats;
mod luck;
mod math;
mod rules;
mod scoring;
pub mod solver;
pub mod tracker;
mod types;
mod views;

pub use blueprint::{HandPlay, RangePlay, SelfPlay};
pub use bots::hards_strategy;
pub use cards::{Board, Category, Equity, Hole, Range, Strength, hand_strength};
pub use rules::{
    Action, ActionKind, Deal, Event, Holdem, House, Illegal, LegalActions, Memory, Phase, PlayerStats,
    Public, SeatSetup, SeatState, Settlement, Setup, TableRules, View,
};
pub use types::{BySeat, Chips};
