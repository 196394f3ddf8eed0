//! From sums to intervals, verdicts and ratings. `docs/statistics.md` gives the reasons.

mod interval;
mod ratings;
mod samples;
mod verdict;

pub use self::interval::Estimate;
pub(crate) use self::interval::{Method, Sample};
pub(crate) use self::ratings::ratings;
pub(crate) use self::samples::Samples;
pub(crate) use self::verdict::{Finding, leader, look};

/// What a 95% interval leaves out.
pub(crate) const DOUBT: f64 = 0.05;
