//! A solved river, read one decision at a time.

use super::best_response::{Policy, game_value, hand_values};
use super::game::{Node, NodeTables, VectorGame, dot, multiply};
use super::moves::RiverMove;
use super::tree::Tree;
use crate::cards::Hole;

/// A range that never takes a line is read as taking it by a slip, with any hand, so that values exist there.
const TREMBLE: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct Solution {
    /// The mean of what the two players would gain by their best replies within the tree, as a share of the pot.
    pub exploitability: f64,
    pub iterations: u32,
    /// Each player's expected chips from the start of the river. They add up to the pot.
    pub values: [f64; 2],
    tree: Tree,
    strategy: NodeTables,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SolvedNode {
    /// 0 is out of position.
    pub player: usize,
    pub moves: Vec<RiverMove>,
    /// Weakest first.
    pub hands: Vec<NodeHand>,
    /// How often solved play gets here. Exploitability says little about play where this is near 0.
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeHand {
    pub hole: Hole,
    /// The hand's weight, times the chance that it makes its player's moves so far.
    pub reach: f32,
    /// The chance that the player holds this hand here, allowing for the cards that the opponent holds.
    pub share: f32,
    /// The chance of each move.
    pub strategy: Vec<f32>,
    /// Chips for each move and the best play after it, from this node on, with folding as 0.
    pub values: Vec<f32>,
    /// Against the opponent's range here. Like the values, it is 0 for a hand that blocks that whole range.
    pub equity: f32,
}

impl SolvedNode {
    /// How often the whole range makes each move.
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

    /// The decision after `line`, which runs from the start of the river. `None` if it leaves the tree or ends the hand.
    pub fn at(&self, line: &[RiverMove]) -> Option<SolvedNode> {
        let (tree, matchup) = (&self.tree, &self.tree.matchup);
        let (mut at, mut reach, mut trembling_reach) = (0, matchup.weights.clone(), matchup.weights.clone());
        for made in line {
            let Node::Decision { player, ref next } = tree.nodes()[at] else { return None };
            let index = tree.moves[at].binary_search(&made.capped(tree.stack)).ok()?;
            let row = self.strategy[at].chunks(reach[player].len()).nth(index)?;
            reach[player] = multiply(&reach[player], row);
            trembling_reach[player]
                .iter_mut()
                .zip(row)
                .for_each(|(reach, chance)| *reach *= chance.max(TREMBLE));
            at = next.start + index;
        }
        let Node::Decision { player, next } = tree.nodes()[at].clone() else { return None };

        let other = &trembling_reach[1 - player];
        let (facing, leads) =
            (matchup.unblocked_reach_or_zero(player, other), matchup.showdown_balance(player, other));
        let values: Vec<_> = next
            .map(|next| hand_values(tree, &self.strategy, next, player, other, Policy::BestResponse))
            .collect();
        let (deals, stake) = (dot(&trembling_reach[player], &facing), tree.stake(at, player));
        let hands = matchup.hands[player].iter().enumerate().map(|(index, hand)| {
            let facing = facing[index];
            let mean = |sum: f64, base: f64| if facing > 0.0 { (sum / facing + base) as f32 } else { 0.0 };
            let value = |(&made, values): (&RiverMove, &Vec<f64>)| match made {
                RiverMove::Fold => 0.0,
                _ => mean(values[index], stake),
            };
            NodeHand {
                hole: hand.hole,
                reach: reach[player][index] as f32,
                share: (trembling_reach[player][index] * facing / deals.max(f64::MIN_POSITIVE)) as f32,
                strategy: self.strategy[at].chunks(leads.len()).map(|row| row[index] as f32).collect(),
                values: tree.moves[at].iter().zip(&values).map(value).collect(),
                equity: mean(leads[index] / 2.0, 0.5).clamp(0.0, 1.0),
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
