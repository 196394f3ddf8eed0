//! A river's betting tree, and the payoffs at its terminal nodes.

use qipai_engine::{Message, message};

use super::game::{Node, VectorGame, dot};
use super::matchup::Matchup;
use super::moves::{Outcome, RiverMove, Round};
use super::river::River;
use crate::types::Chips;

/// After a bet and two raises, the only raise is all-in.
const SIZED_BETS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Tree {
    pub(super) matchup: Matchup,
    pub(super) pot: Chips,
    pub(super) stack: Chips,
    nodes: Vec<Node>,
    /// The state of the betting at each node.
    pub(super) rounds: Vec<Round>,
    /// The moves at each node, in the order of its children.
    pub(super) moves: Vec<Vec<RiverMove>>,
    deals: f64,
}

impl Tree {
    /// Builds the tree. The river's amounts must already have been checked.
    pub(super) fn new(river: &River) -> Result<Tree, Message> {
        let matchup = Matchup::new(river.board, &river.ranges)?;
        let deals = dot(&matchup.unblocked_reach_or_zero(0, &matchup.weights[1]), &matchup.weights[0]);
        if deals == 0.0 {
            return Err(message!(
                "every hand of one range shares a card with every hand of the other",
                "两个范围互相冲突，无法同时发出"
            ));
        }
        let mut nodes = Vec::new();
        let mut moves = Vec::new();
        let mut rounds = vec![Round::new(river.stack, river.least_bet)];
        // The tree is built breadth first, so that each node's children lie together. `on_line` is the node
        // at which the next move of `river.line` is made.
        let mut on_line = 0;
        let mut line = (1..).zip(&river.line);
        while let Some(&round) = rounds.get(nodes.len()) {
            let mut legal = moves_at(river, &round);
            if nodes.len() == on_line
                && let Some((number, made)) = line.next()
            {
                let made = made.capped(river.stack);
                round.check(made).map_err(|problem| {
                    problem.at(&message!("move {number} of the line", "行动线第 {number} 步"))
                })?;
                let index = legal.binary_search(&made).unwrap_or_else(|index| {
                    legal.insert(index, made);
                    index
                });
                on_line = rounds.len() + index;
            }
            let children = rounds.len()..rounds.len() + legal.len();
            if children.end > River::MAX_NODES {
                return Err(message!(
                    "these sizes make a tree of more than {} points; give fewer bets or raises",
                    "这些尺度使博弈树超过 {} 个节点，请减少下注或加注尺度",
                    River::MAX_NODES
                ));
            }
            nodes.push(if legal.is_empty() {
                Node::Terminal
            } else {
                Node::Decision { player: round.player, children }
            });
            rounds.extend(legal.iter().map(|&next| round.after(next)));
            moves.push(legal);
        }
        Ok(Tree { matchup, pot: river.pot, stack: river.stack, nodes, rounds, moves, deals })
    }

    /// Returns what the player loses by folding at a node. Counting half the pot as each player's makes the
    /// game zero-sum.
    pub(super) fn stake(&self, at: usize, player: usize) -> f64 {
        self.pot as f64 / 2.0 + self.rounds[at].put_in[player] as f64
    }
}

/// Lists the moves that the tree offers in this state, in sorted order.
fn moves_at(river: &River, round: &Round) -> Vec<RiverMove> {
    if round.outcome.is_some() {
        return Vec::new();
    }
    let current_bet = round.current_bet();
    let (mut legal, shares) = match current_bet {
        0 => (vec![RiverMove::Check], &river.bets),
        _ => (vec![RiverMove::Fold, RiverMove::Call], &river.raises),
    };
    if let Some(min_total) = round.min_total() {
        let after_call = (river.pot + 2 * current_bet) as f64;
        if round.bets < SIZED_BETS {
            for share in shares {
                let total = current_bet + (share * after_call).round() as Chips;
                legal.push(RiverMove::BetTo(total.clamp(min_total, river.stack)));
            }
        }
        legal.push(RiverMove::BetTo(river.stack));
    }
    legal.sort_unstable();
    legal.dedup();
    legal
}

impl VectorGame for Tree {
    fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn weights(&self, player: usize) -> &[f64] {
        &self.matchup.weights[player]
    }

    fn deals(&self) -> f64 {
        self.deals
    }

    fn payoffs(&self, end: usize, player: usize, reach: &[f64]) -> Vec<f64> {
        let (mut payoffs, chips) = match self.rounds[end].outcome {
            Some(Outcome::Folded(loser)) => {
                let sign = if loser == player { -1.0 } else { 1.0 };
                (self.matchup.unblocked_reach(player, reach), sign * self.stake(end, loser))
            }
            _ => (self.matchup.showdown_balance(player, reach), self.stake(end, player)),
        };
        for payoff in &mut payoffs {
            *payoff *= chips;
        }
        payoffs
    }
}
