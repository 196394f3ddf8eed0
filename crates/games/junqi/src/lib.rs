//! Junqi (四国军棋): two teams of hidden armies on a cross-shaped board of roads and rails.
//!
//! The game is a relative of Stratego. Each seat arranges 25 pieces in one *arm* of the cross, and a team
//! wins by taking the other's flags. A [`Piece`] is an identity that everyone can follow, and its [`Kind`],
//! also called its rank, is the hidden information.
//!
//! ```
//! use qipai_junqi::{Kind, Outcome};
//!
//! assert_eq!(Kind::Engineer.attacks(Kind::Mine, false), Outcome::Win);
//! assert_eq!(Kind::Marshal.attacks(Kind::Bomb, false), Outcome::Both);
//! ```

mod bots;
mod coach;
mod formats;
mod rules;
mod scoring;
mod views;

pub use bots::SelfPlay;
pub use rules::{
    Action, Ending, Event, Exit, Illegal, Junqi, Kind, KindSet, Knowledge, Layout, Memory, MoveResult,
    Outcome, Phase, Piece, Point, Preset, Public, Setup, View, Visibility,
};
