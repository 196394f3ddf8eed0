//! The game room: the I/O around [`qipai_session`]. Every change to a table is stored before anyone hears of it.
//!
//! From the bottom up: `store` is the database, `live_table` joins one session to it and to real time, and `room` holds
//! all the tables. `club` has the people and their standings, `solving` their poker solutions, and `library` their
//! imported hands. `http` and `mcp` are the two front ends, and `owner` has what only the owner's pages need.
//! `leaderboard` joins the arena's pages to the room's replays.

mod api_error;
mod asset;
mod club;
mod http;
mod leaderboard;
mod library;
mod limits;
mod live_table;
mod mcp;
mod opening;
mod owner;
mod players;
mod quota;
mod room;
mod services;
mod solving;
mod source;
mod spending;
mod store;
mod tasks;
#[cfg(test)]
mod typescript;
mod work;

pub use asset::Asset;
pub use http::{Closer, Server};
pub use leaderboard::write_site;
pub use limits::{Limits, MAX_UPLOAD};
pub use mcp::{FindRoom, serve_stdio};
pub use room::Config;
pub use store::{OwnerKey, back_up};
