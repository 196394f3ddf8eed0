//! The value network's targets for a state whose betting has closed: what each hand is worth once the cards have fallen.
//!
//! The later networks know a hand only by its class and its equity as the hands stand, and their errors do not cancel
//! over the flops. They flatter middling pairs, for one. So the target before the flop is corrected by what the turn and
//! the river bring each combo, with clipped importance weights as in V-trace (Espeholt and others, 2018).

use qipai_engine::Seat;

use super::examples::Examples;
use crate::blueprint::Blueprint;
use crate::blueprint::belief::{Belief, Combos};
use crate::blueprint::vector::{BUCKETS, Vector, ZEROS, dot, each};
use crate::cards::COMBOS;

/// A correction's weight, times the pot in which it arises, is at most this many of the pots that saw the flop.
const MAX_POTS: f32 = 6.0;

/// One deal of the next cards, and what it was worth to each live seat.
pub(super) struct Deal {
    closed: Belief,
    opened: Belief,
    seats: Vec<SeatTarget>,
}

struct SeatTarget {
    seat: Seat,
    /// The seat's range before the deal.
    combos: Combos,
    /// Each bucket's value after the deal.
    values: Vector,
    /// For each bucket before the deal, the weight of the combos that the cards left, and their weighted sum of values.
    kept: Vector,
    sums: Vector,
}

impl Deal {
    /// `values` has each live seat's values in the state `opened`.
    pub(super) fn new(closed: Belief, opened: Belief, values: impl Iterator<Item = (Seat, Vector)>) -> Deal {
        let target = |(seat, values): (Seat, Vector)| {
            let combos = closed.combos(seat);
            let mut kept = ZEROS;
            let mut sums = ZEROS;
            for (combo, old, new) in transitions(&closed, &opened) {
                kept[old] += combos[combo];
                sums[old] += combos[combo] * values[new];
            }
            SeatTarget { seat, combos, values, kept, sums }
        };
        let seats = values.map(target).collect();
        Deal { closed, opened, seats }
    }

    /// Corrects a flop's targets by the surprise of a later deal in the same line (its temporal difference error).
    /// `weight` is how much oftener the ranges play that line than it is drawn.
    pub(super) fn correct(&mut self, later: &Deal, weight: f32, blueprint: &Blueprint) {
        let most = MAX_POTS * self.closed.public.pot as f32 / later.closed.public.pot as f32;
        for own in &mut self.seats {
            let Some(then) = later.seats.iter().find(|then| then.seat == own.seat) else { continue };
            let expected = blueprint.value(&later.closed, own.seat);
            let left = dot(&own.kept, &[1.0; BUCKETS]);
            for (combo, old, new) in transitions(&later.closed, &later.opened) {
                let Some(first) = self.closed.street.buckets.of(combo) else { continue };
                let reach = (weight * left * then.combos[combo]).min(most * own.combos[combo]);
                own.sums[first] += reach * (then.values[new] - expected[old]);
            }
        }
    }

    /// Adds an example for each seat. The cards were drawn evenly, so it is weighted by how likely the ranges make them.
    pub(super) fn add_examples(&self, examples: &mut Examples, blueprint: &Blueprint) {
        let left = |target: &SeatTarget| dot(&target.kept, &[1.0; BUCKETS]);
        let all_left: f32 = self.seats.iter().map(left).product();
        for target @ SeatTarget { seat, kept, sums, .. } in &self.seats {
            let shares = &self.closed.ranges[*seat].shares;
            let others_left = all_left / left(target).max(1e-6);
            let chances = each(|bucket| (kept[bucket] / shares[bucket]).min(1.0) * others_left);
            let removal = card_removal(&self.closed, *seat, blueprint);
            let chips = each(|bucket| sums[bucket] / kept[bucket].max(f32::MIN_POSITIVE) + removal[bucket]);
            examples.add_value(&self.closed, *seat, &chips, &chances);
        }
    }
}

/// Lists each combo that a deal leaves possible, with its buckets before and after.
fn transitions<'a>(closed: &'a Belief, opened: &'a Belief) -> impl Iterator<Item = (usize, usize, usize)> {
    let [old, new] = [closed, opened].map(|belief| &belief.street.buckets);
    (0..COMBOS).filter_map(move |combo| Some((combo, old.of(combo)?, new.of(combo)?)))
}

/// The buckets after the flop forget that a hand blocks the opponents' hands, as ace-king does aces and kings.
/// Returns what the equity that they miss is worth as the flop is dealt.
fn card_removal(closed: &Belief, seat: Seat, blueprint: &Blueprint) -> Vector {
    let public = &closed.public;
    let chips = 2.0 * public.pot as f32 / public.live.len() as f32;
    let mut worth = ZEROS;
    for other in public.live.without(seat).iter().filter(|_| public.board().is_empty()) {
        let range = &closed.ranges[other];
        let without = blueprint.matchups.equity_without_removal(&range.shares);
        worth = each(|bucket| worth[bucket] + chips * (range.equity_against[bucket] - without[bucket]));
    }
    worth
}
