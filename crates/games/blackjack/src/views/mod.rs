//! The game as people, language models and learning agents see it.

mod encode;
mod notation;
mod position;
mod position_reader;
mod prompt;
mod quick;
mod scene;
mod screen;
pub(crate) mod text;

pub use quick::QuickRound;
