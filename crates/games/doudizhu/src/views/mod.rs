//! The ways in which a deal is shown to, and read from, people, language models and learning agents.

pub(crate) mod encode;
mod faces;
mod notation;
mod position;
mod prompt;
mod scene;
mod screen;
pub(crate) mod text;
