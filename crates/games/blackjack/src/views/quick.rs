//! A round from a fresh shoe at a bet of one chip, kept as counts, for batches that learn.
//!
//! It checks nothing and tells nothing, which makes it several times as fast as the referee. It takes the same random
//! numbers, and a test holds it to the referee's every observation and result.

use std::hint::select_unpredictable;

use qipai_engine::Random;
use qipai_parts::ActionMask;
use serde::{Deserialize, Serialize};

use crate::rules::settle::Showing;
use crate::rules::{Action, CHIP, Cents, Dealt, HandValue, MAX_HANDS, Naturals, Options, Outcome};
use crate::views::encode::{ACTIONS, MAX_TRUE_COUNT};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Hand {
    count: HandValue,
    first: u8,
    cards: u8,
    doubled: bool,
}

impl Hand {
    #[inline(always)]
    fn of(first: u8) -> Hand {
        Hand { count: HandValue::default().plus(first), first, cards: 1, doubled: false }
    }

    #[inline(always)]
    fn plus(self, points: u8) -> Hand {
        Hand { count: self.count.plus(points), cards: self.cards + 1, ..self }
    }

    #[inline(always)]
    fn is_pair(&self) -> bool {
        (self.cards == 2) & self.count.is_twice(self.first)
    }

    #[inline(always)]
    fn showing(&self, may_be_natural: bool) -> Showing {
        let total = self.count.total();
        Showing { total, natural: may_be_natural & (self.cards == 2) & (total == 21) }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct QuickRound {
    dealt: Dealt,
    hands: [Hand; MAX_HANDS],
    splits: u8,
    active: u8,
    /// With the hole card.
    dealer: Hand,
    offers_insurance: bool,
    is_over: bool,
    net: Cents,
}

impl QuickRound {
    /// Whether every round at this table has a fresh shoe.
    pub fn suits(options: &Options) -> bool {
        options.decks.is_none() || options.penetration == 0
    }

    #[inline(always)]
    pub fn deal(&mut self, options: &Options, random: &mut impl Random) {
        *self = QuickRound::default();
        self.hands[0] = Hand::of(self.draw(options, random)).plus(self.draw(options, random));
        self.dealer = Hand::of(self.draw(options, random)).plus(self.draw(options, random));
        self.offers_insurance = options.insurance & (self.dealer.first == 1);
        if !self.offers_insurance {
            self.peek(options, random);
        }
    }

    /// `number` is legal.
    #[inline(always)]
    pub fn act(&mut self, number: usize, options: &Options, random: &mut impl Random) {
        let at = usize::from(self.active);
        match ACTIONS[number] {
            action @ (Action::Hit | Action::Double) => {
                self.hands[at].doubled = action == Action::Double;
                let is_done = self.hit(options, random);
                self.go_on(is_done, options, random);
            }
            Action::Stand => self.go_on(true, options, random),
            Action::Split => {
                self.hands[at] = Hand::of(self.hands[at].first);
                self.hands.copy_within(at..MAX_HANDS - 1, at + 1);
                self.splits += 1;
                let is_done = self.hit(options, random);
                self.go_on(is_done, options, random);
            }
            Action::Surrender => {
                (self.net, self.is_over) = (self.net + options.pays(Outcome::Surrender), true)
            }
            action => {
                let pays = if self.dealer.showing(true).natural { CHIP } else { -CHIP / 2 };
                (self.net, self.offers_insurance) = (pays * Cents::from(action == Action::Insure), false);
                self.peek(options, random);
            }
        }
    }

    #[inline]
    pub fn result(&self) -> Option<Cents> {
        self.is_over.then_some(self.net)
    }

    /// In the order of `ACTIONS`, and none once the round is over.
    #[inline(always)]
    pub fn legal(&self, options: &Options, legal: &mut ActionMask) {
        let (hand, plays) = (self.hand(), !self.offers_insurance & !self.is_over);
        let opens = plays & (hand.cards == 2);
        let allowed = [
            plays,
            plays,
            opens & options.double_any_two & ((self.splits == 0) | options.double_after_split),
            opens & hand.is_pair() & (self.splits + 1 < options.max_hands),
            opens & options.late_surrender & (self.splits == 0),
            self.offers_insurance,
            self.offers_insurance,
        ];
        allowed.into_iter().enumerate().for_each(|(number, is_legal)| legal.allow(number, is_legal));
    }

    #[inline(always)]
    pub fn observe(&self, out: &mut [u8]) {
        let hand = self.hand();
        out.copy_from_slice(&[
            hand.count.total(),
            self.dealer.first,
            hand.count.is_soft().into(),
            hand.first * u8::from(hand.is_pair()),
            (hand.cards == 2).into(),
            self.splits,
            self.offers_insurance.into(),
            MAX_TRUE_COUNT as u8,
            self.is_over.into(),
        ]);
    }

    #[inline(always)]
    fn hand(&self) -> &Hand {
        &self.hands[usize::from(self.active) % MAX_HANDS]
    }

    #[inline(always)]
    fn draw(&mut self, options: &Options, random: &mut impl Random) -> u8 {
        self.dealt.draw_points(options.decks, random)
    }

    #[inline(always)]
    fn peek(&mut self, options: &Options, random: &mut impl Random) {
        if (options.naturals == Naturals::Peek)
            & (self.dealer.showing(true).natural | self.hand().showing(true).natural)
        {
            self.settle(options);
        } else {
            self.go_on(false, options, random);
        }
    }

    /// Returns whether that ends the hand.
    #[inline(always)]
    fn hit(&mut self, options: &Options, random: &mut impl Random) -> bool {
        let hand = self.hand().plus(self.draw(options, random));
        self.hands[usize::from(self.active) % MAX_HANDS] = hand;
        hand.count.is_bust() | hand.doubled | (self.splits > 0) & (hand.first == 1)
    }

    #[inline(always)]
    fn go_on(&mut self, mut is_done: bool, options: &Options, random: &mut impl Random) {
        while is_done || options.must_stand(self.hand().count) {
            if self.active == self.splits {
                let is_contested =
                    self.hands[..=usize::from(self.splits)].iter().any(|hand| !hand.count.is_bust());
                while is_contested & options.dealer_draws(self.dealer.count) {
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
            let outcome = options.compare(hand.showing(self.splits == 0), self.dealer.showing(true));
            let outcome = select_unpredictable(hand.count.is_bust(), Outcome::Bust, outcome);
            self.net += options.pays(outcome) << u8::from(hand.doubled);
        }
        self.is_over = true;
    }
}
