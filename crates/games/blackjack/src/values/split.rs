//! The value of playing a hand by a fixed policy, and from it the value of a split.

use rustc_hash::FxHashMap;

use super::calculator::Calculator;
use super::chart::Chart;
use super::node::Node;
use crate::rules::{Action, HandValue, MAX_HANDS};

/// A split's sums take from 0 up to `TERMS - 1` further pair cards out of the shoe.
const TERMS: usize = 2 * MAX_HANDS - 2;

/// A way to play that does not depend on what the other hands of a split draw.
#[derive(Clone, Copy)]
pub(super) enum Policy<'a> {
    Chart(&'a Chart),
    /// Plays as would be best if the same cards had been dealt unsplit, ignoring the `others` pair cards in
    /// the other hands. This is known as CDZ-.
    Unsplit {
        pair: u8,
        others: u8,
    },
}

impl Calculator {
    fn policy_action(&mut self, node: Node, may_double: bool, policy: Policy<'_>) -> Action {
        let unseen = match policy {
            _ if node.hand.is_bust() || self.options.must_stand(node.hand) => return Action::Stand,
            Policy::Chart(chart) => {
                let allows = |action| action == Action::Hit || (action == Action::Double && may_double);
                return chart.play(node.up, node.hand, allows);
            }
            Policy::Unsplit { pair, others } => (0..others).fold(node.unseen, |unseen, _| unseen.with(pair)),
        };
        let node = Node { unseen, ..node };
        let (action, value) = self.hit_or_stand(node);
        if may_double && self.double(node) > value { Action::Double } else { action }
    }

    /// The value of playing on by `policy`. `hits` is the cache for this one policy.
    pub(super) fn policy_value(
        &mut self,
        node: Node,
        may_double: bool,
        policy: Policy<'_>,
        hits: &mut FxHashMap<Node, f64>,
    ) -> f64 {
        match self.policy_action(node, may_double, policy) {
            Action::Double => self.double(node),
            Action::Hit => {
                if let Some(&value) = hits.get(&node) {
                    return value;
                }
                let draws = node.draws();
                let value = draws
                    .map(|(_, chance, after)| chance * self.policy_value(after, false, policy, hits))
                    .sum();
                hits.insert(node, value);
                value
            }
            _ => self.stand(node),
        }
    }

    /// The value of splitting a pair, and resplitting whenever possible, at most `splits_left` times in all.
    ///
    /// Under a fixed policy, the cards that other hands go on to draw do not change a hand's expected value.
    /// Only the second cards matter, and only whether each was a pair card. "Not a pair card" is "any card"
    /// less "a pair card", so by inclusion-exclusion every case is a signed sum of values with only pair
    /// cards removed.
    pub(super) fn split(&mut self, node: Node, splits_left: u8, chart: Option<&Chart>) -> f64 {
        let pair = node.hand.half();
        // Split aces get one card each, and are never split again.
        let resplits = if pair == 1 { 0 } else { usize::from(splits_left) - 1 };
        let may_double = self.options.double_any_two && self.options.double_after_split;
        let mut terms = SplitTerms { any: [0.0; TERMS], paired: [0.0; TERMS], resplits };
        let mut one_card = Node { hand: HandValue::default().plus(pair), ..node };
        // This is the chance that the first `removed` cards out of the shoe are all pair cards.
        let mut reach = 1.0;
        for removed in 0..=2 * resplits {
            let policy = chart.map_or(Policy::Unsplit { pair, others: 1 + removed as u8 }, Policy::Chart);
            let mut hits = FxHashMap::default();
            for (points, chance, after) in one_card.draws() {
                let value = if pair == 1 {
                    self.stand(after)
                } else {
                    self.policy_value(after, may_double, policy, &mut hits)
                };
                terms.any[removed] += reach * chance * value;
                terms.paired[removed] += if points == pair { reach * chance * value } else { 0.0 };
            }
            if one_card.unseen.count(pair) == 0 {
                break;
            }
            reach *= one_card.unseen.chance(pair);
            one_card.unseen = one_card.unseen.without(pair);
        }
        terms.total(0, 0)
    }
}

/// One hand's value with 0, 1, 2... more pair cards out, times the chance that they came out.
struct SplitTerms {
    /// The value over all second cards.
    any: [f64; TERMS],
    /// The part in which the hand's own second card is a pair card.
    paired: [f64; TERMS],
    resplits: usize,
}

impl SplitTerms {
    /// The value of all hands together, over the cases in which the second cards so far were `pairs` pair
    /// cards, each split again, and `others` other cards.
    fn total(&self, pairs: usize, others: usize) -> f64 {
        // There are `pairs + 2` hands, and `others` of them have their second card.
        let waiting = pairs + 2 - others;
        if waiting > 0 && pairs < self.resplits {
            return self.total(pairs + 1, others) + self.total(pairs, others + 1);
        }
        // No further split can happen. A hand that has its second card drew no pair card, and a waiting hand may
        // draw anything.
        let unpaired = |others| joint(&self.any, pairs, others) - joint(&self.paired, pairs, others);
        let dealt = if others > 0 { others as f64 * unpaired(others - 1) } else { 0.0 };
        dealt + if waiting > 0 { waiting as f64 * joint(&self.any, pairs, others) } else { 0.0 }
    }
}

/// A term's value times the chance that `pairs` pair cards and `others` other cards came out, by
/// inclusion-exclusion over the other cards.
fn joint(terms: &[f64; TERMS], pairs: usize, others: usize) -> f64 {
    match others {
        0 => terms[pairs],
        _ => joint(terms, pairs, others - 1) - joint(terms, pairs + 1, others - 1),
    }
}
