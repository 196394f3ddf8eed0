//! A match's result, and the forms in which it is given.

mod csv;
mod figures;
mod html;
mod json;
mod plots;
mod sentences;
mod tables;
mod terminal;

use qipai_engine::{Lang, Usage};
use qipai_llm::Account;
use serde::{Deserialize, Serialize};

pub use self::csv::write_games;
pub use self::figures::money;
pub use self::html::STYLE;
use crate::stats::{self, DOUBT, Finding, Method, Sample, Samples};
use crate::tally::{PairTally, PlayerTally, Tally};
use crate::{Estimate, Plan, Results};

pub(crate) const REPORTS: [&str; 3] = ["report.json", "report.csv", "report.html"];
/// A player leans on fallbacks when a bot has made this share of its moves.
const LEANING: f64 = 0.05;
/// About as many points as a plot can show.
const CURVE_POINTS: u64 = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Unfinished,
    /// Every deal was played.
    Finished,
    /// The sequential test found a leader.
    Decided,
    /// The sequential test found that nobody leads by the margin.
    Level,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub plan: Plan,
    pub ending: Ending,
    pub deals: u64,
    pub games: u64,
    pub moves: u64,
    pub thrown_in: u64,
    /// The player who is ahead of every other.
    pub verdict: Option<usize>,
    pub players: Vec<Standing>,
    pairs: Vec<Duel>,
    method: Method,
    /// All that each player has used, with test calls and the deals that do not count.
    spent: Vec<Usage>,
    /// Each player's score after more and more deals.
    curve: Vec<(u64, Vec<Estimate>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// For a game.
    pub score: Estimate,
    /// The share of games won: as a rule, those with a score above 0.
    pub win_rate: f64,
    pub draw_rate: f64,
    /// For 100 hands in one seat.
    pub big_blinds: Option<Estimate>,
    /// Among three or more.
    pub rating: Option<Estimate>,
    pub account: Account,
    pub cost: Option<f64>,
}

/// The first player's lead over the second, for a game between them.
#[derive(Clone, Debug, PartialEq)]
struct Duel {
    players: [usize; 2],
    lead: Estimate,
    /// Deals won, level and lost.
    deals: [u64; 3],
}

impl Standing {
    fn fallback_rate(&self) -> f64 {
        self.account.fallback_count() as f64 / self.account.moves.max(1) as f64
    }

    fn leans_on_fallbacks(&self) -> bool {
        self.fallback_rate() >= LEANING
    }

    fn seconds_a_move(&self) -> f64 {
        self.account.usage.milliseconds as f64 / 1000.0 / self.account.moves.max(1) as f64
    }
}

impl Report {
    pub fn is_over(&self) -> bool {
        self.ending != Ending::Unfinished
    }

    /// The report's files, by name.
    pub fn files(&self, lang: Lang) -> Vec<(&'static str, String)> {
        // Without the mark, Excel takes UTF-8 for the local code page.
        let texts =
            [format!("{:#}\n", self.to_json()), format!("\u{feff}{}", self.to_csv()), self.to_page(lang)];
        REPORTS.into_iter().zip(texts).collect()
    }

    fn spent_tokens(&self) -> u64 {
        self.spent.iter().map(Usage::tokens).fold(0, u64::saturating_add)
    }

    /// Only if every model has a price.
    fn spent_money(&self) -> Option<f64> {
        let models = self.plan.players.iter().zip(&self.spent).filter(|(player, _)| player.model.is_some());
        models.map(|(player, &usage)| player.price.map(|price| price.of(usage))).sum()
    }
}

impl Results {
    pub fn report(&self) -> Report {
        let mut report = self.glance();
        let mut tally = Tally::new(self.plan.players.len());
        let step = report.deals / CURVE_POINTS;
        for stretch in self.counted().1.iter().filter(|stretch| stretch.deals > 0) {
            tally.merge(stretch);
            if tally.deals > report.curve.last().map_or(0, |(deals, _)| *deals) + step
                || tally.deals == report.deals
            {
                let scores = (0..tally.players.len()).map(|player| self.score(&tally, player, report.method));
                report.curve.push((tally.deals, scores.collect()));
            }
        }
        report
    }

