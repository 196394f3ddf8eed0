//! Expectimax with iterative deepening and a transposition table.
//!
//! A max node is a board on which the player is to move. A chance node is an afterstate: a board that has just slid,
//! and awaits its new tile.

use crate::rules::{Board, Direction, ODDS_OF_FOUR};

/// A line of play that is less likely than this is not searched further.
const MIN_CHANCE: f32 = 0.000_2;
const MAX_DEPTH: u8 = 8;
const TABLE_BITS: u32 = 14;
const CHANCE_OF_FOUR: f32 = 1.0 / ODDS_OF_FOUR as f32;

/// Measures how much search a board deserves. Many distinct tiles leave little room, so this grows with the square
/// of their number beyond an easy few.
pub(super) fn crowding(board: Board) -> u32 {
    const EASY_DISTINCT_TILES: u32 = 5;
    board.rank_set().count_ones().saturating_sub(EASY_DISTINCT_TILES).pow(2)
}

/// Values the leaves of a search. Every answer must depend only on the board, so that a bot's moves do too.
pub(crate) trait Evaluator {
    /// Whether the values are points still to come, to which the search must add each move's own.
    const COUNTS_POINTS: bool;

    /// The board to search in place of this one. The same moves must be legal on it.
    fn substitute(&self, board: Board) -> Board {
        board
    }
    /// The value of a lost game, in a search from `root`.
    fn loss_value(&self, root: Board) -> f32;
    /// A search from `root` goes no deeper once it has evaluated this many leaves.
    fn leaf_budget(&self, root: Board) -> u32;
    /// The value of the board's best afterstate, and at least `floor`. A search spends most of its time here.
    fn leaf_value(&self, board: Board, floor: f32) -> f32;
}

/// The value of an afterstate, in the transposition table.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    board: Board,
    /// Entries of an earlier search are ignored, so that a move does not depend on the ones before.
    generation: u64,
    depth: u8,
    value: f32,
}

pub(crate) struct Search<E> {
    /// The most new tiles to look past.
    max_depth: u8,
    evaluator: E,
    table: Box<[TableEntry]>,
    generation: u64,
    loss_value: f32,
    leaves: u32,
}

impl<E: Evaluator> Search<E> {
    pub(super) fn shallow(evaluator: E) -> Search<E> {
        Search::new(evaluator, 1)
    }

    pub(crate) fn deep(evaluator: E) -> Search<E> {
        Search::new(evaluator, MAX_DEPTH)
    }

    fn new(evaluator: E, max_depth: u8) -> Search<E> {
        let entries = if max_depth > 1 { 1 << TABLE_BITS } else { 1 };
        let table = vec![TableEntry::default(); entries].into();
        Search { max_depth, evaluator, table, generation: 0, loss_value: 0.0, leaves: 0 }
    }

    /// Values each direction, or none if there is no choice. The search deepens until its budget is spent, so it goes
    /// furthest on a crowded board, where few tiles can appear and a slip is fatal.
    pub(crate) fn values(&mut self, board: Board) -> [f32; 4] {
        let legal = board.legal();
        let mut values = [f32::MIN; 4];
        if legal.iter().count() < 2 {
            return values;
        }
        let board = self.evaluator.substitute(board);
        self.generation += 1;
        self.loss_value = self.evaluator.loss_value(board);
        self.leaves = 0;
        let budget = self.evaluator.leaf_budget(board);
        for depth in 1..=self.max_depth {
            for direction in legal.iter() {
                values[direction as usize] = self.slide_value(board.slide(direction), depth, 1.0);
            }
            if self.leaves >= budget {
                break;
            }
        }
        values
    }

    #[inline(always)]
    fn slide_value(&mut self, (afterstate, points): (Board, u32), depth: u8, chance: f32) -> f32 {
        let value = self.chance_node(afterstate, depth, chance);
        if E::COUNTS_POINTS { value + points as f32 } else { value }
    }

    /// Averages over the tiles that may appear on an afterstate. The search reaches it with this `chance`.
    fn chance_node(&mut self, board: Board, depth: u8, chance: f32) -> f32 {
        let slot = self.slot(board);
        let entry = &self.table[slot];
        if entry.board == board && entry.generation == self.generation && entry.depth >= depth {
            return entry.value;
        }
        let cells = board.empty_count();
        let cell_chance = chance / cells as f32;
        let mut sum = 0.0;
        for (rank, tile_chance) in [(1, 1.0 - CHANCE_OF_FOUR), (2, CHANCE_OF_FOUR)] {
            let child_chance = cell_chance * tile_chance;
            let children = board.empty_cells().map(|cell| board.with_tile(cell, rank));
            let total: f32 = if depth == 1 || child_chance < MIN_CHANCE {
                self.leaves += cells;
                children.map(|child| self.evaluator.leaf_value(child, self.loss_value)).sum()
            } else {
                children.map(|child| self.max_node(child, depth - 1, child_chance)).sum()
            };
            sum += tile_chance * total;
        }
        let value = sum / cells as f32;
        self.table[slot] = TableEntry { board, generation: self.generation, depth, value };
        value
    }

    fn max_node(&mut self, board: Board, depth: u8, chance: f32) -> f32 {
        let mut best = self.loss_value;
        for direction in Direction::ALL {
            let (afterstate, points) = board.slide(direction);
            if afterstate != board {
                best = best.max(self.slide_value((afterstate, points), depth, chance));
            }
        }
        best
    }

    fn slot(&self, board: Board) -> usize {
        /// This is 2^64 divided by the golden ratio, for Fibonacci hashing.
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let [top, bottom] = board.halves();
        let hash = (top.wrapping_mul(MULTIPLIER).rotate_left(32) ^ bottom).wrapping_mul(MULTIPLIER);
        (hash >> (64 - TABLE_BITS)) as usize & (self.table.len() - 1)
    }
}
