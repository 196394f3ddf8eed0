//! The plot of strength against cost.

use maud::{Markup, html};
use qipai_catalog::ANCHORS;
use qipai_engine::{Lang, tr};

use super::{Entry, Leaderboard};
use crate::report::html::section;
use crate::report::plots::{Axis, bounds_of, colour, svg_length};

/// The axis of cost reaches this many powers of ten beyond the models.
const MARGIN: f64 = 0.25;

impl Leaderboard {
    /// Plots each model against money if all have a price, or else against tokens. The anchors cost nothing, and are lines.
    pub(super) fn cost_plot(&self, lang: Lang) -> Option<Markup> {
        let models =
            || self.ranking().into_iter().map(|index| &self.entries[index]).filter(|entry| entry.is_model);
        let (cost_of, caption): (fn(&Entry) -> Option<f64>, _) =
            if models().all(|entry| entry.cost_of_1000_moves().is_some_and(|cost| cost > 0.0)) {
                (Entry::cost_of_1000_moves, lang.pick("The cost of 1,000 moves", "每 1,000 步的花费"))
            } else {
                (Entry::tokens_per_move, lang.pick("Tokens a move", "每步 token 数"))
            };
        let point = |entry: &Entry| {
            Some((
                entry.name.clone(),
                libm::log10(cost_of(entry).filter(|&cost| cost > 0.0)?),
                entry.overall?,
            ))
        };
        let points: Vec<_> = models().filter_map(point).collect();
        let anchors: Vec<_> = self.entries[..ANCHORS.len()]
            .iter()
            .filter_map(|entry| Some((&entry.name, entry.overall?.mean)))
            .collect();
        if points.is_empty() {
            return None;
        }
        let x_axis = Axis::around(points.iter().flat_map(|(_, cost, _)| [cost - MARGIN, cost + MARGIN]));
        let y_axis = Axis::around(
            points
                .iter()
                .flat_map(|(.., rating)| bounds_of(rating))
                .chain(anchors.iter().map(|(_, rating)| *rating)),
        );
        let x = |cost: f64| svg_length(x_axis.position(cost));
        let y = |rating: f64| svg_length(100.0 - y_axis.position(rating));
        let title = lang.pick("Strength against cost", "实力与花费");
        let plot = html! {
            p.legend.dots { @for (index, (name, ..)) in points.iter().enumerate() { span.(colour(index)) { (name) } } }
            .curve {
                svg role="img" aria-label=(title) {
                    @for tick in y_axis.ticks().0 {
                        line.grid x2="100%" y1=(y(tick)) y2=(y(tick)) {}
                        text x="-8" y=(y(tick)) dy="4" text-anchor="end" { (tick) }
                    }
                    @for cost in round_costs(&x_axis) {
                        text x=(x(libm::log10(cost))) y="100%" dy="20" text-anchor="middle" { (cost) }
                    }
                    @for (index, &(name, rating)) in anchors.iter().enumerate() {
                        line.anchor x2="100%" y1=(y(rating)) y2=(y(rating)) {}
                        // In some games `easy` is close to `medium`, so its name goes under its line.
                        text x="100%" y=(y(rating)) dy=(if index == 1 { 13 } else { -4 }) text-anchor="end" { (name) }
                    }
                    @for (index, (name, cost, rating)) in points.iter().enumerate() {
                        @let [low, high] = bounds_of(rating);
                        g.(colour(index)) {
                            title { (name) }
                            line.bar x1=(x(*cost)) x2=(x(*cost)) y1=(y(low)) y2=(y(high)) {}
                            circle cx=(x(*cost)) cy=(y(rating.mean)) r="6" {}
                        }
                    }
                }
            }
            p.faint.axis { (caption) }
        };
        Some(section(title, &tr!(lang, "Up and to the left is better.", "越靠左上越好。"), plot))
    }
}

/// A few round amounts on a logarithmic axis.
fn round_costs(axis: &Axis) -> Vec<f64> {
    let on_axis = |digits: &[u8]| -> Vec<f64> {
        let amounts = (-9..=9)
            .flat_map(|power| digits.iter().filter_map(move |digit| format!("{digit}e{power}").parse().ok()));
        amounts.filter(|&amount| (0.0..=100.0).contains(&axis.position(libm::log10(amount)))).collect()
    };
    Some(on_axis(&[1])).filter(|powers| powers.len() > 2).unwrap_or_else(|| on_axis(&[1, 2, 5]))
}
