//! Expectimax: the best move, averaged over the tiles that may follow, and so on.

use crate::rules::{Board, Direction, ODDS_OF_FOUR};

/// A line of play less likely than this is not followed further.
const UNLIKELY: f32 = 0.000_2;
const DEEPEST: u8 = 8;
const CACHE_BITS: u32 = 14;
const FOUR: f32 = 1.0 / ODDS_OF_FOUR as f32;

/// Many sizes of tile leave little room, so a search's work grows with the square of their number past an easy few.
pub(super) fn crowding(board: Board) -> u32 {
    const EASY_SIZES: u32 = 5;
    board.rank_set().count_ones().saturating_sub(EASY_SIZES).pow(2)
}

/// What a search asks about the boards where it stops.
pub(crate) trait Judge {
    /// Whether its values are points still to come, to which each move's own must be added.
    const COUNTS_POINTS: bool;

    /// The board to search in place of this one. The same moves must be legal.
    fn familiar(&self, board: Board) -> Board {
        board
    }
    /// What a lost game is worth, seen from this board.
    fn of_losing(&self, board: Board) -> f32;
    /// A search from this board goes no deeper once it has judged this many positions.
    fn work(&self, board: Board) -> u32;
    /// The worth after the best move, and at least `floor`. A search spends most of its time here.
    fn after_best_move(&self, board: Board, floor: f32) -> f32;
}

/// The value of a board that awaits its new tile.
#[derive(Clone, Copy, Default)]
struct Known {
    board: Board,
    /// Entries of an earlier search are ignored, so a move does not depend on the ones before.
    search: u64,
    depth: u8,
    value: f32,
}

pub(crate) struct Search<J> {
    /// The most new tiles to look past.
    deepest: u8,
    judge: J,
    cache: Box<[Known]>,
    search: u64,
    lost: f32,
    work: u32,
}

impl<J: Judge> Search<J> {
    pub(super) fn shallow(judge: J) -> Search<J> {
        Search::new(judge, 1)
    }

    pub(crate) fn deep(judge: J) -> Search<J> {
        Search::new(judge, DEEPEST)
    }

    fn new(judge: J, deepest: u8) -> Search<J> {
        let cache = vec![Known::default(); if deepest > 1 { 1 << CACHE_BITS } else { 1 }].into();
        Search { deepest, judge, cache, search: 0, lost: 0.0, work: 0 }
    }

    /// The value of each direction. It deepens until its work is done, so a crowded board, where few tiles can
    /// appear and a slip is fatal, is searched furthest.
    pub(crate) fn values(&mut self, board: Board) -> [f32; 4] {
        let (legal, mut values) = (board.legal(), [f32::MIN; 4]);
        if legal.iter().count() < 2 {
            return values;
        }
        let board = self.judge.familiar(board);
        (self.search, self.lost, self.work) = (self.search + 1, self.judge.of_losing(board), 0);
        let enough = self.judge.work(board);
        for depth in 1..=self.deepest {
            for direction in legal.iter() {
                values[direction as usize] = self.after(board.slide(direction), depth, 1.0);
            }
            if self.work >= enough {
                break;
            }
        }
        values
    }

    #[inline(always)]
    fn after(&mut self, (board, gained): (Board, u32), depth: u8, chance: f32) -> f32 {
        let value = self.average(board, depth, chance);
        if J::COUNTS_POINTS { value + gained as f32 } else { value }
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
            let boards = board.empty_cells().map(|cell| board.with_tile(cell, rank));
            let total: f32 = if depth == 1 || each * share < UNLIKELY {
                self.work += cells;
                boards.map(|board| self.judge.after_best_move(board, self.lost)).sum()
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
            let slid = board.slide(direction);
            if slid.0 != board {
                best = best.max(self.after(slid, depth, chance));
            }
        }
        best
    }

    fn slot(&self, board: Board) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let [top, bottom] = board.halves();
        let hash = (top.wrapping_mul(ODD).rotate_left(32) ^ bottom).wrapping_mul(ODD);
        (hash >> (64 - CACHE_BITS)) as usize & (self.cache.len() - 1)
    }
}
