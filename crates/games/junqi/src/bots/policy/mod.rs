//! The policy network, which scores every move at once from what the seat knows.

mod features;
mod inputs;
mod net;

pub(super) use self::features::material;
pub(super) use self::inputs::{Inputs, nearness};
pub(super) use self::net::{Actor, FORMAT, HIDDEN, SHIPPED_FILE};
pub(crate) use self::net::{PolicyNet, SHIPPED};
