//! A river's betting tree, and what is won at its ends.

use qipai_engine::{Message, message};

use super::game::{Point, VectorGame, dot};
use super::matchup::Matchup;
use super::moves::{Ending, Round};
use super::{River, RiverMove};
use crate::Chips;

/// After a bet and two raises, the only raise is all-in.
const SIZED_BETS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Tree {
    pub(super) matchup: Matchup,
    pub(super) pot: Chips,
    pub(super) stack: Chips,
    points: Vec<Point>,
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
        let deals = dot(&matchup.facing_or_zero(0, &matchup.weights[1]), &matchup.weights[0]);
        if deals == 0.0 {
            return Err(message!(
                "every hand of one range shares a card with every hand of the other",
                "两个范围互相冲突，无法同时发出"
            ));
        }
        let (mut points, mut moves) = (Vec::new(), Vec::new());
        let mut rounds = vec![Round::new(river.stack, river.least_bet)];
        // Breadth first, so that each point's successors lie together.
        let (mut on_line, mut line) = (0, (1..).zip(&river.line));
        while let Some(&round) = rounds.get(points.len()) {
            let mut menu = menu(river, &round);
            if points.len() == on_line
                && let Some((number, made)) = line.next()
            {
                let made = made.capped(river.stack);
                round.check(made).map_err(|problem| {
                    problem.at(&message!("move {number} of the line", "行动线第 {number} 步"))
                })?;
                let place = menu.binary_search(&made).inspect_err(|&place| menu.insert(place, made));
                on_line = rounds.len() + place.unwrap_or_else(|place| place);
            }
            let next = rounds.len()..rounds.len() + menu.len();
            if next.end > River::MAX_POINTS {
                return Err(message!(
                    "these sizes make a tree of more than {} points; give fewer bets or raises",
                    "这些尺度使博弈树超过 {} 个节点，请减少下注或加注尺度",
                    River::MAX_POINTS
                ));
            }
            points.push(if menu.is_empty() {
                Point::End
            } else {
                Point::Choice { player: round.player, next }
            });
            rounds.extend(menu.iter().map(|&next| round.after(next)));
            moves.push(menu);
        }
        Ok(Tree { matchup, pot: river.pot, stack: river.stack, points, rounds, moves, deals })
    }

    /// What the player gives up by folding here. Counting half the pot as each player's makes the game zero-sum.
    pub(super) fn stake(&self, at: usize, player: usize) -> f64 {
        self.pot as f64 / 2.0 + self.rounds[at].put_in[player] as f64
    }
}

fn menu(river: &River, round: &Round) -> Vec<RiverMove> {
    if round.ending.is_some() {
        return Vec::new();
    }
    let price = round.price();
    let (mut menu, shares) = match price {
        0 => (vec![RiverMove::Check], &river.bets),
        _ => (vec![RiverMove::Fold, RiverMove::Call], &river.raises),
    };
    if let Some(least) = round.least() {
        let after_call = (river.pot + 2 * price) as f64;
        let sized = shares.iter().filter(|_| round.bets < SIZED_BETS);
        let totals = sized.map(|share| price + (share * after_call).round() as Chips).chain([river.stack]);
        menu.extend(totals.map(|total| RiverMove::BetTo(total.clamp(least, river.stack))));
    }
    menu.sort_unstable();
    menu.dedup();
    menu
}

impl VectorGame for Tree {
    fn points(&self) -> &[Point] {
        &self.points
    }

    fn weights(&self, player: usize) -> &[f64] {
        &self.matchup.weights[player]
    }

    fn deals(&self) -> f64 {
        self.deals
    }

    fn payoffs(&self, end: usize, player: usize, reach: &[f64]) -> Vec<f64> {
        let (mut payoffs, chips) = match self.rounds[end].ending {
            Some(Ending::Folded(loser)) => {
                let sign = if loser == player { -1.0 } else { 1.0 };
                (self.matchup.facing(player, reach), sign * self.stake(end, loser))
            }
            _ => (self.matchup.lead(player, reach), self.stake(end, player)),
        };
        payoffs.iter_mut().for_each(|payoff| *payoff *= chips);
        payoffs
    }
}
