//! The sixteen cells, a byte each in one vector, so that most questions are asked of all at once.

use std::hint::select_unpredictable;

use bytemuck::cast;
use qipai_engine::{Message, message};
use serde::{Deserialize, Serialize};
use wide::{i16x8, u8x16, u32x4};

use super::direction::{Direction, Directions};
use super::row::{MAX_RANK, MAX_TILE, RANKS, Row, RowIndex, SLIDES};

/// A bit for each cell.
type Cells = u32;
const EVERY_CELL: Cells = 0xffff;
const BUT_LAST_COLUMN: Cells = 0x7777;
const BUT_LAST_ROW: Cells = 0x0fff;
const CELL_NUMBERS: u8x16 = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// The places of each byte's set bits.
static SET_BITS: [[u8; 8]; 256] = {
    let (mut places, mut byte) = ([[0; 8]; 256], 0_usize);
    while byte < 256 {
        let (mut rest, mut at) = (byte, 0);
        while rest != 0 {
            places[byte][at] = rest.trailing_zeros() as u8;
            (rest, at) = (rest & (rest - 1), at + 1);
        }
        byte += 1;
    }
    places
};

/// Cells are numbered row by row from the top left. It is stored and sent as 16 tile values, 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 16]", into = "[u32; 16]")]
pub struct Board(u8x16);

impl Board {
    pub fn new(tiles: [u32; 16]) -> Result<Board, Message> {
        if let Some(cell) = tiles.iter().position(|&tile| tile != 0 && !is_tile(tile)) {
            return Err(no_tile(cell, tiles[cell]));
        }
        if tiles.iter().filter(|&&tile| tile == MAX_TILE).count() > 1 {
            return Err(message!(
                "no game can have two tiles of {MAX_TILE}",
                "任何对局都不可能出现两个 {MAX_TILE}"
            ));
        }
        Ok(Board::from_ranks_unchecked(tiles.map(|tile| tile.checked_ilog2().unwrap_or(0) as u8)))
    }

    pub fn of_ranks(ranks: [u8; 16]) -> Option<Board> {
        ranks.iter().all(|&rank| rank <= MAX_RANK).then(|| Board::from_ranks_unchecked(ranks))
    }

    /// No rank may be above the top one.
    pub(crate) fn from_ranks_unchecked(ranks: [u8; 16]) -> Board {
        Board(u8x16::from_array(ranks))
    }

    pub fn tiles(self) -> [u32; 16] {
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

    /// A bit for each rank of tile that is on the board.
    pub(crate) fn rank_set(self) -> u32 {
        self.ranks().into_iter().fold(0, |sizes, rank| sizes | 1 << rank) & !1
    }

    /// The board before the next tile appears, and the points gained. An illegal move changes nothing.
    #[inline(always)]
    pub fn slide(self, direction: Direction) -> (Board, u32) {
        let (upright, end) = (direction as usize > 1, direction as usize & 1);
        // Rows and columns are both numbered while the direction is still being worked out.
        let (table, [a, b, c, d]) =
            (&*SLIDES, [self.row_indices(), self.transposed().row_indices()][usize::from(upright)]);
        let [a, b, c, d] = [table.get(a), table.get(b), table.get(c), table.get(d)];
        let slid = Board::from_rows([a.rows[end], b.rows[end], c.rows[end], d.rows[end]]);
        let is_upright = u8x16::splat(u8::from(upright).wrapping_neg());
        (Board(is_upright.bitselect(slid.transposed().0, slid.0)), a.gained + b.gained + c.gained + d.gained)
    }

    /// The moves that change the board.
    #[inline(always)]
    pub fn legal(self) -> Directions {
        let (gaps, full) = (self.gaps(), self.gaps() ^ EVERY_CELL);
        let mergeable = full & !self.equal_to(u8x16::splat(MAX_RANK));
        // Each cell is compared with its neighbour `step` cells on, whose rank `next` has in its place.
        let along = |next: u8x16, step: u32, cells: Cells| {
            let merges = mergeable & self.equal_to(next);
            [(merges | gaps & full >> step) & cells != 0, (merges | full & gaps >> step) & cells != 0]
        };
        let rows: u32x4 = cast(self.0);
        let [first, second, third, last] = rows.to_array();
        let [left, right] = along(cast(rows >> 8), 1, BUT_LAST_COLUMN);
        let [up, down] = along(cast([second, third, last, first]), 4, BUT_LAST_ROW);
        Directions::of([left, right, up, down])
    }

    #[inline]
    pub(crate) fn reaches(self, tile: u32) -> bool {
        self.equal_to(self.0.max(u8x16::splat(tile.trailing_zeros() as u8))) != 0
    }

    #[inline(always)]
    fn equal_to(self, ranks: u8x16) -> Cells {
        self.0.simd_eq(ranks).to_bitmask()
    }

    #[inline(always)]
    fn gaps(self) -> Cells {
        self.equal_to(u8x16::ZERO)
    }

    #[inline(always)]
    pub(crate) fn empty_count(self) -> u32 {
        self.gaps().count_ones()
    }

    /// The empty cell that has `skipped` others before it.
    #[inline(always)]
    pub(crate) fn empty_cell(self, skipped: u32) -> u8 {
        let above = (self.gaps() & 255).count_ones();
        let (first, passed) = select_unpredictable(skipped < above, (0, 0), (8, above));
        first + SET_BITS[(self.gaps() >> first & 255) as usize][(skipped - passed) as usize & 7]
    }

    #[inline(always)]
    pub(crate) fn empty_cells(self) -> impl Iterator<Item = u8> {
        let mut gaps = self.gaps();
        std::iter::from_fn(move || {
            (gaps != 0).then(|| gaps.trailing_zeros() as u8).inspect(|_| gaps &= gaps - 1)
        })
    }

    /// False for a cell that is off the board.
    #[inline(always)]
    pub(crate) fn is_free(self, cell: u8) -> bool {
        cell < 16 && self.gaps() >> cell & 1 == 1
    }

    /// Puts a tile in an empty cell.
    #[inline(always)]
    pub(crate) fn with_tile(self, cell: u8, rank: u8) -> Board {
        Board(self.0 | CELL_NUMBERS.simd_eq(u8x16::splat(cell)) & u8x16::splat(rank))
    }

    /// Joins the digits of all four rows, two at a time.
    #[inline(always)]
    pub(crate) fn row_indices(self) -> [RowIndex; 4] {
        let (bytes, base) = (cast::<_, i16x8>(self.0), RANKS as i16);
        let pairs: i16x8 = bytes - (bytes >> 8) * (256 - base);
        cast(pairs.dot(cast([[1, base * base]; 4])))
    }

    #[inline(always)]
    pub(crate) fn from_rows(rows: [Row; 4]) -> Board {
        Board(cast(rows))
    }

    /// Two perfect shuffles of sixteen cells swap their rows and columns.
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

pub(crate) fn no_tile(cell: usize, value: impl std::fmt::Display) -> Message {
    message!(
        "`{value}` is not a tile; a cell holds 0, or a power of 2 from 2 to {MAX_TILE}",
        "`{value}` 不是方块；每格应为 0，或 2 到 {MAX_TILE} 之间的 2 的幂"
    )
    .at(&place(cell))
}

pub(crate) fn place(cell: usize) -> Message {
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
