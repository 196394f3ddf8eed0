//! The table's rules, its presets, and what one round hands on to the next.

use serde::{Deserialize, Serialize};

use super::action::{Action, Illegal};
use super::hand::{HandValue, MAX_HANDS};
use super::money::{CHIP, Cents};
use super::shoe::Dealt;

const MAX_DECKS: u8 = 8;
/// No win pays more than 10 to 1.
const MAX_PAYOUT: Cents = 10 * CHIP;
pub(crate) const MAX_BET: i64 = 1_000_000_000;
/// This is far more than anyone can win, and far less than would overflow.
const MAX_MONEY: Cents = 1 << 52;
/// The cut card leaves at least half a deck behind it.
pub(crate) const MIN_CARDS_LEFT: u16 = 26;

/// How a natural, which is 21 on the first two cards, ranks against other hands.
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

/// Which hands stand without the player being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AutoStand {
    Any21,
    Hard21,
    Never,
}

/// The rules of one table.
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
    /// What a natural wins for each chip staked.
    pub natural_pays: Cents,
    /// What any other win brings for each chip staked.
    pub win_pays: Cents,
    pub auto_stand: AutoStand,
    /// The share of the shoe in front of the cut card, in percent.
    pub penetration: u8,
    pub bet_after_deal: bool,
    /// The limits are in whole chips. When they are equal, nobody is asked for a bet.
    pub min_bet: i64,
    pub max_bet: i64,
}

impl Options {
    /// A common six-deck casino game.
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

    /// Hit or stand only, with the bet made after the deal.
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

    /// The rules of Gymnasium's Blackjack environment.
    pub(crate) const GYMNASIUM: Options = Options {
        decks: None,
        naturals: Naturals::Player,
        auto_stand: AutoStand::Never,
        bet_after_deal: false,
        max_bet: 1,
        ..Options::TUTORIAL
    };

    /// Whether this table ever allows the action.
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
    pub(crate) fn must_stand(&self, value: HandValue) -> bool {
        value.total() == 21
            && match self.auto_stand {
                AutoStand::Any21 => true,
                AutoStand::Hard21 => !value.is_soft(),
                AutoStand::Never => false,
            }
    }

    #[inline]
    pub(crate) fn dealer_draws(&self, value: HandValue) -> bool {
        value.total() < 17 || (value.total() == 17 && value.is_soft() && self.dealer_hits_soft_17)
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

/// What a round starts from: the options, and the shoe and money that earlier rounds left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub options: Options,
    pub dealt: Dealt,
    /// `None` means that there is no limit.
    pub bankroll: Option<Cents>,
    pub dealer_bankroll: Option<Cents>,
    /// The player's result over the earlier rounds.
    pub won: Cents,
    /// The previous bet, in whole chips.
    pub last_bet: i64,
}

impl Setup {
    pub(crate) fn new(options: Options) -> Setup {
        Setup {
            options,
            dealt: Dealt::default(),
            bankroll: None,
            dealer_bankroll: None,
            won: 0,
            last_bet: options.min_bet,
        }
    }

    /// The same table with a fixed bet of one chip and a fresh shoe, so that a score counts initial bets.
    pub(crate) fn flat_bet(&self) -> Setup {
        Setup::new(Options { min_bet: 1, max_bet: 1, ..self.options })
    }

    /// The smallest and the largest bet that both sides can cover, in whole chips.
    #[inline]
    pub(crate) fn bet_range(&self) -> (i64, i64) {
        let covered = [self.bankroll, self.dealer_bankroll].into_iter().flatten().map(|cents| cents / CHIP);
        (self.options.min_bet, covered.fold(self.options.max_bet, i64::min))
    }

    /// Refuses a setup that no table could have, since a record may hold anything.
    #[inline(always)]
    pub(crate) fn check(&self) -> Result<(), Illegal> {
        let Options { decks, max_hands, natural_pays, win_pays, min_bet, max_bet, .. } = self.options;
        let amounts = [self.bankroll, self.dealer_bankroll, Some(self.won)];
        let is_in_range = decks.is_none_or(|decks| (1..=MAX_DECKS).contains(&decks))
            && (1..=MAX_HANDS).contains(&max_hands.into())
            && [natural_pays, win_pays].iter().all(|pays| (CHIP..=MAX_PAYOUT).contains(pays))
            && (1..=max_bet).contains(&min_bet)
            && max_bet <= MAX_BET
            && amounts.iter().flatten().all(|cents| (-MAX_MONEY..MAX_MONEY).contains(cents));
        let has_cards =
            self.options.shoe_size().is_none_or(|size| self.dealt.total() + MIN_CARDS_LEFT <= size);
        if !is_in_range {
            return Err(Illegal::BadOptions);
        }
        if !has_cards || !self.dealt.fits(decks) {
            return Err(Illegal::BadShoe);
        }
        let (_, max_covered) = self.bet_range();
        if max_covered < min_bet {
            return Err(Illegal::Broke);
        }
        Ok(())
    }
}
