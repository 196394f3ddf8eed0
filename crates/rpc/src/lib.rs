//! Blackjack over ONC RPC (RFC 5531), as `examples/rpc-client/blackjack.x` describes it.
//!
//! A [`Server`] deals to any number of peers over TCP and UDP, a [`Client`] plays against any server of the
//! protocol, and a [`Registration`] lists a server with rpcbind. The rules are `qipai-blackjack`'s.
//!
//! The codec is our own because the `onc-rpc` crate refuses fragmented records, and loses the xid of a call
//! that it cannot read, which the refusal needs.

mod caller;
mod client;
mod error;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod limits;
mod message;
mod peers;
mod record;
mod request;
mod round;
mod rpcbind;
mod server;
mod session;
mod state;
mod stream;
mod xdr;

pub use caller::Transport;
pub use client::Client;
pub use error::{CallError, ReplyError};
pub use limits::Limits;
pub use request::{DECKS, PROGRAM, Play};
pub use rpcbind::{Registration, locate};
pub use server::Server;
pub use state::{GameState, Verdict};
