//! Whether one player has been shown to be the best, or none to be far ahead.

use super::interval::{Method, Sample};
use super::samples::TallySamples;
use crate::plan::{Plan, Sequential};
use crate::tally::Tally;

/// The result with which a sequential test ends a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestResult {
    /// This player leads every other.
    Ahead(usize),
    /// Nobody leads all the others by the margin.
    Level,
}

/// The player who is ahead of every other, with a chance of at most `alpha` of naming one who is not.
pub(crate) fn leader(tally: &Tally, plan: &Plan, method: Method, alpha: f64) -> Option<usize> {
    let samples = TallySamples::new(plan, tally);
    // Bonferroni: either side of any pair could have produced the leader.
    let tail = alpha / (2 * tally.pairs.len().max(1)) as f64;
    let leads_all =
        |&player: &usize| leads(&samples, player).all(|(lead, _)| lead.exceeds(0.0, method, tail));
    (0..tally.players.len()).find(leads_all).filter(|_| !tally.pairs.is_empty())
}

/// Runs the sequential test on the deals so far. `None` means that the match goes on.
pub(crate) fn sequential_test(tally: &Tally, plan: &Plan, test: Sequential) -> Option<TestResult> {
    let is_level = |margin: &f64| {
        let samples = TallySamples::new(plan, tally);
        let stored_margin = margin / plan.in_units(1.0);
        // Bonferroni: a true leader is missed if any one of its leads is underrated.
        let tail = test.beta / (tally.players.len() - 1) as f64;
        let falls_short = |(lead, games): (Sample, f64)| {
            games > 0.0 && lead.negated().exceeds(-stored_margin * games, Method::Anytime, tail)
        };
        (0..tally.players.len()).all(|player| leads(&samples, player).any(falls_short))
    };
    let ahead = leader(tally, plan, Method::Anytime, test.alpha).map(TestResult::Ahead);
    ahead.or_else(|| test.margin.filter(is_level).map(|_| TestResult::Level))
}

/// `player`'s lead over each other player, for a whole deal, and the number of games that it sums.
fn leads(samples: &TallySamples<'_>, player: usize) -> impl Iterator<Item = (Sample, f64)> {
    let pairs = samples.tally.schedule.pairs.iter().enumerate();
    pairs.filter(move |(_, pair)| pair.players.contains(&player)).map(move |(index, pair)| {
        let overall = samples.overall(index);
        (if pair.players[0] == player { overall } else { overall.negated() }, pair.overall.games())
    })
}
