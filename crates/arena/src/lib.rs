//! Matches: every deal is played from both sides, and the deal is the statistical sample.

mod bout;
mod report;
mod run;
mod tally;

pub use report::{Report, Standing};
pub use run::{Entrant, Match, Progress};
