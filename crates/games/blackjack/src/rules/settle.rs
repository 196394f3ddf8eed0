//! Who has won, and how much.

use super::action::Event;
use super::hand::{Hand, Outcome};
use super::money::{CHIP, Cents};
use super::options::{Naturals, Options};
use super::view::{Phase, View};

/// What the showdown compares of a finished hand. Only the dealer's may be bust.
#[derive(Clone, Copy)]
pub(crate) struct FinalHand {
    pub(crate) total: u8,
    pub(crate) natural: bool,
}

impl Options {
    #[inline]
    pub(crate) fn compare(&self, player: FinalHand, dealer: FinalHand) -> Outcome {
        let (player_natural_counts, dealer_natural_counts) = match self.naturals {
            Naturals::Peek => (true, true),
            Naturals::Player => (true, player.natural),
            Naturals::Totals => (false, false),
        };
        // The processor cannot predict who wins, so this is branchless. A hand's strength is twice its total, plus
        // 1 for a natural that counts, and a bust dealer's is 0.
        let player_strength = 2 * player.total + u8::from(player.natural & player_natural_counts);
        let dealer_strength = 2 * dealer.total * u8::from(dealer.total <= 21)
            + u8::from(dealer.natural & dealer_natural_counts);
        // The index is 0 for a loss and 1 for a tie. A win adds 1 to that, or 2 with a natural.
        let index = u8::from(player_strength >= dealer_strength)
            + (u8::from(player_strength > dealer_strength) << u8::from(player.natural));
        [Outcome::Loss, Outcome::Push, Outcome::Win, Outcome::Natural][usize::from(index)]
    }

    /// The profit on one chip.
    #[inline]
    pub(crate) fn pays(&self, outcome: Outcome) -> Cents {
        // The payouts are in the order of `Outcome`.
        [self.natural_pays, self.win_pays, 0, -CHIP, -CHIP, -CHIP / 2][outcome as usize]
    }

    /// The profit on a hand whose outcome is known.
    #[inline]
    pub(crate) fn profit(&self, hand: &Hand) -> Option<Cents> {
        Some(hand.stake / CHIP * self.pays(hand.outcome?))
    }
}

impl View {
    /// Pays the insurance and every hand, and ends the round.
    #[inline]
    pub(crate) fn settle(&mut self, emit: &mut impl FnMut(Event)) {
        let dealer = FinalHand { total: self.dealer.value().total(), natural: self.dealer.is_two_card_21() };
        let options = &self.setup.options;
        let natural = self.has_natural();
        if self.insurance > 0 {
            self.net = if dealer.natural { 2 * self.insurance } else { -self.insurance };
            emit(Event::InsuranceSettled { net: self.net });
        }
        for (index, hand) in self.hands.iter_mut().enumerate() {
            let player = FinalHand { total: hand.value().total(), natural };
            let outcome = *hand.outcome.get_or_insert_with(|| options.compare(player, dealer));
            let net = options.profit(hand).unwrap_or(0);
            self.net += net;
            emit(Event::Settled { hand: index as u8, outcome, net });
        }
        // A dealer who goes broke pays what is left.
        self.net = self.net.min(self.setup.dealer_bankroll.unwrap_or(Cents::MAX));
        self.phase = Phase::Over;
        emit(Event::Over);
    }
}
