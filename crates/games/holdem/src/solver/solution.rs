//! A solved river, read one decision at a time.

use super::RiverMove;
use super::game::{Point, Rows, VectorGame, dot, times};
use super::response::{Play, hand_values, value};
use super::tree::Tree;
use crate::Hole;

/// A range that never takes a line is read as taking it by a slip, with any hand, so that values exist there.
const SLIP: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct Solution {
    /// The mean of what the two players would gain by their best replies within the tree, as a share of the pot.
    pub exploitability: f64,
    pub iterations: u32,
    /// Each player's expected chips from the start of the river. They add up to the pot.
    pub values: [f64; 2],
    tree: Tree,
    strategy: Rows,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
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

impl Node {
    /// How often the whole range makes each move.
    pub fn frequencies(&self) -> Vec<f64> {
        let of = |at: usize| self.hands.iter().map(|hand| f64::from(hand.share * hand.strategy[at])).sum();
        (0..self.moves.len()).map(of).collect()
    }
}

impl Solution {
    pub(super) fn new(tree: Tree, strategy: Rows, exploitability: f64, iterations: u32) -> Solution {
        let first = value(&tree, &strategy, 0, Play::AsSolved) + tree.stake(0, 0);
        Solution { exploitability, iterations, values: [first, tree.pot as f64 - first], tree, strategy }
    }

    /// The decision after `line`, which runs from the start of the river. `None` if it leaves the tree or ends the hand.
    pub fn at(&self, line: &[RiverMove]) -> Option<Node> {
        let (tree, matchup) = (&self.tree, &self.tree.matchup);
        let (mut at, mut reach, mut slipping) = (0, matchup.weights.clone(), matchup.weights.clone());
        for made in line {
            let Point::Choice { player, ref next } = tree.points()[at] else { return None };
            let index = tree.moves[at].binary_search(&made.capped(tree.stack)).ok()?;
            let row = self.strategy[at].chunks(reach[player].len()).nth(index)?;
            reach[player] = times(&reach[player], row);
            slipping[player].iter_mut().zip(row).for_each(|(reach, chance)| *reach *= chance.max(SLIP));
            at = next.start + index;
        }
        let Point::Choice { player, next } = tree.points()[at].clone() else { return None };

        let other = &slipping[1 - player];
        let (facing, leads) = (matchup.facing_or_zero(player, other), matchup.lead(player, other));
        let values: Vec<_> =
            next.map(|next| hand_values(tree, &self.strategy, next, player, other, Play::Best)).collect();
        let (deals, stake) = (dot(&slipping[player], &facing), tree.stake(at, player));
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
                share: (slipping[player][index] * facing / deals.max(f64::MIN_POSITIVE)) as f32,
                strategy: self.strategy[at].chunks(leads.len()).map(|row| row[index] as f32).collect(),
                values: tree.moves[at].iter().zip(&values).map(value).collect(),
                equity: mean(leads[index] / 2.0, 0.5).clamp(0.0, 1.0),
            }
        });
        Some(Node {
            player,
            moves: tree.moves[at].clone(),
            hands: hands.collect(),
            chance: deals / tree.deals(),
        })
    }
}
