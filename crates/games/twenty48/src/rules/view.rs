//! What a viewer sees, which is the whole game.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::direction::Directions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The first of the two starting tiles is due.
    #[default]
    Opening,
    /// A new tile is due.
    Spawning,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    pub score: u32,
    /// A 2048 tile has been made. Play goes on.
    pub won: bool,
    pub phase: Phase,
    /// What the viewer may play now.
    pub legal: Directions,
    pub moves: u32,
    /// The points of the last move.
    pub gained: u32,
    /// The cell of the tile that appeared after the last move.
    pub fresh: Option<u8>,
    /// The tile that ends the game early, if the rules name one.
    pub stop_at: Option<u32>,
}
