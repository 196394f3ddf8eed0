//! Ratings on Elo's scale, from scores and not from wins: in poker, whoever wins most deals may lose most chips.

use nalgebra::{DMatrix, DVector};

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
    let fit = Fit::of(total)?;
    let whole = fit.without(total, &Tally::new(&total.schedule))?;
    let variances = jackknife(&fit, total, blocks, &whole).filter(|_| total.deals >= MIN_DEALS);
    let interval = |player: usize| {
        let mean = whole[player];
        let variance = count * variances.as_ref()?[player];
        let range = extreme_pseudo_values(&fit, samples, player, mean);
        Sample { count, mean, variance, range }.interval(method, ALPHA)
    };
    Some((0..whole.len()).map(|player| Estimate { mean: whole[player], ci95: interval(player) }).collect())
}

/// Estimates the variance of each rating by the delete-a-group jackknife.
fn jackknife(fit: &Fit, total: &Tally, blocks: &[Tally], whole: &[f64]) -> Option<Vec<f64>> {
    let mut variances = vec![0.0; whole.len()];
    for block in blocks.iter().filter(|block| block.deals > 0) {
        // For g equal blocks this is the usual (g - 1) / g, but these blocks differ in size.
        let weight = 1.0 - block.deals as f64 / total.deals as f64;
        for ((variance, rating), other) in variances.iter_mut().zip(whole).zip(fit.without(total, block)?) {
            let deviation = other - rating;
            *variance += weight * (deviation * deviation);
        }
    }
    Some(variances)
}

/// The lowest and highest pseudo-value that a deal could have, by the delta method. A deal moves a rating through the
/// player's leads, and pulls it towards 0 through the standard deviation.
fn extreme_pseudo_values(fit: &Fit, samples: &TallySamples<'_>, player: usize, rating: f64) -> [f64; 2] {
    let total = samples.tally;
    let mut variance = 0.0;
    let mut largest_deviation: f64 = 0.0;
    let mut lead_shifts = [0.0; 2];
    for (&pair, &weight) in fit.pairs.iter().zip(&fit.weights.row(player)) {
        let head_to_head = samples.head_to_head(pair);
        let head_to_head = if weight < 0.0 { head_to_head.negated() } else { head_to_head };
        let shifts = head_to_head.range.map(|end| weight.abs() * (end - head_to_head.mean));
        variance += head_to_head.variance;
        largest_deviation =
            largest_deviation.max(total.pairs[pair].head_to_head.largest as f64 + head_to_head.mean.abs());
        lead_shifts = [0, 1].map(|end| lead_shifts[end] + shifts[end]);
    }
    let scale = SCALE / (variance / fit.pairs.len() as f64).sqrt();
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

/// The least-squares fit of ratings to the leads of the pairs that have met.
struct Fit {
    /// Those pairs, by index.
    pairs: Vec<usize>,
    /// Each player's rating is its row times their leads. In a full round robin that is its mean lead.
    weights: DMatrix<f64>,
}

impl Fit {
    fn of(total: &Tally) -> Option<Fit> {
        let has_met = |&pair: &usize| total.schedule.pairs[pair].head_to_head.games() > 0.0;
        let pairs: Vec<usize> = (0..total.pairs.len()).filter(has_met).collect();
        let players = total.players.len();
        let signs = DMatrix::from_fn(players, pairs.len(), |player, column| {
            let [one, other] = total.pairs[pairs[column]].players;
            f64::from(player == one) - f64::from(player == other)
        });
        // Leads fix only differences. Adding 1 to each entry of the normal equations makes the ratings add up to 0.
        let weights = (&signs * signs.transpose()).add_scalar(1.0).cholesky()?.solve(&signs);
        Some(Fit { pairs, weights })
    }

    /// Fits ratings to the deals of `total` that are not in `left_out`.
    fn without(&self, total: &Tally, left_out: &Tally) -> Option<Vec<f64>> {
        let deals = (total.deals - left_out.deals) as f64;
        let mut leads = Vec::new();
        let mut variance = 0.0;
        for &pair in &self.pairs {
            let Moments { sum, squares, .. } = total.pairs[pair].head_to_head;
            let omitted = left_out.pairs[pair].head_to_head;
            let sum = (sum - omitted.sum) as f64;
            let squares = squares.wrapping_sub(omitted.squares) as f64;
            variance += (squares - sum * sum / deals) / (deals - 1.0) / self.pairs.len() as f64;
            leads.push(sum / deals);
        }
        let scale = SCALE / variance.sqrt();
        let ratings = &self.weights * DVector::from(leads) * scale;
        (deals > 1.0 && scale.is_finite()).then(|| ratings.as_slice().into())
    }
}
