//! Compares moves by `hard`'s rollouts, on the same guesses at the hidden ranks (common random numbers).
//!
//! A short screening of many moves picks the finalists, which are then evaluated at length.

use qipai_engine::Rng;

use super::flag;
use crate::bots::hard::PRIOR_WEIGHT;
use crate::bots::scored::ScoredMove;
use crate::bots::search::Search;
use crate::bots::world::World;
use crate::rules::Action;

const MAX_CANDIDATES: usize = 10;
const FINALISTS: usize = 4;
/// The two stages have separate guesses, so that the luck which got a move through screening does not also
/// inflate its value (the winner's curse).
const SCREENING_GUESSES: usize = 12;
pub(super) const FINAL_GUESSES: usize = 64;
/// After the move, each other seat has a turn.
pub(super) const TURNS: usize = 3;

/// A move that has been evaluated.
pub(super) struct Candidate {
    pub(super) action: Action,
    /// The team's winning chances after it.
    pub(super) chances: f32,
    /// The bot's own measure, which also counts material, speed and the policy's opinion.
    value: f32,
    /// The chances on each guess.
    samples: Vec<f32>,
}

impl Candidate {
    /// The chances that `other` gives up against this move: the mean paired difference, less two standard errors,
    /// which luck could explain.
    pub(super) fn lead_over(&self, other: &Candidate) -> f32 {
        let leads = self.samples.iter().zip(&other.samples).map(|(one, other)| one - other);
        let count = FINAL_GUESSES as f32;
        let mean = self.chances - other.chances;
        let variance = leads.map(|lead| (lead - mean) * (lead - mean)).sum::<f32>() / (count - 1.0);
        (mean - 2.0 * (variance / count).sqrt()).max(0.0)
    }
}

pub(super) struct MoveEvaluator<'a> {
    search: &'a Search<'a>,
    /// Every legal move, in the policy's order.
    ranked: Vec<ScoredMove>,
    guesses: Vec<World>,
}

impl<'a> MoveEvaluator<'a> {
    pub(super) fn new(search: &'a Search<'a>) -> MoveEvaluator<'a> {
        let mut rng = position_rng(search);
        let guesses = (0..SCREENING_GUESSES + FINAL_GUESSES).map(|_| search.guess(&mut rng)).collect();
        MoveEvaluator { search, ranked: search.ranked_moves(), guesses }
    }

    pub(super) fn move_count(&self) -> usize {
        self.ranked.len()
    }

    /// The finalists, best first. There are none if the seat cannot move.
    pub(super) fn best_candidates(&self) -> Vec<Candidate> {
        let belief = &self.search.belief;
        let threats = flag::threats(belief, belief.public, belief.seat);
        // The policy can miss a flag in danger, so every defence is screened.
        let defends = |scored: &ScoredMove| threats.iter().any(|threat| threat.is_met_at(scored.to));
        let candidates =
            self.ranked.iter().enumerate().filter(|(at, scored)| *at < MAX_CANDIDATES || defends(scored));
        let screen = |(_, scored): (usize, &ScoredMove)| {
            self.evaluate_on(scored.action(), &self.guesses[..SCREENING_GUESSES])
        };
        let screened = sorted(candidates.map(screen).collect());
        sorted(screened.iter().take(FINALISTS).map(|candidate| self.evaluate(candidate.action)).collect())
    }

    /// Evaluates a legal move, a skip or a resignation on the final guesses.
    pub(super) fn evaluate(&self, action: Action) -> Candidate {
        self.evaluate_on(action, &self.guesses[SCREENING_GUESSES..])
    }

    fn evaluate_on(&self, action: Action, guesses: &[World]) -> Candidate {
        let values: Vec<_> =
            guesses.iter().map(|guess| self.search.rollout(guess, Some(action), TURNS)).collect();
        let samples: Vec<f32> = values.iter().map(|value| value.chances()).collect();
        let count = guesses.len() as f32;
        let score =
            self.ranked.iter().find(|scored| scored.action() == action).map_or(0.0, |scored| scored.score);
        Candidate {
            action,
            chances: samples.iter().sum::<f32>() / count,
            value: values.iter().map(|value| value.utility()).sum::<f32>() / count + PRIOR_WEIGHT * score,
            samples,
        }
    }
}

/// The seed is fixed, so that the same position always gets the same advice.
pub(super) fn position_rng(search: &Search<'_>) -> Rng {
    Rng::new(search.belief.public.turns.into())
}

fn sorted(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
    candidates
}
