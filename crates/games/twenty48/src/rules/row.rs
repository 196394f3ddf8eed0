//! How one row or column slides, and look-up tables with an entry for every possible row.

use std::sync::LazyLock;

/// Sixteen cells have no room to build a larger tile.
pub(crate) const MAX_TILE: u32 = 131_072;

/// A tile is 2 to the power of its rank, and an empty cell has rank 0.
pub(crate) const MAX_RANK: u8 = MAX_TILE.ilog2() as u8;
/// How many values a cell can hold.
pub(crate) const RANKS: u32 = MAX_RANK as u32 + 1;
const ROW_COUNT: usize = RANKS.pow(4) as usize;

/// Four ranks, a byte each, with the first cell lowest.
pub(crate) type Row = u32;

/// A row's ranks as the digits of a number in base [`RANKS`], with the first cell lowest.
pub(crate) type RowIndex = u32;

pub(crate) fn row_index(row: Row) -> RowIndex {
    row.to_be_bytes().into_iter().fold(0, |index, rank| index * RANKS + u32::from(rank))
}

/// A precomputed value for every row, looked up by [`RowIndex`].
pub(crate) struct RowTable<T>(Box<[T]>);

impl<T> RowTable<T> {
    pub(crate) fn new(entry: impl Fn([u8; 4]) -> T) -> RowTable<T> {
        let ranks = |index: u32| [0, 1, 2, 3].map(|cell| (index / RANKS.pow(cell) % RANKS) as u8);
        RowTable((0..ROW_COUNT as u32).map(ranks).map(entry).collect())
    }

    #[inline(always)]
    pub(crate) fn get(&self, row: RowIndex) -> &T {
        &self.0[row as usize]
    }
}

/// The results of sliding one row each way.
pub(crate) struct Slides {
    /// The row after a slide towards its first cell, and towards its last.
    pub(crate) rows: [Row; 2],
    /// The points scored, which are the same either way.
    pub(crate) gained: u32,
}

pub(crate) static SLIDES: LazyLock<RowTable<Slides>> = LazyLock::new(|| {
    RowTable::new(|ranks @ [a, b, c, d]| {
        let forward = slide(ranks);
        let backward = slide([d, c, b, a]);
        // Reading the reversed row as big-endian puts it back in order.
        let rows = [Row::from_le_bytes(forward.ranks), Row::from_be_bytes(backward.ranks)];
        Slides { rows, gained: forward.gained }
    })
});

/// A row after a slide towards its first cell.
#[derive(Default)]
pub(crate) struct SlidRow {
    pub(crate) ranks: [u8; 4],
    /// Where each cell's tile went.
    pub(crate) destinations: [usize; 4],
    pub(crate) gained: u32,
}

/// Slides a row towards its first cell, merging each tile at most once. The tables are built from this.
pub(crate) fn slide(ranks: [u8; 4]) -> SlidRow {
    let mut slid = SlidRow::default();
    let mut filled = 0;
    // The rank of the last tile placed, or 0 once that tile has merged.
    let mut unmerged = 0;
    for (cell, rank) in ranks.into_iter().enumerate().filter(|&(_, rank)| rank > 0) {
        // Only a search from an invented position can meet two of the largest tile.
        if rank == unmerged && rank < MAX_RANK {
            slid.ranks[filled - 1] += 1;
            slid.gained += 2 << rank;
            unmerged = 0;
        } else {
            slid.ranks[filled] = rank;
            filled += 1;
            unmerged = rank;
        }
        slid.destinations[cell] = filled - 1;
    }
    slid
}
