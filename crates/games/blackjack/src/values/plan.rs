//! The value of a fixed way to play, and from it the value of a split.

use rustc_hash::FxHashMap;

use super::{Calculator, Chart, Spot, best_of};
use crate::rules::{Action, HandValue, MAX_HANDS};

/// The most further pair cards that the sums of a split take out of the shoe, and one.
const TERMS: usize = 2 * MAX_HANDS - 2;

#[derive(Clone, Copy)]
pub(super) enum Plan<'a> {
    Chart(&'a Chart),
    /// Best play for the same cards dealt unsplit: blind to the `others` pair cards in the other hands.
    Unsplit {
        pair: u8,
        others: u8,
    },
}

impl Calculator {
    fn planned(&mut self, spot: Spot, may_double: bool, plan: Plan<'_>) -> Action {
        let unseen = match plan {
            _ if spot.count.is_bust() || self.options.must_stand(spot.count) => return Action::Stand,
            Plan::Chart(chart) => {
                let allows = |action| action == Action::Hit || (action == Action::Double && may_double);
                return chart.play(spot.up, spot.count, allows);
            }
            Plan::Unsplit { pair, others } => (0..others).fold(spot.unseen, |unseen, _| unseen.with(pair)),
        };
        let spot = Spot { unseen, ..spot };
        let double = may_double.then(|| (Action::Double, self.double(spot)));
        best_of([self.hit_or_stand(spot)].into_iter().chain(double)).0
    }

    /// `hits` remembers values under this one plan.
    pub(super) fn follow(
        &mut self,
        spot: Spot,
        may_double: bool,
        plan: Plan<'_>,
        hits: &mut FxHashMap<Spot, f64>,
    ) -> f64 {
        match self.planned(spot, may_double, plan) {
            Action::Double => self.double(spot),
            Action::Hit => hits.get(&spot).copied().unwrap_or_else(|| {
                let draws = spot.draws();
                let value =
                    draws.map(|(_, chance, after)| chance * self.follow(after, false, plan, hits)).sum();
                *hits.entry(spot).or_insert(value)
            }),
            _ => self.stand(spot),
        }
    }

    /// Splits a pair, and again whenever it can, into at most `spare_hands` further hands.
    ///
    /// Under a fixed plan, the cards that other hands go on to draw do not change a hand's value. Only the second
    /// cards matter, and only whether each was a pair card. "Not a pair card" is "any card" less "a pair card", so
    /// every case is a signed sum of values with just pair cards removed.
    pub(super) fn split(&mut self, spot: Spot, spare_hands: u8, chart: Option<&Chart>) -> f64 {
        let pair = spot.count.half();
        let resplits = if pair == 1 { 0 } else { usize::from(spare_hands) - 1 };
        let may_double = self.options.double_any_two && self.options.double_after_split;
        let mut terms = Terms { any: [0.0; TERMS], paired: [0.0; TERMS], resplits };
        let (mut hand, mut reach) = (Spot { count: HandValue::default().plus(pair), ..spot }, 1.0);
        for removed in 0..=2 * resplits {
            let plan = chart.map_or(Plan::Unsplit { pair, others: 1 + removed as u8 }, Plan::Chart);
            let mut hits = FxHashMap::default();
            for (points, chance, after) in hand.draws() {
                let value = if pair == 1 {
                    self.stand(after)
                } else {
                    self.follow(after, may_double, plan, &mut hits)
                };
                terms.any[removed] += reach * chance * value;
                terms.paired[removed] += if points == pair { reach * chance * value } else { 0.0 };
            }
            if hand.unseen.count(pair) == 0 {
                break;
            }
            reach *= hand.unseen.chance(pair);
            hand.unseen = hand.unseen.without(pair);
        }
        terms.total(0, 0)
    }
}

/// One hand's value with 0, 1, 2... more pair cards out, times the chance that they came out.
struct Terms {
    any: [f64; TERMS],
    /// The part in which the hand's own second card is a pair card.
    paired: [f64; TERMS],
    resplits: usize,
}

impl Terms {
    /// All hands' value over the cases that begin with these second cards.
    fn total(&self, pairs: usize, others: usize) -> f64 {
        let waiting = pairs + 2 - others;
        if waiting > 0 && pairs < self.resplits {
            return self.total(pairs + 1, others) + self.total(pairs, others + 1);
        }
        let unpaired = |others| joint(&self.any, pairs, others) - joint(&self.paired, pairs, others);
        let dealt = if others > 0 { others as f64 * unpaired(others - 1) } else { 0.0 };
        dealt + if waiting > 0 { waiting as f64 * joint(&self.any, pairs, others) } else { 0.0 }
    }
}

/// A term, given that `pairs` pair cards and `others` other cards came out.
fn joint(terms: &[f64; TERMS], pairs: usize, others: usize) -> f64 {
    match others {
        0 => terms[pairs],
        _ => joint(terms, pairs, others - 1) - joint(terms, pairs + 1, others - 1),
    }
}
