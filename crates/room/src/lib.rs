//! The game room. Every change to a table is stored before anyone hears of it.

mod cast;
mod chat;
mod coaching;
mod dealer;
mod frames;
mod http;
mod limits;
mod matches;
mod names;
mod players;
mod quota;
mod refusal;
mod room;
mod seating;
mod settings;
mod source;
mod spending;
mod store;
mod study;
mod table;
#[cfg(test)]
mod typescript;
mod updates;
mod wire;
mod work;

pub use chat::{FindRoom, serve_stdio};
pub use http::{Asset, Closer, Server};
pub use limits::{Limits, MAX_UPLOAD};
pub use room::Config;
pub use store::{OwnerKey, back_up};
