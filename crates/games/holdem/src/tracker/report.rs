//! Adds hands up into a report: the totals, their graph, and the same by position, stakes, site, date and opponent.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::civil::{Date, DateTime};
use serde::Serialize;
use ts_rs::TS;

use super::figures::{Figures, Sums, rounded};
use super::hand::{TrackedHand, TrackedPlayer};
use super::stat::{Sample, Stat};

/// The positions in the order of play before the flop.
pub const POSITIONS: [&str; 10] = ["UTG", "UTG+1", "UTG+2", "UTG+3", "LJ", "HJ", "CO", "BTN", "SB", "BB"];
/// A history of more days than this is listed by month.
const MAX_DAYS: usize = 31;
const MAX_GRAPH_POINTS: usize = 400;
/// A report lists this many opponents: those who were met most often.
const MAX_OPPONENTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TrackerReport")]
pub struct Report {
    /// The names under which the player played, the commonest first.
    pub names: Vec<String>,
    pub total: Figures,
    pub positions: Vec<Group>,
    pub stakes: Vec<Group>,
    pub sites: Vec<Group>,
    /// Days or months, from the earliest. Hands with no date are left out.
    pub dates: Vec<Group>,
    pub opponents: Vec<Opponent>,
    /// How many opponents there were, listed or not.
    pub opponent_count: usize,
    /// The running results in the order of play. Hands with no date come first, as they were added.
    pub graph: Vec<GraphPoint>,
}

/// The hands that have something in common. A [`Filter`](super::Filter) finds them again by `key`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TrackerGroup")]
pub struct Group {
    pub key: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// Someone who was dealt into the player's hands, and how they played in those.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TrackerOpponent")]
pub struct Opponent {
    pub name: String,
    pub hands: u32,
    /// The big blinds that the player won from them, before rake.
    pub won_from: f64,
    pub vpip: Sample,
    pub pfr: Sample,
    pub three_bet: Sample,
}

/// The results after the first `hands` hands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GraphPoint {
    pub hands: u32,
    pub date: Option<String>,
    pub result: f64,
    pub all_in_result: f64,
    pub showdown_result: f64,
}

/// It takes one player's hands of one [`GameType`](super::GameType), in any order. It keeps 40 bytes of each for the
/// graph, and about 100 for each opponent.
#[derive(Default)]
pub struct Tracker {
    names: BTreeMap<String, u32>,
    total: Sums,
    positions: BTreeMap<String, Sums>,
    stakes: BTreeMap<String, Sums>,
    sites: BTreeMap<String, Sums>,
    days: BTreeMap<Date, Sums>,
    opponents: HashMap<Box<str>, OpponentSums>,
    results: Vec<HandResult>,
}

#[derive(Default)]
struct OpponentSums {
    hands: u32,
    won_from: f64,
    /// VPIP, PFR and 3-bet.
    samples: [Sample; 3],
}

struct HandResult {
    time: Option<DateTime>,
    result: f64,
    all_in_result: f64,
    showed_down: bool,
}

impl Tracker {
    pub fn hands(&self) -> u32 {
        self.total.hands
    }

    pub fn add(&mut self, hand: &TrackedHand, player: &TrackedPlayer) {
        let sums = Sums::of(hand, player);
        *self.names.entry(player.name.clone()).or_default() += 1;
        self.total.add(&sums);
        self.positions.entry(player.position.clone()).or_default().add(&sums);
        self.stakes.entry(hand.stakes.clone()).or_default().add(&sums);
        self.sites.entry(hand.site.clone()).or_default().add(&sums);
        if let Some(time) = hand.time {
            self.days.entry(time.date()).or_default().add(&sums);
        }
        for opponent in hand.players.iter().filter(|other| other.seat != player.seat) {
            let sums = self.opponents.entry(opponent.name.as_str().into()).or_default();
            sums.hands += 1;
            sums.won_from += hand.won_from(player, opponent);
            for (sample, stat) in sums.samples.iter_mut().zip([Stat::Vpip, Stat::Pfr, Stat::ThreeBet]) {
                *sample += opponent.sample(stat);
            }
        }
        self.results.push(HandResult {
            time: hand.time,
            result: player.result,
            all_in_result: player.all_in_result,
            showed_down: player.sample(Stat::WentToShowdown).times > 0,
        });
    }

