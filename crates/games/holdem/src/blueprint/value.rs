//! What a state is worth to a seat: the chips that a hand in each bucket adds to its stack from there on.

use qipai_engine::Seat;

use super::belief::Belief;
use super::features::{Inputs, Stakes};
use super::vector::{BUCKETS, Vector, ZEROS, each};
use super::{Blueprint, street_of};

/// A question to the value network. Its answer is what a hand is worth beyond its equity, in a unit near the pot.
pub(super) struct Query {
    pub(super) inputs: Inputs,
    /// What each bucket is worth if the answer is 0.
    baseline: Vector,
    unit: f32,
}

impl Query {
    pub(super) fn new(belief: &Belief, seat: Seat) -> Query {
        let stakes = Stakes::of(&belief.public, seat);
        let equity = belief.equity(seat);
        let unit = stakes.unit();
        let baseline = each(|bucket| stakes.uncalled + unit * equity[bucket]);
        Query { inputs: belief.inputs(seat, &equity), baseline, unit }
    }

    /// Returns the answer that would mean these values.
    pub(super) fn answer_for(&self, chips: &Vector) -> Vector {
        each(|bucket| (chips[bucket] - self.baseline[bucket]) / self.unit)
    }
}

impl Blueprint {
    pub(crate) fn value(&self, belief: &Belief, seat: Seat) -> Vector {
        let public = &belief.public;
        if !public.live.contains(seat) {
            return ZEROS;
        }
        if public.live.len() == 1 {
            return [public.pot as f32; BUCKETS];
        }
        if belief.is_settled() {
            let mut won = ZEROS;
            for pot in public.pots().iter().filter(|pot| pot.eligible.contains(seat)) {
                let equity = belief.equity_against(pot.eligible.without(seat).iter());
                won = each(|bucket| won[bucket] + pot.chips as f32 * equity[bucket]);
            }
            return won;
        }
        let query = Query::new(belief, seat);
        let [answer] = self.values[street_of(public)].forward(&query.inputs, &[0]);
        each(|bucket| query.baseline[bucket] + query.unit * answer[bucket])
    }

    /// Returns what going from one state to the next is worth to a seat, less the chips that it puts in on the way.
    pub(crate) fn value_from(&self, from: &Belief, to: &Belief, seat: Seat) -> Vector {
        less_cost(&self.value(to, seat), from, to, seat)
    }
}

pub(super) fn less_cost(value: &Vector, from: &Belief, to: &Belief, seat: Seat) -> Vector {
    let cost = (from.public.seat(seat).stack - to.public.seat(seat).stack) as f32;
    each(|bucket| value[bucket] - cost)
}

impl Belief {
    /// Returns whether the values follow from the ranges with no network. The buckets' equities are the true ones only
    /// before the flop and on the river.
    pub(super) fn is_settled(&self) -> bool {
        self.public.live.len() == 1 || self.is_showdown() && matches!(self.public.board().len(), 0 | 5)
    }
}
