//! The game as people, language models and learning agents see it.

mod encode;
mod position;
mod prompt;
mod quick;
mod scene;
mod screen;
pub(crate) mod text;

pub use quick::QuickRound;
