//! One pass over the tree, which finds the counterfactual value of every hand of one player.
//!
//! Each node has one row. On the way down it holds the opponent's reach, and on the way back the player's values. A board
//! is visited once for all the lines that reach it, so that its ends can be valued together.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::board::{Board, Branch};
use crate::decision::{Children, Decision, Mode};
use crate::lanes::{Cell, LANES, Lanes, flat, flat_mut};
use crate::lock::NodeLock;
use crate::showdown::{Columns, End, value_ends};
use crate::simd::{Kernel, Simd, dispatch};
use crate::tables::{Table, Tables};
use crate::tree::{Group, Kind, Street};

pub(crate) struct Pass<'a> {
    /// From the street at which the pass begins.
    pub(crate) streets: &'a [Street],
    /// By the boards' numbers. A pass over a tree without decisions needs none.
    pub(crate) tables: &'a [Mutex<Tables>],
    pub(crate) locks: &'a [NodeLock],
    pub(crate) player: usize,
    pub(crate) mode: Mode,
    /// Multiplies every payoff.
    pub(crate) scale: f32,
    /// Whether the first cards to fall are shared out among the current pool's threads.
    pub(crate) is_parallel: bool,
}

/// The opponent's reach at each root of a street, in the order of the hands on the board before.
#[derive(Clone, Copy)]
pub(crate) struct Arrivals<'a> {
    pub(crate) rows: &'a [Lanes],
    /// The first block of each root's row.
    pub(crate) starts: &'a [usize],
}

/// The buffers for one street, which are reused for every board.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) rows: Vec<Lanes>,
    columns: Columns,
    strategy: Vec<Lanes>,
    /// What one card, and what all the cards, add to each root of the next street.
    card_values: Vec<Lanes>,
    deal_values: Vec<Lanes>,
    next: Option<Box<Scratch>>,
}

/// One group of roots on one board.
#[derive(Clone, Copy)]
struct Visit<'a> {
    pass: &'a Pass<'a>,
    street: &'a Street,
    group: &'a Group,
    board: &'a Board,
    /// The blocks from one node's row to the next.
    stride: usize,
}

/// The blocks from one node's row to the next on this board. An odd number spreads the rows over the cache's sets.
pub(crate) fn stride(board: &Board) -> usize {
    board.blocks(0).max(board.blocks(1)) | 1
}

