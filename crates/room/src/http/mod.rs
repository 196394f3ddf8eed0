//! The room over HTTP and WebSocket. A request passes `server`, `guard` and `routes`, and then reaches its handler.

mod assets;
mod connections;
mod drills;
mod extract;
mod guard;
pub(crate) mod lobby;
mod matches;
mod mcp;
pub(crate) mod people;
mod rate;
mod routes;
mod server;
mod settings;
mod site;
pub(crate) mod sittings;
mod socket;
pub(crate) mod solver;
mod study;
mod tables;
mod tracker;
mod updates;

pub use self::server::{Closer, Server};
