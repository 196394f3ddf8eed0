//! The chances with which the coach explains a value, and the value of insurance.

use super::calculator::Calculator;
use super::dealer;
use super::unseen::Unseen;
use crate::rules::View;

impl Calculator {
    /// The chance that one more card busts the active hand, given that the dealer's peek found no natural.
    pub(crate) fn player_busts(&mut self, view: &View) -> f64 {
        let (node, _) = self.root(view);
        let busts = node.draws().filter(|(.., after)| after.hand.is_bust());
        let chance = busts.fold(0.0, |sum, (_, chance, after)| sum + chance * self.no_natural_chance(after));
        chance / self.no_natural_chance(node).max(f64::MIN_POSITIVE)
    }

    /// The chance that the dealer busts if the player draws no more.
    pub(crate) fn dealer_busts(&mut self, view: &View) -> f64 {
        let (node, _) = self.root(view);
        let [.., bust, _natural] = dealer::chances(&self.options, node.up, node.unseen);
        bust / self.no_natural_chance(node).max(f64::MIN_POSITIVE)
    }

    /// The expected profit of insurance, in initial bets.
    pub(crate) fn insurance(view: &View) -> f64 {
        // Half a bet wins a whole one if the hole card is a ten, and is lost otherwise.
        (3.0 * Calculator::ten_share(view) - 1.0) / 2.0
    }

    /// The share of the unseen cards that count 10.
    pub(crate) fn ten_share(view: &View) -> f64 {
        Unseen::new(view.options(), &view.dealt).chance(10)
    }
}
