//! How promising a board looks: the sum of a judgement of each row and each column.
//!
//! The terms are those that nneonneo/2048-ai made known, and so are the weights but for `EMPTY_CELL` and `LOSS`.

use std::sync::LazyLock;

use super::search::{Judge, crowding};
use crate::rules::Board;
use crate::rules::row::{Row, RowTable, SLIDES, row_index};

const EMPTY_CELL: f32 = 1500.0;
/// For each tile that has an equal one next to it, gaps aside.
const PAIRED_TILE: f32 = 700.0;
/// For steps against the line's main slope.
const DISORDER: f32 = 47.0;
/// For every tile, so that merging pays.
const BULK: f32 = 11.0;
const LOSS: f32 = 150.0;
const MIN_WORK: u32 = 150;
const MORE_WORK: u32 = 600;

pub(crate) static WORTH: LazyLock<Worth> = LazyLock::new(|| {
    let lines = RowTable::new(judge);
    let slid = RowTable::new(|ranks| {
        let rows = SLIDES.get(row_index(Row::from_le_bytes(ranks))).rows;
        rows.map(|row| (row, *lines.get(row_index(row))))
    });
    Worth { lines, slid }
});

pub(crate) struct Worth {
    lines: RowTable<f32>,
    /// A row after each slide with its worth, which saves a search a third of its look-ups.
    slid: RowTable<[(Row, f32); 2]>,
}

impl Worth {
    /// With a largest tile of this rank.
    pub(crate) fn cost_of_losing(top: u8) -> f32 {
        LOSS * u32::from(top).pow(4) as f32
    }

    pub(crate) fn of(&self, board: Board) -> f32 {
        self.of_rows(board) + self.of_rows(board.transposed())
    }

    #[inline(always)]
    fn of_rows(&self, board: Board) -> f32 {
        let ([a, b, c, d], lines) = (board.row_indices(), &self.lines);
        (lines.get(a) + lines.get(b)) + (lines.get(c) + lines.get(d))
    }
}

impl Judge for &Worth {
    const COUNTS_POINTS: bool = false;

    /// Disorder grows with the tiles, so the loss must too.
    fn of_losing(&self, board: Board) -> f32 {
        let top = board.ranks().into_iter().fold(0, u8::max);
        self.of(board) - Worth::cost_of_losing(top)
    }

    fn work(&self, board: Board) -> u32 {
        MIN_WORK + MORE_WORK * crowding(board)
    }

    #[inline]
    fn after_best_move(&self, board: Board, floor: f32) -> f32 {
        let mut best = floor;
        // A board is worth the same transposed, so there is no need to turn it back.
        for board in [board, board.transposed()] {
            let ([a, b, c, d], slid) = (board.row_indices(), &self.slid);
            let [a, b, c, d] = [slid.get(a), slid.get(b), slid.get(c), slid.get(d)];
            for end in 0..2 {
                let [a, b, c, d] = [a[end], b[end], c[end], d[end]];
                let after = Board::from_rows([a.0, b.0, c.0, d.0]);
                let worth = (a.1 + b.1) + (c.1 + d.1) + self.of_rows(after.transposed());
                best = std::hint::select_unpredictable((after != board) & (worth > best), worth, best);
            }
        }
        best
    }
}

/// Uses only arithmetic that is exact to the last bit everywhere, so that every machine plays the same game.
fn judge(ranks: [u8; 4]) -> f32 {
    let (mut tiles, mut count) = ([0; 4], 0);
    for rank in ranks.into_iter().filter(|&rank| rank > 0) {
        tiles[count] = rank;
        count += 1;
    }
    let runs = tiles[..count].chunk_by(|one, other| one == other).map(<[u8]>::len);
    let paired: usize = runs.filter(|&run| run > 1).sum();
    let heights = ranks.map(|rank| i32::from(rank).pow(4));
    let slope = |sign: i32| heights.windows(2).map(|pair| (sign * (pair[1] - pair[0])).max(0)).sum::<i32>();
    let bulk: f32 = ranks.into_iter().map(|rank| (u32::from(rank).pow(7) as f32).sqrt()).sum();
    EMPTY_CELL * (4 - count) as f32 + PAIRED_TILE * paired as f32
        - DISORDER * slope(1).min(slope(-1)) as f32
        - BULK * bulk
}
