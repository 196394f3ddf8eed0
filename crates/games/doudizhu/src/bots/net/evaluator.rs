//! Lists a position's moves, and rates them with the network in one batch.

use std::sync::Arc;

use qipai_engine::with_simd;

use super::estimate::Estimate;
use super::features::{Features, Inputs};
use super::value_nets::ValueNets;
use crate::bots::choice::{Choice, cards_of};
use crate::bots::plan::Planner;
use crate::bots::search_state::SearchState;
use crate::rules::{Cards, RankSet, for_each_play};

/// The most sets of kickers that are rated with one body.
const MAX_KICKER_SETS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RatedChoice {
    pub(crate) choice: Choice,
    pub(crate) estimate: Estimate,
}

/// The choice with the highest utility. A tie goes to the first.
#[inline]
pub(crate) fn best(rated: &[RatedChoice]) -> RatedChoice {
    let better = |best: RatedChoice, &next: &RatedChoice| {
        if next.estimate.utility() > best.estimate.utility() { next } else { best }
    };
    rated[1..].iter().fold(rated[0], better)
}

/// The networks, with the cache and the buffer that let rating run without allocating.
pub(crate) struct Evaluator {
    nets: Arc<ValueNets>,
    pub(crate) planner: Planner,
    rated: Vec<RatedChoice>,
}

impl Evaluator {
    pub(crate) fn new(nets: Arc<ValueNets>) -> Evaluator {
        Evaluator { nets, planner: Planner::default(), rated: Vec::with_capacity(1024) }
    }

    /// Rates the moves of the seat to play. A forced move, or one that goes out, is returned alone and unrated.
    #[inline]
    pub(crate) fn rate_choices(&mut self, state: &SearchState) -> &[RatedChoice] {
        let hand = state.hand();
        let to_beat = state.game.public.top_play();
        let unrated = |choice| RatedChoice { choice, estimate: Estimate::default() };
        self.rated.clear();
        for_each_play(hand, to_beat, |play| self.rated.push(unrated(Some(play))));
        if to_beat.is_some() {
            self.rated.push(unrated(None));
        }
        let goes_out = |rated: &RatedChoice| rated.choice.is_some_and(|play| play.cards == hand);
        if let Some(index) = self.rated.iter().position(goes_out) {
            self.rated.swap(0, index);
            self.rated.truncate(1);
        }
        if self.rated.len() > 1 {
            self.prune_kickers(hand);
            self.run_network(&Features::of(state));
        }
        &self.rated
    }

    /// Plays that differ only in their kickers are listed together, and can run to hundreds. Of each such run, this
    /// keeps the few that leave the least burden.
    fn prune_kickers(&mut self, hand: Cards) {
        let body = |rated: &RatedChoice| rated.choice.map(|play| (play.pattern, play.rank, play.chain_len));
        let mut start = 0;
        let mut kept = 0;
        while let Some(first) = self.rated.get(start).map(body) {
            let count = self.rated[start..].iter().take_while(|&rated| body(rated) == first).count();
            let run = &mut self.rated[start..start + count];
            if count > MAX_KICKER_SETS {
                run.select_nth_unstable_by_key(MAX_KICKER_SETS, |rated| {
                    let cards = cards_of(rated.choice);
                    (self.planner.burden(hand - cards), cards)
                });
                run[..MAX_KICKER_SETS].sort_unstable_by_key(|rated| rated.choice.map(|play| play.cards));
            }
            let survivors = count.min(MAX_KICKER_SETS);
            self.rated.copy_within(start..start + survivors, kept);
            start += count;
            kept += survivors;
        }
        self.rated.truncate(kept);
    }

    /// The batch shares the inputs of the table and of the whole hand. Each move replaces those of the ranks that it
    /// changes, and adds its own.
    fn run_network(&mut self, features: &Features<'_>) {
        with_simd(
            #[inline(always)]
            || {
                let hand = features.hand;
                let hand_split = self.planner.split(hand);
                let mut shared = Inputs::EMPTY;
                features.push_table(&mut shared);
                Features::push_hand(hand, hand_split, RankSet::ALL, &mut shared);
                let batch = self.nets.by_role[features.role()].batch(&shared);
                for rated in &mut self.rated {
                    let rest = hand - cards_of(rated.choice);
                    let split = self.planner.split(rest);
                    let changed =
                        hand.differing_ranks(rest).or(hand_split.loose.differing_ranks(split.loose));
                    let mut on = Inputs::EMPTY;
                    let mut off = Inputs::EMPTY;
                    Features::push_hand(hand, hand_split, changed, &mut off);
                    Features::push_hand(rest, split, changed, &mut on);
                    features.push_move(rated.choice, rest, split, &mut on);
                    rated.estimate = Estimate::from_outputs(batch.forward(&on, &off)).before(rated.choice);
                }
            },
        );
    }
}
