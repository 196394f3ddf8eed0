//! Samples the hidden cards, in proportion to how well they explain the other seats' bids and plays.
//!
//! This is importance resampling. Deals are drawn uniformly, and each is weighted by the likelihood of the moves so
//! far, for which the network stands in for the other players. The Gumbel-top-k trick then keeps some of them.

use qipai_engine::{Game, InfoState, Rng, Seat};

use super::choice::Choice;
use super::gumbel::gumbel;
use super::net::{Evaluator, RatedChoice, best};
use super::search_state::SearchState;
use crate::rules::{Bidding, DouDizhu, Event, Phase};

/// Few players would bid on a hand with a greater burden. Each `BURDEN_STEP` beyond it is e times less likely.
const MAX_BIDDING_BURDEN: i32 = 200;
const BURDEN_STEP: f32 = 50.0;
/// Other players are modelled as a softmax over the network's utilities, with a share of uniformly random moves.
const TEMPERATURE: f32 = 0.1;
const RANDOM_SHARE: f32 = 0.15;
/// The surprisal of a move by a seat that could have gone out instead.
const MISSED_WIN_SURPRISAL: f32 = 6.0;
/// Every card is played at most once, and at most two passes follow each play.
const MAX_MOVES: usize = 3 * 54;

/// How many deals are drawn, and how many of those are kept.
#[derive(Clone, Copy)]
pub(super) struct SampleCounts {
    pub(super) kept: usize,
    pub(super) drawn: usize,
}

/// One way that the cards may lie, at or after the first lead.
pub(super) struct Sample {
    pub(super) state: SearchState,
    /// The negative log likelihood of the moves so far, less Gumbel noise. The lowest are kept.
    surprisal: f32,
}

pub(super) struct Sampler {
    history: Vec<Choice>,
    /// These are sorted by their surprisal.
    pub(super) samples: Vec<Sample>,
}

impl Default for Sampler {
    fn default() -> Sampler {
        Sampler { history: Vec::with_capacity(MAX_MOVES), samples: Vec::with_capacity(128) }
    }
}

impl Sampler {
    /// Reads the moves so far, and returns the seat's position with arbitrary cards in the other hands.
    pub(super) fn observe(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> SearchState {
        self.history.clear();
        self.history.extend(info.events().filter_map(|event| match *event {
            Event::Played { play, .. } => Some(Some(play)),
            Event::Passed { .. } => Some(None),
            _ => None,
        }));
        let mut state = self.determinize_first_lead(info, rng);
        for &choice in &self.history {
            state.apply(choice);
        }
        state
    }

    /// Replaces the samples with new ones that fit the moves that `observe` has read.
    pub(super) fn resample(
        &mut self,
        info: &InfoState<'_, DouDizhu>,
        counts: SampleCounts,
        evaluator: &mut Evaluator,
        rng: &mut Rng,
    ) {
        self.samples.clear();
        for _ in 0..counts.drawn {
            // The noise comes first, since it alone can rule a deal out before any work is spent on it.
            let noise = gumbel(rng);
            let cutoff = self.samples.get(counts.kept - 1).map_or(f32::MAX, |worst| worst.surprisal);
            if -noise >= cutoff {
                continue;
            }
            let state = self.determinize_first_lead(info, rng);
            let sample = Sample { surprisal: bid_surprisal(info, &state, evaluator) - noise, state };
            if let Some(sample) = self.replay(sample, info.seat, cutoff, evaluator) {
                self.samples.truncate(counts.kept - 1);
                let index = self.samples.partition_point(|kept| kept.surprisal < sample.surprisal);
                self.samples.insert(index, sample);
            }
        }
    }

    /// Deals the hidden cards, and rewinds to the first lead. Until there is a landlord, this seat is taken for it.
    fn determinize_first_lead(&self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> SearchState {
        let mut game = DouDizhu::determinize(&info.view, &(), rng);
        if game.public.landlord.is_none() {
            game.make_landlord(info.seat);
        }
        let has_nothing_to_replay = self.history.is_empty() && game.public.phase == Phase::Playing;
        if has_nothing_to_replay { SearchState::new(game) } else { SearchState::at_first_lead(&game) }
    }

    /// Plays the history on a sample, and adds the surprisal of the others' moves until that reaches `cutoff`.
    fn replay(
        &self,
        mut sample: Sample,
        seat: Seat,
        cutoff: f32,
        evaluator: &mut Evaluator,
    ) -> Option<Sample> {
        for &choice in &self.history {
            if sample.state.turn() != seat && sample.surprisal < cutoff {
                sample.surprisal += move_surprisal(evaluator.rate_choices(&sample.state), choice);
            }
            sample.state.apply(choice);
        }
        (sample.surprisal < cutoff).then_some(sample)
    }
}

/// The negative log likelihood that another seat bid to be the landlord with its hand in `state`.
fn bid_surprisal(info: &InfoState<'_, DouDizhu>, state: &SearchState, evaluator: &mut Evaluator) -> f32 {
    let public = &info.view.public;
    let bidder = public.landlord.filter(|&seat| seat != info.seat && public.rules.bidding != Bidding::None);
    let Some(bidder) = bidder else { return 0.0 };
    let burden = evaluator.planner.burden(state.game.hands[bidder].without(public.kitty));
    (burden - MAX_BIDDING_BURDEN).max(0) as f32 / BURDEN_STEP
}

/// The negative log likelihood that a player with these options makes this `choice`.
fn move_surprisal(options: &[RatedChoice], choice: Choice) -> f32 {
    if let [only] = options {
        return if only.choice == choice { 0.0 } else { MISSED_WIN_SURPRISAL };
    }
    let top = best(options).estimate.utility();
    let mut chosen = 0.0;
    let mut total = 0.0;
    for option in options {
        let weight = libm::expf((option.estimate.utility() - top) / TEMPERATURE);
        total += weight;
        if option.choice == choice {
            chosen = weight;
        }
    }
    -libm::logf((1.0 - RANDOM_SHARE) * chosen / total + RANDOM_SHARE / options.len() as f32)
}
