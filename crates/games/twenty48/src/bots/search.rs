//! Expectimax: the best move, averaged over the tiles that may follow, and so on.

use super::worth::{WORTH, Worth};
use crate::rules::ODDS_OF_FOUR;
use crate::{Board, Direction};

/// A line of play less likely than this is not followed further.
const UNLIKELY: f32 = 0.000_2;
const DEEPEST: u8 = 8;
/// A search goes no deeper once it has judged this many positions.
const LEAST_WORK: u32 = 200;
/// Many sizes of tile leave little room, so the work grows with the square of their number past the easy few.
const EASY_SIZES: u32 = 5;
const MORE_WORK: u32 = 1250;
const CACHE_BITS: u32 = 14;
const FOUR: f32 = 1.0 / ODDS_OF_FOUR as f32;

/// The value of a board that awaits its new tile.
#[derive(Clone, Copy, Default)]
struct Known {
    board: Board,
    /// Entries of an earlier search are ignored, so a move does not depend on the ones before.
    search: u64,
    depth: u8,
    value: f32,
}

pub(crate) struct Search {
    /// The most new tiles to look past.
    deepest: u8,
    worth: &'static Worth,
    cache: Box<[Known]>,
    search: u64,
    lost: f32,
    work: u32,
}

impl Search {
    pub(super) fn shallow() -> Search {
        Search::new(1)
    }

    pub(crate) fn deep() -> Search {
        Search::new(DEEPEST)
    }

    fn new(deepest: u8) -> Search {
        let cache = vec![Known::default(); if deepest > 1 { 1 << CACHE_BITS } else { 1 }].into();
        Search { deepest, worth: &WORTH, cache, search: 0, lost: 0.0, work: 0 }
    }

    /// The value of each direction. It deepens until its work is done, so a crowded board, where few tiles can
    /// appear and a slip is fatal, is searched furthest.
    pub(crate) fn values(&mut self, board: Board) -> [f32; 4] {
        let (legal, mut values) = (board.legal(), [f32::MIN; 4]);
        if legal.iter().count() < 2 {
            return values;
        }
        (self.search, self.lost, self.work) = (self.search + 1, self.worth.of_losing(board), 0);
        let sizes = board.ranks().into_iter().fold(0_u32, |sizes, rank| sizes | 1 << rank) >> 1;
        let enough = LEAST_WORK + MORE_WORK * sizes.count_ones().saturating_sub(EASY_SIZES).pow(2);
        for depth in 1..=self.deepest {
            for direction in legal.iter() {
                values[direction as usize] = self.average(board.slide(direction).0, depth, 1.0);
            }
            if self.work >= enough {
                break;
            }
        }
        values
    }

    /// Averages over the tiles that may appear on a board that has just slid, which happens with `chance`.
    fn average(&mut self, board: Board, depth: u8, chance: f32) -> f32 {
        let slot = self.slot(board);
        let known = &self.cache[slot];
        if known.board == board && known.search == self.search && known.depth >= depth {
            return known.value;
        }
        let cells = board.empty_count();
        let (each, mut sum) = (chance / cells as f32, 0.0);
        for (rank, share) in [(1, 1.0 - FOUR), (2, FOUR)] {
            let boards = board.empty_cells().map(|cell| board.with(cell, rank));
            let total: f32 = if depth == 1 || each * share < UNLIKELY {
                self.work += cells;
                boards.map(|board| self.worth.after_best_move(board, self.lost)).sum()
            } else {
                boards.map(|board| self.best(board, depth - 1, each * share)).sum()
            };
            sum += share * total;
        }
        let value = sum / cells as f32;
        self.cache[slot] = Known { board, search: self.search, depth, value };
        value
    }

    fn best(&mut self, board: Board, depth: u8, chance: f32) -> f32 {
        let mut best = self.lost;
        for direction in Direction::ALL {
            let (after, _) = board.slide(direction);
            if after != board {
                best = best.max(self.average(after, depth, chance));
            }
        }
        best
    }

    fn slot(&self, board: Board) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash =
            ((board.0 as u64).wrapping_mul(ODD).rotate_left(32) ^ (board.0 >> 64) as u64).wrapping_mul(ODD);
        (hash >> (64 - CACHE_BITS)) as usize & (self.cache.len() - 1)
    }
}
