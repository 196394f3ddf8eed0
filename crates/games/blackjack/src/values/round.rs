//! The value of a whole round, or of one that has just been dealt, which is the player's edge.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::calculator::{Calculator, best_of};
use super::chart::Chart;
use super::node::Node;
use super::split::Policy;
use super::unseen::Unseen;
use crate::rules::{Action, View};

/// The player's edge with one deck less that with an infinite shoe. It shrinks in proportion as cards are added.
const ONE_DECK_GAIN: f64 = 0.0065;

impl Calculator {
    /// The expected profit of a round from a fresh shoe, with each hand played by its exact cards.
    pub fn best_return(&mut self) -> f64 {
        self.round_value(self.fresh_shoe(), None)
    }

    /// The expected profit of a round from a fresh shoe, played by a chart.
    pub fn chart_return(&mut self, chart: &Chart) -> f64 {
        self.round_value(self.fresh_shoe(), Some(chart))
    }

    /// The expected profit of a hand that is dealt but not yet bet on, before any peek.
    pub(crate) fn dealt_edge(&mut self, view: &View) -> f64 {
        let (node, _) = self.root(view);
        self.dealt_value(node, view.hand().pair().is_some(), None)
    }

    /// Estimates the expected profit of the coming round. The exact figure would take too long, so this draws
    /// the remaining cards with replacement and adds a correction for the size of the shoe.
    pub(crate) fn next_round_edge(&mut self, view: &View) -> f64 {
        let cards = self.options.shoe_size().map(|size| size - view.dealt.total());
        let finite_gain = cards.map_or(0.0, |cards| ONE_DECK_GAIN * 52.0 / f64::from(cards.max(1)));
        self.round_value(Unseen::new(&self.options, &view.dealt).with_replacement(), None) + finite_gain
    }

    fn round_value(&mut self, shoe: Unseen, chart: Option<&Chart>) -> f64 {
        let mut sum = 0.0;
        for (up, share, _) in shoe.draws() {
            for (node, chance, is_pair) in Node::deals(shoe, up) {
                sum += share * chance * self.dealt_value(node, is_pair, chart);
            }
        }
        sum
    }

    /// The unconditional value of the first two cards, played by `chart` or else perfectly.
    fn dealt_value(&mut self, node: Node, is_pair: bool, chart: Option<&Chart>) -> f64 {
        let natural = node.hand.total() == 21;
        let splits_left = self.options.max_hands - 1;
        let opening_plays = self.opening_plays(node.hand, is_pair);
        let played = match chart {
            Some(chart) if !natural => {
                let opening_plays: ArrayVec<Action, 5> = opening_plays.collect();
                match chart.play(node.up, node.hand, |action| opening_plays.contains(&action)) {
                    Action::Split => self.split(node, splits_left, Some(chart)),
                    Action::Hit => {
                        self.policy_value(node, false, Policy::Chart(chart), &mut FxHashMap::default())
                    }
                    action => self.action_value(node, action, natural, splits_left),
                }
            }
            _ => {
                let values = opening_plays
                    .map(|action| (action, self.action_value(node, action, natural, splits_left)));
                best_of(values).1
            }
        };
        // A natural that the dealer finds by peeking takes the bet, unless the player has one too.
        played - if natural { 0.0 } else { 1.0 - self.no_natural_chance(node) }
    }
}