impl Pass<'_> {
    /// Values one group of roots. Afterwards the scratch's rows hold the values at each of its nodes.
    pub(crate) fn visit(
        &self,
        depth: usize,
        group: &Group,
        board: &Board,
        arrivals: Arrivals<'_>,
        scratch: &mut Scratch,
    ) {
        let visit = Visit { pass: self, street: &self.streets[depth], group, board, stride: stride(board) };
        scratch.rows.resize(scratch.rows.len().max(group.nodes.len() * visit.stride), Lanes::ZERO);
        visit.gather(arrivals, &mut scratch.rows);
        dispatch(Half { visit, scratch, is_ascent: false });
        if !group.deals.is_empty() {
            self.deal(depth, visit, scratch);
        }
        dispatch(Half { visit, scratch, is_ascent: true });
    }

    /// Gives each deal the mean of its values over the cards that can fall.
    fn deal(&self, depth: usize, visit: Visit<'_>, scratch: &mut Scratch) {
        let Visit { group, board, street, .. } = visit;
        let Scratch { rows, card_values, deal_values, next, .. } = scratch;
        let reach_row = |&node: &usize| visit.row(street.nodes[node].reach_at[1 - self.player]);
        let starts: Vec<usize> = group.deals.iter().map(reach_row).collect();
        let arrivals = Arrivals { rows, starts: &starts };
        let blocks = board.blocks(self.player);
        deal_values.clear();
        deal_values.resize(starts.len() * blocks, Lanes::ZERO);
        // Each card is summed by itself and the cards are added in order, so the threads make no difference.
        let mut add = |card_values: &[Lanes]| {
            for (sum, &value) in deal_values.iter_mut().zip(card_values) {
                *sum += value;
            }
        };
        if self.is_parallel && depth == 0 {
            let of_card = |scratch: &mut Scratch, branch| {
                let mut card_values = Vec::new();
                self.deal_card(depth + 1, board, branch, arrivals, &mut card_values, scratch);
                card_values
            };
            // Each card is a job of its own, or one thread would idle while another finished a long run of them.
            let branches = board.branches.par_iter().with_max_len(1);
            let cards: Vec<Vec<Lanes>> = branches.map_init(Scratch::default, of_card).collect();
            for card_values in &cards {
                add(card_values);
            }
        } else {
            for branch in &board.branches {
                self.deal_card(depth + 1, board, branch, arrivals, card_values, next.get_or_insert_default());
                add(card_values);
            }
        }
        let chance = Lanes::splat(board.chance());
        for (&node, sums) in group.deals.iter().zip(deal_values.chunks(blocks)) {
            for (value, &sum) in rows[visit.row(node)..].iter_mut().zip(sums) {
                *value = sum * chance;
            }
        }
    }

    /// Fills `sums` with the values that one card and its mirror images give each root, in the order of the hands before it.
    fn deal_card(
        &self,
        depth: usize,
        before: &Board,
        branch: &Branch,
        arrivals: Arrivals<'_>,
        sums: &mut Vec<Lanes>,
        scratch: &mut Scratch,
    ) {
        let street = &self.streets[depth];
        let hands = &branch.board.hands[self.player];
        let blocks = before.blocks(self.player);
        sums.clear();
        sums.resize(street.roots.len() * blocks, Lanes::ZERO);
        for group in &street.groups {
            self.visit(depth, group, &branch.board, arrivals, scratch);
            for root in group.roots.clone() {
                let values =
                    flat(&scratch.rows[(street.roots[root] - group.nodes.start) * stride(&branch.board)..]);
                let sums = flat_mut(&mut sums[root * blocks..][..blocks]);
                for (hand, &value) in hands.iter().zip(values) {
                    sums[usize::from(hand.parent)] = value;
                }
                for &mirror in &branch.mirrors {
                    let mirrored = &before.swaps[mirror].hands[self.player];
                    for (hand, &value) in hands.iter().zip(values) {
                        sums[usize::from(mirrored[usize::from(hand.parent)])] += value;
                    }
                }
            }
        }
    }
}

/// The way down through a group's decisions, or its ends and the way back up.
struct Half<'a> {
    visit: Visit<'a>,
    scratch: &'a mut Scratch,
    is_ascent: bool,
}

impl Kernel for Half<'_> {
    #[inline(always)]
    fn run(self, simd: impl Simd) {
        let Half { visit, scratch, is_ascent } = self;
        // The rows of the deals' reach have been read by now, so values may take their place.
        if is_ascent {
            visit.value_ends(simd, scratch);
            visit.make_symmetric(&mut scratch.rows);
        }
        if visit.group.decisions.is_empty() {
            return;
        }
        match &mut *visit.pass.tables[visit.board.number].lock().unwrap_or_else(PoisonError::into_inner) {
            Tables::Bits16(tables) => visit.decide(tables, scratch, is_ascent),
            Tables::Bits32(tables) => visit.decide(tables, scratch, is_ascent),
        }
    }
}