    pub fn report(self) -> Report {
        let mut names: Vec<_> = self.names.into_iter().collect();
        names.sort_by_key(|&(_, hands)| Reverse(hands));
        let mut positions = groups(&self.positions);
        positions.sort_by_key(|group| POSITIONS.iter().position(|&position| position == group.key));
        let [stakes, sites] = [&self.stakes, &self.sites].map(|sums| {
            let mut groups = groups(sums);
            groups.sort_by_key(|group| Reverse(group.figures.hands));
            groups
        });
        Report {
            names: names.into_iter().map(|(name, _)| name).collect(),
            total: self.total.figures(),
            positions,
            stakes,
            sites,
            dates: dates(&self.days),
            opponents: commonest(&self.opponents),
            opponent_count: self.opponents.len(),
            graph: graph(self.results),
        }
    }
}

fn groups(sums: &BTreeMap<String, Sums>) -> Vec<Group> {
    sums.iter().map(|(key, sums)| Group { key: key.clone(), figures: sums.figures() }).collect()
}

fn dates(days: &BTreeMap<Date, Sums>) -> Vec<Group> {
    let format = if days.len() > MAX_DAYS { "%Y-%m" } else { "%Y-%m-%d" };
    let mut periods: BTreeMap<String, Sums> = BTreeMap::new();
    for (day, sums) in days {
        periods.entry(day.strftime(format).to_string()).or_default().add(sums);
    }
    groups(&periods)
}

fn commonest(opponents: &HashMap<Box<str>, OpponentSums>) -> Vec<Opponent> {
    let mut listed: Vec<(&str, &OpponentSums)> =
        opponents.iter().map(|(name, sums)| (&**name, sums)).collect();
    // Some sites give each opponent a new name in every hand, so there may be millions, which are not worth sorting.
    if listed.len() > MAX_OPPONENTS {
        listed.select_nth_unstable_by_key(MAX_OPPONENTS, |&(name, sums)| (Reverse(sums.hands), name));
        listed.truncate(MAX_OPPONENTS);
    }
    listed.sort_by_key(|&(name, sums)| (Reverse(sums.hands), name));
    let opponent = |(name, sums): (&str, &OpponentSums)| {
        let [vpip, pfr, three_bet] = sums.samples;
        Opponent {
            name: name.into(),
            hands: sums.hands,
            won_from: rounded(sums.won_from),
            vpip,
            pfr,
            three_bet,
        }
    };
    listed.into_iter().map(opponent).collect()
}

fn graph(mut results: Vec<HandResult>) -> Vec<GraphPoint> {
    results.sort_by_key(|hand| hand.time);
    let mut points = Vec::new();
    let mut point =
        GraphPoint { hands: 0, date: None, result: 0.0, all_in_result: 0.0, showdown_result: 0.0 };
    for hands in results.chunks(results.len().div_ceil(MAX_GRAPH_POINTS).max(1)) {
        let sum = |amount: fn(&HandResult) -> f64| hands.iter().map(amount).sum::<f64>();
        point = GraphPoint {
            hands: point.hands + hands.len() as u32,
            date: hands.last().and_then(|hand| hand.time).map(|time| time.date().to_string()),
            result: rounded(point.result + sum(|hand| hand.result)),
            all_in_result: rounded(point.all_in_result + sum(|hand| hand.all_in_result)),
            showdown_result: rounded(
                point.showdown_result + sum(|hand| if hand.showed_down { hand.result } else { 0.0 }),
            ),
        };
        points.push(point.clone());
    }
    points
}
