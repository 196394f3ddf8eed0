//! A fast second implementation of one round, for batched learning environments: a fresh shoe and a bet of
//! one chip.
//!
//! It keeps only the hands' values, validates nothing and emits no events, which makes it several times as
//! fast as [`crate::Blackjack`]. Conditions are joined with `&` and `|` so that they compile without
//! branches. It draws the same random numbers as the rules, and a differential test compares every
//! observation and result with theirs.

use std::hint::select_unpredictable;

use qipai_engine::Random;
use qipai_parts::ActionMask;
use serde::{Deserialize, Serialize};

use super::encode::{ACTIONS, MAX_TRUE_COUNT};
use crate::rules::settle::FinalHand;
use crate::rules::{Action, CHIP, Cents, Dealt, HandValue, MAX_HANDS, Naturals, Options, Outcome};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct QuickHand {
    #[serde(rename = "count")]
    value: HandValue,
    /// The first card's points, which tell a pair, a split ace and the dealer's upcard.
    first: u8,
    /// How many cards the hand has.
    cards: u8,
    doubled: bool,
}

impl QuickHand {
    #[inline(always)]
    fn of(first: u8) -> QuickHand {
        QuickHand { value: HandValue::default().plus(first), first, cards: 1, doubled: false }
    }

    #[inline(always)]
    fn plus(self, points: u8) -> QuickHand {
        QuickHand { value: self.value.plus(points), cards: self.cards + 1, ..self }
    }

    #[inline(always)]
    fn is_pair(&self) -> bool {
        (self.cards == 2) & self.value.is_twice(self.first)
    }

    #[inline(always)]
    fn finished(&self, may_be_natural: bool) -> FinalHand {
        let total = self.value.total();
        FinalHand { total, natural: may_be_natural & (self.cards == 2) & (total == 21) }
    }
}

/// One round. Its options are passed to each call, so that a batch holds them once.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct QuickRound {
    dealt: Dealt,
    hands: [QuickHand; MAX_HANDS],
    splits: u8,
    active: u8,
    /// The dealer's hand, hole card included.
    dealer: QuickHand,
    offers_insurance: bool,
    is_over: bool,
    net: Cents,
}

impl QuickRound {
    /// Whether every round at this table has a fresh shoe, as a quick round requires.
    pub fn suits(options: &Options) -> bool {
        options.decks.is_none() || options.penetration == 0
    }

    #[inline(always)]
    pub fn deal(&mut self, options: &Options, random: &mut impl Random) {
        *self = QuickRound::default();
        self.hands[0] = QuickHand::of(self.draw(options, random)).plus(self.draw(options, random));
        self.dealer = QuickHand::of(self.draw(options, random)).plus(self.draw(options, random));
        self.offers_insurance = options.insurance & (self.dealer.first == 1);
        if !self.offers_insurance {
            self.peek(options, random);
        }
    }

    /// Plays the action with this number in the encoding. The caller guarantees that it is legal.
    #[inline(always)]
    pub fn act(&mut self, number: usize, options: &Options, random: &mut impl Random) {
        let index = usize::from(self.active);
        match ACTIONS[number] {
            action @ (Action::Hit | Action::Double) => {
                self.hands[index].doubled = action == Action::Double;
                let is_done = self.hit(options, random);
                self.advance(is_done, options, random);
            }
            Action::Stand => self.advance(true, options, random),
            Action::Split => {
                self.hands[index] = QuickHand::of(self.hands[index].first);
                // Shifting the later hands along leaves a copy of this one-card hand beside it.
                self.hands.copy_within(index..MAX_HANDS - 1, index + 1);
                self.splits += 1;
                let is_done = self.hit(options, random);
                self.advance(is_done, options, random);
            }
            Action::Surrender => {
                self.net += options.pays(Outcome::Surrender);
                self.is_over = true;
            }
            // The action is to insure or to decline. Insurance costs half a chip and pays 2 to 1.
            action => {
                let pays = if self.dealer.finished(true).natural { CHIP } else { -CHIP / 2 };
                self.net = pays * Cents::from(action == Action::Insure);
                self.offers_insurance = false;
                self.peek(options, random);
            }
        }
    }

