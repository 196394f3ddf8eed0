//! Language models as players, for any game.
//!
//! A turn is built afresh as a [`Prompt`], sent by a [`Client`], and read leniently. An illegal reply gets
//! the referee's reason, a passing fault is retried, and a bot moves when neither helps. See [`ModelSeat`].

mod client;
mod endpoint;
mod fault;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod gate;
mod journal;
mod key;
mod loose_json;
mod model;
mod offers;
mod prompt;
mod reading;
mod request;
mod response;
mod seat;
#[cfg(feature = "stand-in")]
pub mod stand_in;

pub use client::Client;
pub use endpoint::{Api, Endpoint};
pub use gate::Gate;
pub use key::{Key, hide_tokens};
pub use model::{Model, Style};
pub use prompt::Prompt;
pub use seat::{Attempt, Failure, ModelSeat, Outlook, REMARK};
