//! A spot's tree and boards, which say how much memory solving it needs before any is taken.

use std::sync::Mutex;

use qipai_engine::Message;

use crate::board::{Board, Evaluator};
use crate::lanes::{LANES, Lanes};
use crate::lock::NodeLock;
use crate::pass::stride;
use crate::spot::Spot;
use crate::tables::{Precision, Tables};
use crate::tree::{Node, Street, Tree};

/// A tree that takes less than this at 32 bits gains nothing from 16.
const SMALL_BYTES: u64 = 16 << 20;
/// Below this exploitability, as a share of the pot, rounding to 16 bits slows convergence.
const FINE_TARGET: f64 = 0.0005;

/// A spot that has been checked, with its betting tree and its boards.
pub struct Plan {
    pub(crate) spot: Spot,
    pub(crate) tree: Tree,
    pub(crate) board: Board,
    pub(crate) locks: Vec<NodeLock>,
}

impl Plan {
    /// Checks the spot, its line and its locks.
    pub fn new(spot: Spot, evaluator: Evaluator) -> Result<Plan, Message> {
        spot.check()?;
        let tree = Tree::new(&spot)?;
        tree.follow(&spot.line, &spot)?;
        let board = Board::all(&spot, evaluator)?;
        let locks = NodeLock::all(&spot, &tree, &board)?;
        Ok(Plan { spot, tree, board, locks })
    }

    pub fn spot(&self) -> &Spot {
        &self.spot
    }

    /// The nodes of the betting tree, each of which stands for every board.
    pub fn nodes(&self) -> usize {
        self.tree.streets.iter().map(|street| street.nodes.len()).sum()
    }

    /// About how much memory a solver takes while it runs.
    pub fn bytes(&self, precision: Precision) -> u64 {
        let of_board = |board: &Board| {
            let moves = self.street_of(board).moves;
            let blocks = moves[0] * board.blocks(0) + moves[1] * board.blocks(1);
            (board.bytes() + size_of::<Mutex<Tables>>()) as u64
                + blocks as u64 * precision.bytes_per_block() as u64
        };
        // A pass has a row for each node of one group and two for each root, and transposes sixteen rows of each player.
        let of_street = |street: &Street| {
            let largest_group = street.groups.iter().map(|group| group.nodes.len()).max().unwrap_or(0);
            let rows = largest_group + 2 * street.roots.len() + 2 * LANES;
            (street.nodes.capacity() * size_of::<Node>()) as u64
                + rows as u64 * (stride(&self.board) * size_of::<Lanes>()) as u64
        };
        self.tree.streets.iter().map(of_street).sum::<u64>()
            + self.board.descendants().into_iter().map(of_board).sum::<u64>()
    }

    /// The precision that suits a target for the exploitability.
    pub fn precision_for(&self, target: f64) -> Precision {
        if target < FINE_TARGET || self.bytes(Precision::Bits32) < SMALL_BYTES {
            Precision::Bits32
        } else {
            Precision::Bits16
        }
    }

    pub(crate) fn street_of(&self, board: &Board) -> &Street {
        &self.tree.streets[board.cards.len() - self.spot.board.len()]
    }
}
