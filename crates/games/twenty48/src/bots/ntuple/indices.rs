//! Finds the table entries of a board: four tuples of six cells, each in the board's eight symmetries.
//!
//! With the cells numbered row by row, the tuples are 0 1 2 3 4 5, 0 1 2 4 5 6, 4 5 6 7 8 9 and 4 5 6 8 9 10.
//! A cell holds a rank, which is the base-2 logarithm of its tile, or 0 if it is empty.

use crate::rules::Board;

pub(super) const TUPLES: usize = 4;
const SYMMETRIES: usize = 8;
pub(super) const LOOKUPS: usize = TUPLES * SYMMETRIES;
/// A tuple's six cells take four bits each.
const TUPLE_BITS: u32 = 24;
pub(super) const ENTRIES_PER_TUPLE: usize = 1 << TUPLE_BITS;
pub(super) const ENTRIES: usize = TUPLES * ENTRIES_PER_TUPLE;
/// Four bits hold no rank past this one, which is the tile 32768.
pub(super) const MAX_RANK: u8 = 15;

pub(super) type Indices = [u32; LOOKUPS];

/// Returns the entry for each tuple in each symmetry. An index has the tuple's number above its six ranks, so all
/// the tuples share one array.
#[inline(always)]
pub(super) fn indices(board: Board) -> Indices {
    let symmetries = symmetries(nibbles(board));
    let mut indices = [0; LOOKUPS];
    // The last two tuples are the first two moved down a row, and a row takes 16 bits.
    for row in 0..2 {
        for (symmetry, cells) in symmetries.into_iter().enumerate() {
            let two_rows = (cells >> (16 * row)) as u32;
            let row_and_two_below = two_rows & 0xff_ffff;
            let two_by_three = two_rows & 0xfff | two_rows >> 4 & 0xff_f000;
            for (tuple, ranks) in [(2 * row, row_and_two_below), (2 * row + 1, two_by_three)] {
                indices[SYMMETRIES * tuple + symmetry] = (tuple as u32) << TUPLE_BITS | ranks;
            }
        }
    }
    for index in &mut indices {
        *index = cache_order(*index);
    }
    indices
}

/// Reorders the bits of a tuple's six ranks. Small tiles change from move to move and large ones stay, so putting the
/// two low bits of every rank lowest keeps successive look-ups close in memory.
#[inline(always)]
pub(super) fn cache_order(index: u32) -> u32 {
    // This delta swap trades the high two bits of the first three ranks for the low two bits of the last three.
    let change = (index ^ index >> 10) & 0xccc;
    index ^ change ^ change << 10
}

/// Adds up the entries in four lanes, so that one look-up need not wait for another.
#[inline(always)]
pub(super) fn sum_entries(indices: &Indices, entry: impl Fn(usize) -> f32) -> f32 {
    let mut lanes = [0.0; 4];
    for four in indices.as_chunks::<4>().0 {
        for lane in 0..4 {
            // The remainder changes nothing, but spares a bounds check.
            lanes[lane] += entry(four[lane] as usize % ENTRIES);
        }
    }
    (lanes[0] + lanes[1]) + (lanes[2] + lanes[3])
}

/// Packs a board into four bits a cell. A rank past [`MAX_RANK`] counts as that one.
#[inline(always)]
fn nibbles(board: Board) -> u64 {
    let pack = |bytes: u64| {
        // A cell comes as a byte. One with bit 4 set is filled to 15, and then each step closes the gaps by half.
        let capped = (bytes | ((bytes >> 4 & 0x0101_0101_0101_0101) * 15)) & 0x0f0f_0f0f_0f0f_0f0f;
        let pairs = (capped | capped >> 4) & 0x00ff_00ff_00ff_00ff;
        let rows = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
        (rows | rows >> 16) & 0xffff_ffff
    };
    let [top, bottom] = board.halves();
    pack(top) | pack(bottom) << 32
}

/// Rotates and reflects a packed board in every way.
#[inline(always)]
fn symmetries(cells: u64) -> [u64; SYMMETRIES] {
    // `mirror` reverses each row, and `flip` reverses the order of the rows. The transpose swaps across the
    // diagonal, first within each 2x2 block and then the blocks themselves.
    let mirror = |cells| delta_swap(delta_swap(cells, 0x0f0f_0f0f_0f0f_0f0f, 4), 0x00ff_00ff_00ff_00ff, 8);
    let flip = |cells| delta_swap(cells, 0x0000_ffff_0000_ffff, 16).rotate_left(32);
    let transposed = delta_swap(delta_swap(cells, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24);
    let upright = [cells, transposed, mirror(cells), mirror(transposed)];
    std::array::from_fn(|index| if index < 4 { upright[index] } else { flip(upright[index - 4]) })
}

/// Swaps the bits under `mask` with those `shift` places above them.
#[inline(always)]
fn delta_swap(bits: u64, mask: u64, shift: u32) -> u64 {
    let change = (bits ^ bits >> shift) & mask;
    bits ^ change ^ change << shift
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(rank_of_cell: impl Fn(u8) -> u8) -> Board {
        Board::from_ranks(std::array::from_fn(|cell| rank_of_cell(cell as u8))).unwrap()
    }

    #[test]
    fn a_tuples_first_cell_is_the_lowest_digit_of_its_index() {
        let tuples = [[0, 1, 2, 3, 4, 5], [0, 1, 2, 4, 5, 6], [4, 5, 6, 7, 8, 9], [4, 5, 6, 8, 9, 10]];
        let found = indices(board(|cell| cell));
        for (tuple, cells) in tuples.into_iter().enumerate() {
            let documented = cells.into_iter().rev().fold(tuple as u32, |index, rank| 16 * index + rank);
            assert_eq!(found[SYMMETRIES * tuple], cache_order(documented));
        }
    }

    #[test]
    fn symmetric_boards_have_the_same_entries() {
        let sorted = |board| {
            let mut indices = indices(board);
            indices.sort_unstable();
            indices
        };
        let numbered = board(|cell| cell);
        assert!(sorted(numbered).windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(sorted(numbered.transposed()), sorted(numbered));
        assert_eq!(sorted(board(|cell| cell ^ 3)), sorted(numbered));
    }
}
