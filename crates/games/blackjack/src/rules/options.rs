//! The table's rules, its presets, and what one round hands on to the next.

use serde::{Deserialize, Serialize};

use super::action::{Action, Illegal};
use super::hand::{HandValue, MAX_HANDS};
use super::money::{CHIP, Cents};
use super::shoe::Dealt;

pub(crate) const MAX_BET: i64 = 1_000_000_000;
/// Far beyond any sitting, and far below an overflow.
const MAX_MONEY: Cents = 1 << 52;
/// The cut card leaves at least half a deck behind it.
pub(crate) const MIN_CARDS_LEFT: u16 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Naturals {
    /// The dealer checks at once, and either side's natural beats a longer 21.
    Peek,
    /// Only the player's natural beats a longer 21.
    Player,
    /// A natural is just 21.
    Totals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AutoStand {
    Any21,
    Hard21,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// `None` is an infinite shoe.
    pub decks: Option<u8>,
    pub dealer_hits_soft_17: bool,
    pub double_any_two: bool,
    pub double_after_split: bool,
    pub max_hands: u8,
    pub late_surrender: bool,
    pub insurance: bool,
    pub naturals: Naturals,
    /// For each chip staked.
    pub natural_pays: Cents,
    pub win_pays: Cents,
    pub auto_stand: AutoStand,
    /// The share of the shoe in front of the cut card, in percent.
    pub penetration: u8,
    pub bet_after_deal: bool,
    /// In whole chips. When the two are equal, nobody is asked for a bet.
    pub min_bet: i64,
    pub max_bet: i64,
}

impl Options {
    pub const CASINO: Options = Options {
        decks: Some(6),
        dealer_hits_soft_17: false,
        double_any_two: true,
        double_after_split: true,
        max_hands: 4,
        late_surrender: false,
        insurance: true,
        naturals: Naturals::Peek,
        natural_pays: 150,
        win_pays: CHIP,
        auto_stand: AutoStand::Any21,
        penetration: 75,
        bet_after_deal: false,
        min_bet: 5,
        max_bet: 500,
    };

    pub(crate) const TUTORIAL: Options = Options {
        double_any_two: false,
        double_after_split: false,
        max_hands: 1,
        insurance: false,
        naturals: Naturals::Totals,
        natural_pays: CHIP,
        auto_stand: AutoStand::Hard21,
        penetration: 0,
        bet_after_deal: true,
        min_bet: 1,
        max_bet: MAX_BET,
        ..Options::CASINO
    };

    pub(crate) const GYMNASIUM: Options = Options {
        decks: None,
        naturals: Naturals::Player,
        auto_stand: AutoStand::Never,
        bet_after_deal: false,
        max_bet: 1,
        ..Options::TUTORIAL
    };

    #[inline]
    pub(crate) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Double => self.double_any_two,
            Action::Split => self.max_hands > 1,
            Action::Surrender => self.late_surrender,
            _ => true,
        }
    }

    #[inline]
    pub(crate) fn must_stand(&self, count: HandValue) -> bool {
        count.total() == 21
            && match self.auto_stand {
                AutoStand::Any21 => true,
                AutoStand::Hard21 => !count.is_soft(),
                AutoStand::Never => false,
            }
    }

    #[inline]
    pub(crate) fn dealer_draws(&self, count: HandValue) -> bool {
        count.total() < 17 || (count.total() == 17 && count.is_soft() && self.dealer_hits_soft_17)
    }

    #[inline]
    pub(crate) fn shoe_size(&self) -> Option<u16> {
        self.decks.map(|decks| 52 * u16::from(decks))
    }

    /// Whether the cut card has come out.
    #[inline]
    pub(crate) fn needs_shuffle(&self, dealt: &Dealt) -> bool {
        self.shoe_size().is_none_or(|size| {
            u32::from(dealt.total()) * 100 >= u32::from(size) * u32::from(self.penetration)
                || dealt.total() + MIN_CARDS_LEFT > size
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub options: Options,
    pub dealt: Dealt,
    /// `None` has no limit.
    pub bankroll: Option<Cents>,
    pub dealer_bankroll: Option<Cents>,
    /// The player's result over the earlier rounds.
    pub won: Cents,
    /// In whole chips.
    pub last_bet: i64,
}

impl Setup {
    pub(crate) fn new(options: Options) -> Setup {
        let (dealt, last_bet) = (Dealt::default(), options.min_bet);
        Setup { options, dealt, bankroll: None, dealer_bankroll: None, won: 0, last_bet }
    }

    /// One chip on a fresh shoe, so that a score counts initial bets.
    pub(crate) fn flat_bet(&self) -> Setup {
        Setup::new(Options { min_bet: 1, max_bet: 1, ..self.options })
    }

    /// The smallest and the largest bet that both sides can cover, in whole chips.
    #[inline]
    pub(crate) fn bets(&self) -> (i64, i64) {
        let covered = [self.bankroll, self.dealer_bankroll].into_iter().flatten().map(|cents| cents / CHIP);
        (self.options.min_bet, covered.fold(self.options.max_bet, i64::min))
    }

    /// A record can hold anything.
    #[inline(always)]
    pub(crate) fn check(&self) -> Result<(), Illegal> {
        let Options { decks, max_hands, natural_pays, win_pays, min_bet, max_bet, .. } = self.options;
        let amounts = [self.bankroll, self.dealer_bankroll, Some(self.won)];
        let is_sound = decks.is_none_or(|decks| (1..=8).contains(&decks))
            && (1..=MAX_HANDS).contains(&max_hands.into())
            && [natural_pays, win_pays].iter().all(|pays| (CHIP..=10 * CHIP).contains(pays))
            && (1..=max_bet).contains(&min_bet)
            && max_bet <= MAX_BET
            && amounts.iter().flatten().all(|cents| (-MAX_MONEY..MAX_MONEY).contains(cents));
        let has_cards =
            self.options.shoe_size().is_none_or(|size| self.dealt.total() + MIN_CARDS_LEFT <= size);
        match () {
            () if !is_sound => Err(Illegal::BadOptions),
            () if !has_cards || !self.dealt.fits(decks) => Err(Illegal::BadShoe),
            () if self.bets().1 < min_bet => Err(Illegal::Broke),
            () => Ok(()),
        }
    }
}
