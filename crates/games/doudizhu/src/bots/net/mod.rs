//! The networks: a policy for each role, a critic that sees every hand, a reader of the hidden hands, and a bidder.

mod bidder;
mod critic;
mod estimate;
mod evaluator;
mod features;
mod groups;
mod nets;
mod reader;
mod version1;

pub(crate) use self::bidder::{BidInputs, BidNet, BidValues};
pub(crate) use self::critic::{Critic, CriticInputs};
pub(crate) use self::estimate::{Estimate, OUTPUTS};
pub(crate) use self::evaluator::{Evaluator, RatedChoice, best};
pub(crate) use self::features::{Features, Inputs, MoveInputs};
pub(crate) use self::nets::{FORMAT, FrozenNets, Nets, Policy, SHIPPED_FILE};
pub(crate) use self::reader::{Reader, ReaderInputs};
pub(crate) use self::version1::read_checkpoint as read_checkpoint_of_version_1;
