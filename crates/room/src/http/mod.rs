//! The room over HTTP and WebSocket. A request passes `server`, `guard` and `routes`, and then reaches its handler.

mod assets;
mod connections;
mod extract;
mod guard;
mod lobby;
mod matches;
mod mcp;
mod rate;
mod routes;
mod server;
mod settings;
mod site;
mod socket;
mod study;
mod tables;
mod updates;

pub use self::server::{Closer, Server};
