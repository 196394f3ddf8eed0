//! The table's rules, its presets, and what one round hands on to the next.

use qipai_engine::{Message, Rule, RuleValues, Rules, Words, message};
use serde::{Deserialize, Serialize};

use crate::{Action, CHIP, Cents, Count, Dealt, Illegal, MOST_HANDS};

const MOST_BET: i64 = 1_000_000_000;
/// Far beyond any sitting, and far below an overflow.
const MOST_MONEY: Cents = 1 << 52;
/// The cut card leaves at least half a deck behind it.
pub(crate) const FEWEST_CARDS: u16 = 26;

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
        max_bet: MOST_BET,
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
    pub(crate) fn must_stand(&self, count: Count) -> bool {
        count.total() == 21
            && match self.auto_stand {
                AutoStand::Any21 => true,
                AutoStand::Hard21 => !count.is_soft(),
                AutoStand::Never => false,
            }
    }

    #[inline]
    pub(crate) fn dealer_draws(&self, count: Count) -> bool {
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
                || dealt.total() + FEWEST_CARDS > size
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
    pub(crate) fn flat(&self) -> Setup {
        Setup::new(Options { min_bet: 1, max_bet: 1, ..self.options })
    }

    /// The smallest and the largest bet that both sides can cover, in whole chips.
    #[inline]
    pub fn bets(&self) -> (i64, i64) {
        let covered = [self.bankroll, self.dealer_bankroll].into_iter().flatten().map(|cents| cents / CHIP);
        (self.options.min_bet, covered.fold(self.options.max_bet, i64::min))
    }

    /// A record can hold anything.
    #[inline(always)]
    pub(crate) fn check(&self) -> Result<(), Illegal> {
        let Options { decks, max_hands, natural_pays, win_pays, min_bet, max_bet, .. } = self.options;
        let amounts = [self.bankroll, self.dealer_bankroll, Some(self.won)];
        let is_sound = decks.is_none_or(|decks| (1..=8).contains(&decks))
            && (1..=MOST_HANDS).contains(&max_hands.into())
            && [natural_pays, win_pays].iter().all(|pays| (CHIP..=10 * CHIP).contains(pays))
            && (1..=max_bet).contains(&min_bet)
            && max_bet <= MOST_BET
            && amounts.iter().flatten().all(|cents| (-MOST_MONEY..MOST_MONEY).contains(cents));
        let has_cards = self.options.shoe_size().is_none_or(|size| self.dealt.total() + FEWEST_CARDS <= size);
        match () {
            () if !is_sound => Err(Illegal::BadOptions),
            () if !has_cards || !self.dealt.fits(decks) => Err(Illegal::BadShoe),
            () if self.bets().1 < min_bet => Err(Illegal::Broke),
            () => Ok(()),
        }
    }

    pub(crate) fn from_rules(rules: &Rules) -> Result<Setup, Message> {
        let chosen: Chosen = rules.read()?;
        let (base, bankroll, dealer_bankroll) = match chosen.preset.as_deref() {
            Some("tutorial") => (Options::TUTORIAL, 1000, 1000),
            Some("gymnasium") => (Options::GYMNASIUM, 0, 0),
            _ => (Options::CASINO, 1000, 0),
        };
        let win_pays = chosen.win_pays.unwrap_or(base.win_pays);
        let fixed = chosen.bet.filter(|&bet| bet > 0);
        // One limit that the user names carries the other along with it.
        let min_bet = chosen.min_bet.unwrap_or(base.min_bet.min(chosen.max_bet.unwrap_or(MOST_BET)));
        let max_bet = chosen.max_bet.unwrap_or(base.max_bet.max(min_bet));
        if min_bet > max_bet {
            return Err(message!("min_bet is above max_bet", "min_bet 大于 max_bet"));
        }
        let naturals = chosen.naturals.unwrap_or(base.naturals);
        if chosen.insurance == Some(true) && naturals != Naturals::Peek {
            return Err(message!("insurance needs naturals=peek", "保险需要 naturals=peek"));
        }
        let options = Options {
            decks: chosen.decks.map_or(base.decks, |decks| decks.parse().ok()),
            dealer_hits_soft_17: chosen.dealer_hits_soft_17.unwrap_or(base.dealer_hits_soft_17),
            double_any_two: chosen.double_any_two.unwrap_or(base.double_any_two),
            double_after_split: chosen.double_after_split.unwrap_or(base.double_after_split),
            max_hands: chosen.max_hands.unwrap_or(base.max_hands),
            late_surrender: chosen.late_surrender.unwrap_or(base.late_surrender),
            insurance: chosen.insurance.unwrap_or(base.insurance) && naturals == Naturals::Peek,
            naturals,
            natural_pays: chosen.natural_pays.unwrap_or(base.natural_pays.max(win_pays)),
            win_pays,
            penetration: chosen.penetration.unwrap_or(base.penetration),
            min_bet: fixed.unwrap_or(min_bet),
            max_bet: fixed.unwrap_or(max_bet),
            ..base
        };
        let limit = |chips: i64| (chips > 0).then_some(chips * CHIP);
        Ok(Setup {
            bankroll: limit(chosen.bankroll.unwrap_or(bankroll)),
            dealer_bankroll: limit(chosen.dealer_bankroll.unwrap_or(dealer_bankroll)),
            ..Setup::new(options)
        })
    }
}

