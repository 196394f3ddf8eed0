//! Where each tile goes in a slide, for whoever animates it.

use super::board::Board;
use super::direction::Direction;
use super::row::slide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    /// Its value before the slide.
    pub tile: u32,
    pub from: usize,
    pub to: usize,
    /// True for both tiles of a pair.
    pub merged: bool,
}

/// Every tile of the board before the slide, also those that stay where they are.
pub fn travels(board: Board, direction: Direction) -> Vec<Travel> {
    let (ranks, tiles, mut found) = (board.ranks(), board.tiles(), Vec::new());
    for line in 0..4 {
        let cells = [0, 1, 2, 3].map(|step| match direction {
            Direction::Left => 4 * line + step,
            Direction::Right => 4 * line + 3 - step,
            Direction::Up => 4 * step + line,
            Direction::Down => 4 * (3 - step) + line,
        });
        let slid = slide(cells.map(|cell| ranks[cell]));
        for (from, place) in cells.into_iter().zip(slid.places).filter(|&(cell, _)| ranks[cell] > 0) {
            let merged = slid.ranks[place] != ranks[from];
            found.push(Travel { tile: tiles[from], from, to: cells[place], merged });
        }
    }
    found
}