    /// The player's profit, once the round is over.
    #[inline]
    pub fn result(&self) -> Option<Cents> {
        self.is_over.then_some(self.net)
    }

    /// Marks the legal actions by their numbers in the encoding. None is legal once the round is over.
    #[inline(always)]
    pub fn legal(&self, options: &Options, legal: &mut ActionMask) {
        let hand = self.hand();
        let is_playing = !self.offers_insurance & !self.is_over;
        let has_two_cards = is_playing & (hand.cards == 2);
        let allowed = [
            is_playing,
            is_playing,
            has_two_cards & options.double_any_two & ((self.splits == 0) | options.double_after_split),
            has_two_cards & hand.is_pair() & (self.splits + 1 < options.max_hands),
            has_two_cards & options.late_surrender & (self.splits == 0),
            self.offers_insurance,
            self.offers_insurance,
        ];
        for (number, is_legal) in allowed.into_iter().enumerate() {
            legal.allow(number, is_legal);
        }
    }

    /// Writes the same features as the encoding of [`crate::Blackjack`].
    #[inline(always)]
    pub fn observe(&self, out: &mut [u8]) {
        let hand = self.hand();
        out.copy_from_slice(&[
            hand.value.total(),
            self.dealer.first,
            hand.value.is_soft().into(),
            hand.first * u8::from(hand.is_pair()),
            (hand.cards == 2).into(),
            self.splits,
            self.offers_insurance.into(),
            // A fresh shoe has a true count of 0, which is encoded as the middle of the range.
            MAX_TRUE_COUNT as u8,
            self.is_over.into(),
        ]);
    }

    #[inline(always)]
    fn hand(&self) -> &QuickHand {
        // The remainder changes nothing, but it lets the compiler drop the bounds check.
        &self.hands[usize::from(self.active) % MAX_HANDS]
    }

    #[inline(always)]
    fn draw(&mut self, options: &Options, random: &mut impl Random) -> u8 {
        self.dealt.draw_points(options.decks, random)
    }

    #[inline(always)]
    fn peek(&mut self, options: &Options, random: &mut impl Random) {
        if (options.naturals == Naturals::Peek)
            & (self.dealer.finished(true).natural | self.hand().finished(true).natural)
        {
            self.settle(options);
        } else {
            self.advance(false, options, random);
        }
    }

    /// Draws a card for the active hand, and returns whether that ends the hand.
    #[inline(always)]
    fn hit(&mut self, options: &Options, random: &mut impl Random) -> bool {
        let hand = self.hand().plus(self.draw(options, random));
        self.hands[usize::from(self.active) % MAX_HANDS] = hand;
        let is_split_ace = (self.splits > 0) & (hand.first == 1);
        hand.value.is_bust() | hand.doubled | is_split_ace
    }

    /// Moves past finished hands, giving each split hand its second card. After the last, it plays the
    /// dealer's hand and settles.
    #[inline(always)]
    fn advance(&mut self, mut is_done: bool, options: &Options, random: &mut impl Random) {
        while is_done || options.must_stand(self.hand().value) {
            if self.active == self.splits {
                let has_live_hand =
                    self.hands[..=usize::from(self.splits)].iter().any(|hand| !hand.value.is_bust());
                while has_live_hand & options.dealer_draws(self.dealer.value) {
                    self.dealer = self.dealer.plus(self.draw(options, random));
                }
                return self.settle(options);
            }
            self.active += 1;
            is_done = self.hit(options, random);
        }
    }

    #[inline(always)]
    fn settle(&mut self, options: &Options) {
        for hand in &self.hands[..=usize::from(self.splits)] {
            let outcome = options.compare(hand.finished(self.splits == 0), self.dealer.finished(true));
            let outcome = select_unpredictable(hand.value.is_bust(), Outcome::Bust, outcome);
            // The shift doubles the payout of a doubled hand.
            self.net += options.pays(outcome) << u8::from(hand.doubled);
        }
        self.is_over = true;
    }
}
