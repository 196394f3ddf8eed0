//! The bots `hard` and `trained`: a search over the policy's best few moves, which race each other on the same guesses
//! at the hidden hands.

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Player, Rng};

use super::choice::{Choice, to_action};
use super::history::History;
use super::net::{BidInputs, BidValues, Estimate, Evaluator, FrozenNets};
use super::search::{Search, TEMPERING};
use crate::rules::{DouDizhu, Phase};

/// At most this many moves are searched, and only those that the policy scores within the margin of its best.
const MAX_CANDIDATES: usize = 6;
const CANDIDATE_MARGIN: f32 = 1.0;
/// A move's value is the mean of its rollouts, plus the policy's score times this.
pub(crate) const PRIOR_WEIGHT: f32 = 0.15;
/// The search cares more for winning than training does. In trials that won more games, and cost next to no points.
const POINTS_WEIGHT: f32 = 0.3;
const WIN_WEIGHT: f32 = 2.4;
/// The race goes in laps of so many guesses, until one move is left or the rollouts are spent.
const GUESSES_PER_LAP: usize = 16;
const MAX_ROLLOUTS: usize = 640;
/// A move leaves the race once this many standard errors would not put it ahead by more than a trifle.
const STANDARD_ERRORS: f32 = 1.7;
const TRIFLE: f32 = 0.01;
/// This is added to the squared differences, and stands for a rare bad deal that no guess has shown yet.
const UNSEEN_RISK: f32 = 0.25;

#[derive(Default)]
pub(crate) struct Hard(Evaluator);

impl Hard {
    pub(super) fn new(nets: Arc<FrozenNets>) -> Hard {
        Hard(Evaluator::new(nets))
    }
}

impl Player<DouDizhu> for Hard {
    fn decide(&mut self, info: &InfoState<'_, DouDizhu>, rng: &mut Rng) -> Decision<DouDizhu> {
        let evaluator = &mut self.0;
        Decision::plain(if info.view.public.phase == Phase::Playing {
            to_action(choose(&mut Search::new(evaluator, info), rng))
        } else {
            bid_values(evaluator, info).best_or_pass(&info.legal_actions())
        })
    }

    fn reads_memory(&self) -> bool {
        false
    }

    fn reads_events(&self) -> bool {
        true
    }
}

/// What the seat can expect before the first lead.
pub(crate) fn bid_values(evaluator: &mut Evaluator, info: &InfoState<'_, DouDizhu>) -> BidValues {
    let (history, _) = History::read(info);
    BidInputs::new(&info.view, info.seat, &history, &mut evaluator.planner).bid_values(&evaluator.nets.bidder)
}

fn worth(estimate: Estimate) -> f32 {
    POINTS_WEIGHT * (estimate.gain - estimate.loss) + WIN_WEIGHT * (2.0 * estimate.win_chance - 1.0)
}

struct Candidate {
    choice: Choice,
    /// The policy's score, times its weight.
    prior: f32,
    /// Its worth on each guess so far.
    results: Vec<f32>,
}

impl Candidate {
    fn value(&self) -> f32 {
        self.prior + self.results.iter().sum::<f32>() / self.results.len() as f32
    }

    /// Whether luck could not explain how far it trails `leader`, by the standard error of their paired differences.
    fn is_beaten_by(&self, leader: &Candidate) -> bool {
        let count = self.results.len() as f32;
        let gaps = leader.results.iter().zip(&self.results).map(|(one, other)| one - other);
        let mean = gaps.clone().sum::<f32>() / count;
        let variance = (UNSEEN_RISK + gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>()) / count;
        leader.value() - self.value() + TRIFLE > STANDARD_ERRORS * (variance / count).sqrt()
    }
}

fn choose(search: &mut Search<'_>, rng: &mut Rng) -> Choice {
    let ranked = search.ranked_choices();
    let close =
        ranked.iter().take(MAX_CANDIDATES).filter(|rated| rated.score > ranked[0].score - CANDIDATE_MARGIN);
    let mut candidates: Vec<Candidate> = close
        .map(|rated| Candidate {
            choice: rated.choice,
            prior: PRIOR_WEIGHT * rated.score,
            results: Vec::new(),
        })
        .collect();
    let mut rollouts = 0;
    while candidates.len() > 1 && rollouts < MAX_ROLLOUTS {
        for guess in search.guesses(GUESSES_PER_LAP, TEMPERING, rng) {
            for Candidate { choice, results, .. } in &mut candidates {
                results.push(worth(search.rollout(&guess, *choice)));
                rollouts += 1;
            }
        }
        candidates.sort_by(|one, other| other.value().total_cmp(&one.value()));
        let leader = candidates.remove(0);
        candidates.retain(|other| !other.is_beaten_by(&leader));
        candidates.insert(0, leader);
    }
    candidates[0].choice
}
