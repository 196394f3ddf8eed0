//! A range's hands, gathered into the rows of a table.

use clap::ValueEnum;
use qipai_holdem::solver::HandReport;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Grouping {
    Made,
    Class,
    Combo,
}

/// One row of the table. Its figures are means over its hands, weighted by how often each is held.
pub(super) struct Group {
    pub(super) name: String,
    pub(super) share: f64,
    pub(super) equity: f64,
    pub(super) value: f64,
    pub(super) strategy: Vec<f64>,
}

impl Group {
    pub(super) fn of(name: &str, hands: &[&HandReport]) -> Group {
        let share: f64 = hands.iter().map(|hand| hand.share).sum();
        let mean = |figure: &dyn Fn(&HandReport) -> f64| {
            hands.iter().map(|hand| hand.share * figure(hand)).sum::<f64>() / share.max(f64::MIN_POSITIVE)
        };
        let moves = hands.first().map_or(0, |hand| hand.strategy.len());
        Group {
            name: name.into(),
            share,
            equity: mean(&|hand| hand.equity),
            value: mean(&|hand| {
                hand.strategy.iter().zip(&hand.values).map(|(chance, value)| chance * value).sum()
            }),
            strategy: (0..moves).map(|index| mean(&|hand| hand.strategy[index])).collect(),
        }
    }
}

impl Grouping {
    /// Groups the hands, strongest first. A group that almost never reaches the decision is left out.
    pub(super) fn group(self, hands: &[HandReport]) -> Vec<Group> {
        let mut hands: Vec<&HandReport> = hands.iter().collect();
        hands.sort_by_key(|hand| self.name(hand));
        let min_share = if matches!(self, Grouping::Combo) { 0.00005 } else { 0.0005 };
        let mut groups: Vec<Group> = hands
            .chunk_by(|one, other| self.name(one) == self.name(other))
            .map(|same| Group::of(self.name(same[0]), same))
            .filter(|group| group.share >= min_share)
            .collect();
        groups.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        groups
    }

    fn name(self, hand: &HandReport) -> &str {
        match self {
            Grouping::Made => &hand.made,
            Grouping::Class => &hand.class,
            Grouping::Combo => &hand.hand,
        }
    }
}
