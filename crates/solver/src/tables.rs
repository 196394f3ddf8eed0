//! What has been learnt about one board: each player's regrets and average strategy.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::lanes::{Cell, Lanes, Packed};
use crate::tree::Street;

/// How many bits each regret and each share of a strategy takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Precision {
    Bits16,
    Bits32,
}

impl Precision {
    /// The memory that one player's regrets and strategy take for one move of sixteen hands.
    pub(crate) fn bytes_per_block(self) -> usize {
        match self {
            Precision::Bits16 => 2 * size_of::<Packed>(),
            Precision::Bits32 => 2 * size_of::<Lanes>(),
        }
    }
}

/// One player's cells on one board. A node's lie together: the first block's for each move, then the second's, and so on.
pub(crate) struct Table<C> {
    pub(crate) regrets: Vec<C>,
    /// The mean, over the iterations, of the chance that a hand comes to the node and makes the move.
    pub(crate) average: Vec<C>,
    pub(crate) ahead: Ahead,
}

/// The bytes from a table's cells to the same cells of the next board. A flop's tables are far larger than the cache, so
/// a pass prefetches the next board's while it works on this one's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ahead {
    pub(crate) regrets: isize,
    pub(crate) average: isize,
}

pub(crate) enum Tables {
    Bits16([Table<Packed>; 2]),
    Bits32([Table<Lanes>; 2]),
}

impl Tables {
    pub(crate) fn new(board: &Board, street: &Street, precision: Precision) -> Tables {
        fn zeros<C: Cell>(cells: usize) -> Table<C> {
            let cells = vec![C::zeroed(); cells];
            Table { regrets: cells.clone(), average: cells, ahead: Ahead::default() }
        }
        let cells = [0, 1].map(|player| street.moves[player] * board.blocks(player));
        match precision {
            Precision::Bits16 => Tables::Bits16(cells.map(zeros)),
            Precision::Bits32 => Tables::Bits32(cells.map(zeros)),
        }
    }

    /// Notes where the next board's tables lie.
    pub(crate) fn look_ahead_to(&mut self, next: &Tables) {
        fn link<C>(tables: &mut [Table<C>; 2], next: &[Table<C>; 2]) {
            let distance = |from: &[C], to: &[C]| (to.as_ptr() as isize).wrapping_sub(from.as_ptr() as isize);
            for (table, next) in tables.iter_mut().zip(next) {
                table.ahead.regrets = distance(&table.regrets, &next.regrets);
                table.ahead.average = distance(&table.average, &next.average);
            }
        }
        match (self, next) {
            (Tables::Bits16(tables), Tables::Bits16(next)) => link(tables, next),
            (Tables::Bits32(tables), Tables::Bits32(next)) => link(tables, next),
            _ => unreachable!("a solver has one precision"),
        }
    }

    /// Everything as it lies in memory, for saving and opening.
    pub(crate) fn bytes(&mut self) -> Vec<&mut [u8]> {
        fn of<C: Cell>(tables: &mut [Table<C>; 2]) -> Vec<&mut [u8]> {
            let cells = tables.iter_mut().flat_map(|table| [&mut table.regrets, &mut table.average]);
            cells.map(|cells| bytemuck::cast_slice_mut(cells)).collect()
        }
        match self {
            Tables::Bits16(tables) => of(tables),
            Tables::Bits32(tables) => of(tables),
        }
    }
}
