//! The rules of Dou Dizhu, which depend on nothing else in this crate.
//!
//! `game` implements `Game`. It builds on `cards` (packed sets of cards), `pattern` (which sets may be played,
//! and which beats which) and `movegen` (the legal plays of a hand). `suits` follows single cards, at
//! the tables where people see them.

mod action;
mod bidding;
mod cards;
mod game;
mod movegen;
mod pattern;
mod setup;
mod suits;
mod view;

pub use action::{Action, Event, Illegal, Zone};
pub(crate) use bidding::MAX_BID;
pub use cards::{Cards, Rank};
pub(crate) use cards::{DECK_SIZE, RankSet};
pub use game::{Deal, DouDizhu};
pub use movegen::for_each_play;
pub(crate) use movegen::{Shape, can_beat, higher_bodies, shape};
pub use pattern::{Pattern, PatternError, Play};
pub use setup::{Bidding, Options, Setup};
pub(crate) use setup::{HAND_SIZE, KITTY_SIZE, SEATS, other_seats};
pub(crate) use suits::Card;
pub use suits::{CardSet, Pile, Suits};
pub(crate) use view::Spring;
pub use view::{Phase, Public, View};
