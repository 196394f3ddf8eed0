//! Junqi (四国军棋): two teams of hidden armies on a cross-shaped board of roads and rails.

mod action;
mod board;
mod bots;
mod cells;
mod coach;
mod determinize;
mod diagram;
mod encode;
mod formats;
mod history;
mod knowledge;
mod layout;
mod notation;
mod options;
mod piece;
mod point;
mod position;
mod prompt;
mod rails;
mod rules;
mod scene;
mod scoring;
mod screen;
mod text;
mod view;

pub use action::{Action, Event, Illegal, March};
pub use bots::instinct::SelfPlay;
pub use knowledge::{Knowledge, Memory};
pub use layout::Layout;
pub use options::{Preset, Setup, Visibility};
pub use piece::{Kind, Kinds, Outcome, Piece};
pub use point::Point;
pub use rules::Junqi;
pub use view::{Ending, Exit, Phase, Public, View};
