//! Dou Dizhu (斗地主): one landlord against two peasants, with 54 cards whose suits do not count.
//!
//! ```
//! use qipai_doudizhu::{Cards, Play, plays};
//!
//! let hand: Cards = "3355BR".parse().unwrap();
//! let fours = Play::of("44".parse().unwrap()).unwrap();
//! let mut answers = Vec::new();
//! plays(hand, Some(fours), |play| answers.push(play.cards.to_string()));
//! assert_eq!(answers, ["55", "BR"]);
//! ```

mod action;
mod bidding;
mod bots;
mod cards;
mod coach;
mod encode;
mod moves;
mod notation;
mod options;
mod pattern;
mod position;
mod prompt;
mod rules;
mod scene;
mod scoring;
mod screen;
mod text;
mod view;

pub use action::{Action, Event, Illegal};
pub use bots::net::SelfPlay;
pub use cards::{Cards, Rank};
pub use encode::action_features;
pub use moves::plays;
pub use options::{Bidding, Options, Setup};
pub use pattern::{Flaw, Pattern, Play};
pub use rules::{Deal, DouDizhu};
pub use view::{Phase, Public, View};

/// No other program's records are read or written.
impl qipai_parts::Formats for DouDizhu {}

const SEATS: usize = 3;
/// The cards dealt to each seat.
const DEALT: u32 = 17;
const KITTY: u32 = 3;
