//! Language models as players, for any game.
//!
//! A turn is built afresh as a [`ChatPrompt`], sent by a [`Client`], and read leniently. An illegal reply gets
//! the referee's reason, a passing fault is retried, and a bot moves when neither helps. See [`ModelSeat`].

mod account;
mod breaker;
mod client;
mod dialect;
mod endpoint;
mod fault;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod gate;
mod headers;
mod journal;
mod key;
mod leaked_calls;
mod loose_json;
mod model;
mod offers;
mod pieces;
mod prompt;
mod prose;
mod reading;
mod request;
mod response;
mod seat;
#[cfg(feature = "stand-in")]
pub mod stand_in;
mod stream;
mod thoughts;
mod tokens;
mod transport;

pub use account::Account;
pub use client::Client;
pub use endpoint::{Api, Endpoint};
pub use gate::Gate;
pub use headers::Headers;
pub use key::{Key, hide_tokens};
pub use model::{Model, Style};
pub use prompt::ChatPrompt;
pub use seat::{Attempt, Failure, ModelSeat, Outlook, REMARK};
pub use tokens::Meter;
