//! Who has won, and how much.

use super::action::Event;
use super::hand::{Hand, Outcome};
use super::money::{CHIP, Cents};
use super::options::{Naturals, Options};
use super::view::{Phase, View};

/// A finished hand that has not bust, or any hand of the dealer's.
#[derive(Clone, Copy)]
pub(crate) struct Showing {
    pub(crate) total: u8,
    pub(crate) natural: bool,
}

impl Options {
    #[inline]
    pub(crate) fn compare(&self, player: Showing, dealer: Showing) -> Outcome {
        let (players_counts, dealers_counts) = match self.naturals {
            Naturals::Peek => (true, true),
            Naturals::Player => (true, player.natural),
            Naturals::Totals => (false, false),
        };
        // Who wins cannot be predicted, so nothing here branches on it.
        let players = 2 * player.total + u8::from(player.natural & players_counts);
        let dealers =
            2 * dealer.total * u8::from(dealer.total <= 21) + u8::from(dealer.natural & dealers_counts);
        let lead = u8::from(players >= dealers) + (u8::from(players > dealers) << u8::from(player.natural));
        [Outcome::Loss, Outcome::Push, Outcome::Win, Outcome::Natural][usize::from(lead)]
    }

    /// The profit on one chip.
    #[inline]
    pub(crate) fn pays(&self, outcome: Outcome) -> Cents {
        // In the order of `Outcome`.
        [self.natural_pays, self.win_pays, 0, -CHIP, -CHIP, -CHIP / 2][outcome as usize]
    }

    /// The profit on a hand whose outcome is known.
    #[inline]
    pub(crate) fn profit(&self, hand: &Hand) -> Option<Cents> {
        Some(hand.stake / CHIP * self.pays(hand.outcome?))
    }
}

impl View {
    #[inline]
    pub(crate) fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        let dealer = Showing { total: self.dealer.value().total(), natural: self.dealer.is_two_card_21() };
        let (options, natural) = (&self.setup.options, self.has_natural());
        if self.insurance > 0 {
            self.net = if dealer.natural { 2 * self.insurance } else { -self.insurance };
            emit(Event::InsuranceSettled { net: self.net });
        }
        for (at, hand) in self.hands.iter_mut().enumerate() {
            let player = Showing { total: hand.value().total(), natural };
            let outcome = *hand.outcome.get_or_insert_with(|| options.compare(player, dealer));
            let net = options.profit(hand).unwrap_or(0);
            self.net += net;
            emit(Event::Settled { hand: at as u8, outcome, net });
        }
        // A dealer who goes broke pays what is left.
        self.net = self.net.min(self.setup.dealer_bankroll.unwrap_or(Cents::MAX));
        self.phase = Phase::Over;
        emit(Event::Over);
    }
}
