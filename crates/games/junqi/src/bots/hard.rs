//! The bots `hard` and `trained`: a search over the policy's best moves, which spends its rollouts by sequential
//! halving.

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Player, Rng};

use super::arranging::arrange;
use super::nets::Nets;
use super::onlooker::Onlooker;
use super::scored::ScoredMove;
use super::search::Search;
use crate::rules::{Action, Junqi, Phase};

/// A team accepts a draw if its chances are less than this.
pub(crate) const DRAW_BELOW: f32 = 0.42;
const MAX_CANDIDATES: usize = 12;
/// A move whose logit is this far under the best is not searched.
const CANDIDATE_MARGIN: f32 = 6.0;
/// Each round spends its rollouts evenly on the candidates, and then drops the worse half of them.
const ROUNDS: usize = 4;
const ROLLOUTS_PER_ROUND: usize = 60;
/// With the move itself, a rollout goes twice round a full table.
const TURNS: usize = 7;
/// A move's value is the mean of its rollouts, plus the policy's logit times this.
pub(crate) const PRIOR_WEIGHT: f32 = 0.004;

pub(super) struct Hard(pub(super) Arc<Nets>);

impl Player<Junqi> for Hard {
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        let nets = &*self.0;
        let public = &info.view.public;
        Decision::plain(match public.phase {
            Phase::Arranging => {
                let onlooker = Onlooker::new(&nets.tells, &public.rules);
                Action::Ready(arrange(&nets.critic, &onlooker, &public.rules, info.seat, rng))
            }
            Phase::Answering => answer_to_draw(Search::new(nets, info).team_chances(rng)),
            _ => choose(&Search::new(nets, info), rng),
        })
    }

    fn reads_events(&self) -> bool {
        true
    }
}

pub(crate) fn answer_to_draw(chances: f32) -> Action {
    if chances < DRAW_BELOW { Action::Accept } else { Action::Decline }
}

#[derive(Clone, Copy)]
struct Candidate {
    scored: ScoredMove,
    /// The sum of its rollouts so far.
    total: f32,
}

fn choose(search: &Search<'_>, rng: &mut Rng) -> Action {
    let ranked = search.ranked_moves();
    let Some(&best) = ranked.first() else { return Action::Skip };
    let is_close = |other: &&ScoredMove| other.score > best.score - CANDIDATE_MARGIN;
    let close = ranked.iter().take(MAX_CANDIDATES).filter(is_close);
    let mut candidates: Vec<Candidate> = close.map(|&scored| Candidate { scored, total: 0.0 }).collect();
    for _ in 0..ROUNDS {
        if candidates.len() == 1 {
            break;
        }
        // Every candidate meets the same guesses, so luck cancels out between them.
        for _ in 0..ROLLOUTS_PER_ROUND / candidates.len() {
            let guess = search.guess(rng);
            for Candidate { scored, total } in &mut candidates {
                let value = search.rollout(&guess, Some(scored.action()), TURNS);
                *total += value.utility() + PRIOR_WEIGHT * scored.score;
            }
        }
        candidates.sort_by(|one, other| other.total.total_cmp(&one.total));
        candidates.truncate(candidates.len().div_ceil(2).max(2));
    }
    candidates[0].scored.action()
}
