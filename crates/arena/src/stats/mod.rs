//! Turns a match's sums into intervals, verdicts and ratings. `docs/statistics.md` gives the reasons for each
//! method.

mod interval;
mod ratings;
mod samples;
mod verdict;

pub use self::interval::Estimate;
pub(crate) use self::interval::{ALPHA, Method, Sample};
pub(crate) use self::ratings::ratings;
pub(crate) use self::samples::TallySamples;
pub(crate) use self::verdict::{TestResult, leader, sequential_test};
