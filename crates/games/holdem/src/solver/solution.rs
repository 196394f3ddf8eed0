//! A solved river, read one decision at a time.

use super::best_response::{Policy, game_value, hand_values};
use super::game::{Node, NodeTables, VectorGame, dot, multiply};
use super::moves::RiverMove;
use super::tree::Tree;
use crate::cards::Hole;

/// Every hand is taken to make every move with at least this probability (a trembling hand), so that values
/// exist even after a move that the solution never makes.
const TREMBLE: f64 = 1e-9;

/// The strategies of both players for a whole river.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The mean of what the two players would gain by a best response within the tree, as a share of the pot.
    pub exploitability: f64,
    pub iterations: u32,
    /// Each player's expected chips from the start of the river. They add up to the pot.
    pub values: [f64; 2],
    tree: Tree,
    strategy: NodeTables,
}

/// The solution at one decision.
#[derive(Clone, Debug, PartialEq)]
pub struct SolvedNode {
    /// The player to act. Player 0 is out of position.
    pub player: usize,
    pub moves: Vec<RiverMove>,
    /// The player's range, weakest hand first.
    pub hands: Vec<NodeHand>,
    /// How often solved play gets here. Exploitability says little about play where this is near 0.
    pub chance: f64,
}

/// The solution for one hand at one decision.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeHand {
    pub hole: Hole,
    /// The hand's weight, times the chance that it makes its player's moves so far.
    pub reach: f32,
    /// The chance that the player holds this hand here, allowing for the cards that the opponent holds.
    pub share: f32,
    /// The chance of each move.
    pub strategy: Vec<f32>,
    /// The expected chips of each move with the best play after it, counted from this node, so that folding
    /// is 0.
    pub values: Vec<f32>,
    /// The equity against the opponent's range here. Like the values, it is 0 for a hand that blocks that
    /// whole range.
    pub equity: f32,
}

impl SolvedNode {
    /// Returns how often the whole range makes each move.
    pub fn frequencies(&self) -> Vec<f64> {
        let of = |at: usize| self.hands.iter().map(|hand| f64::from(hand.share * hand.strategy[at])).sum();
        (0..self.moves.len()).map(of).collect()
    }
}

impl Solution {
    pub(super) fn new(tree: Tree, strategy: NodeTables, exploitability: f64, iterations: u32) -> Solution {
        let first = game_value(&tree, &strategy, 0, Policy::Solved) + tree.stake(0, 0);
        Solution { exploitability, iterations, values: [first, tree.pot as f64 - first], tree, strategy }
    }

    /// Returns the decision after `line`, which runs from the start of the river, or `None` if the line
    /// leaves the tree or ends the hand.
    pub fn at(&self, line: &[RiverMove]) -> Option<SolvedNode> {
        let tree = &self.tree;
        let matchup = &self.tree.matchup;
        let mut at = 0;
        let mut reach = matchup.weights.clone();
        let mut trembling_reach = matchup.weights.clone();
        for made in line {
            let Node::Decision { player, ref children } = tree.nodes()[at] else { return None };
            let index = tree.moves[at].binary_search(&made.capped(tree.stack)).ok()?;
            let row = self.strategy[at].chunks(reach[player].len()).nth(index)?;
            reach[player] = multiply(&reach[player], row);
            for (reach, chance) in trembling_reach[player].iter_mut().zip(row) {
                *reach *= chance.max(TREMBLE);
            }
            at = children.start + index;
        }
        let Node::Decision { player, children } = tree.nodes()[at].clone() else { return None };

        let opponent_reach = &trembling_reach[1 - player];
        let unblocked = matchup.unblocked_reach_or_zero(player, opponent_reach);
        let balances = matchup.showdown_balance(player, opponent_reach);
        let value_of =
            |child| hand_values(tree, &self.strategy, child, player, opponent_reach, Policy::BestResponse);
        let values: Vec<_> = children.map(value_of).collect();
        let deals = dot(&trembling_reach[player], &unblocked);
        let stake = tree.stake(at, player);
        let hands = matchup.hands[player].iter().enumerate().map(|(index, hand)| {
            let unblocked = unblocked[index];
            // Dividing by the opponent's reach turns a counterfactual value into an expected one.
            let mean =
                |sum: f64, base: f64| if unblocked > 0.0 { (sum / unblocked + base) as f32 } else { 0.0 };
            let value = |(&made, values): (&RiverMove, &Vec<f64>)| match made {
                RiverMove::Fold => 0.0,
                _ => mean(values[index], stake),
            };
            NodeHand {
                hole: hand.hole,
                reach: reach[player][index] as f32,
                share: (trembling_reach[player][index] * unblocked / deals.max(f64::MIN_POSITIVE)) as f32,
                strategy: self.strategy[at].chunks(balances.len()).map(|row| row[index] as f32).collect(),
                values: tree.moves[at].iter().zip(&values).map(value).collect(),
                equity: mean(balances[index] / 2.0, 0.5).clamp(0.0, 1.0),
            }
        });
        Some(SolvedNode {
            player,
            moves: tree.moves[at].clone(),
            hands: hands.collect(),
            chance: deals / tree.deals(),
        })
    }
}
