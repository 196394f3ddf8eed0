//! Compares moves by determinized Monte Carlo: each is followed by the `hard` bot's rollouts, on the same
//! samples of the hidden ranks (common random numbers).
//!
//! A short screening of many moves picks the finalists, which are then evaluated at length.

use qipai_engine::Rng;

use super::flag;
use crate::bots::belief::Belief;
use crate::bots::hard::SCORE_WEIGHT;
use crate::bots::policy::SHIPPED;
use crate::bots::rollout::RolloutPolicy;
use crate::bots::scored::ScoredMove;
use crate::rules::{Action, Junqi};

const MAX_CANDIDATES: usize = 16;
const FINALISTS: usize = 5;
/// The two stages have separate samples, so that the luck which got a move through screening does not also
/// inflate its value (the winner's curse).
const SCREENING_SAMPLES: usize = 32;
pub(super) const FINAL_SAMPLES: usize = 128;

/// A move that has been evaluated.
pub(super) struct Candidate {
    pub(super) action: Action,
    /// The mean material gained, plus a share of the policy network's score, which stands for position.
    pub(super) value: f32,
    /// The material gained on each sample.
    gains: Vec<f32>,
}

impl Candidate {
    /// The material that `other` gives up against this move: the mean paired difference, less two standard
    /// errors, which luck could explain.
    pub(super) fn lead_over(&self, other: &Candidate) -> f32 {
        let leads = self.gains.iter().zip(&other.gains).map(|(one, other)| one - other);
        let count = FINAL_SAMPLES as f32;
        let mean = leads.clone().sum::<f32>() / count;
        let variance = leads.map(|lead| (lead - mean) * (lead - mean)).sum::<f32>() / (count - 1.0);
        // Position is a matter of taste, so it can excuse a move but never condemn one.
        (mean.min(self.value - other.value) - 2.0 * (variance / count).sqrt()).max(0.0)
    }
}

pub(super) struct MoveEvaluator<'a> {
    belief: &'a Belief<'a>,
    rollout_policy: RolloutPolicy,
    /// Every legal move, in the policy network's order.
    ranked: Vec<ScoredMove>,
    /// The determinizations, each with the RNG that its rollouts start from.
    samples: Vec<(Junqi, Rng)>,
}

impl<'a> MoveEvaluator<'a> {
    pub(super) fn new(belief: &'a Belief<'a>) -> MoveEvaluator<'a> {
        let mut rng = Rng::new(belief.public.turns.into());
        let mut ranked = Vec::new();
        SHIPPED.rank(belief, &mut ranked);
        let sample = |_| {
            let ranks = belief.memory.own.determinize(&mut rng).0;
            (Junqi::from_parts(*belief.public, ranks), Rng::new(rng.next_u64()))
        };
        MoveEvaluator {
            belief,
            rollout_policy: RolloutPolicy::new(belief),
            samples: (0..SCREENING_SAMPLES + FINAL_SAMPLES).map(sample).collect(),
            ranked,
        }
    }

    pub(super) fn move_count(&self) -> usize {
        self.ranked.len()
    }

    /// The finalists, best first. There are none if the seat cannot move.
    pub(super) fn best_candidates(&self) -> Vec<Candidate> {
        let threats = flag::threats(self.belief, self.belief.public, self.belief.seat);
        // The network can miss a flag in danger, so every defence is screened.
        let defends = |scored: &ScoredMove| threats.iter().any(|threat| threat.is_met_at(scored.to));
        let candidates =
            self.ranked.iter().enumerate().filter(|(at, scored)| *at < MAX_CANDIDATES || defends(scored));
        let screen = |(_, scored): (usize, &ScoredMove)| {
            self.evaluate_on(scored.action(), &self.samples[..SCREENING_SAMPLES])
        };
        let screened = sorted(candidates.map(screen).collect());
        sorted(screened.iter().take(FINALISTS).map(|candidate| self.evaluate(candidate.action)).collect())
    }

    /// Evaluates a move or a skip on the final samples.
    pub(super) fn evaluate(&self, action: Action) -> Candidate {
        self.evaluate_on(action, &self.samples[SCREENING_SAMPLES..])
    }

    fn evaluate_on(&self, action: Action, samples: &[(Junqi, Rng)]) -> Candidate {
        let scored = self.ranked.iter().find(|scored| scored.action() == action);
        let first = scored.map(|scored| (scored.from, scored.to));
        let gain = |(sample, rng): &(Junqi, Rng)| {
            self.rollout_policy.rollout(sample.clone(), first, self.belief.seat, &mut rng.clone())
        };
        let gains: Vec<f32> = samples.iter().map(gain).collect();
        // A skip has no score of its own, and counts as a middling move.
        let score = scored.or(self.ranked.get(self.ranked.len() / 2)).map_or(0.0, |scored| scored.score);
        Candidate {
            action,
            value: gains.iter().sum::<f32>() / gains.len() as f32 + SCORE_WEIGHT * score,
            gains,
        }
    }
}

fn sorted(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_by(|one, other| other.value.total_cmp(&one.value));
    candidates
}
