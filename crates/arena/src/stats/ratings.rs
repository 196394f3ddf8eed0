//! Ratings on Elo's scale, from scores and not from wins: in poker, whoever wins most deals may lose most chips.

use super::interval::{ALPHA, Estimate, Method, Sample};
use super::samples::TallySamples;
use crate::tally::{Moments, Tally};

/// The rating points for a mean lead of one standard deviation of a deal's lead. At 1600 / (ln 10 · √(2π)), the normal
/// curve has the same slope at 0 as Elo's logistic curve, so small gaps mean the same chance of winning a deal.
const SCALE: f64 = 277.2;
/// A rating divides by the standard deviation, and fewer deals than this estimate that too poorly for an interval.
const MIN_DEALS: u64 = 30;

/// Rates the players, so that the ratings add up to 0. `blocks` must add up to the samples' tally.
///
/// An interval treats the jackknife's pseudo-values as a sample, so it allows for the error in the standard deviation
/// too. Their variance comes from leaving out each block in turn, and their range from that of the leads.
/// A deal's pseudo-value is the rating, plus the number of deals times the change that this deal makes to the rating.
pub(crate) fn ratings(samples: &TallySamples<'_>, blocks: &[Tally], method: Method) -> Option<Vec<Estimate>> {
    let total = samples.tally;
    let count = total.deals as f64;
    let whole = fit_without(total, &Tally::new(total.players.len()))?;
    let variances = jackknife(total, blocks, &whole).filter(|_| total.deals >= MIN_DEALS);
    let interval = |player: usize| {
        let mean = whole[player];
        let variance = count * variances.as_ref()?[player];
        let range = extreme_pseudo_values(samples, player, mean);
        Sample { count, mean, variance, range }.interval(method, ALPHA)
    };
    Some((0..whole.len()).map(|player| Estimate { mean: whole[player], ci95: interval(player) }).collect())
}

/// Estimates the variance of each rating by the delete-a-group jackknife.
fn jackknife(total: &Tally, blocks: &[Tally], whole: &[f64]) -> Option<Vec<f64>> {
    let mut variances = vec![0.0; whole.len()];
    for block in blocks.iter().filter(|block| block.deals > 0) {
        // For g equal blocks this is the usual (g - 1) / g, but these blocks differ in size.
        let weight = 1.0 - block.deals as f64 / total.deals as f64;
        for ((variance, rating), other) in variances.iter_mut().zip(whole).zip(fit_without(total, block)?) {
            let deviation = other - rating;
            *variance += weight * (deviation * deviation);
        }
    }
    Some(variances)
}

/// The lowest and highest pseudo-value that a deal could have, by the delta method. A deal moves a rating through the
/// player's leads, and pulls it towards 0 through the standard deviation.
fn extreme_pseudo_values(samples: &TallySamples<'_>, player: usize, rating: f64) -> [f64; 2] {
    let total = samples.tally;
    let mut variance = 0.0;
    let mut largest_deviation: f64 = 0.0;
    let mut lead_shifts = [0.0; 2];
    for pair in &total.pairs {
        let head_to_head = samples.head_to_head(pair);
        let head_to_head = if pair.players[1] == player { head_to_head.negated() } else { head_to_head };
        let shifts = head_to_head.range.map(|end| end - head_to_head.mean);
        variance += head_to_head.variance;
        largest_deviation = largest_deviation.max(pair.head_to_head.largest as f64 + head_to_head.mean.abs());
        if pair.players.contains(&player) {
            lead_shifts = [0, 1].map(|end| lead_shifts[end] + shifts[end]);
        }
    }
    let scale = SCALE / (variance / total.pairs.len() as f64).sqrt() / total.players.len() as f64;
    // One more deal as far out as the farthest seen would multiply the variance by `variance_ratio`, and so divide
    // the rating by its square root.
    let count = total.deals as f64;
    let variance_ratio = 1.0 + largest_deviation * largest_deviation / variance / count;
    let pull = -rating * count * (1.0 - libm::pow(variance_ratio, -0.5));
    // A deal at the very mean lowers the standard deviation by one part in `2 * count`, and so pushes the rating
    // outwards. Times `count`, that is half the rating.
    let push = rating / 2.0;
    [
        rating + (scale * lead_shifts[0]).min(0.0) + pull.min(push),
        rating + (scale * lead_shifts[1]).max(0.0) + pull.max(push),
    ]
}

/// Fits ratings to the deals of `total` that are not in `left_out`. It is the least-squares fit to each pair's lead,
/// which in a full round robin is a player's mean lead.
fn fit_without(total: &Tally, left_out: &Tally) -> Option<Vec<f64>> {
    let deals = (total.deals - left_out.deals) as f64;
    let mut leads = vec![0.0; total.players.len()];
    let mut variance = 0.0;
    for (pair, omitted) in total.pairs.iter().zip(&left_out.pairs) {
        let Moments { sum, squares, .. } = pair.head_to_head;
        let sum = (sum - omitted.head_to_head.sum) as f64;
        let squares = squares.wrapping_sub(omitted.head_to_head.squares) as f64;
        variance += (squares - sum * sum / deals) / (deals - 1.0) / total.pairs.len() as f64;
        leads[pair.players[0]] += sum / deals;
        leads[pair.players[1]] -= sum / deals;
    }
    let scale = SCALE / variance.sqrt() / total.players.len() as f64;
    (deals > 1.0 && scale.is_finite()).then(|| leads.iter().map(|lead| lead * scale).collect())
}
