//! The bots `hard` and `trained`: a determinized Monte Carlo search over the policy network's best moves, which
//! spends its rollouts by sequential halving.

use qipai_engine::Rng;

use super::belief::Belief;
use super::policy::PolicyNet;
use super::rollout::RolloutPolicy;
use super::scored::ScoredMove;
use crate::rules::Junqi;

const MAX_CANDIDATES: usize = 16;
/// A move whose logit is this far under the best is not searched.
const CANDIDATE_MARGIN: f32 = 4.0;
/// Each round spends its rollouts evenly on the candidates, and then drops the worse half of them.
const ROUNDS: usize = 3;
const ROLLOUTS_PER_ROUND: usize = 160;
/// One unit of the network's logit is worth this much material. The network knows things that rollouts do not, such
/// as how near the quiet limit is.
pub(crate) const SCORE_WEIGHT: f32 = 6.0;

#[derive(Clone, Copy)]
struct Candidate {
    scored: ScoredMove,
    /// The sum of its rollouts so far.
    total: f32,
}

/// Leaves every legal move in `ranked`, in the network's order.
pub(super) fn choose(
    policy: &PolicyNet,
    belief: &Belief<'_>,
    ranked: &mut Vec<ScoredMove>,
    rng: &mut Rng,
) -> Option<ScoredMove> {
    policy.rank(belief, ranked);
    let best = *ranked.first()?;
    let is_close = |other: &&ScoredMove| other.score > best.score - CANDIDATE_MARGIN;
    let mut remaining = ranked.iter().take(MAX_CANDIDATES).filter(is_close).count();
    if remaining < 2 {
        return Some(best);
    }
    let rollout_policy = RolloutPolicy::new(belief);
    let mut candidates = [Candidate { scored: best, total: 0.0 }; MAX_CANDIDATES];
    for (candidate, &scored) in candidates.iter_mut().zip(&*ranked) {
        candidate.scored = scored;
    }
    for _ in 0..ROUNDS {
        // Every candidate meets the same samples and the same random numbers, so luck cancels out between them.
        for _ in 0..ROLLOUTS_PER_ROUND / remaining {
            let sample = Junqi::from_parts(*belief.public, belief.memory.own.determinize(rng).0);
            let common_rng = Rng::new(rng.next_u64());
            for Candidate { scored, total } in &mut candidates[..remaining] {
                let first_move = Some((scored.from, scored.to));
                let gain =
                    rollout_policy.rollout(sample.clone(), first_move, belief.seat, &mut common_rng.clone());
                *total += gain + SCORE_WEIGHT * scored.score;
            }
        }
        candidates[..remaining].sort_unstable_by(|one, other| other.total.total_cmp(&one.total));
        remaining = remaining.div_ceil(2).max(2);
    }
    Some(candidates[0].scored)
}
