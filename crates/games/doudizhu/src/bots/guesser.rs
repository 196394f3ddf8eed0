//! Guesses the hidden hands by sampling and importance resampling. The reader proposes hands, and those are kept with
//! which the policies would most likely have played as the other seats did.

use std::collections::HashMap;

use qipai_engine::{Random, Rng, Seat};

use super::choice::Choice;
use super::history::History;
use super::net::{Evaluator, RatedChoice, ReaderInputs, best};
use super::search_state::SearchState;
use crate::rules::{Cards, SEATS, View};

/// The reader proposes this many hands for each that is kept.
const PROPOSALS_PER_GUESS: usize = 4;
/// A seat is thought to choose by a softmax of the scores at this temperature, and at random in this share of its moves.
const TEMPERATURE: f32 = 0.15;
const RANDOM_SHARE: f32 = 0.03;

pub(super) struct Guesser {
    seat: Seat,
    history: History,
    inputs: ReaderInputs,
    /// The log likelihood of each hand that the next seat has been given. Late in a deal, the same few keep coming up.
    log_likelihoods: HashMap<Cards, f32>,
}

impl Guesser {
    pub(super) fn new(view: &View, seat: Seat, history: History) -> Guesser {
        let inputs = ReaderInputs::new(view, seat, &history);
        Guesser { seat, history, inputs, log_likelihoods: HashMap::new() }
    }

    /// Deals the other two hands of `root` this many times. The likelihood is raised to the power `tempering`, which is
    /// under 1 because the reader has drawn on the same moves already.
    pub(super) fn guess(
        &mut self,
        root: &SearchState,
        count: usize,
        tempering: f32,
        evaluator: &mut Evaluator,
        rng: &mut Rng,
    ) -> Vec<SearchState> {
        let next = self.seat.next(SEATS);
        let mut proposals = Vec::new();
        let mut log_weights = Vec::new();
        for [nexts, lasts] in evaluator.nets.reader.guess(&self.inputs, PROPOSALS_PER_GUESS * count, rng) {
            let mut state = root.clone();
            state.game.hands[next] = nexts;
            state.game.hands[next.next(SEATS)] = lasts;
            let replay = || log_likelihood(&state, self.seat, &self.history, evaluator);
            log_weights.push(tempering * *self.log_likelihoods.entry(nexts).or_insert_with(replay));
            proposals.push(state);
        }
        resample(&log_weights, count, rng).into_iter().map(|index| proposals[index].clone()).collect()
    }
}

/// Replays the deal with the hands of `guess`, and adds up the log chances of the moves that `seat` did not make.
fn log_likelihood(guess: &SearchState, seat: Seat, history: &History, evaluator: &mut Evaluator) -> f32 {
    let mut state = SearchState::at_first_lead(&guess.game);
    let mut sum = 0.0;
    for one in &history.moves {
        if one.seat != seat {
            sum += libm::logf(chance_of(one.choice, evaluator.rate_choices(&state)));
        }
        state.apply(one.choice);
    }
    sum
}

fn chance_of(choice: Choice, rated: &[RatedChoice]) -> f32 {
    let top = best(rated).score;
    let weight = |one: &RatedChoice| libm::expf((one.score - top) / TEMPERATURE);
    let chosen = rated.iter().find(|one| one.choice == choice).map_or(0.0, weight);
    (1.0 - RANDOM_SHARE) * chosen / rated.iter().map(weight).sum::<f32>() + RANDOM_SHARE / rated.len() as f32
}

/// Picks `count` indices by systematic resampling, which repeats fewer of them than independent draws would.
fn resample(log_weights: &[f32], count: usize, rng: &mut Rng) -> Vec<usize> {
    let top = log_weights.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    let add = |log_weight: &f32| {
        total += libm::expf(log_weight - top);
        total
    };
    let running_totals: Vec<f32> = log_weights.iter().map(add).collect();
    let offset = rng.next_f32();
    let index_at = |pick: usize| {
        let point = total * ((pick as f32 + offset) / count as f32);
        running_totals.partition_point(|&running_total| running_total < point)
    };
    (0..count).map(index_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resampling_keeps_each_proposal_in_proportion_to_its_weight() {
        let log_weights = [2.0, 0.0, 1.0, 1.0].map(libm::logf);
        for seed in 0..20 {
            assert_eq!(resample(&log_weights, 4, &mut Rng::new(seed)), [0, 0, 2, 3]);
        }
    }
}
