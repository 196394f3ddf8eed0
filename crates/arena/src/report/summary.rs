//! Works out a match's figures from its running totals.

use qipai_catalog::game_info;
use qipai_engine::Words;
use qipai_llm::{Account, Usage};
use serde::{Deserialize, Serialize};

use crate::exam::Answer;
use crate::plan::Plan;
use crate::results::Results;
use crate::stats::{self, ALPHA, Estimate, Method, Sample, TallySamples, TestResult};
use crate::tally::{PairTally, PlayerTally, RoleTally, Tally};

/// The report warns of a player when a bot has made this share of its moves.
const MAX_FALLBACK_RATE: f64 = 0.05;
/// About as many points as a plot can show.
const CURVE_POINTS: u64 = 150;

/// Whether a match is over, and why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchStatus {
    #[default]
    Unfinished,
    /// Every deal was played.
    Finished,
    /// The sequential test found a leader.
    Decided,
    /// The sequential test found that nobody leads by the margin.
    Level,
}

/// The figures of a match, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub plan: Plan,
    pub ending: MatchStatus,
    pub deals: u64,
    pub games: u64,
    pub moves: u64,
    pub redeals: u64,
    /// The deals that do not count yet, since they lack the games of a player who joined later.
    pub waiting: u64,
    /// The player who is ahead of every other.
    pub verdict: Option<usize>,
    pub players: Vec<Standing>,
    pub(super) pairs: Vec<HeadToHead>,
    pub(super) method: Method,
    /// All that each player has used, with the trial request before play and the deals that do not count.
    spent: Vec<Usage>,
    /// Each player's score after more and more deals.
    pub(super) curve: Vec<(u64, Vec<Estimate>)>,
}

/// One player's figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The mean score per game. In an exam that is the negated loss.
    pub score: Estimate,
    /// The share of games won: as a rule, those with a score above 0.
    pub win_rate: f64,
    pub draw_rate: f64,
    /// In poker, the big blinds won per 100 hands in one seat.
    pub big_blinds: Option<Estimate>,
    /// A rating on Elo's scale, if there are three players or more.
    pub rating: Option<Estimate>,
    pub account: Account,
    pub cost: Option<f64>,
    /// The results in each role that the player has had, or in an exam in each kind of position.
    pub roles: Vec<RoleResult>,
    /// In an exam, the answers that lost most, as far as the folder has them.
    pub worst: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoleResult {
    /// The name in JSON.
    pub key: String,
    pub name: Words,
    pub games: u64,
    pub mean: f64,
    pub win_rate: f64,
}

/// The first player's lead over the second, per game between them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct HeadToHead {
    pub(super) players: [usize; 2],
    pub(super) lead: Estimate,
    /// Deals won, level and lost.
    pub(super) deals: [u64; 3],
}

impl Standing {
    pub(crate) fn fallback_rate(&self) -> f64 {
        self.account.fallback_count() as f64 / self.account.moves.max(1) as f64
    }

    pub(super) fn leans_on_fallbacks(&self) -> bool {
        self.fallback_rate() >= MAX_FALLBACK_RATE
    }

    pub(super) fn seconds_per_move(&self) -> f64 {
        self.account.usage.milliseconds as f64 / 1000.0 / self.account.moves.max(1) as f64
    }
}

impl Report {
    pub fn is_over(&self) -> bool {
        self.ending != MatchStatus::Unfinished
    }

    pub(super) fn spent_tokens(&self) -> u64 {
        self.spent.iter().map(Usage::tokens).fold(0, u64::saturating_add)
    }

    /// The total cost, if every model has a price.
    pub(super) fn spent_money(&self) -> Option<f64> {
        let models = self.plan.players.iter().zip(&self.spent).filter(|(player, _)| player.model.is_some());
        models.map(|(player, &usage)| player.price.map(|price| price.of(usage))).sum()
    }
}

impl Results {
    /// Makes the full report, with the curve of the running score and an exam's worst answers.
    pub fn report(&self) -> Report {
        let mut report = self.summary();
        report.waiting = self.waiting().count() as u64;
        if let Some(folder) = &self.folder {
            for (player, (standing, tally)) in
                report.players.iter_mut().zip(&self.counted().0.players).enumerate()
            {
                let read = |&(_, number)| Answer::read(folder, &self.plan, number, player);
                standing.worst = tally.worst.iter().filter_map(read).collect();
            }
        }
        let mut tally = Tally::new(&self.total.schedule);
        let step = report.deals / CURVE_POINTS;
        for block in self.counted().1.iter().filter(|block| block.deals > 0) {
            tally.merge(block);
            if tally.deals > report.curve.last().map_or(0, |(deals, _)| *deals) + step
                || tally.deals == report.deals
            {
                let scores = (0..tally.players.len()).map(|player| self.score(&tally, player, report.method));
                report.curve.push((tally.deals, scores.collect()));
            }
        }
        report
    }

