//! Bots that learn: how their training is driven, and the files that it writes.

mod trainer;
mod weights;

pub use trainer::{RoundStats, Trainer};
pub use weights::{WeightsFormat, WeightsHeader, WeightsSource};
