//! The sixteen cells, a byte each in one integer, so that most questions are asked of all at once.

use std::array;
use std::hint::select_unpredictable;

use qipai_engine::{Message, message};
use serde::{Deserialize, Serialize};

use crate::row::{Row, SLIDES, TOP_RANK};
use crate::{Direction, Directions, LARGEST};

const ONES: u64 = u64::MAX / 255;
/// A cell is flagged in its high bit, which no rank reaches.
const FLAGS: u128 = (u128::MAX / 255) << 7;
const BUT_LAST_COLUMN: u128 = 0x0080_8080_0080_8080_0080_8080_0080_8080;

/// Cells are numbered row by row from the top left. It is stored and sent as 16 tile values, 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 16]", into = "[u32; 16]")]
pub struct Board(pub(crate) u128);

impl Board {
    pub fn new(tiles: [u32; 16]) -> Result<Board, Message> {
        if let Some(cell) = tiles.iter().position(|&tile| tile != 0 && !is_tile(tile)) {
            return Err(no_tile(cell, tiles[cell]));
        }
        if tiles.iter().filter(|&&tile| tile == LARGEST).count() > 1 {
            return Err(message!(
                "no game can have two tiles of {LARGEST}",
                "任何对局都不可能出现两个 {LARGEST}"
            ));
        }
        Ok(Board(u128::from_le_bytes(tiles.map(|tile| tile.checked_ilog2().unwrap_or(0) as u8))))
    }

    pub fn of_ranks(ranks: [u8; 16]) -> Option<Board> {
        ranks.iter().all(|&rank| rank <= TOP_RANK).then(|| Board(u128::from_le_bytes(ranks)))
    }

    pub fn tiles(self) -> [u32; 16] {
        self.ranks().map(|rank| 1 << rank & !1)
    }

