//! Counterfactual regret minimisation, with alternating updates.

use super::game::{Node, NodeTables, VectorGame, multiply, sum_rows};

/// How much of its past an iteration keeps.
#[derive(Clone, Copy)]
pub(super) struct Discount {
    pub(super) positive: f64,
    pub(super) negative: f64,
    /// This iteration's weight in the average strategy.
    pub(super) weight: f64,
}

impl Discount {
    /// Brown and Sandholm's discounted CFR, with exponents 1.5, 0 and 2.
    pub(super) fn dcfr(iteration: f64) -> Discount {
        // Unlike `powf`, a square root is the same on every machine.
        let grown = iteration * iteration.sqrt();
        Discount { positive: grown / (grown + 1.0), negative: 0.5, weight: iteration * iteration }
    }
}

/// One level's buffers. Allocating them at each visit keeps the kernel busy growing and trimming the heap.
#[derive(Default)]
struct Scratch {
    strategy: Vec<f64>,
    reach: Vec<f64>,
    values: Vec<f64>,
}

pub(super) struct Cfr<'a, G> {
    game: &'a G,
    regrets: NodeTables,
    /// Every strategy so far, weighted by its iteration and by the player's own chance of getting there.
    strategy_sum: NodeTables,
    weight: f64,
    spare: Vec<Scratch>,
    pub(super) iterations: u32,
}

impl<'a, G: VectorGame> Cfr<'a, G> {
    pub(super) fn new(game: &'a G) -> Self {
        let zeros = |node: &Node| match node {
            Node::Decision { player, next } => vec![0.0; next.len() * game.weights(*player).len()],
            _ => Vec::new(),
        };
        let regrets: NodeTables = game.nodes().iter().map(zeros).collect();
        Cfr { game, strategy_sum: regrets.clone(), regrets, weight: 0.0, spare: Vec::new(), iterations: 0 }
    }

    pub(super) fn iterate(&mut self, schedule: fn(f64) -> Discount) {
        self.iterations += 1;
        let (game, discount) = (self.game, schedule(self.iterations.into()));
        self.weight += discount.weight;
        for player in 0..2 {
            // A hand's own weight would cancel out of its average, and without it a weight of 0 is no special case.
            let own = vec![discount.weight; game.weights(player).len()];
            self.update(0, player, &own, game.weights(1 - player), discount);
        }
    }

    /// Returns the counterfactual value of each of the player's hands.
    fn update(
        &mut self,
        at: usize,
        player: usize,
        own: &[f64],
        other: &[f64],
        discount: Discount,
    ) -> Vec<f64> {
        let (actor, next) = match self.game.nodes()[at].clone() {
            Node::Terminal => return self.game.payoffs(at, player, other),
            Node::Chance { next } => {
                return sum_rows(next.map(|next| self.update(next, player, own, other, discount)));
            }
            Node::Decision { player, next } => (player, next),
        };
        let Scratch { mut strategy, mut reach, mut values } = self.spare.pop().unwrap_or_default();
        let before = if actor == player { own } else { other };
        let hands = before.len();
        regret_matching(&self.regrets[at], hands, &mut strategy);
        values.clear();
        let mean = sum_rows(next.zip(strategy.chunks(hands)).enumerate().map(|(index, (next, row))| {
            reach.clear();
            reach.extend(before.iter().zip(row).map(|(before, chance)| before * chance));
            if actor != player {
                return self.update(next, player, own, &reach, discount);
            }
            let strategy_sum = &mut self.strategy_sum[at][index * hands..];
            strategy_sum.iter_mut().zip(&reach).for_each(|(strategy_sum, reach)| *strategy_sum += reach);
            let found = self.update(next, player, &reach, other, discount);
            values.extend_from_slice(&found);
            multiply(&found, row)
        }));
        // At the opponent's choices there are no values, and so no regrets.
        for (regrets, values) in self.regrets[at].chunks_mut(hands).zip(values.chunks(hands)) {
            for ((regret, value), mean) in regrets.iter_mut().zip(values).zip(&mean) {
                let sum = *regret + (value - mean);
                *regret = sum * if sum > 0.0 { discount.positive } else { discount.negative };
            }
        }
        self.spare.push(Scratch { strategy, reach, values });
        mean
    }

    /// The average strategy, which is the one that converges.
    ///
    /// Where a hand's own moves bring it less often than `rare`, its average holds little but the first
    /// blind guesses, such as folding the nuts. Its regrets kept learning, so they are used there.
    pub(super) fn strategy(&self, rare: f64) -> NodeTables {
        let rows = |(at, node): (usize, &Node)| {
            let Node::Decision { player, .. } = node else { return Vec::new() };
            let (hands, strategy_sum) = (self.game.weights(*player).len(), &self.strategy_sum[at]);
            let (mut rows, visits) = (strategy_sum.clone(), positive_sums(strategy_sum, hands));
            for hand in (0..hands).filter(|&hand| visits[hand] < rare * self.weight) {
                (hand..rows.len()).step_by(hands).for_each(|cell| rows[cell] = self.regrets[at][cell]);
            }
            let mut shares = Vec::with_capacity(rows.len());
            regret_matching(&rows, hands, &mut shares);
            shares
        };
        self.game.nodes().iter().enumerate().map(rows).collect()
    }
}

fn positive_sums(rows: &[f64], hands: usize) -> Vec<f64> {
    let mut sums = vec![0.0; hands];
    for row in rows.chunks(hands) {
        sums.iter_mut().zip(row).for_each(|(sum, &cell)| *sum += if cell > 0.0 { cell } else { 0.0 });
    }
    sums
}

/// Each column's positive part, scaled to add up to 1. A column with none is spread evenly.
fn regret_matching(rows: &[f64], hands: usize, shares: &mut Vec<f64>) {
    let (sums, even) = (positive_sums(rows, hands), hands as f64 / rows.len() as f64);
    shares.clear();
    for row in rows.chunks(hands) {
        shares.extend(row.iter().zip(&sums).map(|(&cell, &sum)| {
            let share = if cell > 0.0 { cell } else { 0.0 } / sum;
            if sum > 0.0 { share } else { even }
        }));
    }
}
