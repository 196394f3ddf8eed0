//! The exam, whose judge is the coach. It values a few sizes of raise, and any other lies on the line between them.

use qipai_engine::{InfoState, Player, Random, Rng};
use qipai_parts::{Bots, CoachRequest, DecisionKind, Examiner, Syllabus};

use super::analysis::Analysis;
use super::kind::{self, Kind};
use super::recommendation::Recommendation;
use crate::rules::{Action, Holdem};
use crate::types::Chips;

const SYLLABUS: Syllabus = Syllabus { version: 1, kinds: &kind::NAMED, min_mean_loss: 0.6, max_loss: 2.0 };
/// The judge takes the opponents to play soundly, so most of them do.
const SPARRING_PARTNERS: [&str; 5] = ["hard", "hard", "hard", "tag", "lag"];

impl Examiner for Holdem {
    const SYLLABUS: Option<Syllabus> = Some(SYLLABUS);

    fn sparring_partner(rng: &mut Rng) -> Box<dyn Player<Self>> {
        let name = SPARRING_PARTNERS[rng.below(SPARRING_PARTNERS.len() as u32) as usize];
        Self::bot(name).expect("these are all bots")
    }

    fn exam_kind(info: &InfoState<'_, Self>) -> Option<DecisionKind> {
        Some(Kind::of(info).named())
    }

    /// The blueprint values every position. Where the choice matters on a heads-up river, the solver does so again.
    fn value_moves(info: &InfoState<'_, Self>) -> Vec<(Action, f64)> {
        let estimated = values(info, true);
        let public = &info.view.public;
        let is_solvable = public.board().len() == 5 && public.live.len() == 2;
        if is_solvable && SYLLABUS.matters(&estimated) { values(info, false) } else { estimated }
    }

    fn value_of(values: &[(Action, f64)], action: &Action) -> Option<f64> {
        let Action::RaiseTo(total) = *action else {
            return values.iter().find(|(valued, _)| valued == action).map(|(_, value)| *value);
        };
        interpolate(raises(values), total)
    }
}

/// Values the listed moves and those that the coach weighs, in big blinds.
fn values(info: &InfoState<'_, Holdem>, is_quick: bool) -> Vec<(Action, f64)> {
    let Some(analysis) = Analysis::of(info, &CoachRequest { is_quick, ..CoachRequest::default() }) else {
        return Vec::new();
    };
    let public = analysis.spot.public;
    let in_big_blinds = |chips: f32| f64::from(chips) / public.rules.big_blind as f64;
    let options = Recommendation::of(&analysis).options;
    let weighed: Vec<_> = options.iter().map(|option| (option.action, in_big_blinds(option.value))).collect();
    let lookahead = analysis.lookahead();
    let mut values = weighed.clone();
    for action in info.legal_actions() {
        let value = match action {
            _ if values.iter().any(|(valued, _)| *valued == action) => continue,
            Action::Fold => Some(0.0),
            // The solver's values and the blueprint's are not to be mixed. A call stands for a raise by nothing.
            Action::RaiseTo(total) if analysis.solved.is_some() => {
                let call = Holdem::value_of(&weighed, &Action::Call).map(|value| (public.current_bet, value));
                interpolate(raises(&weighed).chain(call), total)
            }
            _ => Some(in_big_blinds(lookahead.value_of(action).value)),
        };
        values.extend(value.map(|value| (action, value)));
    }
    values
}

fn raises(values: &[(Action, f64)]) -> impl Iterator<Item = (Chips, f64)> + Clone {
    values.iter().filter_map(|&(action, value)| match action {
        Action::RaiseTo(total) => Some((total, value)),
        _ => None,
    })
}

/// Interpolates linearly between the nearest totals. Beyond the last one, it gives that one's value.
fn interpolate(points: impl Iterator<Item = (Chips, f64)> + Clone, total: Chips) -> Option<f64> {
    let below = points.clone().filter(|(other, _)| *other <= total).max_by_key(|(other, _)| *other);
    let above = points.filter(|(other, _)| *other > total).min_by_key(|(other, _)| *other);
    match (below, above) {
        (Some((low, from)), Some((high, to))) => {
            Some(from + (to - from) * (total - low) as f64 / (high - low) as f64)
        }
        _ => below.or(above).map(|(_, value)| value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_that_was_not_valued_lies_between_its_neighbours() {
        let values = [(Action::Fold, 0.0), (Action::RaiseTo(1000), -3.0), (Action::RaiseTo(200), 1.0)];
        let value = |total| Holdem::value_of(&values, &Action::RaiseTo(total));
        assert_eq!([200, 400, 1000, 5000].map(value), [1.0, 0.0, -3.0, -3.0].map(Some));
    }
}
