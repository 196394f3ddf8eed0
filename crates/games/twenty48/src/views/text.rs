//! The board as plain text.

use crate::rules::Board;

/// Writes the tiles as four aligned lines, with a dot for an empty cell.
pub(crate) fn grid(board: Board) -> String {
    let tiles = board.tiles();
    let width = board.largest().to_string().len();
    let cell = |tile: &u32| if *tile == 0 { format!("{:>width$}", ".") } else { format!("{tile:>width$}") };
    let row = |row: &[u32]| row.iter().map(cell).collect::<Vec<_>>().join(" ");
    tiles.chunks(4).map(row).collect::<Vec<_>>().join("\n")
}
