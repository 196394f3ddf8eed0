//! The game as people, language models and learning agents see it.

mod encode;
mod notation;
mod position;
mod prompt;
mod scene;
mod screen;
mod text;
