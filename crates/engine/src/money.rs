//! Amounts of money in fixed point, and numbers as people write them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An exact amount: `units` divided by ten to the power of `decimals`. The format `{:+}` gives it a sign.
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
        let sign = match self.units {
            ..0 => "-",
            _ if f.sign_plus() => "+",
            _ => "",
        };
        let scale = 10_u64.pow(self.decimals.into());
        let whole = self.units.unsigned_abs() / scale;
        let fraction = self.units.unsigned_abs() % scale;
        if fraction == 0 {
            write!(f, "{sign}{whole}")
        } else {
            write!(f, "{sign}{whole}.{fraction:0width$}", width = self.decimals.into())
        }
    }
}

/// Reads `1500`, `1,500`, `2.5` or `2,5`. A comma groups thousands where three digits follow it, and is otherwise
/// the decimal point. There is no sign and no exponent.
pub fn read_number(text: &str) -> Option<f64> {
    if !text.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte)) {
        return None;
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split(',').collect();
    let plain = match groups[..] {
        [_] => text.into(),
        // India groups the higher digits in twos.
        [first, ref middle @ .., last]
            if (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3 =>
        {
            format!("{}.{fraction}", groups.concat())
        }
        [units, decimals] if !units.is_empty() && whole == text => format!("{units}.{decimals}"),
        _ => return None,
    };
    plain.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_groups_only_thousands() {
        let numbers =
            [("2,5", 2.5), ("0,500", 0.5), ("1,500", 1500.0), ("1,000.50", 1000.5), ("1,20,000", 120_000.0)];
        for (text, number) in numbers {
            assert_eq!(read_number(text), Some(number), "{text}");
        }
        for text in ["", ".", ",5", "1,2,3", "2,5,000", "1,5.5", "1.500,50", "-1", "1e3", "inf"] {
            assert_eq!(read_number(text), None, "{text}");
        }
    }
}
