//! Trains the networks by self-play.

mod auction;
mod deal;
mod lessons;
mod trainer;

pub use self::trainer::SelfPlay;
