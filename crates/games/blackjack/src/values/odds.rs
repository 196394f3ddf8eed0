//! The chances that explain a value, and an estimate of a round that is not yet dealt.

use super::unseen::Unseen;
use super::{Calculator, dealer};
use crate::rules::View;

/// What a player gains at one deck over an infinite shoe, because dealt cards do not come again.
const ONE_DECK: f64 = 0.0065;

impl Calculator {
    /// The chance that one more card busts the active hand. A peek that found nothing counts as news of the shoe.
    pub(crate) fn player_busts(&mut self, view: &View) -> f64 {
        let (spot, _) = self.enter(view);
        let busts = spot.draws().filter(|(.., after)| after.count.is_bust());
        let chance = busts.fold(0.0, |sum, (_, chance, after)| sum + chance * self.past_peek(after));
        chance / self.past_peek(spot).max(f64::MIN_POSITIVE)
    }

    /// The chance that the dealer busts if the player draws no more.
    pub(crate) fn dealer_busts(&mut self, view: &View) -> f64 {
        let (spot, _) = self.enter(view);
        let [.., bust, _natural] = dealer::chances(&self.options, spot.up, spot.unseen);
        bust / self.past_peek(spot).max(f64::MIN_POSITIVE)
    }

    /// The share of the unseen cards that count 10.
    pub(crate) fn tens(view: &View) -> f64 {
        Unseen::new(view.options(), &view.dealt).chance(10)
    }

    /// About what the coming round returns. The exact figure would take too long to wait for.
    pub(crate) fn coming_round(&mut self, view: &View) -> f64 {
        let cards = self.options.shoe_size().map(|size| size - view.dealt.total());
        let wear = cards.map_or(0.0, |cards| ONE_DECK * 52.0 / f64::from(cards.max(1)));
        self.round(Unseen::new(&self.options, &view.dealt).endless(), None) + wear
    }
}
