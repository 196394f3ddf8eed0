//! The stages of a game, and the ways in which a game or a seat's part in it ends.

use serde::{Deserialize, Serialize};

// An explicit tag is quicker to test than one that the compiler folds into the spare values of `Ending`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Phase {
    Dealing,
    Arranging,
    Playing,
    /// A draw has been offered.
    Answering,
    Over(Ending),
}

/// How a game ended. A team is 0 for the even seats and 1 for the odd.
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
    /// A draw, after too many moves without a fight.
    Quiet,
    /// A draw by agreement.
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
