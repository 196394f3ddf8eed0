//! Amounts as histories write them, and their conversion to whole units.

use qipai_engine::{Message, message};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::rules::{MAX_CHIPS, MAX_DECIMALS};
use crate::types::Chips;

/// A number, or a flag's text that holds one.
#[derive(Clone, Copy)]
pub(super) struct Amount(pub(super) f64);

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Amount, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let amount = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        amount.map(Amount).ok_or_else(|| serde::de::Error::custom("an amount must be a known number"))
    }
}

/// Turns a history's amounts into whole units.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub(super) decimals: u8,
}

impl Scale {
    /// Whole chips if they will do, and otherwise cents or whatever is finer.
    pub(super) fn fit(amounts: impl Iterator<Item = f64> + Clone) -> Result<Scale, Message> {
        let fits = |decimals: &u8| {
            let mut units = amounts.clone().map(|amount| amount * 10_f64.powi((*decimals).into()));
            units.all(|units| {
                units.abs() <= MAX_CHIPS as f64 && (units - units.round()).abs() <= 1e-6 + 1e-15 * units.abs()
            })
        };
        let decimals = [0].into_iter().chain(2..=MAX_DECIMALS).find(fits).ok_or_else(|| {
            message!(
                "an amount is unknown, above {MAX_CHIPS}, or has more than {MAX_DECIMALS} decimal places",
                "有数额未知、超过 {MAX_CHIPS}，或多于 {MAX_DECIMALS} 位小数"
            )
        })?;
        Ok(Scale { decimals })
    }

    pub(super) fn units(self, amount: f64) -> Chips {
        (amount * 10_f64.powi(self.decimals.into()))
            .round()
            .clamp(-2.0 * MAX_CHIPS as f64, 2.0 * MAX_CHIPS as f64) as Chips
    }
}