    /// Makes a report without those, which is cheap enough for a progress line.
    pub fn summary(&self) -> Report {
        let plan = &self.plan;
        let (tally, _) = self.counted();
        let ending = match self.test_result {
            Some(TestResult::Ahead(_)) => MatchStatus::Decided,
            Some(TestResult::Level) => MatchStatus::Level,
            None if self.is_over() => MatchStatus::Finished,
            None => MatchStatus::Unfinished,
        };
        // Whoever stops a match early or extends it may have been watching its score, so only an anytime-valid interval holds then.
        let method = if ending == MatchStatus::Finished && plan.sequential.is_none() && !plan.is_extended {
            Method::Fixed
        } else {
            Method::Anytime
        };
        let verdict = match (self.test_result, plan.sequential) {
            (Some(TestResult::Ahead(player)), _) => Some(player),
            (_, Some(_)) => None,
            (_, None) => stats::leader(&self.prefix, plan, method, ALPHA),
        };
        let ratings = self.ratings(method);
        let standing = |(index, player): (usize, &PlayerTally)| {
            let score = self.score(tally, index, method);
            let games = tally.deals.max(1) as f64 * tally.schedule.players[index].games();
            // In the two games of a deal a player holds every seat once, so a game is worth `seats / 2` hands.
            // The 200 is that 2 times the 100 hands that the figure is quoted for.
            let in_big_blinds =
                |chips: i64| score.map(|score| 200.0 * score / f64::from(plan.table.seats) / chips as f64);
            Standing {
                score,
                win_rate: player.wins as f64 / games,
                draw_rate: player.draws as f64 / games,
                big_blinds: plan.table.big_blind.filter(|_| plan.exam.is_none()).map(in_big_blinds),
                rating: ratings.as_ref().map(|ratings| ratings[index]),
                account: player.account.clone(),
                cost: plan.players[index].price.map(|price| price.of(player.account.usage)),
                roles: self.roles(&player.roles),
                worst: Vec::new(),
            }
        };
        let head_to_head = |(index, &PairTally { players, head_to_head, .. }): (usize, &PairTally)| {
            let sample = |tally: &Tally| TallySamples::new(plan, tally).head_to_head(index);
            let games = tally.schedule.pairs[index].head_to_head.games();
            (games > 0.0).then(|| HeadToHead {
                players,
                lead: self.per_game(tally, sample, games, method),
                deals: [
                    head_to_head.above,
                    tally.deals - head_to_head.above - head_to_head.below,
                    head_to_head.below,
                ],
            })
        };
        Report {
            plan: plan.clone(),
            ending,
            deals: tally.deals,
            games: tally.deals * plan.games_per_deal() as u64,
            moves: tally.moves,
            redeals: tally.redeals,
            waiting: 0,
            verdict,
            players: tally.players.iter().enumerate().map(standing).collect(),
            pairs: tally.pairs.iter().enumerate().filter_map(head_to_head).collect(),
            method,
            spent: self.spent.clone(),
            curve: Vec::new(),
        }
    }

    /// The sum and the blocks of the deals that count. Those that were in flight when the sequential test ended the
    /// match do not, so the number of threads changes nothing.
    fn counted(&self) -> (&Tally, &[Tally]) {
        match self.test_result {
            Some(_) => (&self.prefix, &self.blocks[..self.prefix_blocks]),
            None => (&self.total, &self.blocks),
        }
    }

    fn score(&self, tally: &Tally, player: usize, method: Method) -> Estimate {
        let sample = |tally: &Tally| TallySamples::new(&self.plan, tally).score(player);
        self.per_game(tally, sample, tally.schedule.players[player].games(), method)
    }

    fn roles(&self, tallies: &[RoleTally]) -> Vec<RoleResult> {
        let names: Vec<(String, Words)> = match (self.plan.syllabus(), game_info(&self.plan.game)) {
            (Some(syllabus), _) if self.plan.exam == Some(syllabus.version) => {
                syllabus.kinds.iter().map(|kind| (kind.key.into(), kind.name)).collect()
            }
            (None, Ok(game)) => {
                game.roles.iter().map(|&name| (name.0.to_lowercase().replace(' ', "_"), name)).collect()
            }
            _ => Vec::new(),
        };
        let result = |((key, name), tally): ((String, Words), &RoleTally)| RoleResult {
            key,
            name,
            games: tally.games,
            mean: self.plan.in_units(tally.sum as f64) / tally.games as f64,
            win_rate: tally.wins as f64 / tally.games as f64,
        };
        names.into_iter().zip(tallies).filter(|(_, tally)| tally.games > 0).map(result).collect()
    }

    /// Estimates a value per game. The mean is that of `tally`, but the interval rests only on `prefix`, the blocks
    /// that are complete from the first on. Deals run in parallel and short ones finish first, so the finished deals
    /// beyond those blocks are no fair sample.
    fn per_game(
        &self,
        tally: &Tally,
        sample: impl Fn(&Tally) -> Sample,
        games: f64,
        method: Method,
    ) -> Estimate {
        let contiguous = if tally.deals > self.prefix.deals { &self.prefix } else { tally };
        let estimate = Estimate::around(sample(tally).mean, sample(contiguous).interval(method, ALPHA));
        estimate.map(|score| self.plan.in_units(score) / games)
    }

    /// Rates the players if there are three or more. As with scores, the intervals rest on the contiguous deals from
    /// the first on.
    fn ratings(&self, method: Method) -> Option<Vec<Estimate>> {
        if self.plan.players.len() < 3 || self.plan.exam.is_some() {
            return None;
        }
        let rate = |tally, blocks| stats::ratings(&TallySamples::new(&self.plan, tally), blocks, method);
        let (tally, blocks) = self.counted();
        let ratings = rate(tally, blocks)?;
        if tally.deals == self.prefix.deals {
            return Some(ratings);
        }
        let contiguous = rate(&self.prefix, &self.blocks[..self.prefix_blocks]);
        let estimate = |(player, rating): (usize, &Estimate)| {
            Estimate::around(rating.mean, contiguous.as_ref().and_then(|ratings| ratings[player].ci95))
        };
        Some(ratings.iter().enumerate().map(estimate).collect())
    }
}
