//! Whether one player has been shown to be the best, or none to be far ahead.

use super::{Method, Sample, Samples};
use crate::tally::Tally;
use crate::{Plan, Sequential};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Ahead(usize),
    /// Nobody leads all the others by the margin.
    Level,
}

/// The player who is ahead of every other, with a chance of at most `doubt` of naming one who is not.
pub(crate) fn leader(tally: &Tally, plan: &Plan, method: Method, doubt: f64) -> Option<usize> {
    let samples = Samples::new(plan, tally);
    // Bonferroni: either side of any pair could have produced the leader.
    let tail = doubt / (2 * tally.pairs.len().max(1)) as f64;
    let leads_all = |&player: &usize| leads(&samples, player).all(|lead| lead.exceeds(0.0, method, tail));
    (0..tally.players.len()).find(leads_all).filter(|_| !tally.pairs.is_empty())
}

/// One look of the sequential test.
pub(crate) fn look(tally: &Tally, plan: &Plan, test: Sequential) -> Option<Finding> {
    let is_level = |margin: &f64| {
        let samples = Samples::new(plan, tally);
        let stored_margin = margin * plan.games_each() / plan.in_units(1.0);
        // Bonferroni: a true leader is missed if any one of its leads is underrated.
        let tail = test.beta / (tally.players.len() - 1) as f64;
        let falls_short = |lead: Sample| lead.negated().exceeds(-stored_margin, Method::Anytime, tail);
        (0..tally.players.len()).all(|player| leads(&samples, player).any(falls_short))
    };
    let ahead = leader(tally, plan, Method::Anytime, test.alpha).map(Finding::Ahead);
    ahead.or_else(|| test.margin.filter(is_level).map(|_| Finding::Level))
}

/// `player`'s lead over each other player, for a whole deal.
fn leads(samples: &Samples<'_>, player: usize) -> impl Iterator<Item = Sample> {
    samples.tally.pairs.iter().filter(move |pair| pair.players.contains(&player)).map(move |pair| {
        let gap = samples.gap(pair);
        if pair.players[0] == player { gap } else { gap.negated() }
    })
}
