//! The networks' examples, and their losses.

use qipai_engine::Seat;
use qipai_parts::RoundStats;
use tinyvec::ArrayVec;

use crate::blueprint::belief::Belief;
use crate::blueprint::features::Inputs;
use crate::blueprint::menu::MOVES;
use crate::blueprint::network::Network;
use crate::blueprint::value::Query;
use crate::blueprint::vector::{Vector, ZEROS, each, softmax};
use crate::blueprint::{STREETS, street_of};

pub(super) trait Example<const HEADS: usize> {
    /// Adds the gradient of this example's loss to `grads`.
    fn backward(&self, network: &Network<HEADS>, grads: &mut Network<HEADS>);
}

pub(super) struct PolicyExample {
    pub(super) inputs: Inputs,
    pub(super) heads: ArrayVec<[usize; MOVES]>,
    pub(super) moves: Vec<MoveTarget>,
    pub(super) weights: Vector,
    /// The weight of the policy's entropy, in pots.
    pub(super) temperature: f32,
}

pub(super) struct MoveTarget {
    /// Each bucket's value of the move, in pots.
    pub(super) values: Vector,
    /// Scales the move's gradient down where a huge bet makes its values swing by many pots.
    pub(super) trust: f32,
}

pub(super) struct ValueExample {
    inputs: Inputs,
    target: Vector,
    weights: Vector,
}

/// The examples for each street's networks.
#[derive(Default)]
pub(super) struct Examples {
    pub(super) policies: [Vec<PolicyExample>; STREETS],
    pub(super) values: [Vec<ValueExample>; STREETS],
    /// Its metric is the policy's loss at the decisions, in percent of their pots.
    pub(super) stats: RoundStats,
}

impl Examples {
    pub(super) fn add_policy(&mut self, street: usize, example: PolicyExample, loss: f32) {
        self.policies[street].push(example);
        self.stats.moves += 1;
        self.stats.metric_sum += 100.0 * f64::from(loss);
    }

    /// Adds an example of what a state is worth to a seat. Each bucket's weight is scaled by its entry in `chances`.
    pub(super) fn add_value(&mut self, belief: &Belief, seat: Seat, chips: &Vector, chances: &Vector) {
        let query = Query::new(belief, seat);
        let importance = importance(belief, seat);
        let weights = each(|bucket| importance[bucket] * chances[bucket]);
        let example = ValueExample { target: query.answer_for(chips), inputs: query.inputs, weights };
        self.values[street_of(&belief.public)].push(example);
    }
}

/// Weighs each bucket in the loss. Those outside the seat's range count too, since a person may hold any hand. A class
/// weighs about the same however many buckets it has.
pub(super) fn importance(belief: &Belief, seat: Seat) -> Vector {
    let shares = &belief.ranges[seat].shares;
    let parts = &belief.street.buckets.part_of_class;
    each(|bucket| 0.03 * parts[bucket] + (shares[bucket] * parts[bucket]).sqrt())
}

/// Each logit climbs its move's advantage, with a bonus for entropy, so the policy tends to a logit equilibrium (a
/// quantal response equilibrium). A policy gradient would weigh the step by the move's chance, and could hardly revive a
/// move that it had given up. Neural replicator dynamics would not weigh it at all. The square root lies between.
///
/// The step must be linear in the values. Copying the best move instead would bluff until half of the bluffs were
/// called, however much a call costs.
impl Example<MOVES> for PolicyExample {
    fn backward(&self, network: &Network<MOVES>, grads: &mut Network<MOVES>) {
        network.backward(&self.inputs, &self.heads, grads, |rows| {
            let mut worths = [ZEROS; MOVES];
            for ((worth, logits), target) in worths.iter_mut().zip(&*rows).zip(&self.moves) {
                *worth = each(|bucket| target.values[bucket] - self.temperature * logits[bucket]);
            }
            softmax(rows);
            let mut mean = ZEROS;
            for (chances, worth) in rows.iter().zip(&worths) {
                mean = each(|bucket| mean[bucket] + chances[bucket] * worth[bucket]);
            }
            let mut total = ZEROS;
            for ((worth, chances), target) in worths.iter_mut().zip(&*rows).zip(&self.moves) {
                *worth =
                    each(|at| target.trust * self.weights[at] * chances[at].sqrt() * (worth[at] - mean[at]));
                total = each(|bucket| total[bucket] + worth[bucket]);
            }
            // The steps are made to add up to 0, or all the logits would drift together.
            for (row, step) in rows.iter_mut().zip(&worths) {
                *row = each(|bucket| row[bucket] * total[bucket] - step[bucket]);
            }
        });
    }
}

/// The loss is the squared error. It is scaled down for hands that are worth several pots, whose noise would drown the
/// others. The scale comes from the prediction and not from the target, so the mean stays unbiased.
impl Example<1> for ValueExample {
    fn backward(&self, network: &Network<1>, grads: &mut Network<1>) {
        network.backward(&self.inputs, &[0], grads, |rows| {
            let answer = rows[0];
            rows[0] = each(|at| self.weights[at] * (answer[at] - self.target[at]) / (1.0 + answer[at].abs()));
        });
    }
}
