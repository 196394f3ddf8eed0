//! Trains the policy network by advantage actor-critic.

mod critic;
mod episode;
mod trainer;

pub use self::trainer::SelfPlay;
