//! The hand-made evaluation of `medium` and `hard`, which adds up a score for each row and each column.
//!
//! The terms are those that nneonneo/2048-ai made known, and so are the weights but for `EMPTY_BONUS` and `LOSS_PENALTY`.

use std::sync::LazyLock;

use super::search::{Evaluator, crowding};
use crate::rules::Board;
use crate::rules::row::{Row, RowTable, SLIDES, row_index};

const EMPTY_BONUS: f32 = 1500.0;
/// Each tile earns this if an equal one is next to it, gaps aside.
const MERGE_BONUS: f32 = 700.0;
/// This weighs the steps that go against a line's main direction.
const MONOTONICITY_PENALTY: f32 = 47.0;
/// Every tile costs something, so that merging pays.
const SUM_PENALTY: f32 = 11.0;
const LOSS_PENALTY: f32 = 150.0;
const MIN_LEAVES: u32 = 150;
const LEAVES_PER_CROWDING: u32 = 600;

pub(crate) static HEURISTIC: LazyLock<Heuristic> = LazyLock::new(|| {
    let lines = RowTable::new(line_score);
    let slid = RowTable::new(|ranks| {
        let rows = SLIDES.get(row_index(Row::from_le_bytes(ranks))).rows;
        rows.map(|row| ScoredRow { row, score: *lines.get(row_index(row)) })
    });
    Heuristic { lines, slid }
});

#[derive(Clone, Copy)]
struct ScoredRow {
    row: Row,
    score: f32,
}

pub(crate) struct Heuristic {
    lines: RowTable<f32>,
    /// This holds each row after a slide to either end, with its score. It saves a search a third of its look-ups.
    slid: RowTable<[ScoredRow; 2]>,
}

impl Heuristic {
    /// The penalty for losing when the largest tile has the rank `top`.
    pub(crate) fn cost_of_losing(top: u8) -> f32 {
        LOSS_PENALTY * u32::from(top).pow(4) as f32
    }

    pub(crate) fn score(&self, board: Board) -> f32 {
        self.score_rows(board) + self.score_rows(board.transposed())
    }

    #[inline(always)]
    fn score_rows(&self, board: Board) -> f32 {
        let [a, b, c, d] = board.row_indices();
        let lines = &self.lines;
        (lines.get(a) + lines.get(b)) + (lines.get(c) + lines.get(d))
    }
}

impl Evaluator for &Heuristic {
    const COUNTS_POINTS: bool = false;

    /// The other penalties grow with the tiles, so that of a loss must too.
    fn loss_value(&self, board: Board) -> f32 {
        let top = board.ranks().into_iter().fold(0, u8::max);
        self.score(board) - Heuristic::cost_of_losing(top)
    }

    fn leaf_budget(&self, board: Board) -> u32 {
        MIN_LEAVES + LEAVES_PER_CROWDING * crowding(board)
    }

    #[inline]
    fn leaf_value(&self, board: Board, floor: f32) -> f32 {
        let mut best = floor;
        // Vertical slides are horizontal ones of the transposed board, which has the same score.
        for board in [board, board.transposed()] {
            let [a, b, c, d] = board.row_indices();
            let slid = &self.slid;
            let [a, b, c, d] = [slid.get(a), slid.get(b), slid.get(c), slid.get(d)];
            for end in 0..2 {
                let [a, b, c, d] = [a[end], b[end], c[end], d[end]];
                let afterstate = Board::from_rows([a.row, b.row, c.row, d.row]);
                let value =
                    (a.score + b.score) + (c.score + d.score) + self.score_rows(afterstate.transposed());
                best = std::hint::select_unpredictable((afterstate != board) & (value > best), value, best);
            }
        }
        best
    }
}

/// Scores one row or column. It uses only arithmetic that is exact to the last bit everywhere, so that every
/// machine plays the same game.
fn line_score(ranks: [u8; 4]) -> f32 {
    let mut tiles = [0; 4];
    let mut count = 0;
    for rank in ranks.into_iter().filter(|&rank| rank > 0) {
        tiles[count] = rank;
        count += 1;
    }
    let runs = tiles[..count].chunk_by(|one, other| one == other).map(<[u8]>::len);
    let mergeable: usize = runs.filter(|&run| run > 1).sum();
    let heights = ranks.map(|rank| i32::from(rank).pow(4));
    let rise = |sign: i32| heights.windows(2).map(|pair| (sign * (pair[1] - pair[0])).max(0)).sum::<i32>();
    let tile_sum: f32 = ranks.into_iter().map(|rank| (u32::from(rank).pow(7) as f32).sqrt()).sum();
    EMPTY_BONUS * (4 - count) as f32 + MERGE_BONUS * mergeable as f32
        - MONOTONICITY_PENALTY * rise(1).min(rise(-1)) as f32
        - SUM_PENALTY * tile_sum
}
