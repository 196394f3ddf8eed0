//! From sums to means, intervals and a verdict.

use qipai_engine::Account;
use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::tally::{Moments, Tally};

/// Fewer deals than this prove nothing even if one player wins them all: the sign test needs six.
const FEWEST_FOR_VERDICT: u64 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub deals: u64,
    pub games: u64,
    pub moves: u64,
    /// Games that nobody would play. They count, with a score of 0.
    pub thrown_in: u64,
    /// The player who is ahead of every other, at 95% confidence overall.
    pub verdict: Option<usize>,
    pub players: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The score per game.
    pub mean: f64,
    /// One deal gives no interval.
    pub ci95: Option<[f64; 2]>,
    /// The share of games won: as a rule, those with a score above 0.
    pub win_rate: f64,
    pub draw_rate: f64,
    pub account: Account,
}

impl Tally {
    pub(crate) fn report(&self, decimals: u8) -> Report {
        let count = self.players.len();
        // Bonferroni: any of the pairs could have produced the leader.
        let doubt = 0.05 / (count * (count - 1) / 2).max(1) as f64;
        let leads_all = |&one: &usize| {
            let mut leads = self.players[one].leads.iter().enumerate().filter(|&(other, _)| other != one);
            leads.all(|(_, lead)| self.interval(*lead, doubt).is_some_and(|[low, _]| low > 0.0))
        };
        let verdict = (0..count).find(leads_all).filter(|_| count > 1 && self.deals >= FEWEST_FOR_VERDICT);
        let players = self.players.iter().map(|player| {
            let games = player.games.max(1) as f64;
            let per_game = |sum: f64| sum / games / 10_f64.powi(decimals.into());
            Standing {
                mean: per_game(player.score.sum as f64),
                ci95: self
                    .interval(player.score, 0.05)
                    .map(|bounds| bounds.map(|bound| per_game(bound * self.deals as f64))),
                win_rate: player.wins as f64 / games,
                draw_rate: player.draws as f64 / games,
                account: player.account.clone(),
            }
        });
        Report {
            deals: self.deals,
            games: self.games,
            moves: self.moves,
            thrown_in: self.thrown_in,
            verdict,
            players: players.collect(),
        }
    }

    /// Student's interval for the mean of one sample a deal.
    fn interval(&self, moments: Moments, doubt: f64) -> Option<[f64; 2]> {
        let (deals, sum) = (self.deals as f64, moments.sum as f64);
        // Beyond this the quantile no longer moves, and computing it gets slow.
        let freedom = (deals - 1.0).min(100_000.0);
        let quantile = StudentsT::new(0.0, 1.0, freedom).ok()?.inverse_cdf(1.0 - doubt / 2.0);
        let variance = (moments.squares as f64 - sum * sum / deals).max(0.0) / (deals - 1.0);
        let margin = quantile * (variance / deals).sqrt();
        Some([sum / deals - margin, sum / deals + margin])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two players, the first of whom wins these amounts from the second.
    fn report(scores: &[i64]) -> Report {
        let mut tally = Tally::new(2);
        for &score in scores {
            tally.players[0].add_game(score, score > 0);
            tally.players[1].add_game(-score, score < 0);
            tally.close_deal();
        }
        tally.report(0)
    }

    #[test]
    fn the_interval_is_students() {
        // Mean 5, standard error sqrt(32 / 7 / 8), and t = 2.3646 at 7 degrees of freedom.
        let report = report(&[2, 4, 4, 4, 5, 5, 7, 9]);
        let [low, high] = report.players[0].ci95.unwrap();
        assert!((low - 3.2125).abs() < 1e-3 && (high - 6.7875).abs() < 1e-3, "{low} {high}");
        assert_eq!(report.verdict, Some(0));
    }

    #[test]
    fn a_few_deals_decide_nothing() {
        assert_eq!(report(&[-4]).players[0].ci95, None);
        assert_eq!((report(&[-4; 5]).verdict, report(&[-4; 6]).verdict), (None, Some(1)));
        assert_eq!(report(&[0; 50]).verdict, None);
    }
}
