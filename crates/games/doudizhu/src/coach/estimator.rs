//! Winning chances by rollouts, from guesses at the hidden cards that fit what the seat has seen.
//!
//! `hard` takes everyone to play its own best move, which makes chances near either end too sure. So the coach reads less
//! into the moves so far, and lets every seat err now and then in the moves to come.

use qipai_engine::{InfoState, Rng};

use crate::bots::choice::Choice;
use crate::bots::hard::PRIOR_WEIGHT;
use crate::bots::net::{Estimate, Evaluator, RatedChoice};
use crate::bots::search::Search;
use crate::bots::search_state::SearchState;
use crate::rules::DouDizhu;

/// The number of guesses on which every move is tried.
pub(super) const GUESSES: usize = 96;
const TEMPERING: f32 = 0.35;
const TEMPERATURE: f32 = 0.3;
/// This many of the moves that the policy rates highest are tried, besides any bomb and the pass.
const MAX_CANDIDATES: usize = 5;
/// Winning chances this close to the best count as a tie, since sampling noise could explain the gap.
const NOISE: f64 = 0.02;

/// A move that has been evaluated.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) choice: Choice,
    pub(super) chance: f64,
    /// The bot's own measure, which counts points as well as winning.
    utility: f32,
}

/// Evaluates every move on the same guesses (common random numbers), so that luck cancels out between them.
pub(super) struct WinEstimator<'a> {
    search: Search<'a>,
    guesses: Vec<SearchState>,
}

impl<'a> WinEstimator<'a> {
    pub(super) fn new(evaluator: &'a mut Evaluator, info: &InfoState<'_, DouDizhu>) -> WinEstimator<'a> {
        let mut search = Search::new(evaluator, info);
        // The seed is fixed, so that the same position always gets the same advice.
        WinEstimator { guesses: search.guesses(GUESSES, TEMPERING, &mut Rng::new(0)), search }
    }

    fn mean(&mut self, first: Option<Choice>) -> Estimate {
        let mut mean = Estimate::default();
        for (guess, count) in self.guesses.iter().zip(1_u16..) {
            let mut rng = Rng::new(count.into());
            let estimate = self.search.fallible_rollout(guess, first, TEMPERATURE, &mut rng);
            mean = mean.lerp(estimate, 1.0 / f32::from(count));
        }
        mean
    }

    /// The chance that the seat's side wins.
    pub(super) fn side_chance(&mut self) -> f64 {
        self.mean(None).win_chance.into()
    }

    pub(super) fn evaluate(&mut self, choice: Choice) -> Candidate {
        let estimate = self.mean(Some(choice));
        Candidate { choice, chance: estimate.win_chance.into(), utility: estimate.utility() }
    }

    /// The most promising moves of the seat to play, best first. Utility decides among those within `NOISE`
    /// of the best chance.
    pub(super) fn best_candidates(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (at, RatedChoice { choice, score }) in self.search.ranked_choices().into_iter().enumerate() {
            // Players wonder about a bomb or a pass wherever the policy ranks it.
            if at < MAX_CANDIDATES || choice.is_none_or(|play| play.is_bomb()) {
                let candidate = self.evaluate(choice);
                candidates.push(Candidate { utility: candidate.utility + PRIOR_WEIGHT * score, ..candidate });
            }
        }
        let top = candidates.iter().map(|candidate| candidate.chance).fold(0.0, f64::max);
        // The cap makes all the chances near the top equal, so that the sort falls through to utility.
        let capped_chance = |candidate: &Candidate| candidate.chance.min(top - NOISE);
        candidates.sort_by(|one, other| {
            capped_chance(other).total_cmp(&capped_chance(one)).then(other.utility.total_cmp(&one.utility))
        });
        candidates
    }
}
