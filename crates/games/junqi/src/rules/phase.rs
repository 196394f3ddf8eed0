//! The stages of a game, and the ways in which a game or a seat's part in it ends.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
// A tag of its own is quicker to test than one folded into the ending.
#[repr(u8)]
pub enum Phase {
    Dealing,
    Arranging,
    Playing,
    /// A draw has been offered.
    Answering,
    Over(Ending),
}

/// A team is 0 for the even seats and 1 for the odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won {
        team: u8,
    },
    /// Nobody could move, and material decided.
    Blocked {
        team: Option<u8>,
    },
    Quiet,
    Agreed,
}

/// Why a seat is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Flag,
    NoMove,
    Timeouts,
    Resign,
    #[serde(other)]
    Left,
}
