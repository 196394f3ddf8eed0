//! Amounts and percentages as people type them.

use qipai_engine::{Message, excerpt, message, normalize, read_number};

use crate::rules::MAX_DECIMALS;
use crate::types::{Chips, is_whole, units_in_one};

/// Sizes round to hundredths at the coarsest once any amount has a decimal point, which suits big blinds and money alike.
const MIN_DECIMALS: u8 = 2;

/// A typed amount, before the spot's unit is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Amount {
    value: f64,
    /// The decimal places that it asks of the spot.
    pub(super) decimals: u8,
}

impl Amount {
    /// Reads `100`, `1,500`, `5.5`, `5.5bb` or `$0.55`.
    pub(super) fn read(text: &str) -> Result<Amount, Message> {
        let normalized = normalize(text);
        let figures = normalized.trim_start_matches(['$', '€', '£', '¥']).trim_end_matches("bb").trim();
        let Some(value) = read_number(figures) else {
            return Err(message!(
                "`{}` is not an amount; try 100 or 5.5",
                "`{}` 不是金额，可以写成 100 或 5.5",
                excerpt(text, 30)
            ));
        };
        if value.fract() == 0.0 && !figures.contains('.') {
            return Ok(Amount { value, decimals: 0 });
        }
        let amounts = (MIN_DECIMALS..=MAX_DECIMALS).map(|decimals| Amount { value, decimals });
        amounts.into_iter().find(|amount| amount.units(amount.decimals).is_some()).ok_or_else(|| {
            message!(
                "amounts may have at most {MAX_DECIMALS} decimal places",
                "金额最多 {MAX_DECIMALS} 位小数"
            )
        })
    }

    /// The amount in units of so many decimal places, or `None` if it is finer than they are.
    pub(super) fn units(self, decimals: u8) -> Option<Chips> {
        let units = self.value * units_in_one(decimals);
        is_whole(units).then_some(units.round() as Chips)
    }
}

/// Reads `0.5` or `0.5%` as 0.005.
pub(super) fn read_percent(text: &str) -> Result<f64, Message> {
    let figures = normalize(text).trim_end_matches('%').trim().replace(',', ".");
    figures.parse::<f64>().map(|percent| percent / 100.0).map_err(|_| {
        message!("`{}` is not a percentage; try 0.5%", "`{}` 不是百分数，可以写成 0.5%", excerpt(text, 30))
    })
}

/// Reads `5%` or `5` as 0.05. Other solvers take `0.05` for the same, so a bare number under 1 is refused.
pub(super) fn read_rake(text: &str) -> Result<f64, Message> {
    let share = read_percent(text)?;
    if share > 0.0 && share < 0.01 && !normalize(text).ends_with('%') {
        return Err(message!(
            "`{}` could be a share or a percentage; write it with a percent sign, as in 5%",
            "`{}` 可能是比例，也可能是百分数；请加上百分号，如 5%",
            excerpt(text, 30)
        ));
    }
    Ok(share)
}
