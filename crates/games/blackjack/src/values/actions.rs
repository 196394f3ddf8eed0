//! The value of each action that the player can choose.

use arrayvec::ArrayVec;

use super::calculator::{Calculator, best_of};
use super::node::Node;
use crate::rules::{Action, HandValue, Naturals, Outcome, View};

impl Calculator {
    /// The expected profit of each legal action on the active hand, in initial bets.
    pub(crate) fn values(&mut self, view: &View) -> ArrayVec<(Action, f64), 5> {
        let (node, splits_left) = self.root(view);
        let no_natural_chance = self.no_natural_chance(node).max(f64::MIN_POSITIVE);
        let mut values = ArrayVec::new();
        for action in view.legal_plays() {
            let value = self.action_value(node, action, view.has_natural(), splits_left);
            values.push((action, value / no_natural_chance));
        }
        values
    }

    /// The legal action of the highest value.
    pub(crate) fn best(&mut self, view: &View) -> Action {
        best_of(self.values(view)).0
    }

    /// What the rules allow on the first two cards.
    pub(super) fn opening_plays(
        &self,
        hand: HandValue,
        is_pair: bool,
    ) -> impl Iterator<Item = Action> + use<> {
        let options = self.options;
        Action::PLAYS.into_iter().filter(move |action| match action {
            Action::Stand => true,
            _ if options.must_stand(hand) || (hand.total() == 21 && options.naturals == Naturals::Peek) => {
                false
            }
            Action::Split if !is_pair => false,
            &action => options.offers(action),
        })
    }

    pub(super) fn action_value(&mut self, node: Node, action: Action, natural: bool, splits_left: u8) -> f64 {
        match action {
            Action::Hit => self.hit(node),
            Action::Double => self.double(node),
            Action::Surrender => self.pays(Outcome::Surrender) * self.no_natural_chance(node),
            Action::Split => {
                if let Some(&value) = self.splits.get(&(node, splits_left)) {
                    return value;
                }
                let value = self.split(node, splits_left, None);
                self.splits.insert((node, splits_left), value);
                value
            }
            _ => self.showdown(node, natural),
        }
    }
}
