//! The bounds on what a setup may ask for.

use crate::types::Chips;

/// Sums of nine such amounts stay exact, even as floating-point numbers.
pub(crate) const MAX_CHIPS: Chips = 100_000_000_000_000;
pub(crate) const MAX_DECIMALS: u8 = 6;
/// An all-in board may be dealt at most this many times.
pub(crate) const MAX_RUNS: usize = 3;
