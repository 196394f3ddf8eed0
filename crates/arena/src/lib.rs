//! Matches: every deal is played from both sides, and the deal is the statistical sample.
//!
//! A [`Plan`] says what is to be played. A [`Match`] plays it and adds each [`Deal`] to the [`Results`], from
//! which a [`Report`] follows. A [`MatchWriter`] keeps the deals, and reading it gives the same results again.
//!
//! An exam runs in the same way. Its deals are the [`Position`]s of a [`PositionBank`], which each player answers alone.
//! A [`Leaderboard`] joins the folders of matches and exams into ratings.

mod deal;
mod exam;
mod folder;
mod leaderboard;
mod plan;
mod play;
mod report;
mod results;
mod stats;
mod tally;

pub use deal::{Deal, GameResult};
pub use exam::{Answer, Position, PositionBank};
pub use folder::{ListedMatch, MatchDir, MatchIndex, MatchWriter, merge, write_games};
pub use leaderboard::{Leaderboard, Page, PageBody};
pub use plan::{Contestant, Plan, Price, Sequential, Shard, TableFacts};
pub use play::{Caps, Forecast, Match, RunOptions, forecast};
pub use report::{MatchStatus, Report, STYLE, Standing, document, money};
pub use results::Results;
pub use stats::Estimate;
