//! Compares moves by `hard`'s play-outs, all in the same imagined worlds.

use qipai_engine::Rng;

use super::flag;
use crate::bots::belief::Belief;
use crate::bots::hard::SCORE_WEIGHT;
use crate::bots::policy::SHIPPED;
use crate::bots::rollout::RolloutPolicy;
use crate::bots::scored::ScoredMove;
use crate::rules::{Action, Junqi};

const CANDIDATES: usize = 16;
const FINALISTS: usize = 5;
/// The heats and the final have worlds of their own, so that luck in getting through does not count twice.
const HEATS: usize = 32;
pub(super) const FINAL: usize = 128;

pub(super) struct Tried {
    pub(super) action: Action,
    /// The material gained, with some regard for position.
    pub(super) value: f32,
    /// The material gained in each world.
    gains: Vec<f32>,
}

impl Tried {
    /// The material that `other` gives up against this move, less two standard errors, which luck could explain.
    pub(super) fn lead_over(&self, other: &Tried) -> f32 {
        let leads = self.gains.iter().zip(&other.gains).map(|(one, other)| one - other);
        let count = FINAL as f32;
        let mean = leads.clone().sum::<f32>() / count;
        let variance = leads.map(|lead| (lead - mean).powi(2)).sum::<f32>() / (count - 1.0);
        // Position is a matter of taste, so it can excuse a move but never condemn one.
        (mean.min(self.value - other.value) - 2.0 * (variance / count).sqrt()).max(0.0)
    }
}

pub(super) struct Trial<'a> {
    belief: &'a Belief<'a>,
    rollout_policy: RolloutPolicy,
    ranked: Vec<ScoredMove>,
    /// Each with the dice that it is played by.
    worlds: Vec<(Junqi, Rng)>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(belief: &'a Belief<'a>) -> Trial<'a> {
        let mut rng = Rng::new(belief.public.turns.into());
        let mut ranked = Vec::new();
        SHIPPED.rank(belief, &mut ranked);
        let world = |_| {
            let ranks = belief.memory.own.determinize(&mut rng).0;
            (Junqi::from_parts(*belief.public, ranks), Rng::new(rng.next_u64()))
        };
        Trial {
            belief,
            rollout_policy: RolloutPolicy::new(belief),
            worlds: (0..HEATS + FINAL).map(world).collect(),
            ranked,
        }
    }

    pub(super) fn moves(&self) -> usize {
        self.ranked.len()
    }

    /// Best first, and empty if the seat is stuck.
    pub(super) fn best_few(&self) -> Vec<Tried> {
        let threats = flag::threats(self.belief, self.belief.public, self.belief.seat);
        // The network can miss a flag in danger, so every defence gets a trial.
        let defends = |scored: &ScoredMove| threats.iter().any(|threat| threat.is_met_at(scored.to));
        let candidates =
            self.ranked.iter().enumerate().filter(|(at, scored)| *at < CANDIDATES || defends(scored));
        let heat = |(_, scored): (usize, &ScoredMove)| self.play(scored.action(), &self.worlds[..HEATS]);
        let heats = sorted(candidates.map(heat).collect());
        sorted(heats.iter().take(FINALISTS).map(|tried| self.try_out(tried.action)).collect())
    }

    /// A move or a skip, in the worlds of the final.
    pub(super) fn try_out(&self, action: Action) -> Tried {
        self.play(action, &self.worlds[HEATS..])
    }

    fn play(&self, action: Action, worlds: &[(Junqi, Rng)]) -> Tried {
        let scored = self.ranked.iter().find(|scored| scored.action() == action);
        let first = scored.map(|scored| (scored.from, scored.to));
        let gain = |(world, rng): &(Junqi, Rng)| {
            self.rollout_policy.rollout(world.clone(), first, self.belief.seat, &mut rng.clone())
        };
        let gains: Vec<f32> = worlds.iter().map(gain).collect();
        // A skip has no score of its own, and counts as a middling move.
        let score = scored.or(self.ranked.get(self.ranked.len() / 2)).map_or(0.0, |scored| scored.score);
        Tried { action, value: gains.iter().sum::<f32>() / gains.len() as f32 + SCORE_WEIGHT * score, gains }
    }
}

fn sorted(mut tried: Vec<Tried>) -> Vec<Tried> {
    tried.sort_by(|one, other| other.value.total_cmp(&one.value));
    tried
}
