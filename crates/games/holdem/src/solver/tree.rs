//! A river's betting tree, and what is won at its ends.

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
    /// The betting at each point.
    pub(super) rounds: Vec<Round>,
    /// The moves at each point, in the order of the points that they lead to.
    pub(super) moves: Vec<Vec<RiverMove>>,
    deals: f64,
}

impl Tree {
    /// The river's amounts must be within their limits.
    pub(super) fn new(river: &River) -> Result<Tree, Message> {
        let matchup = Matchup::new(river.board, &river.ranges)?;
        let deals = dot(&matchup.unblocked_reach_or_zero(0, &matchup.weights[1]), &matchup.weights[0]);
        if deals == 0.0 {
            return Err(message!(
                "every hand of one range shares a card with every hand of the other",
                "两个范围互相冲突，无法同时发出"
            ));
        }
        let (mut nodes, mut moves) = (Vec::new(), Vec::new());
        let mut rounds = vec![Round::new(river.stack, river.least_bet)];
        // Breadth first, so that each point's successors lie together.
        let (mut on_line, mut line) = (0, (1..).zip(&river.line));
        while let Some(&round) = rounds.get(nodes.len()) {
            let mut legal = moves_at(river, &round);
            if nodes.len() == on_line
                && let Some((number, made)) = line.next()
            {
                let made = made.capped(river.stack);
                round.check(made).map_err(|problem| {
                    problem.at(&message!("move {number} of the line", "行动线第 {number} 步"))
                })?;
                let place = legal.binary_search(&made).inspect_err(|&place| legal.insert(place, made));
                on_line = rounds.len() + place.unwrap_or_else(|place| place);
            }
            let next = rounds.len()..rounds.len() + legal.len();
            if next.end > River::MAX_NODES {
                return Err(message!(
                    "these sizes make a tree of more than {} points; give fewer bets or raises",
                    "这些尺度使博弈树超过 {} 个节点，请减少下注或加注尺度",
                    River::MAX_NODES
                ));
            }
            nodes.push(if legal.is_empty() {
                Node::Terminal
            } else {
                Node::Decision { player: round.player, next }
            });
            rounds.extend(legal.iter().map(|&next| round.after(next)));
            moves.push(legal);
        }
        Ok(Tree { matchup, pot: river.pot, stack: river.stack, nodes, rounds, moves, deals })
    }

    /// What the player gives up by folding here. Counting half the pot as each player's makes the game zero-sum.
    pub(super) fn stake(&self, at: usize, player: usize) -> f64 {
        self.pot as f64 / 2.0 + self.rounds[at].put_in[player] as f64
    }
}

fn moves_at(river: &River, round: &Round) -> Vec<RiverMove> {
    if round.outcome.is_some() {
        return Vec::new();
    }
    let current_bet = round.current_bet();
    let (mut legal, shares) = match current_bet {
        0 => (vec![RiverMove::Check], &river.bets),
        _ => (vec![RiverMove::Fold, RiverMove::Call], &river.raises),
    };
    if let Some(least) = round.least() {
        let after_call = (river.pot + 2 * current_bet) as f64;
        let sized = shares.iter().filter(|_| round.bets < SIZED_BETS);
        let totals =
            sized.map(|share| current_bet + (share * after_call).round() as Chips).chain([river.stack]);
        legal.extend(totals.map(|total| RiverMove::BetTo(total.clamp(least, river.stack))));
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
        payoffs.iter_mut().for_each(|payoff| *payoff *= chips);
        payoffs
    }
}
