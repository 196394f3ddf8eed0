//! Amounts of money.

use qipai_engine::Money;

/// Hundredths of a chip. Bets are whole chips, so every payout is exact.
pub type Cents = i64;

pub(crate) const CHIP: Cents = 100;

/// An amount for display.
pub(crate) fn money(cents: Cents) -> Money {
    Money { units: cents, decimals: 2 }
}
