//! Junqi (四国军棋): two teams of hidden armies on a cross-shaped board of roads and rails.

mod bots;
mod coach;
mod formats;
mod rules;
mod scoring;
mod views;

pub use bots::instinct::SelfPlay;
pub use rules::{
    Action, Ending, Event, Exit, Illegal, Junqi, Kind, KindSet, Knowledge, Layout, Memory, MoveResult,
    Outcome, Phase, Piece, Point, Preset, Public, Setup, View, Visibility,
};
