//! The [`Examiner`] trait: which positions an exam asks about, and what each move in them is worth.

use qipai_engine::{InfoState, Player, Rng};

use crate::bots::Bots;
use crate::coach::{Coach, DecisionKind};

/// The facts of a game's exam. Losses are in [`Coach::LOSS`].
#[derive(Clone, Copy, Debug)]
pub struct Syllabus {
    /// Raise it whenever a seed would give other positions or other values.
    pub version: u32,
    /// Folders store a kind by its index, so the order must not change within a version.
    pub kinds: &'static [DecisionKind],
    /// A position is asked about only if its moves lose at least this much on average.
    pub min_mean_loss: f64,
    /// No answer counts as losing more, so that a few disasters cannot decide an exam.
    pub max_loss: f64,
}

/// A game's exam. By default it has none.
///
/// Values must depend on the seat's [`InfoState`] and nothing else, so that no answer is judged by hidden cards.
pub trait Examiner: Bots + Coach {
    const SYLLABUS: Option<Syllabus> = None;

    /// Makes the player of one seat, for a hand from which a position is to be taken. It should be quick.
    fn sparring_partner(_rng: &mut Rng) -> Box<dyn Player<Self>> {
        Self::bot("medium").expect("every game has `medium`")
    }

    /// The kind of the seat's decision, or `None` if exams leave such decisions out.
    fn exam_kind(_info: &InfoState<'_, Self>) -> Option<DecisionKind> {
        None
    }

    /// Values every move that [`Game::legal_actions`](qipai_engine::Game::legal_actions) lists, and perhaps more. Only
    /// the differences count. It may give none where it sees early that nothing is at stake.
    fn value_moves(_info: &InfoState<'_, Self>) -> Vec<(Self::Action, f64)> {
        Vec::new()
    }

    /// Finds what a legal move is worth from those values. A move without a value counts as the worst.
    fn value_of(values: &[(Self::Action, f64)], action: &Self::Action) -> Option<f64> {
        values.iter().find(|(valued, _)| valued == action).map(|(_, value)| *value)
    }

    /// What a legal move loses against the best. `None` stands for no move at all, which counts as the worst. The
    /// result is not yet held to [`Syllabus::max_loss`].
    fn loss(values: &[(Self::Action, f64)], action: Option<&Self::Action>) -> f64 {
        let figures = || values.iter().map(|(_, value)| *value);
        let value = action.and_then(|action| Self::value_of(values, action));
        let value = value.unwrap_or_else(|| figures().fold(f64::MAX, f64::min));
        figures().fold(value, f64::max) - value
    }
}

impl Syllabus {
    /// Whether the choice among moves with these values matters enough for an exam.
    pub fn matters<A>(&self, values: &[(A, f64)]) -> bool {
        let best = values.iter().map(|(_, value)| *value).fold(f64::MIN, f64::max);
        let total: f64 = values.iter().map(|(_, value)| (best - value).min(self.max_loss)).sum();
        values.len() > 1 && total >= self.min_mean_loss * values.len() as f64
    }
}
