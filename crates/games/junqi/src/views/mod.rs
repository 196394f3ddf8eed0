//! The ways in which a game is shown to, and read from, people, language models and learning agents.

mod diagram;
mod encode;
mod history;
mod marks;
mod narration;
mod notation;
mod position;
mod prompt;
mod scene;
mod screen;
pub(crate) mod text;
