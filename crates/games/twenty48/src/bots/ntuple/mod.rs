//! The n-tuple network of the player `trained`. It estimates the points still to come from an afterstate, as a sum of
//! table entries that are each looked up by six cells.

mod indices;
mod net;
mod tables;
mod training;

pub(super) use self::net::NTupleNet;
pub use self::training::SelfPlay;