    /// A report without its curve.
    pub fn glance(&self) -> Report {
        let plan = &self.plan;
        let (tally, _) = self.counted();
        let ending = match self.finding {
            Some(Finding::Ahead(_)) => Ending::Decided,
            Some(Finding::Level) => Ending::Level,
            None if self.is_over() => Ending::Finished,
            None => Ending::Unfinished,
        };
        // Whoever stops a match may have been watching its score.
        let method = if ending == Ending::Finished && plan.sequential.is_none() {
            Method::Fixed
        } else {
            Method::Anytime
        };
        let verdict = match (self.finding, plan.sequential) {
            (Some(Finding::Ahead(player)), _) => Some(player),
            (_, Some(_)) => None,
            (_, None) => stats::leader(&self.prefix, plan, method, DOUBT),
        };
        let ratings = self.ratings(method);
        let standing = |(at, player): (usize, &PlayerTally)| {
            let score = self.score(tally, at, method);
            let games = tally.deals.max(1) as f64 * plan.games_each();
            // Over both sides of a deal, a player has held every seat once.
            let in_big_blinds =
                |chips: i64| score.map(|score| 200.0 * score / f64::from(plan.table.seats) / chips as f64);
            Standing {
                score,
                win_rate: player.wins as f64 / games,
                draw_rate: player.draws as f64 / games,
                big_blinds: plan.table.big_blind.map(in_big_blinds),
                rating: ratings.as_ref().map(|ratings| ratings[at]),
                account: player.account.clone(),
                cost: plan.players[at].price.map(|price| price.of(player.account.usage)),
            }
        };
        let duel = |(at, &PairTally { players, duel, .. }): (usize, &PairTally)| {
            let sample = |tally: &Tally| Samples::new(plan, tally).duel(&tally.pairs[at]);
            Duel {
                players,
                lead: self.per_game(tally, sample, plan.games_in_duel(), method),
                deals: [duel.above, tally.deals - duel.above - duel.below, duel.below],
            }
        };
        Report {
            plan: plan.clone(),
            ending,
            deals: tally.deals,
            games: tally.deals * plan.games().len() as u64,
            moves: tally.moves,
            thrown_in: tally.thrown_in,
            verdict,
            players: tally.players.iter().enumerate().map(standing).collect(),
            pairs: tally.pairs.iter().enumerate().map(duel).collect(),
            method,
            spent: self.spent.clone(),
            curve: Vec::new(),
        }
    }

    /// Deals that were in flight when the sequential test ended the match do not count, so threads change nothing.
    fn counted(&self) -> (&Tally, &[Tally]) {
        match self.finding {
            Some(_) => (&self.prefix, &self.stretches[..self.settled]),
            None => (&self.total, &self.stretches),
        }
    }

    fn score(&self, tally: &Tally, player: usize, method: Method) -> Estimate {
        let sample = |tally: &Tally| Samples::new(&self.plan, tally).score(player);
        self.per_game(tally, sample, self.plan.games_each(), method)
    }

    /// The mean is that of `tally`. Past the first unfinished deal, the finished ones are the short ones and no fair
    /// sample, so the interval rests only on the deals before it.
    fn per_game(
        &self,
        tally: &Tally,
        sample: impl Fn(&Tally) -> Sample,
        games: f64,
        method: Method,
    ) -> Estimate {
        let unbroken = if tally.deals > self.prefix.deals { &self.prefix } else { tally };
        let estimate = Estimate::around(sample(tally).mean, sample(unbroken).interval(method, DOUBT));
        estimate.map(|score| self.plan.in_units(score) / games)
    }

    /// Among three or more players. As with scores, the intervals rest on the unbroken run of deals.
    fn ratings(&self, method: Method) -> Option<Vec<Estimate>> {
        if self.plan.players.len() < 3 {
            return None;
        }
        let rate = |tally, stretches| stats::ratings(&Samples::new(&self.plan, tally), stretches, method);
        let (tally, stretches) = self.counted();
        let ratings = rate(tally, stretches)?;
        if tally.deals == self.prefix.deals {
            return Some(ratings);
        }
        let unbroken = rate(&self.prefix, &self.stretches[..self.settled]);
        let estimate = |(player, rating): (usize, &Estimate)| {
            Estimate::around(rating.mean, unbroken.as_ref().and_then(|ratings| ratings[player].ci95))
        };
        Some(ratings.iter().enumerate().map(estimate).collect())
    }
}
