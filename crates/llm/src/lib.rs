//! Language models as players, for any game.
//!
//! [`ModelSeat`] is the player. For each move it builds a [`ChatPrompt`] from the seat's own knowledge, and a
//! [`Client`] sends that to the provider. The `interpret` module then finds the move in the reply. An illegal move is
//! sent back with the referee's reason, a transient fault is retried, and a bot moves when neither helps.
//!
//! Replies are read as loose JSON, because the providers' typed clients reject some that are playable. Calls block, so a
//! model is a `Player` like any other.

mod account;
mod attempt;
mod circuit_breaker;
mod client;
mod content;
mod dialect;
mod endpoint;
mod failure_log;
mod fault;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod headers;
mod interpret;
mod key;
mod limiter;
mod meter;
mod model;
mod note;
mod prompt;
mod request;
mod response;
mod seat;
#[cfg(feature = "stand-in")]
pub mod stand_in;
mod stream;
mod template;
mod tokens;
mod transport;

pub use account::Account;
pub use attempt::{Attempt, Failure, MAX_REMARK_CHARS, Severity};
pub use client::Client;
pub use endpoint::{Api, Endpoint};
pub use headers::Headers;
pub use interpret::read_text;
pub use key::{Key, hide_tokens};
pub use limiter::Limiter;
pub use meter::Meter;
pub use model::{Aid, Model, Style};
pub use note::{Cause, Exchange, Fallback, Note, Try, Usage, add_counts};
pub use prompt::{ChatPrompt, history};
pub use seat::ModelSeat;
pub use template::Template;
