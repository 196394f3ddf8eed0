//! The deals played so far, summed in blocks of consecutive deals.
//!
//! Each block adds about 2% to the deals before it, so a trillion deals need some 1,200 blocks. Deals may be added
//! in any order. The sequential test runs only at the end of a block, once it and all before it are complete, so
//! the number of threads cannot change where it stops.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use qipai_llm::Usage;
use rangemap::RangeSet;

use crate::deal::Deal;
use crate::plan::{Plan, Schedule};
use crate::stats::{self, TestResult};
use crate::tally::Tally;

/// A block is as long as all the deals before it divided by this, and at least one deal.
const BLOCK_DIVISOR: u64 = 50;

/// The running totals of a match, from which [`Results::report`] works out the figures.
pub struct Results {
    pub(crate) plan: Plan,
    /// The folder from which the results were read, if any.
    pub(crate) folder: Option<PathBuf>,
    /// The deals from before the match grew that lacked games when the folder was read, by number.
    pub(crate) partial: Arc<HashMap<u64, Deal>>,
    /// The index of each block's first deal, and then the end of the last block.
    boundaries: Vec<u64>,
    pub(crate) blocks: Vec<Tally>,
    done: RangeSet<u64>,
    pub(crate) total: Tally,
    /// How many blocks are complete from the first on. It stops growing once the sequential test has a result.
    pub(crate) prefix_blocks: usize,
    /// The sum of those blocks.
    pub(crate) prefix: Tally,
    pub(crate) test_result: Option<TestResult>,
    /// All that each player has used, with test calls and unfinished deals.
    pub(crate) spent: Vec<Usage>,
}

impl Results {
    /// Starts with no deals. The plan must have passed [`Plan::check`].
    pub fn new(plan: Plan) -> Results {
        let Range { start, end } = plan.deal_range();
        let next =
            |&edge: &u64| (edge < end).then(|| end.min(edge + ((edge - start) / BLOCK_DIVISOR).max(1)));
        let boundaries: Vec<u64> = std::iter::successors(Some(start), next).collect();
        let empty = Tally::new(&Arc::new(Schedule::of(&plan)));
        Results {
            folder: None,
            partial: Arc::default(),
            blocks: vec![empty.clone(); boundaries.len() - 1],
            boundaries,
            done: RangeSet::new(),
            total: empty.clone(),
            prefix_blocks: 0,
            prefix: empty,
            test_result: None,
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
        self.test_result.is_some() || self.prefix_blocks == self.blocks.len()
    }

    pub(crate) fn has(&self, deal: u64) -> bool {
        self.done.contains(&(deal - 1))
    }

    /// The deals that have some of their games and lack others.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Deal> {
        self.partial.values().filter(|deal| !self.has(deal.number))
    }

    /// How many games a player has yet to play.
    pub(crate) fn games_left(&self, player: usize) -> u64 {
        let games = &self.total.schedule.players[player].added;
        let played = |deal: &Deal| games.iter().filter(|(game, _)| *game < deal.games.len()).count() as u64;
        (self.plan.planned() - self.deals()) * games.len() as u64 - self.waiting().map(played).sum::<u64>()
    }

    /// Adds a deal that fits the plan and has all its games. Returns false if it was there already.
    pub fn add(&mut self, deal: &Deal) -> bool {
        let index = deal.number - 1;
        let is_new = !self.has(deal.number);
        if is_new {
            let block = self.block_of(index);
            self.blocks[block].add(deal);
            self.total.add(deal);
            self.mark_done(index..index + 1);
        }
        is_new
    }

    /// Adds the sum of deals that `unplayed` gave, or of the first few of them.
    pub(crate) fn add_batch(&mut self, first: u64, tally: &Tally) {
        if tally.deals > 0 {
            let block = self.block_of(first);
            self.blocks[block].merge(tally);
            self.total.merge(tally);
            self.mark_done(first..first + tally.deals);
        }
    }

    /// Finds the first run of unplayed deals from index `from` on. It has at most `max_deals`, all in one block.
    pub(crate) fn unplayed(&self, from: u64, max_deals: u64) -> Option<Range<u64>> {
        let share = self.plan.deal_range();
        let rest = Some(from.max(share.start)..share.end)
            .filter(|rest| !rest.is_empty() && self.test_result.is_none())?;
        let Range { start, end } = self.done.gaps(&rest).next()?;
        Some(start..end.min(start + max_deals).min(self.boundaries[self.block_of(start) + 1]))
    }

    fn block_of(&self, index: u64) -> usize {
        self.boundaries.partition_point(|&edge| edge <= index) - 1
    }

    /// Marks deals as played, extends the prefix over the blocks that this completes, and tests after each.
    fn mark_done(&mut self, deals: Range<u64>) {
        self.done.insert(deals);
        while !self.is_over()
            && self.blocks[self.prefix_blocks].deals
                == self.boundaries[self.prefix_blocks + 1] - self.boundaries[self.prefix_blocks]
        {
            self.prefix.merge(&self.blocks[self.prefix_blocks]);
            self.prefix_blocks += 1;
            self.test_result =
                self.plan.sequential.and_then(|test| stats::sequential_test(&self.prefix, &self.plan, test));
        }
    }
}
