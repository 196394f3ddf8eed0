//! How a seat's whole range plays one decision, combo by combo, whether the blueprint or the solver found it.

use super::belief::Belief;
use super::strategy::Strategy;
use crate::cards::Hole;
use crate::rules::Action;

#[derive(Clone, Debug)]
pub struct RangePlay {
    /// They run from the most passive to the most aggressive.
    pub actions: Vec<Action>,
    pub hands: Vec<HandPlay>,
}

#[derive(Clone, Debug)]
pub struct HandPlay {
    pub hole: Hole,
    /// How likely the seat is to hold it, on any scale.
    pub weight: f32,
    /// The chance of each action.
    pub chances: Vec<f32>,
}

impl RangePlay {
    pub(crate) fn of(belief: &Belief, strategy: &Strategy) -> RangePlay {
        let play = |(hole, weight)| {
            let chances = strategy.rows().iter().map(|row| row[belief.bucket(hole)]).collect();
            HandPlay { hole, weight, chances }
        };
        let hands = belief.range(belief.public.turn, 0).hands.into_iter().map(play).collect();
        RangePlay { actions: strategy.menu.actions().collect(), hands }
    }

    /// Returns how often the range takes an action that passes a test.
    pub fn share(&self, test: impl Fn(Action) -> bool) -> f32 {
        let passing = |hand: &HandPlay| {
            let chances = hand.chances.iter().zip(&self.actions).filter(|(_, action)| test(**action));
            hand.weight * chances.map(|(chance, _)| chance).sum::<f32>()
        };
        let total: f32 = self.hands.iter().map(|hand| hand.weight).sum();
        self.hands.iter().map(passing).sum::<f32>() / total.max(f32::MIN_POSITIVE)
    }
}
