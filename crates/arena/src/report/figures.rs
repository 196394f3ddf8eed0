//! Numbers, as the reports write them.

use qipai_engine::{Lang, grouped, tr};

use crate::Estimate;

/// Cents, or as many more places as a small sum needs.
pub fn money(amount: f64) -> String {
    let places = if amount > 0.0 { (1.0 - amount.log10().floor()).clamp(2.0, 6.0) } else { 2.0 };
    format!("{amount:.*}", places as usize)
}

pub(super) fn count(number: u64) -> String {
    grouped(number.min(i64::MAX as u64) as i64)
}

/// Enough places to give the narrowest interval two figures.
pub(super) fn places(estimates: impl Iterator<Item = Estimate>) -> usize {
    let widths = estimates.filter_map(|estimate| estimate.ci95).map(|[low, high]| (high - low) / 2.0);
    let narrowest = widths.filter(|&width| width > 0.0).min_by(f64::total_cmp);
    narrowest.map_or(2, |width| (1.0 - width.log10().floor()).clamp(0.0, 6.0) as usize)
}

/// With its sign, unless it rounds to 0.
pub(super) fn signed(value: f64, places: usize) -> String {
    let text = format!("{value:+.places$}");
    if text.contains(|c: char| ('1'..='9').contains(&c)) { text } else { text[1..].into() }
}

pub(super) fn interval(estimate: Estimate, places: usize, lang: Lang) -> String {
    estimate.ci95.map_or("-".into(), |[low, high]| {
        tr!(lang, "{} to {}", "{} 至 {}", signed(low, places), signed(high, places))
    })
}

/// With the longer half of its interval.
pub(super) fn give_or_take(estimate: Estimate, places: usize) -> String {
    let margin = estimate
        .ci95
        .map(|[low, high]| format!(" ± {:.places$}", (high - estimate.mean).max(estimate.mean - low)));
    signed(estimate.mean, places) + &margin.unwrap_or_default()
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
