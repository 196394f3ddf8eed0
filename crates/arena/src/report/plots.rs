//! The report's plots. Positions are percentages, so they fit any width while their text keeps its size.

use maud::{Markup, html};
use qipai_engine::{Lang, tr};

use super::Report;
use super::figures::{count, signed};
use crate::Estimate;

/// The stylesheet has this many colours.
const COLOURS: usize = 8;

struct Axis {
    low: f64,
    high: f64,
}

impl Axis {
    /// A little wider than the values.
    fn around(values: impl Iterator<Item = f64>) -> Axis {
        let (low, high) =
            values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let room = if high > low { 0.08 * (high - low) } else { 1.0 };
        Axis { low: low - room, high: high + room }
    }

    fn share(&self, value: f64) -> f64 {
        (100.0 * (value - self.low) / (self.high - self.low)).clamp(-1000.0, 1000.0)
    }

    /// Up to five round values, and the places that they need.
    fn ticks(&self) -> (Vec<f64>, usize) {
        let least = (self.high - self.low) / 5.0;
        let power = 10_f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|times| times * power)
            .into_iter()
            .find(|&step| step >= least)
            .unwrap_or(10.0 * power);
        let ticks = (0..6).map(|at| ((self.low / step).ceil() + f64::from(at)) * step);
        (ticks.filter(|&tick| tick <= self.high).collect(), (-step.log10().floor()).max(0.0) as usize)
    }
}

fn percent(share: f64) -> String {
    format!("{share:.2}%")
}

fn extent(estimate: &Estimate) -> [f64; 2] {
    estimate.ci95.unwrap_or([estimate.mean; 2])
}

fn colour(player: usize) -> String {
    format!("c{}", player % COLOURS)
}

impl Report {
    /// Each player's figure as a dot, on the bar of its interval.
    pub(super) fn bars(&self, estimates: &[Estimate]) -> Markup {
        let axis = Axis::around(estimates.iter().flat_map(extent));
        let labels = self.plan.labels();
        let (ticks, places) = axis.ticks();
        let at = |value: f64| percent(axis.share(value));
        html! {
            .bars aria-hidden="true" {
                @for player in self.ranking() {
                    @let (estimate, [low, high]) = (estimates[player], extent(&estimates[player]));
                    span { (labels[player]) }
                    svg.(colour(player)) {
                        @for &tick in &ticks { line.grid.zero[tick == 0.0] x1=(at(tick)) x2=(at(tick)) y2="100%" {} }
                        line.bar x1=(at(low)) x2=(at(high)) y1="50%" y2="50%" {}
                        circle cx=(at(estimate.mean)) cy="50%" r="6" {}
                    }
                }
                span {}
                svg { @for &tick in &ticks { text x=(at(tick)) y="18" text-anchor="middle" { (signed(tick, places)) } } }
            }
        }
    }

    /// The running score. The axis fits the later deals, since the first few swing wildly.
    pub(super) fn curve(&self, lang: Lang) -> Option<Markup> {
        let curve = Some(&self.curve).filter(|curve| curve.len() > 2)?;
        // Of two opponents, one is the other upside down.
        let is_mirrored = self.players.len() == 2 && !self.plan.is_solo();
        let shown: Vec<usize> =
            self.ranking().into_iter().take(if is_mirrored { 1 } else { COLOURS }).collect();
        let later = curve.iter().filter(|(deals, _)| *deals >= self.deals / 5);
        let values = later.flat_map(|(_, scores)| shown.iter().flat_map(|&player| extent(&scores[player])));
        let across = Axis { low: 0.0, high: self.deals as f64 };
        let up = Axis::around(values.chain(is_mirrored.then_some(0.0)));
        let point = |deals: u64, value: f64| {
            format!("{:.2},{:.2} ", across.share(deals as f64), 100.0 - up.share(value))
        };
        let edge = |player: usize, side: usize| {
            curve.iter().filter_map(move |(deals, scores)| {
                scores[player].ci95.map(|bounds| point(*deals, bounds[side]))
            })
        };
        let (ticks, places) = up.ticks();
        let labels = self.plan.labels();
        let deals = across.ticks().0.into_iter().filter(|tick| tick.fract() == 0.0);
        Some(html! {
            p.legend { @for &player in &shown { span.(colour(player)) { (labels[player]) } } }
            .curve {
                svg role="img" aria-label=(tr!(lang, "The running score", "累计平均得分")) {
                    @for &tick in &ticks {
                        @let y = percent(100.0 - up.share(tick));
                        line.grid.zero[tick == 0.0] x2="100%" y1=(y) y2=(y) {}
                        text x="-8" y=(y) dy="4" text-anchor="end" { (signed(tick, places)) }
                    }
                    @for tick in deals { text x=(percent(across.share(tick))) y="100%" dy="20" text-anchor="middle" { (count(tick as u64)) } }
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
