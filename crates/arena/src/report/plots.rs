//! The report's plots. Positions are percentages, so they fit any width while their text keeps its size.

use maud::{Markup, html};
use qipai_engine::{Lang, tr};

use super::numbers::{Format, count, signed};
use super::summary::Report;
use crate::stats::Estimate;

/// The stylesheet has this many colours.
const COLOURS: usize = 8;

/// An axis extends past its values by this fraction of their range, at each end.
const AXIS_PADDING: f64 = 0.08;

pub(crate) struct Axis {
    low: f64,
    high: f64,
}

impl Axis {
    /// Makes an axis that is a little wider than the values.
    pub(crate) fn around(values: impl Iterator<Item = f64>) -> Axis {
        let (low, high) =
            values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let padding = if high > low { AXIS_PADDING * (high - low) } else { 1.0 };
        Axis { low: low - padding, high: high + padding }
    }

    /// Where a value lies on the axis, in percent.
    pub(crate) fn position(&self, value: f64) -> f64 {
        (100.0 * (value - self.low) / (self.high - self.low)).clamp(-1000.0, 1000.0)
    }

    /// Returns a few round values on the axis, and the decimals that they need.
    pub(crate) fn ticks(&self) -> (Vec<f64>, usize) {
        let min_step = (self.high - self.low) / 5.0;
        let power = libm::pow(10.0, libm::log10(min_step).floor());
        let step = [1.0, 2.0, 5.0]
            .map(|times| times * power)
            .into_iter()
            .find(|&step| step >= min_step)
            .unwrap_or(10.0 * power);
        let ticks = (0..6).map(|index| ((self.low / step).ceil() + f64::from(index)) * step);
        (ticks.filter(|&tick| tick <= self.high).collect(), (-libm::log10(step).floor()).max(0.0) as usize)
    }
}

/// Writes a position on an axis as SVG takes it.
pub(crate) fn svg_length(position: f64) -> String {
    format!("{position:.2}%")
}

pub(crate) fn bounds_of(estimate: &Estimate) -> [f64; 2] {
    estimate.ci95.unwrap_or([estimate.mean; 2])
}

pub(crate) fn colour(player: usize) -> String {
    format!("c{}", player % COLOURS)
}

impl Report {
    /// Draws each player's estimate as a dot on the bar of its interval.
    pub(super) fn bars(&self, estimates: &[Estimate], format: Format) -> Markup {
        let axis = Axis::around(estimates.iter().flat_map(bounds_of));
        let labels = self.plan.labels();
        let (ticks, decimals) = axis.ticks();
        let at = |value: f64| svg_length(axis.position(value));
        html! {
            .bars aria-hidden="true" {
                @for player in self.ranking() {
                    @let estimate = estimates[player];
                    @let [low, high] = bounds_of(&estimate);
                    span { (labels[player]) }
                    svg.(colour(player)) {
                        @for &tick in &ticks { line.grid.zero[tick == 0.0] x1=(at(tick)) x2=(at(tick)) y2="100%" {} }
                        line.bar x1=(at(low)) x2=(at(high)) y1="50%" y2="50%" {}
                        circle cx=(at(estimate.mean)) cy="50%" r="6" {}
                    }
                }
                span {}
                svg { @for &tick in &ticks { text x=(at(tick)) y="18" text-anchor="middle" { (format(tick, decimals)) } } }
            }
        }
    }

    /// Draws the running score. The axis fits the later deals, since the first few swing wildly.
    pub(super) fn curve(&self, lang: Lang) -> Option<Markup> {
        let curve = Some(&self.curve).filter(|curve| curve.len() > 2 && self.plan.exam.is_none())?;
        // Two opponents' scores mirror each other, so only the leader's is drawn.
        let is_mirrored = self.players.len() == 2 && !self.plan.is_solo();
        let shown: Vec<usize> =
            self.ranking().into_iter().take(if is_mirrored { 1 } else { COLOURS }).collect();
        let later = curve.iter().filter(|(deals, _)| *deals >= self.deals / 5);
        let values =
            later.flat_map(|(_, scores)| shown.iter().flat_map(|&player| bounds_of(&scores[player])));
        let x_axis = Axis { low: 0.0, high: self.deals as f64 };
        let y_axis = Axis::around(values.chain(is_mirrored.then_some(0.0)));
        let point = |deals: u64, value: f64| {
            format!("{:.2},{:.2} ", x_axis.position(deals as f64), 100.0 - y_axis.position(value))
        };
        let edge = |player: usize, side: usize| {
            curve.iter().filter_map(move |(deals, scores)| {
                scores[player].ci95.map(|bounds| point(*deals, bounds[side]))
            })
        };
        let (ticks, decimals) = y_axis.ticks();
        let labels = self.plan.labels();
        let deals = x_axis.ticks().0.into_iter().filter(|tick| tick.fract() == 0.0);
        Some(html! {
            p.legend { @for &player in &shown { span.(colour(player)) { (labels[player]) } } }
            .curve {
                svg role="img" aria-label=(tr!(lang, "The running score", "累计平均得分")) {
                    @for &tick in &ticks {
                        @let y = svg_length(100.0 - y_axis.position(tick));
                        line.grid.zero[tick == 0.0] x2="100%" y1=(y) y2=(y) {}
                        text x="-8" y=(y) dy="4" text-anchor="end" { (signed(tick, decimals)) }
                    }
                    @for tick in deals { text x=(svg_length(x_axis.position(tick))) y="100%" dy="20" text-anchor="middle" { (count(tick as u64)) } }
                    svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                        @for &player in &shown {
                            polygon.(colour(player)) points=(edge(player, 0).chain(edge(player, 1).rev()).collect::<String>()) {}
                            polyline.(colour(player)) points=(curve.iter().map(|(deals, scores)| point(*deals, scores[player].mean)).collect::<String>()) {}
                        }
                    }
                }
            }
        })
    }
}
