//! The keys of `--rule`, and how they override a preset to make a table's setup.

use qipai_engine::{Choice, Message, Rule, RuleValues, Rules, Words, message};
use serde::Deserialize;

use super::hand::MAX_HANDS;
use super::money::{CHIP, Cents};
use super::options::{MAX_BET, Naturals, Options, Setup};

impl Setup {
    pub(crate) fn from_rules(rules: &Rules) -> Result<Setup, Message> {
        let overrides: Overrides = rules.read()?;
        let (base, bankroll, dealer_bankroll) = match overrides.preset.as_deref() {
            Some("tutorial") => (Options::TUTORIAL, 1000, 1000),
            Some("gymnasium") => (Options::GYMNASIUM, 0, 0),
            _ => (Options::CASINO, 1000, 0),
        };
        let win_pays = overrides.win_pays.unwrap_or(base.win_pays);
        let fixed_bet = overrides.bet.filter(|&bet| bet > 0);
        // A limit that the user sets moves the preset's other limit if the two would cross.
        let min_bet = overrides.min_bet.unwrap_or(base.min_bet.min(overrides.max_bet.unwrap_or(MAX_BET)));
        let max_bet = overrides.max_bet.unwrap_or(base.max_bet.max(min_bet));
        if min_bet > max_bet {
            return Err(message!("`min_bet` is above `max_bet`", "`min_bet` 大于 `max_bet`"));
        }
        let naturals = overrides.naturals.unwrap_or(base.naturals);
        if overrides.insurance == Some(true) && naturals != Naturals::Peek {
            return Err(message!("`insurance` needs `naturals=peek`", "`insurance` 需要 `naturals=peek`"));
        }
        let options = Options {
            // `infinite` is no number, so it becomes `None`.
            decks: overrides.decks.map_or(base.decks, |decks| decks.parse().ok()),
            dealer_hits_soft_17: overrides.dealer_hits_soft_17.unwrap_or(base.dealer_hits_soft_17),
            double_any_two: overrides.double_any_two.unwrap_or(base.double_any_two),
            double_after_split: overrides.double_after_split.unwrap_or(base.double_after_split),
            max_hands: overrides.max_hands.unwrap_or(base.max_hands),
            late_surrender: overrides.late_surrender.unwrap_or(base.late_surrender),
            insurance: overrides.insurance.unwrap_or(base.insurance) && naturals == Naturals::Peek,
            naturals,
            natural_pays: overrides.natural_pays.unwrap_or(base.natural_pays.max(win_pays)),
            win_pays,
            penetration: overrides.penetration.unwrap_or(base.penetration),
            min_bet: fixed_bet.unwrap_or(min_bet),
            max_bet: fixed_bet.unwrap_or(max_bet),
            ..base
        };
        let limit = |chips: i64| (chips > 0).then_some(chips * CHIP);
        Ok(Setup {
            bankroll: limit(overrides.bankroll.unwrap_or(bankroll)),
            dealer_bankroll: limit(overrides.dealer_bankroll.unwrap_or(dealer_bankroll)),
            ..Setup::new(options)
        })
    }
}

