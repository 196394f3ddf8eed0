//! Formats the numbers in a report.

use qipai_engine::{Lang, grouped, tr};

use crate::stats::Estimate;

/// Formats a sum with two decimals, or as many more as a small sum needs.
pub fn money(amount: f64) -> String {
    let decimals = if amount > 0.0 { (1.0 - libm::log10(amount).floor()).clamp(2.0, 6.0) } else { 2.0 };
    format!("{amount:.*}", decimals as usize)
}

pub(crate) fn count(number: u64) -> String {
    grouped(number.min(i64::MAX as u64) as i64)
}

/// Chooses enough decimals to give the narrowest interval two significant digits.
pub(crate) fn decimals(estimates: impl Iterator<Item = Estimate>) -> usize {
    let widths = estimates.filter_map(|estimate| estimate.ci95).map(|[low, high]| (high - low) / 2.0);
    let narrowest = widths.filter(|&width| width > 0.0).min_by(f64::total_cmp);
    narrowest.map_or(2, |width| (1.0 - libm::log10(width).floor()).clamp(0.0, 6.0) as usize)
}

/// Formats a value with its sign, unless it rounds to 0.
pub(crate) fn signed(value: f64, decimals: usize) -> String {
    let text = format!("{value:+.decimals$}");
    if text.contains(|c: char| ('1'..='9').contains(&c)) { text } else { text[1..].into() }
}

/// Formats a value that is seldom below 0, such as a loss.
pub(crate) fn unsigned(value: f64, decimals: usize) -> String {
    signed(value, decimals).trim_start_matches('+').into()
}

/// Either [`signed`] or [`unsigned`].
pub(crate) type Format = fn(f64, usize) -> String;

pub(crate) fn interval(estimate: Estimate, format: Format, decimals: usize, lang: Lang) -> String {
    estimate.ci95.map_or("-".into(), |[low, high]| {
        tr!(lang, "{} to {}", "{} 至 {}", format(low, decimals), format(high, decimals))
    })
}

/// Formats `mean ± margin`, where the margin is the longer half of the interval.
pub(crate) fn plus_minus(estimate: Estimate, format: Format, decimals: usize) -> String {
    let margin = estimate
        .ci95
        .map(|[low, high]| format!(" ± {:.decimals$}", (high - estimate.mean).max(estimate.mean - low)));
    format(estimate.mean, decimals) + &margin.unwrap_or_default()
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
