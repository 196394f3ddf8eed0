//! The bots `hard` and `trained`: a determinized Monte Carlo search over the network's best few moves.
//!
//! Each candidate is rolled out in samples of the hidden cards. In a rollout the network plays for every seat, and
//! sees only what that seat could see.

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Player, Rng, Seat};

use super::bidding::choose_bid;
use super::choice::{Choice, to_action};
use super::endgame::Solver;
use super::net::{Estimate, Evaluator, RatedChoice, SHIPPED, ValueNets, best};
use super::sampler::{SampleCounts, Sampler};
use super::search_state::SearchState;
use crate::rules::{DouDizhu, Pattern, Phase, Play, RankSet, SEATS, View};

const PLAYING_SAMPLES: SampleCounts = SampleCounts { kept: 24, drawn: 120 };
const BIDDING_SAMPLES: SampleCounts = SampleCounts { kept: 48, drawn: 48 };
/// At most this many moves are searched, and only those that the network rates within the margin of its best.
const MAX_CANDIDATES: usize = 5;
const CANDIDATE_MARGIN: f32 = 0.3;
/// The network's own rating of a move counts as this many rollouts.
const PRIOR_WEIGHT: f32 = 10.0;
/// After every so many samples, a candidate is dropped if it trails by more than the noise of their mean.
const PRUNE_EVERY: usize = 6;
const ROLLOUT_NOISE: f32 = 0.7;
/// With no more cards than this in all hands, a sample is also solved exactly.
const MAX_SOLVED_CARDS: u8 = 18;
/// The solver sees every hand and the players do not, so its verdict has only this weight in the estimate.
const SOLVER_WEIGHT: f32 = 0.3;
/// A rollout's value is a λ-return: this share of the remaining weight passes each of the seat's turns.
const LAMBDA: f32 = 0.7;
/// A rollout stops when less weight than this remains.
const MIN_REMAINING_WEIGHT: f32 = 0.3;

pub(crate) struct Hard {
    evaluator: Evaluator,
    sampler: Sampler,
    solver: Solver,
    candidates: Vec<RatedChoice>,
}

impl Default for Hard {
    fn default() -> Hard {
        Hard::new(Arc::clone(&SHIPPED))
    }
}

impl Player<DouDizhu> for Hard {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Decision<DouDizhu> {
        self.observe(info, rng);
        if info.view.public.phase == Phase::Playing {
            return Decision::plain(to_action(self.search(info, rng)));
        }
        self.sampler.resample(info, BIDDING_SAMPLES, &mut self.evaluator, rng);
        let win_chance = self.estimate_position(info.seat).win_chance;
        Decision::plain(choose_bid(&info.view.public, win_chance))
    }

    fn reads_memory(&self) -> bool {
        false
    }

    fn reads_events(&self) -> bool {
        true
    }
}

impl Hard {
    pub(super) fn new(nets: Arc<ValueNets>) -> Hard {
        Hard {
            evaluator: Evaluator::new(nets),
            sampler: Sampler::default(),
            solver: Solver::default(),
            candidates: Vec::with_capacity(1024),
        }
    }

    /// Reads the deal so far. On the seat's turn to play, its moves become the candidates, the network's best first.
    pub(crate) fn observe(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) {
        let state = self.sampler.observe(info, rng);
        let public = &info.view.public;
        self.candidates.clear();
        if public.phase == Phase::Playing && public.turn == info.seat {
            self.candidates.extend_from_slice(self.evaluator.rate_choices(&state));
            self.favour_partners_last_card(&info.view);
            self.sort_candidates();
        }
    }

