//! The strategy chart: what to do by total and up card, whichever cards make the total.

use std::collections::BTreeMap;
use std::fmt;

use crate::rules::{Action, HandValue};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    /// What each card counts, with an ace as 11.
    Pair(u8),
}

impl Row {
    pub(super) fn total(hand: HandValue) -> Row {
        if hand.is_soft() { Row::Soft(hand.total()) } else { Row::Hard(hand.total()) }
    }

    pub(super) fn pair(hand: HandValue) -> Row {
        // The only soft pair is two aces.
        Row::Pair(if hand.is_soft() { 11 } else { hand.half() })
    }
}

/// Actions from best to worst, as far as the first that is always allowed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell(Vec<Action>);

impl Cell {
    /// Sorts the actions by expected value, and keeps them up to the better of hitting and standing.
    pub(super) fn from_values(mut values: Vec<(Action, f64)>) -> Cell {
        values.sort_by(|one, other| other.1.total_cmp(&one.1));
        let last = values.iter().position(|(action, _)| matches!(action, Action::Hit | Action::Stand));
        Cell(values[..=last.unwrap_or(0)].iter().map(|&(action, _)| action).collect())
    }

    pub fn actions(&self) -> &[Action] {
        &self.0
    }
}

/// Writes `H` (hit), `S` (stand) or `P` (split), or a capital and then what to do where that is not allowed:
/// `Dh` is double or else hit, and `Rs` is surrender or else stand.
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
        // A split needs no fallback, because a pair that cannot be split is looked up by its total.
        let rest: String = letters.take(usize::from(first != 'p')).collect();
        f.pad(&format!("{}{rest}", first.to_ascii_uppercase()))
    }
}

/// Basic strategy for a fresh shoe.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// There is a column for each upcard, with the ace first.
    pub(super) columns: [BTreeMap<Row, Cell>; 10],
}

impl Chart {
    /// The up cards in the order in which charts print them.
    pub const UP_CARDS: [u8; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1];

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.columns[0].keys().copied()
    }

    /// Looks up a row against the dealer's up card, which runs from 1 for an ace to 10.
    pub fn cell(&self, row: Row, up: u8) -> Option<&Cell> {
        self.columns[usize::from(up - 1)].get(&row)
    }

    /// The chart's move among those that `allows` accepts, or else a stand.
    pub(super) fn play(&self, up: u8, hand: HandValue, allows: impl Fn(Action) -> bool) -> Action {
        let row = if allows(Action::Split) { Row::pair(hand) } else { Row::total(hand) };
        let actions = self.cell(row, up).map_or(&[][..], Cell::actions);
        actions
            .iter()
            .copied()
            .find(|&action| action == Action::Stand || allows(action))
            .unwrap_or(Action::Stand)
    }
}
