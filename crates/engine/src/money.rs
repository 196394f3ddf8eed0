//! Exact amounts.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An amount that knows how to print itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money {
    pub units: i64,
    pub decimals: u8,
}

impl Money {
    /// A JSON number, whole where it can be.
    pub fn number(self) -> serde_json::Value {
        let scale = 10_i64.pow(self.decimals.into());
        if self.units % scale == 0 {
            (self.units / scale).into()
        } else {
            (self.units as f64 / scale as f64).into()
        }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scale, sign) = (
            10_u64.pow(self.decimals.into()),
            if self.units < 0 {
                "-"
            } else if f.sign_plus() {
                "+"
            } else {
                ""
            },
        );
        match (self.units.unsigned_abs() / scale, self.units.unsigned_abs() % scale) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, part) => write!(f, "{sign}{whole}.{part:0width$}", width = self.decimals.into()),
        }
    }
}
