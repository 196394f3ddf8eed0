//! Trains the networks by self-play: the policy by advantage actor-critic, and the reader of tells on the true ranks.

mod episode;
mod trainer;

pub use self::trainer::SelfPlay;