    /// Each tile as a power of 2, and 0 for an empty cell.
    #[inline]
    pub fn ranks(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    pub fn largest(self) -> u32 {
        self.tiles().into_iter().fold(0, u32::max)
    }

    /// A bit for each rank of tile that is on the board.
    pub(crate) fn sizes(self) -> u32 {
        self.ranks().into_iter().fold(0, |sizes, rank| sizes | 1 << rank) & !1
    }

    /// The board before the next tile appears, and the points gained. An illegal move changes nothing.
    #[inline(always)]
    pub fn slide(self, direction: Direction) -> (Board, u32) {
        let (upright, end) = (direction as usize > 1, direction as usize & 1);
        let turn = |board: Board| Board(select_unpredictable(upright, board.transposed().0, board.0));
        let (table, [a, b, c, d]) = (&*SLIDES, turn(self).rows());
        let [a, b, c, d] = [table.get(a), table.get(b), table.get(c), table.get(d)];
        let slid = Board::of_rows([a.rows[end], b.rows[end], c.rows[end], d.rows[end]]);
        (turn(slid), a.gained + b.gained + c.gained + d.gained)
    }

    /// The moves that change the board.
    #[inline(always)]
    pub fn legal(self) -> Directions {
        let (full, empty) = (at_least(self.0, 1), self.gaps());
        let mergeable = full & !at_least(self.0, TOP_RANK);
        // Each cell is compared with the one that `next` brings to its place.
        let along = |next: fn(u128) -> u128, cells: u128| {
            let merges = mergeable & !at_least(self.0 ^ next(self.0), 1);
            [(merges | empty & next(full)) & cells != 0, (merges | full & next(empty)) & cells != 0]
        };
        let [left, right] = along(|bytes| whole(halves(bytes).map(|half| half >> 8)), BUT_LAST_COLUMN);
        let [up, down] = along(|bytes| bytes >> 32, FLAGS);
        Directions::of([left, right, up, down])
    }

    #[inline]
    pub(crate) fn reaches(self, tile: u32) -> bool {
        at_least(self.0, tile.trailing_zeros() as u8) != 0
    }

    /// Flags the empty cells.
    #[inline(always)]
    fn gaps(self) -> u128 {
        at_least(self.0, 1) ^ FLAGS
    }

    /// In each byte, the number of empty cells up to and including that one.
    #[inline(always)]
    fn running_gaps(self) -> u128 {
        let [top, bottom] = halves(self.gaps()).map(|half| half >> 7);
        let top = top.wrapping_mul(ONES);
        whole([top, (bottom + (top >> 56)).wrapping_mul(ONES)])
    }

    #[inline(always)]
    pub(crate) fn empty_count(self) -> u32 {
        (self.running_gaps() >> 120) as u32
    }

    /// The empty cell that has `skipped` others before it.
    #[inline(always)]
    pub(crate) fn empty_cell(self, skipped: u32) -> u8 {
        (at_least(self.running_gaps(), skipped as u8 + 1).trailing_zeros() / 8) as u8
    }

    #[inline(always)]
    pub(crate) fn empty_cells(self) -> impl Iterator<Item = u8> {
        let mut gaps = self.gaps();
        std::iter::from_fn(move || {
            (gaps != 0).then(|| (gaps.trailing_zeros() / 8) as u8).inspect(|_| gaps &= gaps - 1)
        })
    }

    /// False for a cell that is off the board.
    #[inline(always)]
    pub(crate) fn is_free(self, cell: u8) -> bool {
        let [top, bottom] = halves(self.0);
        cell < 16 && select_unpredictable(cell < 8, top, bottom) >> (8 * (cell % 8)) & 255 == 0
    }

    /// Puts a tile in an empty cell.
    #[inline(always)]
    pub(crate) fn with(self, cell: u8, rank: u8) -> Board {
        let tile = u64::from(rank) << (8 * (cell % 8));
        Board(self.0 | whole(select_unpredictable(cell < 8, [tile, 0], [0, tile])))
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> [Row; 4] {
        array::from_fn(|row| (self.0 >> (32 * row)) as Row)
    }

    #[inline(always)]
    pub(crate) fn of_rows([a, b, c, d]: [Row; 4]) -> Board {
        Board(u128::from(a) | u128::from(b) << 32 | u128::from(c) << 64 | u128::from(d) << 96)
    }

    /// Transposes each 2x2 quarter, then swaps the two quarters off the diagonal.
    #[inline(always)]
    pub(crate) fn transposed(self) -> Board {
        let quarters = |half: u64| {
            let change = (half ^ half >> 24) & 0xff00_ff00;
            half ^ change ^ change << 24
        };
        let [top, bottom] = halves(self.0).map(quarters);
        let change = (top >> 16 ^ bottom) & 0x0000_ffff_0000_ffff;
        Board(whole([top ^ change << 16, bottom ^ change]))
    }
}

/// Flags the bytes that are `least` or more.
#[inline(always)]
fn at_least(bytes: u128, least: u8) -> u128 {
    whole(halves(bytes).map(|half| half + ONES * u64::from(128 - least))) & FLAGS
}

/// No sum carries from one half into the other, and it is faster when the compiler knows that.
#[inline(always)]
fn halves(bytes: u128) -> [u64; 2] {
    [bytes as u64, (bytes >> 64) as u64]
}

#[inline(always)]
fn whole([top, bottom]: [u64; 2]) -> u128 {
    u128::from(top) | u128::from(bottom) << 64
}

pub(crate) fn is_tile(value: u32) -> bool {
    value.is_power_of_two() && (2..=LARGEST).contains(&value)
}

pub(crate) fn no_tile(cell: usize, value: impl std::fmt::Display) -> Message {
    message!(
        "`{value}` is not a tile; a cell holds 0, or a power of 2 from 2 to {LARGEST}",
        "`{value}` 不是方块；每格应为 0，或 2 到 {LARGEST} 之间的 2 的幂"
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
