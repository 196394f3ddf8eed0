//! Intervals for the mean of one sample a deal.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

use crate::tally::Moments;

/// The precision of the mixture's prior on the effect size. The interval is then tightest near 100 deals, and
/// loses little at a million.
const PRIOR: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// Too few deals give none.
    pub ci95: Option<[f64; 2]>,
}

impl Estimate {
    /// `scale` must not fall.
    #[must_use]
    pub(crate) fn map(self, scale: impl Fn(f64) -> f64) -> Estimate {
        Estimate { mean: scale(self.mean), ci95: self.ci95.map(|bounds| bounds.map(&scale)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Student's, for a number of deals that was fixed beforehand.
    Fixed,
    /// Lai's mixture for an unknown variance, which holds at every number of deals at once.
    Anytime,
}

/// How wide intervals are after some number of deals.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    deals: u64,
    doubt: f64,
    /// In standard errors, on each side.
    pub(crate) reach: Option<f64>,
}

impl Spread {
    pub(crate) fn new(method: Method, deals: u64, doubt: f64) -> Spread {
        let count = deals as f64;
        let reach = match method {
            _ if deals < 2 => None,
            // Beyond this the quantile no longer moves, and computing it gets slow.
            Method::Fixed => StudentsT::new(0.0, 1.0, (count - 1.0).min(100_000.0))
                .ok()
                .map(|student| student.inverse_cdf(1.0 - doubt / 2.0)),
            Method::Anytime => {
                let lost =
                    -((doubt * doubt * PRIOR / (count + PRIOR)).ln() / count).exp_m1() * (count + PRIOR);
                (lost < count).then(|| ((count - 1.0) * lost / (count - lost)).sqrt())
            }
        };
        Spread { deals, doubt, reach }
    }

    pub(crate) fn of(self, moments: Moments) -> Estimate {
        let (count, sum) = (self.deals.max(1) as f64, moments.sum as f64);
        let (mean, each) = (sum / count, moments.sum / i128::from(self.deals.max(1)));
        let bounds = |reach: f64| {
            if each * i128::from(self.deals) == moments.sum
                && each.wrapping_mul(moments.sum) == moments.squares
            {
                // All alike is no proof that none could differ: allow for as many reversed as might have been missed.
                let reversed = mean * (2.0 * self.doubt.powf(1.0 / count) - 1.0);
                return [reversed.min(mean), reversed.max(mean)];
            }
            let variance = (moments.squares as f64 - sum * mean).max(0.0) / (count - 1.0);
            [-reach, reach].map(|reach| mean + reach * (variance / count).sqrt())
        };
        Estimate { mean, ci95: self.reach.map(bounds) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(method: Method, samples: &[i128]) -> Option<[f64; 2]> {
        let (sum, squares) = (samples.iter().sum(), samples.iter().map(|sample| sample * sample).sum());
        Spread::new(method, samples.len() as u64, 0.05)
            .of(Moments { sum, squares, ..Moments::default() })
            .ci95
    }

    #[test]
    fn the_fixed_interval_is_students() {
        // Mean 5, standard error sqrt(32 / 7 / 8), and t = 2.3646 at 7 degrees of freedom.
        let [low, high] = interval(Method::Fixed, &[2, 4, 4, 4, 5, 5, 7, 9]).unwrap();
        assert!((low - 3.2125).abs() < 1e-3 && (high - 6.7875).abs() < 1e-3, "{low} {high}");
        assert_eq!(interval(Method::Fixed, &[4]), None);
    }

    #[test]
    fn the_anytime_interval_ends_where_the_evidence_is_twenty_to_one() {
        let samples: Vec<i128> = (0..40).map(|at| at * at % 11).collect();
        for edge in interval(Method::Anytime, &samples).unwrap() {
            let centred = || samples.iter().map(|&sample| sample as f64 - edge);
            let (sum, squares) = (centred().sum::<f64>(), 50.0 * centred().map(|x| x * x).sum::<f64>());
            let evidence = (PRIOR / 50.0).sqrt() * (squares / (squares - sum * sum)).powi(20);
            assert!((evidence - 20.0).abs() < 1e-6, "{evidence}");
        }
        assert_eq!(interval(Method::Anytime, &samples[..9]), None);
    }

    #[test]
    fn a_clean_sweep_is_not_certainty() {
        let [low, high] = interval(Method::Fixed, &[2; 10]).unwrap();
        assert!((low - 0.9645).abs() < 1e-3 && high == 2.0, "{low}");
    }
}
