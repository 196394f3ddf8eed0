//! A spot's locks, checked against its tree and laid out for a pass to read.

use qipai_engine::{Message, message};

use crate::board::{Board, Indices, ordered};
use crate::lanes::{LANES, Lanes};
use crate::spot::{Lock, Move, Spot};
use crate::tree::{Kind, Tree};

/// A hand's locked chances may miss 1 by this much, since people round them.
const SLACK: f32 = 0.001;

/// The locks at one decision on one board. Both lists are laid out as a node's cells are.
pub(crate) struct NodeLock {
    pub(crate) board: usize,
    pub(crate) node: usize,
    /// The chance of each move that is fixed.
    pub(crate) fixed: Vec<Lanes>,
    /// 1 for each move that is left to the solver, and 0 for the others.
    pub(crate) is_free: Vec<Lanes>,
}

impl NodeLock {
    /// Joins the spot's locks, of which several may be about one decision.
    pub(crate) fn all(spot: &Spot, tree: &Tree, first_board: &Board) -> Result<Vec<NodeLock>, Message> {
        let mut locks = Vec::new();
        for (number, lock) in (1..).zip(&spot.locks) {
            NodeLock::add(&mut locks, lock, spot, tree, first_board)
                .map_err(|why| why.at(&message!("lock {number}", "第 {number} 处锁定")))?;
        }
        Ok(locks)
    }

    fn add(
        locks: &mut Vec<NodeLock>,
        lock: &Lock,
        spot: &Spot,
        tree: &Tree,
        first_board: &Board,
    ) -> Result<(), Message> {
        let place = tree.follow(&lock.line, spot)?[lock.line.len()];
        let node = tree.node(place);
        let Kind::Decision { children, .. } = &node.kind else {
            return Err(message!("nobody is to act after this line", "这条行动线之后没有人行动"));
        };
        // No suit of a lock's cards is ever exchanged, so each of them has a board of its own.
        let board = lock.line.iter().fold(first_board, |board, made| match made {
            Move::Deal(card) => board.after(*card).0,
            _ => board,
        });
        let player = node.round.player;
        let moves = children.len();
        let index = locks
            .iter()
            .position(|known| (known.board, known.node) == (board.number, place.node))
            .unwrap_or_else(|| {
                let cells = moves * board.blocks(player);
                let fixed = vec![Lanes::ZERO; cells];
                locks.push(NodeLock {
                    board: board.number,
                    node: place.node,
                    fixed,
                    is_free: vec![Lanes::splat(1.0); cells],
                });
                locks.len() - 1
            });
        let NodeLock { fixed, is_free, .. } = &mut locks[index];

        let indices = Indices::of(board.hands[player].iter().map(|hand| hand.cards));
        let mut locks_a_hand = false;
        for (made, hands) in &lock.moves {
            let child = tree.follow(&[&lock.line[..], &[*made]].concat(), spot)?[lock.line.len() + 1];
            for &(combo, chance) in hands {
                let [one, other] = combo;
                if !(0.0..=1.0).contains(&chance) {
                    return Err(message!(
                        "the chance of {one}{other}'s move must be from 0 to 1, not {chance}",
                        "{one}{other} 的行动概率应在 0 到 1 之间，而不是 {chance}"
                    ));
                }
                let Some(hand) = indices.get(ordered(combo)).map(usize::from) else { continue };
                locks_a_hand = true;
                let cells = hand / LANES * moves..(hand / LANES + 1) * moves;
                let lane = hand % LANES;
                fixed[cells.start + child.node - children.start].0[lane] = chance;
                is_free[cells.start + child.node - children.start].0[lane] = 0.0;
                let total: f32 = fixed[cells.clone()].iter().map(|cell| cell.0[lane]).sum();
                let has_free_move = is_free[cells].iter().any(|cell| cell.0[lane] > 0.0);
                if total > 1.0 + SLACK || !has_free_move && total < 1.0 - SLACK {
                    return Err(message!(
                        "the chances of {one}{other}'s moves add up to {total}, and must come to 1",
                        "{one}{other} 各个行动的概率之和是 {total}，应当等于 1"
                    ));
                }
            }
        }
        if !locks_a_hand {
            return Err(message!(
                "the player who acts after this line holds none of these hands",
                "这条行动线之后行动的一方没有这些手牌"
            ));
        }
        Ok(())
    }
}
