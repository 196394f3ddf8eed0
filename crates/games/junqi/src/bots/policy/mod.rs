//! The policy network, which scores every move at once from what the seat knows.

mod context;
mod features;
mod inputs;
mod net;
mod threats;

pub(crate) use self::features::{Features, MOBILE_KINDS, material};
pub(crate) use self::inputs::{Inputs, MOVE_START, PIECE_START, nearness};
pub(crate) use self::net::Actor;
