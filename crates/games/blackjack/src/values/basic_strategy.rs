//! Derives a [`Chart`] from exact values: total-dependent basic strategy for a fresh shoe.

use std::collections::BTreeMap;

use super::calculator::{Calculator, best_of};
use super::chart::{Cell, Chart, Row};
use super::node::Node;
use crate::rules::{Action, View};

impl Chart {
    /// Computes every column.
    pub fn new(calculator: &mut Calculator) -> Chart {
        let mut chart = Chart::default();
        for up in Chart::UP_CARDS {
            chart.fill(up, calculator);
        }
        chart
    }

    /// The chart's move for the active hand. Only the column that it needs is worked out.
    pub(crate) fn look_up(&mut self, view: &View, calculator: &mut Calculator) -> Action {
        self.fill(view.upcard_points(), calculator);
        self.play(view.upcard_points(), view.hand().value(), |action| view.check_action(action).is_ok())
    }

    /// Computes the column of one upcard, unless that is done already.
    fn fill(&mut self, up: u8, calculator: &mut Calculator) {
        let column = &mut self.columns[usize::from(up - 1)];
        if column.is_empty() {
            for (row, values) in row_values(up, calculator) {
                column.insert(row, Cell::from_values(values));
            }
        }
    }
}

/// Sums each action's value over the two-card hands of each row, weighted by their chances.
fn row_values(up: u8, calculator: &mut Calculator) -> BTreeMap<Row, Vec<(Action, f64)>> {
    let mut rows: BTreeMap<Row, Vec<(Action, f64)>> = BTreeMap::new();
    let splits_left = calculator.options.max_hands - 1;
    let deals = Node::deals(calculator.fresh_shoe(), up);
    for (node, chance, is_pair) in deals.filter(|(node, ..)| node.hand.total() < 21) {
        let values: Vec<(Action, f64)> = calculator
            .opening_plays(node.hand, is_pair)
            .map(|action| (action, chance * calculator.action_value(node, action, false, splits_left)))
            .collect();
        // A pair that is split does not count towards its total's row, unless only a pair makes that total.
        let is_split = best_of(values.iter().copied()).0 == Action::Split;
        let needs_pair = matches!(Row::total(node.hand), Row::Hard(4 | 20) | Row::Soft(12));
        if !is_split || needs_pair {
            let unsplit = values.iter().filter(|(action, _)| *action != Action::Split);
            let sums = rows.entry(Row::total(node.hand)).or_default();
            sums.resize(unsplit.clone().count(), (Action::Stand, 0.0));
            for (sum, &(action, value)) in sums.iter_mut().zip(unsplit) {
                *sum = (action, sum.1 + value);
            }
        }
        if is_pair && splits_left > 0 {
            rows.insert(Row::pair(node.hand), values);
        }
    }
    rows
}
