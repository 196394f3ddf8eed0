//! The built-in players. Each sees only its own view.

mod course;
mod easy;
mod endgame;
pub(crate) mod hard;
pub(crate) mod medium;
pub(crate) mod net;
pub(crate) mod plan;
mod random;
mod worlds;

use qipai_engine::{InfoState, Player, Random, Rng};
use qipai_parts::Bots;

use crate::rules::{Action, DouDizhu, Phase, Play, Public};

impl Bots for DouDizhu {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(random::Coin::default()),
            "easy" => Box::new(easy::Easy),
            "medium" => Box::new(medium::Medium::default()),
            "hard" => Box::new(hard::Hard::default()),
            _ => return None,
        })
    }

    /// `hard`'s choice, then the rest in `medium`'s order.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let best = hard::Hard::default().decide(info, rng).action;
        let others = if info.view.public.phase == Phase::Playing {
            let mut ranked = Vec::new();
            medium::Medium::default().rank(&medium::Outlook::of(&info.view), &mut ranked);
            ranked.into_iter().map(|(_, choice)| action(choice)).collect()
        } else {
            info.legal_actions()
        };
        [best].into_iter().chain(others.into_iter().filter(|&other| other != best)).collect()
    }
}

/// The chance of winning that a bid of 1, 2 and 3 needs. A call is like 1, and a rob or a double like 3.
pub(crate) const NEEDED: [f32; 3] = [0.50, 0.58, 0.66];

/// A play, or a pass.
pub(crate) type Choice = Option<Play>;

pub(crate) fn action(choice: Choice) -> Action {
    choice.map_or(Action::Pass, |play| Action::Play(play.cards))
}

/// Standard Gumbel noise. Picking the greatest of some scores with this added draws each by its exponential.
fn gumbel(rng: &mut Rng) -> f32 {
    -libm::logf(-libm::logf(rng.fraction().max(f32::MIN_POSITIVE)))
}

/// What to say before the first lead, given the chance that this seat would win as landlord or, when
/// doubling, that its side wins.
pub(crate) fn speak(public: &Public, chance: f32) -> Action {
    let points = NEEDED.into_iter().filter(|&needed| chance >= needed).count() as u8;
    match public.phase {
        Phase::Bidding if points > public.stake => Action::Bid(points),
        Phase::Calling if points >= 1 => Action::Call,
        // A rival's claim says that the missing high cards lie together.
        Phase::Robbing if points >= 3 => Action::Rob,
        Phase::Doubling if points >= 3 => Action::Double,
        _ => Action::Pass,
    }
}
