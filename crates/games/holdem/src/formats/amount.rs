//! Amounts as histories write them, and their conversion to whole units.

use qipai_engine::{Message, message};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::rules::{MAX_CHIPS, MAX_DECIMALS};
use crate::types::{Chips, is_whole, units_in_one};

/// TOML has no null, so writers spell an unknown amount in many ways.
pub(super) const UNKNOWN: [&str; 8] = ["inf", "infinity", "nan", "null", "none", "nil", "unknown", "?"];

/// An amount in PHH: a number, or a command-line flag's text that holds one. An unknown amount is infinite.
#[derive(Clone, Copy)]
pub(super) struct Amount(pub(super) f64);

impl Amount {
    pub(super) fn is_unknown(self) -> bool {
        self.0 == f64::INFINITY
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Amount, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let amount = match &value {
            Value::Null => Some(f64::INFINITY),
            Value::String(text) if UNKNOWN.iter().any(|word| word.eq_ignore_ascii_case(text.trim())) => {
                Some(f64::INFINITY)
            }
            Value::String(text) => text.trim().parse().ok(),
            _ => value.as_f64(),
        };
        let amount = amount.map(|amount| if amount.is_nan() { f64::INFINITY } else { amount });
        amount.map(Amount).ok_or_else(|| serde::de::Error::custom("an amount must be a number"))
    }
}

/// The unit in which one hand's amounts are counted, such as the cent.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub(super) decimals: u8,
}

impl Scale {
    /// Finds the coarsest unit in which all the amounts are whole: chips, or else cents, or else something
    /// finer.
    pub(super) fn fit(amounts: impl Iterator<Item = f64> + Clone) -> Result<Scale, Message> {
        let fits = |&decimals: &u8| {
            let mut units = amounts.clone().map(|amount| Scale { decimals }.exact_units(amount));
            units.all(|units| units.abs() <= MAX_CHIPS as f64 && is_whole(units))
        };
        let decimals = [0].into_iter().chain(2..=MAX_DECIMALS).find(fits).ok_or_else(|| {
            message!(
                "an amount is unknown, above {MAX_CHIPS}, or has more than {MAX_DECIMALS} decimal places",
                "有数额未知、超过 {MAX_CHIPS}，或多于 {MAX_DECIMALS} 位小数"
            )
        })?;
        Ok(Scale { decimals })
    }

    /// Converts an amount to whole units. A huge one stays above `MAX_CHIPS`, so that the referee refuses it,
    /// but low enough that sums cannot overflow.
    pub(super) fn units(self, amount: f64) -> Chips {
        let bound = 2.0 * MAX_CHIPS as f64;
        self.exact_units(amount).round().clamp(-bound, bound) as Chips
    }

    fn exact_units(self, amount: f64) -> f64 {
        amount * units_in_one(self.decimals)
    }
}
