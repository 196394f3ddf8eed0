//! A value network for each role, which rates a move by the position that it leaves.

mod estimate;
mod evaluator;
mod features;
mod value_nets;

pub(super) use self::estimate::{Estimate, OUTPUTS};
pub(super) use self::evaluator::{Evaluator, RatedChoice, best};
pub(super) use self::features::{Features, Inputs};
pub(super) use self::value_nets::{FORMAT, SHIPPED, SHIPPED_FILE, ValueNet, ValueNets};