impl Visit<'_> {
    /// The first block of a node's row.
    #[inline(always)]
    fn row(&self, node: usize) -> usize {
        (node - self.group.nodes.start) * self.stride
    }

    /// Puts the opponent's reach at each root into this board's order. Hands that hold the new card drop out.
    fn gather(&self, arrivals: Arrivals<'_>, rows: &mut [Lanes]) {
        let opponent = 1 - self.pass.player;
        for root in self.group.roots.clone() {
            let before = flat(&arrivals.rows[arrivals.starts[root]..]);
            let row = &mut rows[self.row(self.street.roots[root])..][..self.board.blocks(opponent)];
            row[row.len() - 1] = Lanes::ZERO;
            for (reach, hand) in flat_mut(row).iter_mut().zip(&self.board.hands[opponent]) {
                *reach = before[usize::from(hand.parent)];
            }
        }
    }

    #[inline(always)]
    fn value_ends(&self, simd: impl Simd, scratch: &mut Scratch) {
        let Pass { player, scale, .. } = *self.pass;
        for nodes in self.group.ends.chunks(LANES) {
            let mut ends = [End { reach: 0, values: 0, payoffs: [0.0; 3] }; LANES];
            for (end, &index) in ends.iter_mut().zip(nodes) {
                let node = &self.street.nodes[index];
                let Kind::End(payoffs) = node.kind else { unreachable!("a group's ends are ends") };
                let payoffs = payoffs[player].map(|payoff| payoff * scale);
                *end = End { reach: self.row(node.reach_at[1 - player]), values: self.row(index), payoffs };
            }
            value_ends(
                simd,
                self.board,
                player,
                &ends[..nodes.len()],
                &mut scratch.rows,
                &mut scratch.columns,
            );
        }
    }

    /// Gives hands that are mirror images the very same values in training. Rounding would otherwise let their strategies
    /// drift apart, and a mirrored card would no longer be exactly like the one that was solved.
    fn make_symmetric(&self, rows: &mut [Lanes]) {
        if !matches!(self.pass.mode, Mode::Train(_)) {
            return;
        }
        for &node in self.group.ends.iter().chain(&self.group.deals).filter(|_| !self.board.swaps.is_empty())
        {
            let values = flat_mut(&mut rows[self.row(node)..]);
            for hand in 0..self.board.hands[self.pass.player].len() {
                // Every hand but the first of its kind is turned into an earlier one by some swap.
                let images =
                    self.board.swaps.iter().map(|swap| usize::from(swap.hands[self.pass.player][hand]));
                values[hand] = values[images.fold(hand, usize::min)];
            }
        }
    }

    #[inline(always)]
    fn decide<C: Cell>(&self, tables: &mut [Table<C>; 2], scratch: &mut Scratch, is_ascent: bool) {
        let Pass { player, mode, .. } = *self.pass;
        let count = self.group.decisions.len();
        for step in 0..count {
            let index = self.group.decisions[if is_ascent { count - 1 - step } else { step }];
            let node = &self.street.nodes[index];
            let Kind::Decision { ref children, .. } = node.kind else {
                unreachable!("a group's decisions are decisions")
            };
            let is_own = node.round.player == player;
            let (earlier, later) = scratch.rows.split_at_mut(self.row(children.start));
            let rows = Children { rows: later, stride: self.stride };
            if is_ascent && !is_own {
                add_up(&mut earlier[self.row(index)..][..self.board.blocks(player)], rows, children);
            } else if is_ascent || !is_own {
                let mut decision = decision_at(self.street, index, self.board, tables, self.pass.locks);
                let row = self.row(if is_ascent { index } else { node.reach_at[1 - player] });
                let row = &mut earlier[row..][..decision.weights.len()];
                // Most decisions have two or three moves. With a known number, the strategy stays in registers.
                match children.len() {
                    2 => decision.pass(mode, is_ascent, row, rows, &mut [Lanes::ZERO; 2]),
                    3 => decision.pass(mode, is_ascent, row, rows, &mut [Lanes::ZERO; 3]),
                    moves => {
                        scratch.strategy.resize(moves, Lanes::ZERO);
                        decision.pass(mode, is_ascent, row, rows, &mut scratch.strategy);
                    }
                }
            }
        }
    }
}

/// The value at an opponent's decision is the sum over the moves, since each already has its share of the reach.
#[inline(always)]
fn add_up(values: &mut [Lanes], Children { rows, stride }: Children<'_>, children: &Range<usize>) {
    for (block, value) in values.iter_mut().enumerate() {
        let mut sum = rows[block];
        for index in 1..children.len() {
            sum += rows[index * stride + block];
        }
        *value = sum;
    }
}

#[inline(always)]
pub(crate) fn decision_at<'a, C>(
    street: &Street,
    node: usize,
    board: &'a Board,
    tables: &'a mut [Table<C>; 2],
    locks: &'a [NodeLock],
) -> Decision<'a, C> {
    let Kind::Decision { ref children, first_move } = street.nodes[node].kind else {
        unreachable!("the node is a decision")
    };
    let player = street.nodes[node].round.player;
    let blocks = board.blocks(player);
    let cells = first_move * blocks..(first_move + children.len()) * blocks;
    let Table { regrets, average, ahead } = &mut tables[player];
    Decision {
        moves: children.len(),
        regrets: &mut regrets[cells.clone()],
        average: &mut average[cells],
        ahead: *ahead,
        weights: &board.weights[player],
        lock: locks.iter().find(|lock| lock.board == board.number && lock.node == node),
    }
}
