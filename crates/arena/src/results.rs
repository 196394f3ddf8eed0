//! The deals played so far, summed in stretches.
//!
//! Each stretch is about 2% longer than the last, so a trillion deals need some 1,200 of them. Deals may be added in
//! any order. The sequential test looks only at the end of a stretch, once it and all before it are complete.

use std::ops::Range;

use qipai_engine::Usage;
use rangemap::RangeSet;

use crate::stats::{self, Finding};
use crate::tally::Tally;
use crate::{Deal, Plan};

pub struct Results {
    pub(crate) plan: Plan,
    sides: Vec<[usize; 2]>,
    /// The index of each stretch's first deal, and then the end of the last.
    edges: Vec<u64>,
    pub(crate) stretches: Vec<Tally>,
    done: RangeSet<u64>,
    pub(crate) total: Tally,
    /// How many stretches are complete from the first on, and their sum. Both stay where a finding was made.
    pub(crate) settled: usize,
    pub(crate) prefix: Tally,
    pub(crate) finding: Option<Finding>,
    /// All that each player has used, with test calls and unfinished deals.
    pub(crate) spent: Vec<Usage>,
}

impl Results {
    /// The plan must have passed [`Plan::check`].
    pub fn new(plan: Plan) -> Results {
        let Range { start, end } = plan.share();
        let next = |&edge: &u64| (edge < end).then(|| end.min(edge + ((edge - start) / 50).max(1)));
        let (edges, empty): (Vec<u64>, _) =
            (std::iter::successors(Some(start), next).collect(), Tally::new(plan.players.len()));
        Results {
            sides: plan.games(),
            stretches: vec![empty.clone(); edges.len() - 1],
            edges,
            done: RangeSet::new(),
            total: empty.clone(),
            settled: 0,
            prefix: empty,
            finding: None,
            spent: vec![Usage::default(); plan.players.len()],
            plan,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn deals(&self) -> u64 {
        self.total.deals
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        self.finding.is_some() || self.settled == self.stretches.len()
    }

    /// Adds a deal that fits the plan. False if it is there already.
    pub fn add(&mut self, deal: &Deal) -> bool {
        let index = deal.number - 1;
        let is_new = !self.done.contains(&index);
        if is_new {
            let stretch = self.stretch_of(index);
            self.stretches[stretch].add(deal, &self.sides);
            self.total.add(deal, &self.sides);
            self.mark(index..index + 1);
        }
        is_new
    }

    /// Adds the sum of deals that `unplayed` gave, or of the first few of them.
    pub(crate) fn add_batch(&mut self, first: u64, tally: &Tally) {
        if tally.deals > 0 {
            let stretch = self.stretch_of(first);
            self.stretches[stretch].merge(tally);
            self.total.merge(tally);
            self.mark(first..first + tally.deals);
        }
    }

    /// The first run of deals from index `from` on that are still to be played, within one stretch.
    pub(crate) fn unplayed(&self, from: u64, most: u64) -> Option<Range<u64>> {
        let share = self.plan.share();
        let rest = Some(from.max(share.start)..share.end)
            .filter(|rest| !rest.is_empty() && self.finding.is_none())?;
        let Range { start, end } = self.done.gaps(&rest).next()?;
        Some(start..end.min(start + most).min(self.edges[self.stretch_of(start) + 1]))
    }

    fn stretch_of(&self, index: u64) -> usize {
        self.edges.partition_point(|&edge| edge <= index) - 1
    }

    fn mark(&mut self, deals: Range<u64>) {
        self.done.insert(deals);
        while !self.is_over()
            && self.stretches[self.settled].deals == self.edges[self.settled + 1] - self.edges[self.settled]
        {
            self.prefix.merge(&self.stretches[self.settled]);
            self.settled += 1;
            self.finding = self.plan.sequential.and_then(|test| stats::look(&self.prefix, &self.plan, test));
        }
    }
}
