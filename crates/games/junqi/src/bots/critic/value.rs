//! What the critic predicts of a game, and the arithmetic that search and training do on predictions.

use qipai_engine::Seat;

use crate::rules::Public;

/// Only the first four outputs are used. The rest fill a vector register.
pub(crate) const OUTPUTS: usize = 8;
/// Each turn shrinks later rewards by this factor, so that a won game is worth finishing.
pub(crate) const DISCOUNT: f32 = 0.998;
/// A unit of material, which is about a general, is rewarded with this share of a win. That keeps the play sound in a
/// game that is as good as won or lost.
const MATERIAL_REWARD: f32 = 0.04;
/// A draw costs both teams this much, so that they learn to attack.
const DRAW_COST: f32 = 0.4;
/// The weight in the loss of the chances. That of the reward is 1.
const CHANCES_LOSS_WEIGHT: f32 = 0.4;

/// How a game is expected to go for one team.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Value {
    /// The discounted sum of 1 for a win, -1 for a loss, and the rewards for material.
    reward: f32,
    wins: f32,
    draws: f32,
    loses: f32,
}

impl Value {
    /// The value of a finished game, for the even seats.
    pub(crate) fn of_ending(public: &Public) -> Value {
        let [wins, draws, loses] = [Some(0), None, Some(1)].map(|team| f32::from(public.winner() == team));
        Value { reward: wins - loses, wins, draws, loses }
    }

    /// The outputs are the reward, and the logits of a win, a draw and a loss.
    #[inline(always)]
    pub(super) fn from_outputs([reward, win, draw, loss, ..]: [f32; OUTPUTS]) -> Value {
        let top = win.max(draw).max(loss);
        let [wins, draws, loses] = [win, draw, loss].map(|logit| libm::expf(logit - top));
        let total = wins + draws + loses;
        Value { reward, wins: wins / total, draws: draws / total, loses: loses / total }
    }

    /// The loss's negated gradient at the outputs. The reward has a squared error, and the chances a cross-entropy.
    #[inline(always)]
    pub(super) fn grad_towards(self, target: Value) -> [f32; OUTPUTS] {
        let mut grad = [0.0; OUTPUTS];
        grad[0] = target.reward - self.reward;
        grad[1] = CHANCES_LOSS_WEIGHT * (target.wins - self.wins);
        grad[2] = CHANCES_LOSS_WEIGHT * (target.draws - self.draws);
        grad[3] = CHANCES_LOSS_WEIGHT * (target.loses - self.loses);
        grad
    }

    /// Turns a value for the even seats into one for the team of `seat`, or back.
    #[inline(always)]
    pub(crate) fn for_team(self, seat: Seat) -> Value {
        if seat.0.is_multiple_of(2) {
            self
        } else {
            Value { reward: -self.reward, wins: self.loses, draws: self.draws, loses: self.wins }
        }
    }

    /// The value of an earlier position, since which the team has gained this much `material`.
    #[inline(always)]
    pub(crate) fn earlier(self, discount: f32, material: f32) -> Value {
        Value { reward: discount * self.reward + MATERIAL_REWARD * material, ..self }
    }

    /// Interpolates linearly, giving `other` this `weight`.
    #[inline(always)]
    pub(crate) fn lerp(self, other: Value, weight: f32) -> Value {
        let mix = |from: f32, to: f32| from + weight * (to - from);
        Value {
            reward: mix(self.reward, other.reward),
            wins: mix(self.wins, other.wins),
            draws: mix(self.draws, other.draws),
            loses: mix(self.loses, other.loses),
        }
    }

    /// The one number by which moves are compared.
    #[inline(always)]
    pub(crate) fn utility(self) -> f32 {
        self.reward - DRAW_COST * self.draws
    }

    /// The chance of winning, with a draw as half a win.
    #[inline(always)]
    pub(crate) fn chances(self) -> f32 {
        self.wins + self.draws / 2.0
    }
}
