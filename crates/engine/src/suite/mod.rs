//! The tests that every game's rules must pass, and helpers for a game's own tests.
//!
//! [`check_rules`] needs only [`Game`](crate::Game), so it can run before anything else is written.
//! [`check_notation`] needs only [`Notation`](crate::Notation). Both panic at the first broken promise.

mod harness;
mod notation;
mod probes;
mod rules;

pub use harness::{awaited, corpus, play_hands, play_out, play_random_hands, table, viewers};
pub use notation::check_notation;
pub use probes::try_step;
pub use rules::check_rules;