/// What the user changed in a preset.
#[derive(Deserialize)]
struct Chosen {
    preset: Option<String>,
    decks: Option<String>,
    dealer_hits_soft_17: Option<bool>,
    double_any_two: Option<bool>,
    double_after_split: Option<bool>,
    max_hands: Option<u8>,
    late_surrender: Option<bool>,
    insurance: Option<bool>,
    naturals: Option<Naturals>,
    natural_pays: Option<Cents>,
    win_pays: Option<Cents>,
    penetration: Option<u8>,
    bankroll: Option<i64>,
    dealer_bankroll: Option<i64>,
    bet: Option<i64>,
    min_bet: Option<i64>,
    max_bet: Option<i64>,
}

const fn rule(key: &'static str, values: RuleValues, en: &'static str, zh: &'static str) -> Rule {
    Rule { key, values, help: Words(en, zh) }
}

const CHIPS: RuleValues = RuleValues::Number { least: 1, most: MOST_BET };
const CHIPS_OR_NONE: RuleValues = RuleValues::Number { least: 0, most: MOST_BET };

#[rustfmt::skip]
pub(crate) const RULES: &[Rule] = &[
    rule("preset", RuleValues::OneOf(&["casino", "tutorial", "gymnasium"]),
        "The table that the other rules change. Their defaults are casino's [default: casino]",
        "其他规则以它为基础，下列默认值均指 casino [默认 casino]"),
    rule("decks", RuleValues::OneOf(&["1", "2", "3", "4", "5", "6", "7", "8", "infinite"]),
        "Decks in the shoe [default: 6]", "牌靴里有几副牌 [默认 6]"),
    rule("dealer_hits_soft_17", RuleValues::Switch,
        "The dealer hits soft 17 [default: false]", "庄家软 17 点要牌 [默认 false]"),
    rule("double_any_two", RuleValues::Switch,
        "Double on any two cards; false forbids doubling [default: true]",
        "任意两张牌都可加倍；false 为不许加倍 [默认 true]"),
    rule("double_after_split", RuleValues::Switch,
        "Double after a split [default: true]", "分牌后可加倍 [默认 true]"),
    rule("max_hands", RuleValues::Number { least: 1, most: MOST_HANDS as i64 },
        "Hands that splitting can make; 1 forbids it [default: 4]", "最多分成几手；1 为不许分牌 [默认 4]"),
    rule("late_surrender", RuleValues::Switch,
        "Give up the first two cards for half the bet [default: false]", "前两张牌可投降，输一半 [默认 false]"),
    rule("insurance", RuleValues::Switch,
        "Insurance against an ace, at 2 to 1 [default: true]", "庄家明牌为 A 时可买保险，1 赔 2 [默认 true]"),
    rule("naturals", RuleValues::OneOf(&["peek", "player", "totals"]),
        "Whose natural beats a longer 21: both, checked at once; the player's; nobody's [default: peek]",
        "谁的黑杰克大过多张牌的 21 点：双方（庄家先验牌）、仅闲家、都不 [默认 peek]"),
    rule("natural_pays", RuleValues::Odds, "What a natural pays [default: 3:2]", "黑杰克的赔率 [默认 3:2]"),
    rule("win_pays", RuleValues::Odds, "What any other win pays [default: 1]", "普通获胜的赔率 [默认 1]"),
    rule("penetration", RuleValues::Number { least: 0, most: 90 },
        "Percent of the shoe dealt before a shuffle; 0 shuffles every round [default: 75]",
        "发到牌靴的百分之几后洗牌；0 为每局洗牌 [默认 75]"),
    rule("bankroll", CHIPS_OR_NONE,
        "The player's chips; 0 has no limit [default: 1000]", "闲家的本金；0 为不限 [默认 1000]"),
    rule("dealer_bankroll", CHIPS_OR_NONE,
        "The dealer's chips; 0 has no limit [default: 0]", "庄家的本金；0 为不限 [默认 0]"),
    rule("bet", CHIPS_OR_NONE,
        "The same bet every round; 0 asks [default: 0]", "每局固定的赌注；0 为每局询问 [默认 0]"),
    rule("min_bet", CHIPS, "The smallest bet [default: 5]", "最小赌注 [默认 5]"),
    rule("max_bet", CHIPS, "The largest bet [default: 500]", "最大赌注 [默认 500]"),
];
