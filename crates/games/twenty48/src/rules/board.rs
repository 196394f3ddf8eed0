//! The board: sixteen cells, a byte each, in one SIMD vector.
//!
//! A cell holds its tile's rank, the power of 2, or 0 if it is empty. The usual 64-bit board has four bits a
//! cell, which cannot hold a 65536. A question about the cells is one vector comparison that yields a bit
//! mask, and a slide is four look-ups in a table of rows. The hot methods avoid branches, because the
//! direction and the new tile's cell are as good as random to the processor.

use std::hint::select_unpredictable;

use bytemuck::cast;
use qipai_engine::{Message, message};
use serde::{Deserialize, Serialize};
use wide::{i16x8, u8x16, u32x4};

use super::direction::{Direction, Directions};
use super::row::{MAX_RANK, MAX_TILE, RANKS, Row, RowIndex, SLIDES};

/// A set of cells, with cell `n` as bit `n`.
type CellMask = u32;
const EVERY_CELL: CellMask = 0xffff;
const BUT_LAST_COLUMN: CellMask = 0x7777;
const BUT_LAST_ROW: CellMask = 0x0fff;
const CELL_NUMBERS: u8x16 = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// `SELECT_IN_BYTE[byte][n]` is the position of that byte's `n`th set bit.
static SELECT_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0_usize;
    while byte < 256 {
        let mut bits = byte;
        let mut nth = 0;
        while bits != 0 {
            table[byte][nth] = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            nth += 1;
        }
        byte += 1;
    }
    table
};

/// Cells are numbered row by row from the top left. A board is stored and sent as 16 tile values, 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 16]", into = "[u32; 16]")]
pub struct Board(u8x16);

impl Board {
    /// Makes a board from tile values, with 0 for an empty cell. It refuses tiles that no game can hold.
    pub fn new(tiles: [u32; 16]) -> Result<Board, Message> {
        if let Some(cell) = tiles.iter().position(|&tile| tile != 0 && !is_tile(tile)) {
            return Err(not_a_tile(cell, tiles[cell]));
        }
        if tiles.iter().filter(|&&tile| tile == MAX_TILE).count() > 1 {
            return Err(message!(
                "no game can have two tiles of {MAX_TILE}",
                "任何对局都不可能出现两个 {MAX_TILE}"
            ));
        }
        Ok(Board::from_ranks_unchecked(tiles.map(|tile| tile.checked_ilog2().unwrap_or(0) as u8)))
    }

    /// The inverse of [`Board::ranks`]. It returns `None` if a rank is too high.
    pub fn from_ranks(ranks: [u8; 16]) -> Option<Board> {
        ranks.iter().all(|&rank| rank <= MAX_RANK).then(|| Board::from_ranks_unchecked(ranks))
    }

    /// The caller guarantees that no rank is above [`MAX_RANK`].
    pub(crate) fn from_ranks_unchecked(ranks: [u8; 16]) -> Board {
        Board(u8x16::from_array(ranks))
    }

    pub fn tiles(self) -> [u32; 16] {
        // Clearing the lowest bit turns an empty cell's 1 into 0.
        self.ranks().map(|rank| 1 << rank & !1)
    }

    /// Each tile as a power of 2, and 0 for an empty cell.
    #[inline]
    pub fn ranks(self) -> [u8; 16] {
        self.0.to_array()
    }

    /// The ranks of the top two rows and of the bottom two, with the first cell lowest.
    #[inline(always)]
    pub(crate) fn halves(self) -> [u64; 2] {
        cast(self.0)
    }

    pub fn largest(self) -> u32 {
        self.tiles().into_iter().fold(0, u32::max)
    }

    /// The ranks that are on the board, with rank `n` as bit `n`.
    pub(crate) fn rank_set(self) -> u32 {
        self.ranks().into_iter().fold(0, |set, rank| set | 1 << rank) & !1
    }

    /// The board before the next tile appears, and the points gained. An illegal move changes nothing.
    #[inline(always)]
    pub fn slide(self, direction: Direction) -> (Board, u32) {
        let is_vertical = direction as usize > 1;
        // Left and up slide towards a line's first cell, and right and down towards its last.
        let end = direction as usize & 1;
        let table = &*SLIDES;
        // Both the rows and the columns are indexed, so that this work need not wait for the direction.
        let [a, b, c, d] = [self.row_indices(), self.transposed().row_indices()][usize::from(is_vertical)];
        let [a, b, c, d] = [table.get(a), table.get(b), table.get(c), table.get(d)];
        let slid = Board::from_rows([a.rows[end], b.rows[end], c.rows[end], d.rows[end]]);
        // Columns must be transposed back. A mask of all ones or all zeros selects that without a branch.
        let vertical_mask = u8x16::splat(u8::from(is_vertical).wrapping_neg());
        let after = Board(vertical_mask.bitselect(slid.transposed().0, slid.0));
        (after, a.gained + b.gained + c.gained + d.gained)
    }

