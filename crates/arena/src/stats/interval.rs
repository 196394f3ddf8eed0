//! Confidence bounds for the mean of a value that each deal gives once. They assume no normal curve.
//!
//! A few rare deals can decide a mean, and a sample that has missed them looks calm. So each bound also uses the
//! worst result that a deal could have. The sample is first replaced by the two-point sample with the same mean and
//! variance that has one point at that worst result. Of all samples with those moments it is the most skewed, and
//! it needs only a sum and a sum of squares. Its deals are then "failures" and "successes", as in a binomial trial.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use crate::tally::Moments;

/// The chance that a 95% interval misses the true mean.
pub(crate) const ALPHA: f64 = 0.05;
/// Fewer deals get no interval. Where scores have no limit the range comes from the largest one seen, and so few could
/// all be small.
const MIN_DEALS: f64 = 5.0;
/// `Method::Anytime` rejects a mean when imaginary bettors would have grown rich by betting against it. This is the
/// share of its wealth that the boldest stakes. Each of the others stakes half as much as the last.
const MAX_STAKE: f64 = 0.75;
/// With this many bettors, the smallest stake suits the longest match.
const BETTORS: i32 = 24;
/// This many halvings narrow a bound to a trillionth of the distance from the worst result to the mean.
const BISECTIONS: u32 = 40;

/// A mean and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// The interval is `None` if there are too few deals.
    pub ci95: Option<[f64; 2]>,
}

impl Estimate {
    /// The mean of `count` results with these sums, where no result could have been beyond `limit` either way.
    pub fn of_sums(count: u32, sum: f64, squares: f64, limit: f64) -> Estimate {
        let count = f64::from(count.max(1));
        let mean = sum / count;
        let sample = Sample::from_squares(count, mean, squares, [-limit, limit]);
        Estimate::around(mean, sample.interval(Method::Fixed, ALPHA))
    }

    #[must_use]
    pub(crate) fn negated(self) -> Estimate {
        Estimate { mean: 0.0 - self.mean, ci95: self.ci95.map(|[low, high]| [0.0 - high, 0.0 - low]) }
    }

    /// Widens an interval that came from fewer deals, if it does not hold the mean.
    pub(crate) fn around(mean: f64, interval: Option<[f64; 2]>) -> Estimate {
        Estimate { mean, ci95: interval.map(|[low, high]| [low.min(mean), high.max(mean)]) }
    }

