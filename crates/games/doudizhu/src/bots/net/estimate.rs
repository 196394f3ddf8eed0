//! What the critic predicts of a deal, and the arithmetic that search and training do on predictions.

use crate::bots::choice::Choice;

/// Only the first three outputs are used. The rest fill a vector register.
pub(crate) const OUTPUTS: usize = 8;
/// A win is worth this many stakes besides its points, since people play to win as well as to score.
const WIN_BONUS: f32 = 1.5;
/// The weight in the loss of the size of a win or a loss. That of the chance of winning is 1.
const SIZE_LOSS_WEIGHT: f32 = 0.3;
/// The error in such a size is clipped, so that a rare run of bombs does not swamp a batch.
const MIN_SIZE_ERROR: f32 = -4.0;

/// How a deal is expected to end for one side, in multiples of the present stake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) win_chance: f32,
    /// The expected winnings, in which a lost deal counts as 0.
    pub(crate) gain: f32,
    /// The expected losses, in which a won deal counts as 0.
    pub(crate) loss: f32,
}

impl Estimate {
    pub(crate) fn certain(is_won: bool) -> Estimate {
        let win_chance = f32::from(is_won);
        Estimate { win_chance, gain: win_chance, loss: 1.0 - win_chance }
    }

    /// The outputs are the log odds of winning, and the stakes that bombs will add to a win and to a loss.
    #[inline(always)]
    pub(crate) fn from_outputs([logit, extra_gain, extra_loss, ..]: [f32; OUTPUTS]) -> Estimate {
        let win_chance = 1.0 / (1.0 + libm::expf(-logit));
        Estimate {
            win_chance,
            gain: win_chance * (1.0 + extra_gain.max(0.0)),
            loss: (1.0 - win_chance) * (1.0 + extra_loss.max(0.0)),
        }
    }

    /// The gradient of the loss at the `outputs`. The chance of winning has a cross-entropy loss. The sizes of a win and
    /// of a loss have squared errors, each weighted by the chance of its case.
    #[inline(always)]
    pub(crate) fn loss_grad(outputs: [f32; OUTPUTS], target: Estimate) -> [f32; OUTPUTS] {
        let size_grad = |extra: f32, chance: f32, mean: f32| {
            SIZE_LOSS_WEIGHT * (chance * (1.0 + extra) - mean).max(MIN_SIZE_ERROR)
        };
        let mut grad = [0.0; OUTPUTS];
        grad[0] = Estimate::from_outputs(outputs).win_chance - target.win_chance;
        grad[1] = size_grad(outputs[1], target.win_chance, target.gain);
        grad[2] = size_grad(outputs[2], 1.0 - target.win_chance, target.loss);
        grad
    }

    #[inline(always)]
    pub(crate) fn scaled(self, stakes: f32) -> Estimate {
        Estimate { win_chance: self.win_chance, gain: self.gain * stakes, loss: self.loss * stakes }
    }

    /// Turns one side's estimate into the other's, unless they are the same side.
    #[inline(always)]
    pub(crate) fn for_side(self, is_same_side: bool) -> Estimate {
        if is_same_side {
            self
        } else {
            Estimate { win_chance: 1.0 - self.win_chance, gain: self.loss, loss: self.gain }
        }
    }

    /// Restates the estimate in the stake before `choice`, which a bomb doubles.
    #[inline(always)]
    pub(crate) fn before(self, choice: Choice) -> Estimate {
        self.scaled(if choice.is_some_and(|play| play.is_bomb()) { 2.0 } else { 1.0 })
    }

    /// Interpolates linearly, giving `other` this `weight`.
    #[inline(always)]
    pub(crate) fn lerp(self, other: Estimate, weight: f32) -> Estimate {
        let mix = |from: f32, to: f32| from + weight * (to - from);
        Estimate {
            win_chance: mix(self.win_chance, other.win_chance),
            gain: mix(self.gain, other.gain),
            loss: mix(self.loss, other.loss),
        }
    }

    /// The one number that the policies learn to raise.
    #[inline(always)]
    pub(crate) fn utility(self) -> f32 {
        self.gain - self.loss + WIN_BONUS * (2.0 * self.win_chance - 1.0)
    }
}