    /// The moves that change the board: those in which a tile meets an empty cell or an equal tile.
    #[inline(always)]
    pub fn legal(self) -> Directions {
        let empty = self.empty_mask();
        let full = empty ^ EVERY_CELL;
        let mergeable = full & !self.cells_equal_to(u8x16::splat(MAX_RANK));
        // `neighbours` holds, in each cell's place, the rank of the cell `step` further on. The result says whether
        // a tile can move backwards along that axis, and whether forwards.
        let can_move = |neighbours: u8x16, step: u32, has_neighbour: CellMask| {
            let merges = mergeable & self.cells_equal_to(neighbours);
            let backwards = merges | empty & full >> step;
            let forwards = merges | full & empty >> step;
            [backwards & has_neighbour != 0, forwards & has_neighbour != 0]
        };
        let rows: u32x4 = cast(self.0);
        let [first, second, third, last] = rows.to_array();
        let [left, right] = can_move(cast(rows >> 8), 1, BUT_LAST_COLUMN);
        let [up, down] = can_move(cast([second, third, last, first]), 4, BUT_LAST_ROW);
        Directions::from_flags([left, right, up, down])
    }

    /// Whether some tile is at least as large as `tile`, which must be a power of 2.
    #[inline]
    pub(crate) fn reaches(self, tile: u32) -> bool {
        self.cells_equal_to(self.0.max(u8x16::splat(tile.trailing_zeros() as u8))) != 0
    }

    #[inline(always)]
    fn cells_equal_to(self, ranks: u8x16) -> CellMask {
        self.0.simd_eq(ranks).to_bitmask()
    }

    #[inline(always)]
    fn empty_mask(self) -> CellMask {
        self.cells_equal_to(u8x16::ZERO)
    }

    #[inline(always)]
    pub(crate) fn empty_count(self) -> u32 {
        self.empty_mask().count_ones()
    }

    /// The `nth` empty cell, counting from 0. This is a select query on the mask: a population count chooses
    /// the byte, and a table gives the bit.
    #[inline(always)]
    pub(crate) fn empty_cell(self, nth: u32) -> u8 {
        let in_top_half = (self.empty_mask() & 255).count_ones();
        let (offset, passed) = select_unpredictable(nth < in_top_half, (0, 0), (8, in_top_half));
        let half = self.empty_mask() >> offset & 255;
        offset + SELECT_IN_BYTE[half as usize][(nth - passed) as usize & 7]
    }

    #[inline(always)]
    pub(crate) fn empty_cells(self) -> impl Iterator<Item = u8> {
        let mut empty = self.empty_mask();
        std::iter::from_fn(move || {
            if empty == 0 {
                return None;
            }
            let cell = empty.trailing_zeros() as u8;
            empty &= empty - 1;
            Some(cell)
        })
    }

    /// False for a cell that is off the board.
    #[inline(always)]
    pub(crate) fn is_free(self, cell: u8) -> bool {
        cell < 16 && self.empty_mask() >> cell & 1 == 1
    }

    /// Puts a tile in an empty cell.
    #[inline(always)]
    pub(crate) fn with_tile(self, cell: u8, rank: u8) -> Board {
        Board(self.0 | CELL_NUMBERS.simd_eq(u8x16::splat(cell)) & u8x16::splat(rank))
    }

    /// Each row's index in a row table. The four base conversions run in parallel: adjacent digits are joined
    /// in 16-bit lanes, and then adjacent lanes by a dot product.
    #[inline(always)]
    pub(crate) fn row_indices(self) -> [RowIndex; 4] {
        let bytes: i16x8 = cast(self.0);
        let base = RANKS as i16;
        // A 16-bit lane is `low + 256 * high`, and this makes it `low + base * high`.
        let pairs: i16x8 = bytes - (bytes >> 8) * (256 - base);
        cast(pairs.dot(cast([[1, base * base]; 4])))
    }

    #[inline(always)]
    pub(crate) fn from_rows(rows: [Row; 4]) -> Board {
        Board(cast(rows))
    }

    /// Swaps rows and columns. A perfect shuffle rotates the four bits of each cell's number by one, so two
    /// shuffles exchange the row's bits with the column's.
    #[inline(always)]
    pub(crate) fn transposed(self) -> Board {
        let shuffled = |cells: u8x16| {
            let [top, bottom]: [u64; 2] = cast(cells);
            cells.interleave_low(cast([bottom, top]))
        };
        Board(shuffled(shuffled(self.0)))
    }
}

pub(crate) fn is_tile(value: u32) -> bool {
    value.is_power_of_two() && (2..=MAX_TILE).contains(&value)
}

pub(crate) fn not_a_tile(cell: usize, value: impl std::fmt::Display) -> Message {
    message!(
        "`{value}` is not a tile; a cell holds 0, or a power of 2 from 2 to {MAX_TILE}",
        "`{value}` 不是方块；每格应为 0，或 2 到 {MAX_TILE} 之间的 2 的幂"
    )
    .at(&cell_name(cell))
}

/// Names a cell for a person, who counts from 1.
pub(crate) fn cell_name(cell: usize) -> Message {
    message!("row {}, column {}", "第 {} 行第 {} 列", cell / 4 + 1, cell % 4 + 1)
}

impl TryFrom<[u32; 16]> for Board {
    type Error = Message;

    fn try_from(tiles: [u32; 16]) -> Result<Board, Message> {
        Board::new(tiles)
    }
}

impl From<Board> for [u32; 16] {
    fn from(board: Board) -> [u32; 16] {
        board.tiles()
    }
}
