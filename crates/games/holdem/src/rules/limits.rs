//! The bounds on what a setup may ask for.

use crate::types::Chips;

/// The bound is low enough that sums of ten amounts stay exact, even as `f64`.
pub(crate) const MAX_CHIPS: Chips = 100_000_000_000_000;
/// An imported hand's amounts may have at most this many decimal places.
pub(crate) const MAX_DECIMALS: u8 = 6;
/// An all-in board may be dealt at most this many times.
pub(crate) const MAX_RUNS: usize = 3;
