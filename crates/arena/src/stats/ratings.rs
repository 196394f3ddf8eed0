//! Ratings on Elo's scale, from scores and not from wins: in poker, whoever wins most deals may lose most chips.

use super::{Estimate, Spread};
use crate::tally::{Moments, Tally};

/// Points for a lead of one standard deviation a deal. It gives the normal curve the slope of Elo's at 0:
/// 1600 / (ln 10 · √2π).
const SCALE: f64 = 277.2;

/// They add up to 0. The intervals come from leaving out each stretch in turn, so they allow for the error in the
/// standard deviation too.
pub(crate) fn ratings(total: &Tally, stretches: &[Tally], spread: Spread) -> Option<Vec<Estimate>> {
    let whole = without(total, &Tally::new(total.players.len()))?;
    let variances = stretches.iter().filter(|stretch| stretch.deals > 0).try_fold(
        vec![0.0; whole.len()],
        |mut sums, stretch| {
            let weight = 1.0 - stretch.deals as f64 / total.deals as f64;
            for ((sum, rating), other) in sums.iter_mut().zip(&whole).zip(without(total, stretch)?) {
                *sum += weight * (other - rating).powi(2);
            }
            Some(sums)
        },
    );
    let estimate = |(player, &mean): (usize, &f64)| {
        let margin =
            variances.as_ref().zip(spread.reach).map(|(variances, reach)| reach * variances[player].sqrt());
        Estimate { mean, ci95: margin.map(|margin| [mean - margin, mean + margin]) }
    };
    Some(whole.iter().enumerate().map(estimate).collect())
}

/// The least-squares fit to each pair's lead, which in a full round robin is a player's mean lead.
fn without(total: &Tally, left_out: &Tally) -> Option<Vec<f64>> {
    let (deals, mut leads, mut variance) =
        ((total.deals - left_out.deals) as f64, vec![0.0; total.players.len()], 0.0);
    for (pair, less) in total.pairs.iter().zip(&left_out.pairs) {
        let Moments { sum, squares, .. } = pair.duel;
        let (sum, squares) = ((sum - less.duel.sum) as f64, squares.wrapping_sub(less.duel.squares) as f64);
        variance += (squares - sum * sum / deals) / (deals - 1.0) / total.pairs.len() as f64;
        leads[pair.players[0]] += sum / deals;
        leads[pair.players[1]] -= sum / deals;
    }
    let scale = SCALE / variance.sqrt() / total.players.len() as f64;
    (deals > 1.0 && scale.is_finite()).then(|| leads.iter().map(|lead| lead * scale).collect())
}
