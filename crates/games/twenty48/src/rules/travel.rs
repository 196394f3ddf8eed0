//! Where each tile goes in a slide, for whoever animates it.

use super::board::Board;
use super::direction::Direction;
use super::row::slide;

/// One tile's path in a slide, from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// Its value before the slide.
    pub tile: u32,
    pub from: usize,
    pub to: usize,
    /// True for both tiles of a pair.
    pub merged: bool,
}

/// Lists the path of every tile on the board, including those that stay where they are.
pub fn travels(board: Board, direction: Direction) -> Vec<Travel> {
    let ranks = board.ranks();
    let tiles = board.tiles();
    let mut travels = Vec::new();
    for line in 0..4 {
        // These are the line's cells, starting from the side that the tiles move towards.
        let cells = [0, 1, 2, 3].map(|step| match direction {
            Direction::Left => 4 * line + step,
            Direction::Right => 4 * line + 3 - step,
            Direction::Up => 4 * step + line,
            Direction::Down => 4 * (3 - step) + line,
        });
        let slid = slide(cells.map(|cell| ranks[cell]));
        for (from, destination) in
            cells.into_iter().zip(slid.destinations).filter(|&(cell, _)| ranks[cell] > 0)
        {
            let merged = slid.ranks[destination] != ranks[from];
            travels.push(Travel { tile: tiles[from], from, to: cells[destination], merged });
        }
    }
    travels
}
