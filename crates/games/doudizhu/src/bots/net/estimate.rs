//! What the network predicts of a deal, and the arithmetic that search and training do on predictions.

use crate::bots::choice::Choice;

/// Only the first three outputs are used. The rest fill a vector register.
pub(crate) const OUTPUTS: usize = 8;
/// A win is worth this many stakes besides its points, since people play to win as well as to score.
const WIN_BONUS: f32 = 0.5;
/// An outcome less likely than this has no reliable size of its own.
const MIN_CHANCE: f32 = 0.01;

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

    /// Conditions on the outcome: the win or loss becomes certain, and keeps the size that was expected of it.
    pub(crate) fn given(self, is_won: bool) -> Estimate {
        let mean = if is_won { self.gain } else { self.loss };
        let chance = if is_won { self.win_chance } else { 1.0 - self.win_chance };
        let stakes = if chance > MIN_CHANCE { mean / chance } else { (self.gain + self.loss).max(1.0) };
        Estimate::certain(is_won).scaled(stakes)
    }

    #[inline(always)]
    pub(crate) fn scaled(self, stakes: f32) -> Estimate {
        Estimate { win_chance: self.win_chance, gain: self.gain * stakes, loss: self.loss * stakes }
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

    /// The one number by which moves are compared.
    #[inline(always)]
    pub(crate) fn utility(self) -> f32 {
        self.gain - self.loss + WIN_BONUS * (2.0 * self.win_chance - 1.0)
    }
}
