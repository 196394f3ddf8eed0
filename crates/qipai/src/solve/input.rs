//! Reads bet sizes, percentages and lines of play, as people type them.

use qipai_engine::{Message, excerpt, message, normalize};
use qipai_holdem::{Chips, RiverMove};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '、', ';', ' ']).filter(|word| !word.is_empty())
}

/// Reads `0.5,1`, `50%,100%`, `1/3` or `none` as shares of the pot.
pub(super) fn sizes(text: &str) -> Result<Vec<f64>, Message> {
    let size = |word: &str| {
        let (numerator, denominator) = match word.strip_suffix('%') {
            Some(percent) => (percent, "100"),
            None => word.split_once('/').unwrap_or((word, "1")),
        };
        match (numerator.parse::<f64>(), denominator.parse::<f64>()) {
            // Nobody means 50 pots by a bare 50, but it could be percent or chips.
            (Ok(pots), _) if numerator == word && pots >= 10.0 => Err(message!(
                "sizes are shares of the pot; for {0} percent, write {0}%",
                "尺度是底池的比例，百分之 {0} 请写成 {0}%",
                excerpt(word, 30)
            )),
            (Ok(numerator), Ok(denominator)) => Ok(numerator / denominator),
            _ => Err(message!(
                "`{}` is not a size; try 0.5, 50%, 1/2 or none",
                "`{}` 不是下注尺度，可以写成 0.5、50%、1/2 或 none",
                excerpt(word, 30)
            )),
        }
    };
    let normalized = normalize(text);
    // Nobody follows a whole number of pots with five pots, but many write one and a half as `1,5`.
    let parts: Vec<&str> = normalized.split([';', ' ', '、']).collect();
    let has_decimal_comma = |part: &&&str| {
        let figures: Vec<&str> = part.split(',').collect();
        figures.windows(2).any(|pair| pair[0].parse::<u8>().is_ok() && matches!(pair[1], "5" | "5%"))
    };
    if let Some(part) = parts.iter().find(has_decimal_comma) {
        return Err(message!(
            "in `{}` the comma could be a decimal point; write 1.5 for one size, or 1, 5 for two",
            "`{}` 里的逗号可能是小数点；一种尺度请写 1.5，两种请写 1, 5",
            excerpt(part, 30)
        ));
    }
    words(&normalized)
        .filter(|word| !matches!(*word, "none" | "无" | "allin" | "all-in" | "全下"))
        .map(size)
        .collect()
}

/// Reads `0.5` or `0.5%` as 0.005.
pub(super) fn percent(text: &str) -> Result<f64, Message> {
    normalize(text).trim_end_matches('%').parse::<f64>().map(|percent| percent / 100.0).map_err(|_| {
        message!("`{}` is not a percentage; try 0.5%", "`{}` 不是百分数，可以写成 0.5%", excerpt(text, 30))
    })
}

/// Reads `check, bet 60, raise to 200, all-in`, or `x,b60,r200,allin`.
pub(super) fn line(text: &str, stack: Chips) -> Result<Vec<RiverMove>, Message> {
    let normalized = normalize(text).replace("all in", "allin");
    let mut words = words(&normalized).filter(|word| !matches!(*word, "to" | "到"));
    let mut line = Vec::new();
    while let Some(word) = words.next() {
        let unreadable = || {
            message!(
                "`{}` is not a move; try check, bet 60, raise 200 or all-in",
                "`{}` 不是行动，可以写成 过牌、下注 60、加注到 200 或 全下",
                excerpt(word, 30)
            )
        };
        line.push(
            match word.split_at(word.find(|character: char| character.is_ascii_digit()).unwrap_or(word.len()))
            {
                ("fold" | "f" | "弃牌", "") => RiverMove::Fold,
                ("check" | "x" | "过牌", "") => RiverMove::Check,
                ("call" | "c" | "跟注", "") => RiverMove::Call,
                ("all-in" | "allin" | "全下", "") => RiverMove::BetTo(stack),
                ("" | "bet" | "b" | "raise" | "r" | "下注" | "加注" | "加注到", amount) => {
                    let amount =
                        if amount.is_empty() { words.next().ok_or_else(unreadable)? } else { amount };
                    RiverMove::BetTo(amount.parse().map_err(|_| {
                        message!("`{}` is not a number of chips", "`{}` 不是筹码数", excerpt(amount, 30))
                    })?)
                }
                _ => return Err(unreadable()),
            },
        );
    }
    Ok(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decimal_comma_is_not_taken_for_two_sizes() {
        assert_eq!(sizes("0.5,1,2").unwrap(), [0.5, 1.0, 2.0]);
        assert_eq!(sizes("1, 5").unwrap(), [1.0, 5.0]);
        assert!(sizes("1,5").unwrap_err().to_string().contains("decimal point"));
    }
}
