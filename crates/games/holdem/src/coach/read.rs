//! The adjustment for how these opponents really play. The blueprint values each move twice, against sound opponents
//! and against ones with their leanings, and the difference is added to the sound line's value.

use super::analysis::{Analysis, EFFORT};
use super::recommendation::{Recommendation, best_of};
use crate::blueprint::{Blueprint, Leanings, ValuedMove};
use crate::rules::Action;

pub(super) struct Read {
    /// The recommendation's options, valued against these opponents.
    pub(super) options: Vec<ValuedMove>,
    /// A move that then beats the advised one by more than twice the method's error, and by how many chips.
    pub(super) better: Option<(ValuedMove, f32)>,
}

impl Read {
    /// Returns `None` while no opponent's record shows a leaning.
    pub(super) fn of(analysis: &Analysis<'_>, recommendation: &Recommendation) -> Option<Read> {
        let leanings = Leanings::seen_by(analysis.info);
        if leanings.is_empty() {
            return None;
        }
        let actions: Vec<Action> = recommendation.options.iter().map(|option| option.action).collect();
        let Analysis { info, history, spot, .. } = analysis;
        let gains = leanings.gains(Blueprint::shipped(), info, history, spot.hole, &actions, EFFORT);
        let adjusted =
            |(option, gain): (&ValuedMove, f32)| ValuedMove { value: option.value + gain, ..*option };
        let options: Vec<ValuedMove> = recommendation.options.iter().zip(gains).map(adjusted).collect();
        let best = best_of(&options);
        let advised = options.iter().find(|option| option.action == recommendation.advised.action)?;
        let gain = best.value - advised.value;
        let better = (gain > 2.0 * recommendation.error(analysis, best.action)).then_some((best, gain));
        Some(Read { options, better })
    }
}
