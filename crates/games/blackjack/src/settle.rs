//! Who has won, and how much.

use std::cmp::Ordering;

use crate::hand::is_two_card_21;
use crate::{CHIP, Cents, Count, Event, Hand, Naturals, Options, Outcome, Phase, View};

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
        let dealers = (if dealer.total > 21 { 0 } else { dealer.total }, dealer.natural && dealers_counts);
        match (player.total, player.natural && players_counts).cmp(&dealers) {
            Ordering::Greater if player.natural => Outcome::Natural,
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Push,
            Ordering::Less => Outcome::Loss,
        }
    }

    /// The profit on one chip.
    #[inline]
    pub(crate) fn pays(&self, outcome: Outcome) -> Cents {
        match outcome {
            Outcome::Natural => self.natural_pays,
            Outcome::Win => self.win_pays,
            Outcome::Push => 0,
            Outcome::Surrender => -CHIP / 2,
            Outcome::Loss | Outcome::Bust => -CHIP,
        }
    }

    /// The profit on a hand whose outcome is known.
    #[inline]
    pub fn profit(&self, hand: &Hand) -> Option<Cents> {
        Some(hand.stake / CHIP * self.pays(hand.outcome?))
    }
}

impl View {
    #[inline]
    pub(crate) fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        let dealer =
            Showing { total: Count::of(&self.dealer).total(), natural: is_two_card_21(&self.dealer) };
        let (options, natural) = (self.setup.options, self.has_natural());
        if self.insurance > 0 {
            self.net = if dealer.natural { 2 * self.insurance } else { -self.insurance };
            emit(Event::InsuranceSettled { net: self.net });
        }
        for (at, hand) in self.hands.iter_mut().enumerate() {
            let player = Showing { total: hand.count().total(), natural };
            let outcome = *hand.outcome.get_or_insert_with(|| options.compare(player, dealer));
            let net = options.profit(hand).unwrap_or(0);
            self.net += net;
            emit(Event::Settled { hand: at as u8, outcome, net });
        }
        // A dealer who is broken pays what is left.
        self.net = self.net.min(self.setup.dealer_bankroll.unwrap_or(Cents::MAX));
        self.phase = Phase::Over;
        emit(Event::Over);
    }
}
