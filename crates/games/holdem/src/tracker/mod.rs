//! A tracker: a player's results and statistics over many hands, with no solving.
//!
//! [`TrackedHand`] holds what is counted of one hand, for every player in it. A [`Filter`] chooses the hands and the
//! player, and a [`Tracker`] adds them up into a [`Report`]. `docs/tracker.md` defines each figure.

mod counting;
mod figures;
mod filter;
mod hand;
mod report;
mod stat;

pub use self::figures::Figures;
pub use self::filter::{Filter, Period};
pub(crate) use self::hand::pot_played_for;
pub use self::hand::{GameType, TrackedHand, TrackedPlayer};
pub use self::report::{GraphPoint, Group, Opponent, POSITIONS, Report, Tracker};
pub use self::stat::{Sample, Stat};
