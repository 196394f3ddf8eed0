//! A table's options: each game describes its own, and they are all checked here.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::language::{Lang, Message, Words};
use crate::text::{excerpt, grouped, normalize};
use crate::{message, tr};

/// The key of the option that sets how many seats a table has.
const SEATS_KEY: &str = "seats";
/// The longest piece of a user's input that an error repeats.
const MAX_QUOTED: usize = 40;

/// One option of a game.
pub struct Rule {
    pub key: &'static str,
    /// A form shows the name, and the Chinese one may be typed in place of the key.
    pub name: Words,
    pub values: RuleValues,
    /// The help says what the option does, and gives its default.
    pub help: Words,
}

impl Rule {
    /// Every message about a rule puts its key in backticks, so that a form can show its own label instead.
    fn refusal(&self) -> Message {
        let key = self.key;
        let allowed = self.values.in_words();
        Message::new(|lang| tr!(lang, "`{key}` must be {}", "`{key}` 应为{}", allowed.get(lang)))
    }
}

/// One value of an option: its id, and then its name, which serves as a rule's does.
#[derive(Clone, Copy)]
pub struct Choice(pub &'static str, pub Words);

impl Choice {
    /// The two values of a switch.
    pub const SWITCH: &[Choice] = &[Choice("true", Words("Yes", "是")), Choice("false", Words("No", "否"))];

    /// A number is its own name.
    pub const fn number(digits: &'static str) -> Choice {
        Choice(digits, Words(digits, digits))
    }
}

/// Whether normalized `text` is this id, or the Chinese name with or without its spaces.
fn is_spelling(text: &str, id: &str, name: Words) -> bool {
    text == id || text.replace(' ', "") == normalize(name.get(Lang::Zh)).replace(' ', "")
}

/// The values that an option can take.
pub enum RuleValues {
    OneOf(&'static [Choice]),
    /// On or off.
    Switch,
    /// A whole number in this range, both ends included.
    Number {
        least: i64,
        most: i64,
    },
    /// What a win pays, from 1 to 10 stakes, as `3:2` or `1.5`. It is read in hundredths.
    Odds,
    /// A whole number in this range for each seat, as `500,,2000` or a JSON list. A blank or null is the seat's default.
    BySeat {
        least: i64,
        most: i64,
    },
}

impl RuleValues {
    /// The values that have names. A number has none.
    pub fn choices(&self) -> &'static [Choice] {
        match self {
            RuleValues::OneOf(choices) => choices,
            RuleValues::Switch => Choice::SWITCH,
            RuleValues::Number { .. } | RuleValues::Odds | RuleValues::BySeat { .. } => &[],
        }
    }

    /// The allowed values as they can be typed in this language, with `separator` between them.
    fn spellings(&self, separator: &str, lang: Lang) -> String {
        let spelling = |&Choice(id, name): &Choice| lang.pick(id.into(), name.get(lang).replace(' ', ""));
        self.choices().iter().map(spelling).collect::<Vec<_>>().join(separator)
    }

    /// The allowed values, in the short form that help shows.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            RuleValues::OneOf(_) | RuleValues::Switch => self.spellings("|", lang),
            RuleValues::Number { least, most } => format!("{least}..{most}"),
            RuleValues::Odds => tr!(lang, "1..10, as 3:2 or 1.5", "1..10，如 3:2 或 1.5"),
            RuleValues::BySeat { least, most } => {
                tr!(lang, "N,N,... with each in {least}..{most}", "N,N,...，每个为 {least}..{most}")
            }
        }
    }

    /// The allowed values, as a refusal gives them.
    fn in_words(&self) -> Message {
        match self {
            RuleValues::OneOf(_) => Message::new(|lang| {
                tr!(lang, "one of {}", "这些值之一：{}", self.spellings(lang.pick(", ", "、"), lang))
            }),
            RuleValues::Switch => message!("true or false", "“是”或“否”"),
            RuleValues::Number { least, most } => {
                message!(
                    "a whole number from {} to {}",
                    "整数，范围 {} 至 {}",
                    grouped(*least),
                    grouped(*most)
                )
            }
            RuleValues::Odds => message!(
                "odds from 1 to 10 in whole hundredths, such as 3:2 or 1.5",
                "赔率，范围 1 至 10，最多两位小数，如 3:2 或 1.5"
            ),
            RuleValues::BySeat { least, most } => message!(
                "a whole number from {} to {} for each seat",
                "每个座位一个整数，范围 {} 至 {}",
                grouped(*least),
                grouped(*most)
            ),
        }
    }

    fn read(&self, text: &str) -> Option<Value> {
        match self {
            RuleValues::OneOf(choices) => choices
                .iter()
                .find(|&&Choice(id, name)| is_spelling(text, id, name))
                .map(|choice| choice.0.into()),
            RuleValues::Switch => match text {
                "true" | "on" | "yes" | "1" | "是" | "开" => Some(true.into()),
                "false" | "off" | "no" | "0" | "否" | "关" => Some(false.into()),
                _ => None,
            },
            RuleValues::Number { least, most } => {
                let number: i64 = text.parse().ok()?;
                (*least..=*most).contains(&number).then(|| number.into())
            }
            RuleValues::Odds => {
                let (paid, staked) = text.split_once([':', '/']).unwrap_or((text, "1"));
                let paid: f64 = paid.trim().parse().ok()?;
                let staked: f64 = staked.trim().parse().ok()?;
                let hundredths = 100.0 * paid / staked;
                let is_exact = (hundredths - hundredths.round()).abs() < 1e-9;
                (is_exact && (100.0..=1000.0).contains(&hundredths))
                    .then(|| (hundredths.round() as i64).into())
            }
            &RuleValues::BySeat { least, most } => {
                let read_item = |item: &str| match item.trim().trim_matches('"') {
                    "" | "null" => Some(Value::Null),
                    number => RuleValues::Number { least, most }.read(number),
                };
                text.trim_matches(['[', ']']).split([',', '、']).map(read_item).collect()
            }
        }
    }
}

