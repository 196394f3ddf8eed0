//! The trained network, as the evaluator of a search.

use std::io::BufRead;
use std::sync::Arc;

use qipai_engine::{Game, Message};
use qipai_parts::{WeightsFormat, WeightsHeader, WeightsSource};

use super::indices::{ENTRIES, ENTRIES_PER_TUPLE, MAX_RANK, TUPLES, cache_order, indices, sum_entries};
use super::tables::Tables;
use crate::bots::search::{Evaluator, crowding};
use crate::rules::{Board, Direction, Twenty48};

pub(super) const FORMAT: WeightsFormat = WeightsFormat { game: Twenty48::ID, version: 1 };
/// The one tensor of a `safetensors` file, which has a row for each tuple.
const TENSOR: &str = "tuples";
/// A leaf costs far more than one of `hard`'s, so the budget is smaller.
const MIN_LEAVES: u32 = 40;
const LEAVES_PER_CROWDING: u32 = 70;

/// Clones share the tables.
#[derive(Clone)]
pub(crate) struct NTupleNet(Arc<Tables>);

impl NTupleNet {
    pub(crate) fn read(file: &mut dyn BufRead) -> Result<(NTupleNet, Option<WeightsHeader>), Message> {
        let mut tables = Tables::zeros(1).map_err(Message::system)?;
        let header = FORMAT.read(file, |source, _version| match source {
            WeightsSource::Raw(mut file) => tables.read(&mut file),
            WeightsSource::Tensors(tensors) => {
                let values = tables.values_mut();
                tensors.load_table(TENSOR, &[TUPLES, ENTRIES_PER_TUPLE], |index, value| {
                    // Skipping zeros leaves most pages untouched.
                    if value != 0.0 {
                        values[cache_order(index as u32) as usize] = value;
                    }
                })
            }
        })?;
        Ok((NTupleNet(Arc::new(tables)), header))
    }
}

impl Evaluator for NTupleNet {
    const COUNTS_POINTS: bool = true;

    /// Training seldom meets the largest tiles. Tile downgrading halves every tile above a missing one, which gives
    /// a similar board that the network knows.
    fn substitute(&self, mut board: Board) -> Board {
        while board.reaches(1 << MAX_RANK) {
            let present = board.rank_set();
            let Some(missing) = (2..present.ilog2() as u8).rev().find(|rank| present >> rank & 1 == 0) else {
                break;
            };
            board = Board::from_ranks_unchecked(board.ranks().map(|rank| rank - u8::from(rank > missing)));
        }
        board
    }

    fn loss_value(&self, _: Board) -> f32 {
        0.0
    }

    fn leaf_budget(&self, root: Board) -> u32 {
        MIN_LEAVES + LEAVES_PER_CROWDING * crowding(root)
    }

    #[inline]
    fn leaf_value(&self, board: Board, floor: f32) -> f32 {
        let values = &self.0.values()[..ENTRIES];
        let mut best = floor;
        for direction in Direction::ALL {
            let (afterstate, points) = board.slide(direction);
            if afterstate != board {
                let to_come = sum_entries(&indices(afterstate), |index| values[index]).max(0.0);
                best = best.max(points as f32 + to_come);
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_tiles_are_halved_down_to_a_missing_size() {
        let net = NTupleNet(Arc::new(Tables::zeros(1).unwrap()));
        let with = |a, b, c| Board::from_ranks([a, b, c, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]).unwrap();
        assert_eq!(net.substitute(with(14, 12, 5)), with(14, 12, 5));
        assert_eq!(net.substitute(with(15, 14, 12)), with(14, 13, 12));
        assert_eq!(net.substitute(with(17, 15, 5)), with(14, 13, 5));
    }
}
