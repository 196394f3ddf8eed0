//! The table as anyone sees it, and what the player may do there.

use std::ops::Range;

use arrayvec::ArrayVec;
use qipai_engine::Card;
use serde::{Deserialize, Serialize};

use super::action::{Action, Illegal};
use super::hand::{Cards, Hand, MAX_HANDS, points};
use super::money::{CHIP, Cents};
use super::options::{Options, Setup};
use super::shoe::Dealt;

/// The ranks of the two to the six.
const LOW_RANKS: Range<u8> = 0..5;
/// The ranks of the ten to the ace.
const HIGH_RANKS: Range<u8> = 8..13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Betting,
    Dealing,
    Insurance,
    Playing,
    /// The active hand is owed a card.
    Drawing,
    DealerDrawing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The setup as the round began.
    pub setup: Setup,
    /// Every card shown since the shuffle, those on the table included.
    pub dealt: Dealt,
    pub phase: Phase,
    /// The initial bet, or 0 until it is made.
    pub bet: Cents,
    pub insurance: Cents,
    pub hands: ArrayVec<Hand, MAX_HANDS>,
    /// The index of the hand being played.
    pub active: u8,
    /// The dealer's face-up cards.
    pub dealer: Cards,
    /// The face-down card, for a viewer who sees everything.
    pub hole: Option<Card>,
    /// The player's result, once the round is over.
    pub net: Cents,
}

impl View {
    #[inline]
    pub(crate) fn options(&self) -> &Options {
        &self.setup.options
    }

    /// The hand being played.
    #[inline]
    pub fn hand(&self) -> &Hand {
        &self.hands[usize::from(self.active)]
    }

    #[inline]
    pub(crate) fn is_split(&self) -> bool {
        self.hands.len() > 1
    }

    #[inline]
    pub(crate) fn has_natural(&self) -> bool {
        !self.is_split() & self.hands[0].cards.is_two_card_21()
    }

    /// What the dealer's first card counts, with an ace as 1.
    #[inline]
    pub(crate) fn upcard_points(&self) -> u8 {
        self.dealer.first().map_or(0, |&card| points(card))
    }

    /// The player's chips that are not on the table.
    #[inline]
    pub(crate) fn free_chips(&self) -> Option<Cents> {
        let change = match self.phase {
            Phase::Over => self.net,
            _ => -self.insurance - self.hands.iter().map(|hand| hand.stake).sum::<Cents>(),
        };
        self.setup.bankroll.map(|bankroll| bankroll + change)
    }

    /// The dealer's bankroll, if it is limited.
    pub(crate) fn dealer_chips(&self) -> Option<Cents> {
        self.setup.dealer_bankroll.map(|cents| cents - self.net)
    }

    #[inline]
    pub(crate) fn can_afford(&self, cents: Cents) -> bool {
        self.free_chips().is_none_or(|purse| purse >= cents)
    }

    /// How many cards are unseen, where a shoe lasts for more than a round.
    #[inline]
    pub(crate) fn cards_left(&self) -> Option<u16> {
        let size = self.options().shoe_size().filter(|_| self.options().penetration > 0)?;
        Some(size - self.dealt.total())
    }

    /// The Hi-Lo running count: +1 for each 2 to 6 seen since the shuffle, and -1 for each ten and ace.
    #[inline]
    pub(crate) fn running_count(&self) -> i32 {
        let shown = |ranks: Range<u8>| -> i32 {
            let cards = ranks.flat_map(|rank| (0..4).map(move |suit| Card::new(rank, suit)));
            cards.map(|card| i32::from(self.dealt.copies(card))).sum()
        };
        shown(LOW_RANKS) - shown(HIGH_RANKS)
    }

    /// The last bet again, as far as the limits allow.
    pub(crate) fn usual_bet(&self) -> i64 {
        let (min, max) = self.setup.bet_range();
        self.setup.last_bet.min(max).max(min)
    }

    /// The one test of legality, which says why an action is refused.
    #[inline(always)]
    pub(crate) fn check_action(&self, action: Action) -> Result<(), Illegal> {
        let (min, max) = self.setup.bet_range();
        match (self.phase, action) {
            (Phase::Over, _) => Err(Illegal::RoundIsOver),
            (Phase::Dealing | Phase::Drawing | Phase::DealerDrawing, _) => Err(Illegal::NotYourTurn),
            (Phase::Betting, Action::Bet(chips)) if (min..=max).contains(&chips) => Ok(()),
            (Phase::Betting, Action::Bet(_)) => Err(Illegal::BetOutOfRange { min, max }),
            (Phase::Betting, _) => Err(Illegal::BetFirst),
            (Phase::Insurance, Action::Insure | Action::Decline) => Ok(()),
            (Phase::Insurance, _) => Err(Illegal::AnswerInsurance),
            (Phase::Playing, _) => self.check_play(action),
        }
    }

    #[inline(always)]
    fn check_play(&self, action: Action) -> Result<(), Illegal> {
        let options = self.options();
        let hand = self.hand();
        let is_allowed_after_split = match action {
            Action::Bet(_) => return Err(Illegal::BetIsMade),
            Action::Insure | Action::Decline => return Err(Illegal::NoInsurance),
            Action::Stand => return Ok(()),
            _ if options.must_stand(hand.value()) => return Err(Illegal::MustStand),
            Action::Hit => return Ok(()),
            Action::Double => options.double_after_split,
            Action::Split => true,
            Action::Surrender => false,
        };
        Err(match action {
            _ if !options.offers(action) => Illegal::NotAtThisTable(action),
            _ if hand.cards.len() != 2 => Illegal::OnlyOnTwoCards(action),
            _ if self.is_split() && !is_allowed_after_split => Illegal::NotAfterSplit(action),
            Action::Split if hand.pair().is_none() => Illegal::NotAPair,
            Action::Split if self.hands.len() == usize::from(options.max_hands) => {
                Illegal::TooManyHands { max: options.max_hands }
            }
            Action::Double | Action::Split if !self.can_afford(self.bet) => Illegal::CannotAfford,
            _ => return Ok(()),
        })
    }

    /// The legal actions on the active hand.
    #[inline]
    pub(crate) fn legal_plays(&self) -> impl Iterator<Item = Action> {
        Action::PLAYS.into_iter().filter(|&action| self.check_action(action).is_ok())
    }

    /// Any whole bet within the limits is legal, so only a few usual sizes are listed.
    #[inline]
    pub(crate) fn legal_actions(&self, actions: &mut Vec<Action>) {
        match self.phase {
            Phase::Betting => {
                let (min, max) = self.setup.bet_range();
                let mut bets = [self.usual_bet(), min, 2 * min, 5 * min, 10 * min, 20 * min];
                bets.sort_unstable();
                let distinct = bets.chunk_by(|one, other| one == other).map(|same| same[0]);
                actions.extend(distinct.filter(|&chips| chips <= max).map(Action::Bet));
            }
            Phase::Insurance => actions.extend([Action::Insure, Action::Decline]),
            _ => actions.extend(self.legal_plays()),
        }
    }

    #[inline]
    pub(crate) fn place_bet(&mut self, chips: i64) {
        self.bet = chips * CHIP;
        self.hands[0].stake = self.bet;
    }
}
