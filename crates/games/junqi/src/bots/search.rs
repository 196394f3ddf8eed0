//! Values a move by determinized Monte Carlo: the hidden ranks are guessed, the policy plays a few turns on for every
//! seat, and the critic judges where that leads.
//!
//! The rollouts are fair. Each seat in one moves by what it could know, so no move is valued as if a bluff could be
//! seen through.

use qipai_engine::{InfoState, Rng, with_simd};

use super::belief::Belief;
use super::critic::{DISCOUNT, Value, material_lead};
use super::nets::Nets;
use super::onlooker::Onlooker;
use super::policy::Features;
use super::scored::ScoredMove;
use super::world::World;
use crate::rules::{Action, Junqi, Marginals, Phase, Public};

/// A kind that the fights allow is never guessed with a smaller weight than this.
const MIN_WEIGHT: f32 = 1e-4;
/// This share of the remaining weight passes each turn of a rollout.
const LAMBDA: f32 = 0.9;
/// [`Search::team_chances`] is a mean over this many guesses.
const CHANCES_GUESSES: usize = 64;

/// One seat's position, as the networks read it.
pub(crate) struct Search<'a> {
    nets: &'a Nets,
    pub(crate) belief: Belief<'a>,
    onlooker: Onlooker,
    weights: Marginals,
}

impl<'a> Search<'a> {
    pub(crate) fn new(nets: &'a Nets, info: &'a InfoState<'_, Junqi>) -> Search<'a> {
        let onlooker = Onlooker::replay(&nets.tells, info);
        let belief = Belief::weighted(info, &onlooker.weights);
        let weights = belief.marginals.map(|chances| chances.map(|chance| chance.max(MIN_WEIGHT)));
        Search { nets, belief, onlooker, weights }
    }

    /// Every legal move, in the policy's order.
    pub(crate) fn ranked_moves(&self) -> Vec<ScoredMove> {
        let mut moves = Vec::new();
        self.nets.actor.score(&Features::new(&self.belief, &self.onlooker), &mut moves);
        ScoredMove::sort(&mut moves);
        moves
    }

    /// Guesses the hidden ranks. An offer of a draw counts as declined.
    pub(crate) fn guess(&self, rng: &mut Rng) -> World {
        let ranks = self.belief.own.guess(&self.weights, rng);
        let public = Public { phase: Phase::Playing, ..*self.belief.public };
        World::new(Junqi::from_parts(public, ranks), self.onlooker.clone())
    }

    /// The team's winning chances as the game stands.
    pub(crate) fn team_chances(&self, rng: &mut Rng) -> f32 {
        let chances = (0..CHANCES_GUESSES).map(|_| self.rollout(&self.guess(rng), None, 0).chances());
        chances.sum::<f32>() / CHANCES_GUESSES as f32
    }

    /// Plays `first`, if it is given, and then this many `turns` by the policy's best moves. Returns the value for the
    /// seat's team. Each of the critic's estimates on the way has a share in it, as in a λ-return, since their errors
    /// partly cancel.
    pub(crate) fn rollout(&self, guess: &World, first: Option<Action>, turns: usize) -> Value {
        let Nets { critic, tells, .. } = self.nets;
        let mut world = guess.clone();
        let mut moves = Vec::with_capacity(128);
        let lead = material_lead(&world.game);
        if let Some(action) = first {
            world.play(tells, action);
        }
        let mut mean = Value::default();
        let mut discount = 1.0;
        let mut spent_weight = 0.0;
        for turn in 0..=turns {
            let is_last = turn == turns || world.is_over();
            let value = critic.evaluate(&world).earlier(discount, material_lead(&world.game) - lead);
            let weight = (1.0 - spent_weight) * if is_last { 1.0 } else { 1.0 - LAMBDA };
            spent_weight += weight;
            mean = mean.lerp(value, weight / spent_weight);
            if is_last {
                break;
            }
            let action = self.best_move(&world, &mut moves);
            world.play(tells, action);
            discount *= DISCOUNT;
        }
        mean.for_team(self.belief.seat)
    }

    fn best_move(&self, world: &World, moves: &mut Vec<ScoredMove>) -> Action {
        with_simd(
            #[inline(always)]
            || self.nets.actor.score(&Features::new(&world.belief(&world.view()), &world.onlooker), moves),
        );
        moves
            .iter()
            .max_by(|one, other| one.score.total_cmp(&other.score))
            .map_or(Action::Skip, |best| best.action())
    }
}