    /// Draws `drawn` deals of the hidden cards and keeps `kept`, which the estimates below then use.
    pub(crate) fn resample(
        &mut self,
        info: &InfoState<'_, DouDizhu>,
        [kept, drawn]: [usize; 2],
        rng: &mut Rng,
    ) {
        self.sampler.resample(info, SampleCounts { kept, drawn }, &mut self.evaluator, rng);
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = Choice> {
        self.candidates.iter().map(|rated| rated.choice)
    }

    /// Averages rollouts from the position as it stands, for `seat`'s side.
    pub(crate) fn estimate_position(&mut self, seat: Seat) -> Estimate {
        self.mean_rollout(seat, None)
    }

    /// Averages rollouts after `choice`, and mixes in the network's own rating of it.
    pub(crate) fn estimate_choice(&mut self, seat: Seat, choice: Choice) -> Estimate {
        let mean = self.mean_rollout(seat, Some(choice));
        let is_forced = self.candidates.len() <= 1;
        let prior = self.candidates.iter().find(|rated| rated.choice == choice && !is_forced);
        let weight = PRIOR_WEIGHT / (PRIOR_WEIGHT + self.sampler.samples.len() as f32);
        prior.map_or(mean, |prior| mean.lerp(prior.estimate, weight))
    }

    fn mean_rollout(&mut self, seat: Seat, first_move: Option<Choice>) -> Estimate {
        let mut mean = Estimate::default();
        for sample in 0..self.sampler.samples.len() {
            mean = mean.lerp(self.evaluate_sample(sample, seat, first_move), 1.0 / (sample + 1) as f32);
        }
        mean
    }

    /// Credits a low single with the chance that the partner goes out on it. Left alone, the network often prefers
    /// another way to win, and a less certain one.
    fn favour_partners_last_card(&mut self, view: &View) {
        for RatedChoice { choice, estimate } in &mut self.candidates {
            *estimate = estimate.lerp(estimate.given(true), chance_partner_goes_out(view, *choice));
        }
    }

    fn sort_candidates(&mut self) {
        let cards = |rated: &RatedChoice| rated.choice.map(|play| play.cards);
        self.candidates.sort_unstable_by(|one, other| {
            other.estimate.utility().total_cmp(&one.estimate.utility()).then(cards(one).cmp(&cards(other)))
        });
    }

    /// Drops the candidates that trail the first by more than `margin`.
    fn prune_candidates(&mut self, margin: f32) {
        let least = self.candidates[0].estimate.utility() - margin;
        self.candidates.retain(|rated| rated.estimate.utility() >= least);
    }

    /// The lowest play on which the partner is sure to go out. With a bomb in hand the search decides instead, since
    /// the stake may be worth doubling first.
    fn sure_win(&self, view: &View) -> Option<Play> {
        let plays = || self.candidates().flatten();
        if plays().any(Play::is_bomb) {
            return None;
        }
        plays().filter(|&play| chance_partner_goes_out(view, Some(play)) == 1.0).min_by_key(|play| play.rank)
    }

    fn search(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Choice {
        if let Some(play) = self.sure_win(&info.view) {
            return Some(play);
        }
        self.candidates.truncate(MAX_CANDIDATES);
        self.prune_candidates(CANDIDATE_MARGIN);
        if self.candidates.len() > 1 {
            self.sampler.resample(info, PLAYING_SAMPLES, &mut self.evaluator, rng);
        }
        for sample in 0..PLAYING_SAMPLES.kept {
            if self.candidates.len() == 1 {
                break;
            }
            // Every candidate meets the same samples, so luck cancels out between them.
            let count = sample + 1;
            let weight = 1.0 / (PRIOR_WEIGHT + count as f32);
            for index in 0..self.candidates.len() {
                let RatedChoice { choice, estimate } = self.candidates[index];
                let result = self.evaluate_sample(sample, info.seat, Some(choice));
                self.candidates[index].estimate = estimate.lerp(result, weight);
            }
            if count % PRUNE_EVERY == 0 {
                self.sort_candidates();
                self.prune_candidates(ROLLOUT_NOISE / (count as f32).sqrt());
            }
        }
        best(&self.candidates).choice
    }

    /// Rolls out one sample, and mixes in the solver's verdict if few cards are left.
    fn evaluate_sample(&mut self, sample: usize, seat: Seat, first_move: Option<Choice>) -> Estimate {
        let mut state = self.sampler.samples[sample].state.clone();
        let bombs_at_root = state.game.public.bombs;
        if let Some(choice) = first_move {
            state.apply(choice);
        }
        let public = &state.game.public;
        if state.is_over() || public.left.iter().sum::<u8>() > MAX_SOLVED_CARDS {
            return self.rollout(state, seat, bombs_at_root);
        }
        let is_won = self.solver.landlord_wins(&state.game) == (public.landlord == Some(seat));
        let estimate = self.rollout(state, seat, bombs_at_root);
        estimate.lerp(estimate.given(is_won), SOLVER_WEIGHT)
    }

    /// Plays on greedily, and returns the λ-return in the root's stake. The seat's own later estimates vary less
    /// than one final result does, so each of them stands for a share of what follows it.
    fn rollout(&mut self, mut state: SearchState, seat: Seat, bombs_at_root: u8) -> Estimate {
        let mut mean = Estimate::default();
        let mut spent_weight = 0.0;
        loop {
            let remaining_weight = 1.0 - spent_weight;
            let stakes = f32::from(1_u16 << (state.game.public.bombs - bombs_at_root));
            if state.is_over() {
                let is_won = state.game.public.same_side(state.turn(), seat);
                return mean.lerp(Estimate::certain(is_won).scaled(stakes), remaining_weight);
            }
            let rated = self.evaluator.rate_choices(&state);
            let greedy = best(rated);
            if state.turn() == seat && rated.len() > 1 {
                let estimate = greedy.estimate.scaled(stakes);
                if remaining_weight < MIN_REMAINING_WEIGHT {
                    return mean.lerp(estimate, remaining_weight);
                }
                let weight = remaining_weight * (1.0 - LAMBDA);
                spent_weight += weight;
                mean = mean.lerp(estimate, weight / spent_weight);
            }
            state.apply(greedy.choice);
        }
    }
}

/// The chance that a partner who is next, with one card, can go out on this play.
fn chance_partner_goes_out(view: &View, choice: Choice) -> f32 {
    let public = &view.public;
    let next = public.turn.next(SEATS);
    match choice {
        Some(Play { pattern: Pattern::Single, rank, .. })
            if public.same_side(public.turn, next) && public.left[next] == 1 =>
        {
            view.unseen().within(RankSet::above(rank)).len() as f32 / view.unseen().len() as f32
        }
        _ => 0.0,
    }
}
