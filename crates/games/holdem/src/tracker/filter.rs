//! Chooses the hands, and the player in them, that a report or a list is about.

use std::str::FromStr;

use jiff::civil::Date;
use qipai_engine::{Message, excerpt, message, normalize};
use serde::Deserialize;

use super::hand::{GameType, TrackedHand, TrackedPlayer};
use super::stat::Stat;

/// A year, a month or a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Period {
    first: Date,
    last: Date,
}

impl FromStr for Period {
    type Err = Message;

    fn from_str(text: &str) -> Result<Period, Message> {
        Period::read(&normalize(text)).ok_or_else(|| {
            message!(
                "`{}` is not a date; write 2024, 2024-03 or 2024-03-01",
                "`{}` 不是日期，请写成 2024、2024-03 或 2024-03-01",
                excerpt(text, 40)
            )
        })
    }
}

impl TryFrom<String> for Period {
    type Error = Message;

    fn try_from(text: String) -> Result<Period, Message> {
        text.parse()
    }
}

impl Period {
    fn read(text: &str) -> Option<Period> {
        let parts: Vec<&str> = text.split(['-', '/', '.']).collect();
        let year = Some(parts[0]).filter(|year| year.len() == 4)?.parse().ok()?;
        let number = |index: usize| parts.get(index).map_or(Some(1), |part| part.parse().ok());
        let first = Date::new(year, number(1)?, number(2)?).ok()?;
        let last = match parts.len() {
            1 => first.last_of_year(),
            2 => first.last_of_month(),
            3 => first,
            _ => return None,
        };
        Some(Period { first, last })
    }
}

/// A field that is `None` lets every hand through.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Without a name, each hand is about its own hero.
    pub player: Option<String>,
    pub game_type: Option<GameType>,
    pub site: Option<String>,
    pub stakes: Option<String>,
    pub position: Option<String>,
    /// Someone else who was dealt in.
    pub opponent: Option<String>,
    /// The first and the last period, both included. A hand with no date is in neither.
    pub from: Option<Period>,
    pub to: Option<Period>,
    /// The player had a chance at this statistic, took it, or passed it up.
    pub could: Option<Stat>,
    pub did: Option<Stat>,
    pub did_not: Option<Stat>,
}

impl Filter {
    /// Finds the filter's player in a hand, whatever its other fields say. A name that matches exactly goes before one
    /// that differs in case.
    pub fn player_in<'a>(&self, hand: &'a TrackedHand) -> Option<&'a TrackedPlayer> {
        let Some(wanted) = &self.player else { return hand.players.get(hand.hero?) };
        let exact = hand.players.iter().find(|player| player.name == *wanted);
        exact.or_else(|| hand.players.iter().find(|player| is_same(&player.name, wanted)))
    }

    /// Returns the player, if the hand passes the whole filter.
    pub fn select<'a>(&self, hand: &'a TrackedHand) -> Option<&'a TrackedPlayer> {
        self.player_in(hand).filter(|player| self.admits_hand(hand) && self.admits_play(hand, player))
    }

    fn admits_hand(&self, hand: &TrackedHand) -> bool {
        let date = hand.time.map(|time| time.date());
        self.game_type.is_none_or(|wanted| wanted == hand.game_type)
            && self.site.as_ref().is_none_or(|wanted| is_same(&hand.site, wanted))
            && self.stakes.as_ref().is_none_or(|wanted| is_same_stakes(hand, wanted))
            && self.from.is_none_or(|from| date.is_some_and(|date| date >= from.first))
            && self.to.is_none_or(|to| date.is_some_and(|date| date <= to.last))
    }

    fn admits_play(&self, hand: &TrackedHand, player: &TrackedPlayer) -> bool {
        let is_opponent = |wanted: &String| {
            hand.players.iter().any(|other| other.seat != player.seat && is_same(&other.name, wanted))
        };
        self.position.as_ref().is_none_or(|wanted| is_same(&player.position, wanted))
            && self.opponent.as_ref().is_none_or(is_opponent)
            && self.could.is_none_or(|stat| player.sample(stat).chances > 0)
            && self.did.is_none_or(|stat| player.sample(stat).times > 0)
            && self.did_not.is_none_or(|stat| player.sample(stat).times < player.sample(stat).chances)
    }
}

/// Compares names as people type them. Most are ASCII, which is compared without allocating.
fn is_same(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        normalize(one) == normalize(other)
    }
}

/// A shell swallows `$`, so stakes may also be given without their currency.
fn is_same_stakes(hand: &TrackedHand, wanted: &str) -> bool {
    hand.stakes == wanted || !hand.currency.is_empty() && hand.stakes.replace(&hand.currency, "") == wanted
}
