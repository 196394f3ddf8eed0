//! Chance outcomes, events, and the reasons why a step is illegal.

use qipai_engine::Seat;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::direction::Direction;
use super::view::Phase;

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub cell: u8,
    /// 2 or 4.
    pub tile: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Slid {
        direction: Direction,
        gained: u32,
        before: Board,
    },
    Spawned(Spawn),
    /// The first 2048 tile was made.
    Won,
    Over {
        score: u32,
        largest: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Illegal {
    /// The move would change nothing.
    Stuck(Direction),
    WrongPhase(Phase),
    NoSuchSeat(Seat),
    /// The cell is taken or off the board, or the tile is not 2 or 4.
    BadSpawn(Spawn),
    /// `stop_at` is not a tile that only a merge can make.
    BadStop(u32),
}
