//! Whether one player has been shown to be the best, or none to be far ahead.

use super::{Method, Spread};
use crate::tally::{Moments, Tally};
use crate::{Plan, Sequential};

/// Deals that ended level show nothing of how the others are spread, so only the others count here. Fewer prove
/// nothing even if one player wins them all: the sign test needs six.
const FEWEST: u64 = 6;
/// A test that looks again and again would be caught out by every early streak.
const FEWEST_ANYTIME: u64 = 15;
/// That no lead is large rests on the spread alone, which rare big deals make up much of.
const FEWEST_FOR_LEVEL: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Ahead(usize),
    /// Nobody leads all the others by the margin.
    Level,
}

/// The player who is ahead of every other, with a chance of at most `doubt` of naming one who is not.
pub(crate) fn leader(tally: &Tally, plan: &Plan, method: Method, doubt: f64) -> Option<usize> {
    let fewest = if method == Method::Fixed { FEWEST } else { FEWEST_ANYTIME };
    // Bonferroni: any of the pairs could have produced the leader.
    let spread = Spread::new(method, tally.deals, doubt / tally.pairs.len().max(1) as f64);
    let leads_all = |&player: &usize| {
        leads(tally, plan.swing(), player, spread, fewest).all(|lead| lead.is_some_and(|[low, _]| low > 0.0))
    };
    (0..tally.players.len()).find(leads_all).filter(|_| !tally.pairs.is_empty())
}

/// One look of the sequential test.
pub(crate) fn look(tally: &Tally, plan: &Plan, test: Sequential) -> Option<Finding> {
    let is_level = |margin: &f64| {
        let spread = Spread::new(Method::Anytime, tally.deals, test.beta / (tally.players.len() - 1) as f64);
        let falls_short = |[_, high]: [f64; 2]| plan.in_units(high) / plan.games_each() < *margin;
        (0..tally.players.len()).all(|player| {
            leads(tally, plan.swing(), player, spread, FEWEST_FOR_LEVEL).flatten().any(falls_short)
        })
    };
    let ahead = leader(tally, plan, Method::Anytime, test.alpha).map(Finding::Ahead);
    ahead.or_else(|| test.margin.filter(is_level).map(|_| Finding::Level))
}

/// The interval of `player`'s lead over each other player, for a whole deal.
fn leads(
    tally: &Tally,
    swing: u64,
    player: usize,
    spread: Spread,
    fewest: u64,
) -> impl Iterator<Item = Option<[f64; 2]>> {
    tally.pairs.iter().filter(move |pair| pair.players.contains(&player)).map(move |pair| {
        let sum = if pair.players[0] == player { pair.gap.sum } else { -pair.gap.sum };
        // Many small wins may only be waiting for one big loss, so the spread allows for one more big deal.
        let squares = pair.gap.squares.wrapping_add(i128::from(swing.max(pair.gap.largest)).pow(2));
        spread
            .of(Moments { sum, squares, ..pair.gap })
            .ci95
            .filter(|_| pair.gap.above + pair.gap.below >= fewest)
    })
}
