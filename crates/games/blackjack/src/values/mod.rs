//! The exact value of each action, from the cards that are left: composition-dependent combinatorial analysis.
//!
//! Inside this module a value is the expected profit on one chip, counted as 0 in the cases where the dealer's
//! peek would have found a natural. That lets the hole card be drawn last, like any other card. Dividing by the
//! chance of no natural gives the conditional value that the player faces.

mod actions;
mod basic_strategy;
mod calculator;
mod chart;
mod dealer;
mod node;
mod odds;
mod round;
mod split;
mod unseen;

pub use calculator::Calculator;
pub use chart::{Cell, Chart, Row};
