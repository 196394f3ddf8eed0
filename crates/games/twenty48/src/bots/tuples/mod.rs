//! The trained player's judgement: the points still to come, as a sum of numbers looked up by six cells at a time.

mod numbers;
mod training;

use std::io::BufRead;
use std::sync::Arc;

use qipai_engine::Message;
use qipai_parts::WeightsHeader;

use self::numbers::Numbers;
pub use self::training::SelfPlay;
use super::search::{Judge, crowding};
use crate::rules::{Board, Direction};

/// Four shapes of six cells, each in the board's eight symmetries.
const LOOKUPS: usize = 32;
/// For each shape, every filling of its cells.
const ENTRIES: usize = 4 << 24;
/// A cell has four bits, so the tables know no tile past 32768.
const TOP: u8 = 15;
/// A look-up costs far more than one of `hard`'s, so it makes fewer.
const MIN_WORK: u32 = 40;
const MORE_WORK: u32 = 70;

type Places = [u32; LOOKUPS];

#[inline(always)]
fn places(board: Board) -> Places {
    let swap = |cells: u64, mask: u64, shift: u32| {
        let change = (cells ^ cells >> shift) & mask;
        cells ^ change ^ change << shift
    };
    let mirrored = |cells| swap(swap(cells, 0x0f0f_0f0f_0f0f_0f0f, 4), 0x00ff_00ff_00ff_00ff, 8);
    let upturned = |cells: u64| swap(cells, 0x0000_ffff_0000_ffff, 16).rotate_left(32);
    let plain = nibbles(board);
    let turned = swap(swap(plain, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24);
    let four = [plain, turned, mirrored(plain), mirrored(turned)];
    let views: [u64; 8] = std::array::from_fn(|at| if at < 4 { four[at] } else { upturned(four[at - 4]) });
    let mut places = [0; LOOKUPS];
    for row in 0..2 {
        for (at, view) in views.into_iter().enumerate() {
            let rows = (view >> (16 * row)) as u32;
            // A row and the two cells under its start, and a block of two by three.
            places[16 * row + at] = (2 * row as u32) << 24 | rows & 0xff_ffff;
            places[16 * row + 8 + at] = (2 * row as u32 + 1) << 24 | rows & 0xfff | rows >> 4 & 0xff_f000;
        }
    }
    // Small tiles change from move to move and large ones stay, so each cell's low bits go lowest, for the cache.
    for place in &mut places {
        let change = (*place ^ *place >> 10) & 0xccc;
        *place ^= change ^ change << 10;
    }
    places
}

/// Four bits a cell. A tile past the top counts as the top one.
#[inline(always)]
fn nibbles(board: Board) -> u64 {
    let pack = |bytes: u64| {
        let capped = (bytes | ((bytes >> 4 & 0x0101_0101_0101_0101) * 15)) & 0x0f0f_0f0f_0f0f_0f0f;
        let pairs = (capped | capped >> 4) & 0x00ff_00ff_00ff_00ff;
        let rows = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
        (rows | rows >> 16) & 0xffff_ffff
    };
    let [top, bottom] = board.halves();
    pack(top) | pack(bottom) << 32
}

/// Adds in four lanes, so that one look-up need not wait for another.
#[inline(always)]
fn sum(places: &Places, number: impl Fn(usize) -> f32) -> f32 {
    let mut lanes = [0.0; 4];
    for four in places.as_chunks::<4>().0 {
        for lane in 0..4 {
            lanes[lane] += number(four[lane] as usize % ENTRIES);
        }
    }
    (lanes[0] + lanes[1]) + (lanes[2] + lanes[3])
}

#[derive(Clone)]
pub(super) struct Tuples(Arc<Numbers>);

impl Tuples {
    pub(super) fn read(mut file: &mut dyn BufRead) -> Result<Tuples, Message> {
        WeightsHeader::read::<SelfPlay>(&mut file)?;
        let numbers = Numbers::read(1, &mut file).map_err(|error| WeightsHeader::damage(&error))?;
        Ok(Tuples(Arc::new(numbers)))
    }
}

impl Judge for Tuples {
    const COUNTS_POINTS: bool = true;

    /// Training seldom meets the largest tiles. Halving those above a missing size gives a like board that it knows.
    fn familiar(&self, mut board: Board) -> Board {
        while board.reaches(1 << TOP) {
            let sizes = board.rank_set();
            let Some(missing) = (2..sizes.ilog2() as u8).rev().find(|rank| sizes >> rank & 1 == 0) else {
                break;
            };
            board = Board::from_ranks_unchecked(board.ranks().map(|rank| rank - u8::from(rank > missing)));
        }
        board
    }

    fn of_losing(&self, _: Board) -> f32 {
        0.0
    }

    fn work(&self, board: Board) -> u32 {
        MIN_WORK + MORE_WORK * crowding(board)
    }

    #[inline]
    fn after_best_move(&self, board: Board, floor: f32) -> f32 {
        let (numbers, mut best) = (&self.0.plain()[..ENTRIES], floor);
        for direction in Direction::ALL {
            let (after, gained) = board.slide(direction);
            if after != board {
                best = best.max(gained as f32 + sum(&places(after), |place| numbers[place]).max(0.0));
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(ranks: [u8; 16]) -> Board {
        Board::of_ranks(ranks).unwrap()
    }

    #[test]
    fn the_shapes_are_the_usual_four_in_every_symmetry() {
        let numbered = board(std::array::from_fn(|cell| cell as u8));
        for (at, shape) in [[0, 1, 2, 3, 4, 5], [0, 1, 2, 4, 5, 6], [4, 5, 6, 7, 8, 9], [4, 5, 6, 8, 9, 10]]
            .iter()
            .enumerate()
        {
            let counts = |&cell: &u8| {
                places(Board::default().with_tile(cell, 9))[8 * at] != places(Board::default())[8 * at]
            };
            assert_eq!((0..16).filter(counts).collect::<Vec<_>>(), shape);
        }
        let sorted = |board| {
            let mut places = places(board);
            places.sort_unstable();
            places
        };
        assert!(sorted(numbered).windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(sorted(numbered.transposed()), sorted(numbered));
        assert_eq!(sorted(board(std::array::from_fn(|cell| cell as u8 ^ 3))), sorted(numbered));
    }

    #[test]
    fn the_largest_tiles_are_halved_down_to_a_missing_size() {
        let tuples = Tuples(Arc::new(Numbers::zeroed(1).unwrap()));
        let with = |a, b, c| board([a, b, c, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
        assert_eq!(tuples.familiar(with(14, 12, 5)), with(14, 12, 5));
        assert_eq!(tuples.familiar(with(15, 14, 12)), with(14, 13, 12));
        assert_eq!(tuples.familiar(with(17, 15, 5)), with(14, 13, 5));
    }
}
