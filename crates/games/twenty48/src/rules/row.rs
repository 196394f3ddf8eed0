//! One row or column, and tables with an entry for each that can exist.

use std::sync::LazyLock;

/// Sixteen cells have no room to build a larger tile.
pub(crate) const MAX_TILE: u32 = 131_072;

/// A tile is 2 to the power of its rank, and an empty cell has rank 0.
pub(crate) const MAX_RANK: u8 = MAX_TILE.ilog2() as u8;
pub(crate) const RANKS: u32 = MAX_RANK as u32 + 1;
const ROWS: usize = RANKS.pow(4) as usize;

/// Four ranks, a byte each, with the first cell lowest.
pub(crate) type Row = u32;

/// A row's ranks as the digits of a number in base [`RANKS`], with the first cell lowest.
pub(crate) type RowIndex = u32;

pub(crate) fn row_index(row: Row) -> RowIndex {
    row.to_be_bytes().into_iter().fold(0, |number, rank| number * RANKS + u32::from(rank))
}

pub(crate) struct RowTable<T>(Box<[T]>);

impl<T> RowTable<T> {
    pub(crate) fn new(entry: impl Fn([u8; 4]) -> T) -> RowTable<T> {
        let ranks = |index: u32| [0, 1, 2, 3].map(|cell| (index / RANKS.pow(cell) % RANKS) as u8);
        RowTable((0..ROWS as u32).map(ranks).map(entry).collect())
    }

    #[inline(always)]
    pub(crate) fn get(&self, row: RowIndex) -> &T {
        &self.0[row as usize]
    }
}

pub(crate) struct Slides {
    /// The row after a slide towards its first cell, and towards its last.
    pub(crate) rows: [Row; 2],
    /// The same either way.
    pub(crate) gained: u32,
}

pub(crate) static SLIDES: LazyLock<RowTable<Slides>> = LazyLock::new(|| {
    RowTable::new(|ranks @ [a, b, c, d]| {
        let (forward, backward) = (slide(ranks), slide([d, c, b, a]));
        let rows = [Row::from_le_bytes(forward.ranks), Row::from_be_bytes(backward.ranks)];
        Slides { rows, gained: forward.gained }
    })
});

#[derive(Default)]
pub(crate) struct Slid {
    pub(crate) ranks: [u8; 4],
    /// Where each cell's tile went.
    pub(crate) places: [usize; 4],
    pub(crate) gained: u32,
}

/// The rule itself: slides towards the first cell, and merges each tile at most once.
pub(crate) fn slide(ranks: [u8; 4]) -> Slid {
    let (mut slid, mut filled, mut unmerged) = (Slid::default(), 0, 0);
    for (cell, rank) in ranks.into_iter().enumerate().filter(|&(_, rank)| rank > 0) {
        // Only a search from an invented position can meet two of the largest tile.
        if rank == unmerged && rank < MAX_RANK {
            slid.ranks[filled - 1] += 1;
            slid.gained += 2 << rank;
            unmerged = 0;
        } else {
            slid.ranks[filled] = rank;
            (filled, unmerged) = (filled + 1, rank);
        }
        slid.places[cell] = filled - 1;
    }
    slid
}
