//! The values of standing, doubling and hitting, by expectimax over the cards left, with memoization.

use rustc_hash::FxHashMap;

use super::dealer;
use super::node::Node;
use super::unseen::Unseen;
use crate::rules::settle::FinalHand;
use crate::rules::{Action, CHIP, Dealt, Naturals, Options, Outcome, View};

/// The caches are emptied at this many entries, which is about 100 MB.
const MAX_CACHED: usize = 1_400_000;

/// Computes exact values under one table's options, and caches them.
pub struct Calculator {
    pub(super) options: Options,
    /// The chances of the dealer's final hands, by the cards left and the upcard.
    dealer: FxHashMap<(Unseen, u8), [f64; 7]>,
    /// The value of hitting and then playing on perfectly.
    hits: FxHashMap<Node, f64>,
    /// The value of splitting, by the pair's node and the number of splits left.
    pub(super) splits: FxHashMap<(Node, u8), f64>,
}

impl Calculator {
    pub fn new(options: &Options) -> Calculator {
        Calculator {
            options: *options,
            dealer: FxHashMap::default(),
            hits: FxHashMap::default(),
            splits: FxHashMap::default(),
        }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    /// Returns the active hand's node and how many more splits the table allows. A query starts here, so this
    /// is also where full caches are emptied.
    pub(super) fn root(&mut self, view: &View) -> (Node, u8) {
        if self.dealer.len() + self.hits.len() + self.splits.len() > MAX_CACHED {
            *self = Calculator::new(&self.options);
        }
        let unseen = Unseen::new(&self.options, &view.dealt);
        let splits_left = self.options.max_hands - view.hands.len() as u8;
        (Node { unseen, up: view.upcard_points(), hand: view.hand().value() }, splits_left)
    }

    pub(super) fn fresh_shoe(&self) -> Unseen {
        Unseen::new(&self.options, &Dealt::default())
    }

    /// The profit on one chip.
    #[inline]
    pub(super) fn pays(&self, outcome: Outcome) -> f64 {
        self.options.pays(outcome) as f64 / CHIP as f64
    }

    /// The chance that the dealer's peek finds no natural, which is 1 where the dealer does not peek.
    #[inline]
    pub(super) fn no_natural_chance(&self, node: Node) -> f64 {
        match (self.options.naturals, node.up) {
            (Naturals::Peek, 1 | 10) => 1.0 - node.unseen.chance(11 - node.up),
            _ => 1.0,
        }
    }

    /// The value of a finished hand against every way in which the dealer can finish.
    pub(super) fn showdown(&mut self, node: Node, natural: bool) -> f64 {
        if node.hand.is_bust() {
            return -self.no_natural_chance(node);
        }
        let Node { unseen, up, hand } = node;
        let chances =
            *self.dealer.entry((unseen, up)).or_insert_with(|| dealer::chances(&self.options, up, unseen));
        let player = FinalHand { total: hand.total(), natural };
        let finals = dealer::FINAL_HANDS.into_iter().zip(chances);
        finals
            .filter(|(dealer, _)| !(dealer.natural && self.options.naturals == Naturals::Peek))
            .map(|(dealer, chance)| chance * self.pays(self.options.compare(player, dealer)))
            .sum()
    }

    pub(super) fn stand(&mut self, node: Node) -> f64 {
        self.showdown(node, false)
    }

    pub(super) fn double(&mut self, node: Node) -> f64 {
        node.draws().map(|(_, chance, after)| 2.0 * chance * self.stand(after)).sum()
    }

    pub(super) fn hit(&mut self, node: Node) -> f64 {
        if let Some(&value) = self.hits.get(&node) {
            return value;
        }
        let value = node.draws().map(|(_, chance, after)| chance * self.hit_or_stand(after).1).sum();
        self.hits.insert(node, value);
        value
    }

    pub(super) fn hit_or_stand(&mut self, node: Node) -> (Action, f64) {
        let stand = (Action::Stand, self.stand(node));
        if node.hand.is_bust() || self.options.must_stand(node.hand) {
            return stand;
        }
        // Pruning: a hit can at best win with every card that does not bust. If standing beats that bound, the
        // subtree is skipped.
        let upper_bound = |(_, chance, after): (u8, f64, Node)| {
            let outcome = if after.hand.is_bust() { Outcome::Bust } else { Outcome::Win };
            chance * self.pays(outcome) * self.no_natural_chance(after)
        };
        if node.draws().map(upper_bound).sum::<f64>() <= stand.1 {
            return stand;
        }
        best_of([stand, (Action::Hit, self.hit(node))])
    }
}

/// Returns the action of the highest value. The first wins a tie.
pub(super) fn best_of(values: impl IntoIterator<Item = (Action, f64)>) -> (Action, f64) {
    let better = |best: (Action, f64), next: (Action, f64)| if next.1 > best.1 { next } else { best };
    values.into_iter().fold((Action::Stand, f64::NEG_INFINITY), better)
}