/// What the user changed in a preset.
#[derive(Deserialize)]
struct Overrides {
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

const CHIPS: RuleValues = RuleValues::Number { least: 1, most: MAX_BET };
const CHIPS_OR_NONE: RuleValues = RuleValues::Number { least: 0, most: MAX_BET };

pub(crate) const RULES: &[Rule] = &[
    Rule {
        key: "preset",
        name: Words("Rule set", "规则"),
        values: RuleValues::OneOf(&[
            Choice("casino", Words("Casino", "赌场")),
            Choice("tutorial", Words("Tutorial", "教程")),
            Choice("gymnasium", Words("Gymnasium", "Gymnasium")),
        ]),
        help: Words(
            "The table that the other rules change. Their defaults are casino's [default: casino]",
            "其他规则以它为基础，下列默认值均指赌场规则 [默认 casino]",
        ),
    },
    Rule {
        key: "decks",
        name: Words("Decks", "牌副数"),
        values: RuleValues::OneOf(&[
            Choice::number("1"),
            Choice::number("2"),
            Choice::number("3"),
            Choice::number("4"),
            Choice::number("5"),
            Choice::number("6"),
            Choice::number("7"),
            Choice::number("8"),
            Choice("infinite", Words("Infinite", "无限")),
        ]),
        help: Words("Decks in the shoe [default: 6]", "牌靴里有几副牌 [默认 6]"),
    },
    Rule {
        key: "dealer_hits_soft_17",
        name: Words("Dealer hits soft 17", "庄家软 17 要牌"),
        values: RuleValues::Switch,
        help: Words("The dealer hits soft 17 [default: false]", "庄家软 17 点要牌 [默认 false]"),
    },
    Rule {
        key: "double_any_two",
        name: Words("Doubling", "加倍"),
        values: RuleValues::Switch,
        help: Words(
            "Double on any two cards; false forbids doubling [default: true]",
            "任意两张牌都可加倍；false 为不许加倍 [默认 true]",
        ),
    },
    Rule {
        key: "double_after_split",
        name: Words("Double after split", "分牌后加倍"),
        values: RuleValues::Switch,
        help: Words("Double after a split [default: true]", "分牌后可加倍 [默认 true]"),
    },
    Rule {
        key: "max_hands",
        name: Words("Most split hands", "最多分几手"),
        values: RuleValues::Number { least: 1, most: MAX_HANDS as i64 },
        help: Words(
            "Hands that splitting can make; 1 forbids it [default: 4]",
            "最多分成几手；1 为不许分牌 [默认 4]",
        ),
    },
    Rule {
        key: "late_surrender",
        name: Words("Surrender", "投降"),
        values: RuleValues::Switch,
        help: Words(
            "Give up the first two cards for half the bet [default: false]",
            "前两张牌可投降，输一半 [默认 false]",
        ),
    },
    Rule {
        key: "insurance",
        name: Words("Insurance", "保险"),
        values: RuleValues::Switch,
        help: Words(
            "Insurance against an ace, at 2 to 1 [default: true]",
            "庄家明牌为 A 时可买保险，1 赔 2 [默认 true]",
        ),
    },
    Rule {
        key: "naturals",
        name: Words("Naturals", "黑杰克"),
        values: RuleValues::OneOf(&[
            Choice("peek", Words("Dealer peeks", "庄家先验牌")),
            Choice("player", Words("Player's only", "仅闲家有效")),
            Choice("totals", Words("Just 21", "只算 21 点")),
        ]),
        help: Words(
            "Whose natural beats a longer 21: both, checked at once; the player's; nobody's [default: peek]",
            "谁的黑杰克大过多张牌的 21 点：双方（庄家先验牌）、仅闲家、都不 [默认 peek]",
        ),
    },
    Rule {
        key: "natural_pays",
        name: Words("A natural pays", "黑杰克赔率"),
        values: RuleValues::Odds,
        help: Words("What a natural pays [default: 3:2]", "黑杰克的赔率 [默认 3:2]"),
    },
    Rule {
        key: "win_pays",
        name: Words("A win pays", "获胜赔率"),
        values: RuleValues::Odds,
        help: Words("What any other win pays [default: 1]", "普通获胜的赔率 [默认 1]"),
    },
    Rule {
        key: "penetration",
        name: Words("Cut card, %", "切牌百分比"),
        values: RuleValues::Number { least: 0, most: 90 },
        help: Words(
            "Percent of the shoe dealt before a shuffle; 0 shuffles every round [default: 75]",
            "发到牌靴的百分之几后洗牌；0 为每局洗牌 [默认 75]",
        ),
    },
    Rule {
        key: "bankroll",
        name: Words("Bankroll", "本金"),
        values: CHIPS_OR_NONE,
        help: Words("The player's chips; 0 has no limit [default: 1000]", "闲家的本金；0 为不限 [默认 1000]"),
    },
    Rule {
        key: "dealer_bankroll",
        name: Words("Dealer's bankroll", "庄家本金"),
        values: CHIPS_OR_NONE,
        help: Words("The dealer's chips; 0 has no limit [default: 0]", "庄家的本金；0 为不限 [默认 0]"),
    },
    Rule {
        key: "bet",
        name: Words("Fixed bet", "固定赌注"),
        values: CHIPS_OR_NONE,
        help: Words("The same bet every round; 0 asks [default: 0]", "每局固定的赌注；0 为每局询问 [默认 0]"),
    },
    Rule {
        key: "min_bet",
        name: Words("Smallest bet", "最小赌注"),
        values: CHIPS,
        help: Words("The smallest bet [default: 5]", "最小赌注 [默认 5]"),
    },
    Rule {
        key: "max_bet",
        name: Words("Largest bet", "最大赌注"),
        values: CHIPS,
        help: Words("The largest bet [default: 500]", "最大赌注 [默认 500]"),
    },
];
