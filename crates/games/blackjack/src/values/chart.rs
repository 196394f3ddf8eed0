//! The strategy chart: what to do by total and up card, whichever cards make the total.

use std::collections::BTreeMap;
use std::fmt;

use super::{Calculator, best_of};
use crate::rules::{Action, HandValue, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    /// What each card counts, with an ace as 11.
    Pair(u8),
}

impl Row {
    fn total(count: HandValue) -> Row {
        if count.is_soft() { Row::Soft(count.total()) } else { Row::Hard(count.total()) }
    }

    fn pair(count: HandValue) -> Row {
        Row::Pair(if count.is_soft() { 11 } else { count.half() })
    }
}

/// Actions from best to worst, as far as the first that is always allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell(Vec<Action>);

impl Cell {
    pub fn actions(&self) -> &[Action] {
        &self.0
    }
}

/// `H`, `S`, `P`, or a capital and then what to do where it is not allowed: `Dh`, `Rs`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |action: &Action| match action {
            Action::Hit => 'h',
            Action::Double => 'd',
            Action::Split => 'p',
            Action::Surrender => 'r',
            _ => 's',
        };
        let mut letters = self.0.iter().map(letter);
        let first = letters.next().unwrap_or('s');
        let rest: String = letters.take(usize::from(first != 'p')).collect();
        f.pad(&format!("{}{rest}", first.to_ascii_uppercase()))
    }
}

/// For a fresh shoe.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// By up card, with the ace first.
    columns: [BTreeMap<Row, Cell>; 10],
}

impl Chart {
    /// The up cards in the order in which charts print them.
    pub const UP_CARDS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

    pub fn new(calculator: &mut Calculator) -> Chart {
        let mut chart = Chart::default();
        Chart::UP_CARDS.into_iter().for_each(|up| chart.fill(up, calculator));
        chart
    }

    /// Works out one column, unless it is there. Each cell weighs the two-card hands that belong to it.
    fn fill(&mut self, up: u8, calculator: &mut Calculator) {
        let column = &mut self.columns[usize::from(up - 1)];
        if !column.is_empty() {
            return;
        }
        let mut sums: BTreeMap<Row, Vec<(Action, f64)>> = BTreeMap::new();
        let spare_hands = calculator.options.max_hands - 1;
        let deals = Calculator::deals(calculator.fresh(), up);
        for (spot, chance, is_pair) in deals.filter(|(spot, ..)| spot.count.total() < 21) {
            let values: Vec<(Action, f64)> = calculator
                .openings(spot.count, is_pair)
                .map(|action| (action, chance * calculator.value(spot, action, false, spare_hands)))
                .collect();
            // A pair that is split is not played as a total, unless no other cards make that total.
            let is_split = best_of(values.iter().copied()).0 == Action::Split;
            let is_alone = matches!(Row::total(spot.count), Row::Hard(4 | 20) | Row::Soft(12));
            if !is_split || is_alone {
                let unsplit = values.iter().filter(|(action, _)| *action != Action::Split);
                let sum = sums.entry(Row::total(spot.count)).or_default();
                sum.resize(unsplit.clone().count(), (Action::Stand, 0.0));
                sum.iter_mut()
                    .zip(unsplit)
                    .for_each(|(sum, &(action, value))| *sum = (action, sum.1 + value));
            }
            if is_pair && spare_hands > 0 {
                sums.insert(Row::pair(spot.count), values);
            }
        }
        for (row, mut values) in sums {
            values.sort_by(|one, other| other.1.total_cmp(&one.1));
            let last = values.iter().position(|(action, _)| matches!(action, Action::Hit | Action::Stand));
            column
                .insert(row, Cell(values[..=last.unwrap_or(0)].iter().map(|&(action, _)| action).collect()));
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.columns[0].keys().copied()
    }

    pub fn cell(&self, row: Row, up: u8) -> Option<&Cell> {
        self.columns[usize::from(up - 1)].get(&row)
    }

    /// The chart's move for the active hand. Only the column that it needs is worked out.
    pub(crate) fn look_up(&mut self, view: &View, calculator: &mut Calculator) -> Action {
        self.fill(view.upcard_points(), calculator);
        self.play(view.upcard_points(), view.hand().value(), |action| view.check_action(action).is_ok())
    }

    /// The chart's move among those that `allows` accepts, or else a stand.
    pub(super) fn play(&self, up: u8, count: HandValue, allows: impl Fn(Action) -> bool) -> Action {
        let row = if allows(Action::Split) { Row::pair(count) } else { Row::total(count) };
        let actions = self.cell(row, up).map_or(&[][..], Cell::actions);
        actions
            .iter()
            .copied()
            .find(|&action| action == Action::Stand || allows(action))
            .unwrap_or(Action::Stand)
    }
}
