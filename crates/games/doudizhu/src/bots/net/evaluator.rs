//! Lists a position's moves, and rates them with the network in one batch.

use std::sync::Arc;

use qipai_engine::{Seat, with_simd};

use super::critic::CriticInputs;
use super::estimate::Estimate;
use super::features::{Features, MoveInputs};
use super::nets::{FrozenNets, SHIPPED};
use crate::bots::choice::{Choice, cards_of};
use crate::bots::plan::Planner;
use crate::bots::search_state::SearchState;
use crate::rules::{Cards, for_each_play};

/// The most sets of kickers that are rated with one body.
const MAX_KICKER_SETS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RatedChoice {
    pub(crate) choice: Choice,
    pub(crate) score: f32,
}

/// The choice with the highest score. A tie goes to the first.
#[inline]
pub(crate) fn best(rated: &[RatedChoice]) -> RatedChoice {
    let better = |best: RatedChoice, &next: &RatedChoice| {
        if next.score > best.score { next } else { best }
    };
    rated[1..].iter().fold(rated[0], better)
}

/// The networks, with the cache and the buffer that let rating run without allocating.
pub(crate) struct Evaluator {
    pub(crate) nets: Arc<FrozenNets>,
    pub(crate) planner: Planner,
    rated: Vec<RatedChoice>,
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::new(Arc::clone(&SHIPPED))
    }
}

impl Evaluator {
    pub(crate) fn new(nets: Arc<FrozenNets>) -> Evaluator {
        Evaluator { nets, planner: Planner::default(), rated: Vec::with_capacity(1024) }
    }

    /// Rates the moves of the seat to play. A forced move, or one that goes out, is returned alone and unrated.
    #[inline]
    pub(crate) fn rate_choices(&mut self, state: &SearchState) -> &[RatedChoice] {
        let hand = state.hand();
        let to_beat = state.game.public.top_play();
        let unrated = |choice| RatedChoice { choice, score: 0.0 };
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
            self.run_network(state);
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

    fn run_network(&mut self, state: &SearchState) {
        with_simd(
            #[inline(always)]
            || {
                let public = &state.game.public;
                let features = Features::of(state);
                let split = self.planner.split(state.hand());
                let policy = &self.nets.quantized_policies[public.role(public.turn)];
                let shared = policy.accumulate(&features.shared_inputs(split));
                for rated in &mut self.rated {
                    let MoveInputs { on, off } = features.move_inputs(split, rated.choice, &mut self.planner);
                    rated.score = policy.forward(&shared, &on, &off)[0];
                }
            },
        );
    }

    /// The critic's estimate for the side of `seat`, in the stake of `state`. Forced moves are made first.
    pub(crate) fn judge(&mut self, state: &SearchState, seat: Seat) -> Estimate {
        let mut state = state.clone();
        let stakes = state.make_forced_moves();
        let public = &state.game.public;
        let movers = if state.is_over() {
            Estimate::certain(true)
        } else {
            with_simd(
                #[inline(always)]
                || self.nets.critic.forward(&CriticInputs::of(&state.game, &mut self.planner)),
            )
        };
        movers.for_side(public.same_side(public.turn, seat)).scaled(stakes)
    }
}