    /// Applies `scale`, which must be non-decreasing, to the mean and both bounds.
    #[must_use]
    pub fn map(self, scale: impl Fn(f64) -> f64) -> Estimate {
        Estimate { mean: scale(self.mean), ci95: self.ci95.map(|bounds| bounds.map(&scale)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Gaffke's bound, for a number of deals that was fixed beforehand. On two points it is Clopper and Pearson's.
    Fixed,
    /// A confidence sequence by betting (Waudby-Smith and Ramdas), which holds at every number of deals at once.
    Anytime,
}

/// One value for each deal, summarised.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub(crate) count: f64,
    pub(crate) mean: f64,
    /// The mean squared deviation.
    pub(crate) variance: f64,
    /// The lowest and highest value that a deal is taken to be capable of.
    pub(crate) range: [f64; 2],
}

/// A sample that takes only the values `floor` and `top`. The counts need not be whole.
struct TwoPoint {
    floor: f64,
    top: f64,
    failures: f64,
    successes: f64,
}

impl Sample {
    pub(crate) fn new(deals: u64, moments: Moments, range: [f64; 2]) -> Sample {
        let count = deals.max(1) as f64;
        Sample::from_squares(count, moments.sum as f64 / count, moments.squares as f64, range)
    }

    /// The sample of `count` values that have this mean, and whose squares add up to `squares`.
    pub(crate) fn from_squares(count: f64, mean: f64, squares: f64, range: [f64; 2]) -> Sample {
        let variance = (squares / count - mean * mean).max(0.0);
        Sample { count, mean, variance, range }
    }

    /// Mirrors the sample. An upper bound is found as the negated lower bound of the mirror image.
    pub(crate) fn negated(self) -> Sample {
        Sample { mean: -self.mean, range: [-self.range[1], -self.range[0]], ..self }
    }

    /// The two-sided interval that misses the true mean with a chance of at most `alpha`.
    pub(crate) fn interval(self, method: Method, alpha: f64) -> Option<[f64; 2]> {
        let tail = alpha / 2.0;
        (self.count >= MIN_DEALS)
            .then(|| [self.lower_bound(method, tail), -self.negated().lower_bound(method, tail)])
    }

    /// Whether the true mean is shown to be above `value`. The chance of showing it wrongly is at most `tail`.
    pub(crate) fn exceeds(self, value: f64, method: Method, tail: f64) -> bool {
        match (self.two_point(), method) {
            _ if self.count < MIN_DEALS || self.mean <= value => false,
            (Some(sample), Method::Anytime) if value > sample.floor => sample.wealth(value) >= 1.0 / tail,
            _ => self.lower_bound(method, tail) > value,
        }
    }

    fn lower_bound(self, method: Method, tail: f64) -> f64 {
        match (self.two_point(), method) {
            (None, _) => self.mean,
            (Some(sample), Method::Fixed) => sample.clopper_pearson(tail),
            (Some(sample), Method::Anytime) => sample.betting_bound(self.mean, tail),
        }
    }

    /// Makes the two-point sample with the same mean and variance, or `None` if every deal had the worst result.
    fn two_point(self) -> Option<TwoPoint> {
        let floor = self.range[0];
        let height = self.mean - floor;
        let second_moment = self.variance + height * height;
        (height > 0.0).then(|| TwoPoint {
            floor,
            top: self.mean + self.variance / height,
            failures: self.count * self.variance / second_moment,
            successes: self.count * height * height / second_moment,
        })
    }
}

impl TwoPoint {
    /// The `tail` quantile of Beta(successes, failures + 1), by Paulson's approximation to the F distribution. It has
    /// a closed form at any count, and where it has no solution the bound is the floor.
    fn clopper_pearson(&self, tail: f64) -> f64 {
        let z = Normal::standard().inverse_cdf(1.0 - tail);
        let failures = self.failures + 1.0;
        // Paulson takes the cube root of F as a ratio of two normals with these variances (Wilson and Hilferty).
        // That root then solves a quadratic, and the odds turn the quantile of F into that of Beta.
        let [a, b] = [failures, self.successes].map(|shape| 1.0 / (9.0 * shape));
        let denominator = (1.0 - b) * (1.0 - b) - z * z * b;
        if b >= 1.0 || denominator <= 0.0 {
            return self.floor;
        }
        let root = (a * denominator + b * ((1.0 - a) * (1.0 - a))).sqrt();
        let cube_root = ((1.0 - a) * (1.0 - b) + z * root) / denominator;
        let f_quantile = cube_root * cube_root * cube_root;
        let odds = failures * f_quantile / self.successes;
        self.top - (self.top - self.floor) * odds / (1.0 + odds)
    }

    /// The total wealth of bettors who start with at most 1 between them. Each stakes a fixed share on every deal, at
    /// odds that would be fair if the mean were `value`. By Ville's inequality, if the odds are fair then the chance
    /// that the wealth ever reaches `1 / tail` is at most `tail`.
    fn wealth(&self, value: f64) -> f64 {
        let payout = (self.top - value) / (value - self.floor);
        let wealth_of = |bettor: i32| {
            let stake = MAX_STAKE / f64::from(1 << bettor);
            // The shares 1/2, 1/6, 1/12 and so on add up to less than 1 for any number of bettors.
            let capital = 1.0 / f64::from((bettor + 1) * (bettor + 2));
            let log_growth =
                self.successes * libm::log1p(stake * payout) + self.failures * libm::log1p(-stake);
            capital * libm::exp(log_growth)
        };
        (0..BETTORS).map(wealth_of).sum()
    }

    /// Finds by bisection the highest mean that the bettors have refuted. Their wealth falls as the value rises.
    fn betting_bound(&self, mean: f64, tail: f64) -> f64 {
        let mut refuted = self.floor;
        let mut open = mean;
        for _ in 0..BISECTIONS {
            let middle = refuted.midpoint(open);
            if self.wealth(middle) >= 1.0 / tail {
                refuted = middle;
            } else {
                open = middle;
            }
        }
        refuted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(values: &[i128], range: [f64; 2]) -> Sample {
        let sum = values.iter().sum();
        let squares = values.iter().map(|value| value * value).sum();
        Sample::new(values.len() as u64, Moments { sum, squares, ..Moments::default() }, range)
    }

    #[test]
    fn wins_and_losses_get_clopper_and_pearsons_interval() {
        for (wins, games, exact) in
            [(7, 20, [0.1539, 0.5922]), (10, 10, [0.6915, 1.0]), (0, 50, [0.0, 0.0711])]
        {
            let values: Vec<i128> = (0..games).map(|game| (game < wins).into()).collect();
            let found = sample(&values, [0.0, 1.0]).interval(Method::Fixed, 0.05).unwrap();
            assert!((0..2).all(|end| (found[end] - exact[end]).abs() < 0.002), "{found:?}");
        }
        assert_eq!(sample(&[1; 4], [0.0, 1.0]).interval(Method::Fixed, 0.05), None);
    }

    #[test]
    fn a_long_match_gets_the_normal_interval() {
        let long = Sample { count: 1e12, mean: 3.0, variance: 1e4, range: [-4e3, 4e3] };
        let [low, high] = long.interval(Method::Fixed, 0.05).unwrap();
        assert!((3.0 - low - 1.96e-4).abs() < 1e-6 && (high - 3.0 - 1.96e-4).abs() < 1e-6, "{low} {high}");
    }

    #[test]
    fn the_two_point_sample_never_makes_a_bettor_richer_than_the_real_one() {
        let values: Vec<i128> = (0..40).map(|index| index * index % 11).collect();
        let summary = sample(&values, [-5.0, 20.0]);
        let [low, _] = summary.interval(Method::Anytime, 0.05).unwrap();
        let real_wealth = |bettor: i32| {
            let stake = MAX_STAKE / f64::from(1 << bettor);
            let growth = values.iter().map(|&value| 1.0 + stake * (value as f64 - low) / (low + 5.0));
            growth.product::<f64>() / f64::from((bettor + 1) * (bettor + 2))
        };
        assert!((0..BETTORS).map(real_wealth).sum::<f64>() >= 1.0 / 0.025);
        assert!(summary.exceeds(low - 1e-6, Method::Anytime, 0.025));
        assert!(!summary.exceeds(low + 1e-6, Method::Anytime, 0.025));
    }
}