/// The options that a user chose, each known to the game and within its range.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules(Map<String, Value>);

impl Rules {
    /// Reads `KEY=VALUE` pairs. The last value of a key stands.
    pub fn parse(known: &[Rule], pairs: &[impl AsRef<str>]) -> Result<Rules, Message> {
        let mut chosen = Map::new();
        for pair in pairs {
            let pair = normalize(pair.as_ref());
            let (key, text) = pair.split_once('=').unwrap_or((&pair, ""));
            let key = key.trim().replace('-', "_");
            let rule = known.iter().find(|rule| is_spelling(&key, rule.key, rule.name));
            let rule = rule.ok_or_else(|| no_such_rule(&key, known))?;
            let value = rule.values.read(text.trim()).ok_or_else(|| rule.refusal())?;
            chosen.insert(rule.key.into(), value);
        }
        Ok(Rules(chosen))
    }

    /// Reads a JSON object of options, or a list of `KEY=VALUE` pairs.
    pub fn from_json(known: &[Rule], rules: &Value) -> Result<Rules, Message> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let pairs: Vec<String> = match rules {
            Value::Null => Vec::new(),
            Value::Object(rules) => {
                rules.iter().map(|(key, value)| format!("{key}={}", text(value))).collect()
            }
            Value::Array(pairs) => pairs.iter().map(text).collect(),
            _ => return Err(message!("`rules` must be an object", "`rules` 必须是一个对象")),
        };
        Rules::parse(known, &pairs)
    }

    /// Gives the table a seat for each player, if the game allows that many and the user has not chosen a size.
    /// A list with a value for each seat chooses one.
    pub fn fit_seats(&mut self, known: &[Rule], players: usize) {
        if self.0.values().any(Value::is_array) {
            return;
        }
        let is_size =
            |rule: &&Rule| rule.key == SEATS_KEY && matches!(rule.values, RuleValues::Number { .. });
        let Some(rule) = known.iter().find(is_size) else { return };
        if let Some(seats) = rule.values.read(&players.to_string()) {
            self.0.entry(SEATS_KEY).or_insert(seats);
        }
    }

    /// Fills a game's own struct, whose serde defaults stand for the options not chosen.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Message> {
        // A game without options reads them into `()`, which serde makes from null but not from an empty map.
        if size_of::<T>() == 0
            && let Ok(unit) = T::deserialize(Value::Null)
        {
            return Ok(unit);
        }
        T::deserialize(&self.0).map_err(Message::malformed)
    }
}

fn no_such_rule(key: &str, known: &[Rule]) -> Message {
    if known.is_empty() {
        return message!("this game has no rules to choose", "这个游戏没有可选的规则");
    }
    let key = excerpt(key, MAX_QUOTED);
    Message::new(|lang| {
        let keys: Vec<&str> = known.iter().map(|rule| lang.pick(rule.key, rule.name.get(lang))).collect();
        let keys = keys.join(lang.pick(", ", "、"));
        tr!(lang, "there is no rule `{key}`; try {keys}", "没有 `{key}` 这条规则，可用：{keys}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: &[Rule] = &[
        rule(
            "style",
            "玩法",
            RuleValues::OneOf(&[Choice("old", Words("", "旧")), Choice("new", Words("", "新"))]),
        ),
        rule("big_bets", "超过 10 的注", RuleValues::Switch),
        rule("seats", "人数", RuleValues::Number { least: 2, most: 9 }),
        rule("pays", "赔率", RuleValues::Odds),
    ];

    const fn rule(key: &'static str, chinese: &'static str, values: RuleValues) -> Rule {
        Rule { key, name: Words("", chinese), values, help: Words("", "") }
    }

    #[test]
    fn chinese_names_give_the_same_rules() {
        let english = Rules::parse(KNOWN, &["style=new", "big_bets=false", "seats=3"]).unwrap();
        assert_eq!(Rules::parse(KNOWN, &["玩法＝新", "超过10的注=否", "人数=３"]), Ok(english));
        let refusal = Rules::parse(KNOWN, &["玩法=快"]).unwrap_err();
        assert_eq!(refusal.get(Lang::Zh), "`style` 应为这些值之一：旧、新");
    }

    #[test]
    fn values_are_typed_however_they_are_spelt() {
        let rules = Rules::parse(KNOWN, &["Style = NEW", "big-bets=on", "seats=2", "seats＝９"]).unwrap();
        let expected = serde_json::json!({"style": "new", "big_bets": true, "seats": 9});
        assert_eq!(rules.read::<Value>().unwrap(), expected);
    }

    #[test]
    fn odds_are_exact_or_refused() {
        let pays = |odds| {
            let rules = Rules::from_json(KNOWN, &serde_json::json!({"pays": odds})).ok()?;
            rules.read::<Value>().unwrap()["pays"].as_i64()
        };
        assert_eq!(["3:2", "6/5", "1.2", "2"].map(pays), [150, 120, 120, 200].map(Some));
        assert_eq!(["4:3", "1:0", "nan", "0.5"].map(pays), [None; 4]);
    }

    #[test]
    fn a_refusal_lists_what_is_allowed() {
        let refusal = |pair| Rules::parse(KNOWN, &[pair]).unwrap_err().to_string();
        assert_eq!(refusal("seats=10"), "`seats` must be a whole number from 2 to 9");
        assert_eq!(refusal("style"), "`style` must be one of old, new");
        assert_eq!(refusal("colour=red"), "there is no rule `colour`; try style, big_bets, seats, pays");
    }
}
