//! The game room. Every change to a table is stored before anyone hears of it.

mod cast;
mod chat;
mod coaching;
mod database;
mod dealer;
mod frames;
mod http;
mod limits;
mod matches;
mod players;
mod refusal;
mod room;
mod seating;
mod settings;
mod store;
mod study;
mod table;
#[cfg(test)]
mod typescript;
mod updates;
mod wire;

pub use chat::{FindRoom, serve_stdio};
pub use http::{Asset, Server};
pub use limits::{Limits, MOST_UPLOAD};
pub use room::Config;
