//! The built-in players. Each sees only its own view.

mod easy;
mod hard;
mod medium;
mod plan;

use qipai_engine::{Bots, Dice, Player, RandomPlayer, Seen};

use crate::{Action, DouDizhu, Phase, Play, Public};

impl Bots for DouDizhu {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(RandomPlayer::default()),
            "easy" => Box::new(easy::Easy),
            "medium" => Box::new(medium::Medium::default()),
            "hard" => Box::new(hard::Hard::default()),
            _ => return None,
        })
    }

    /// `hard`'s choice, then the rest in `medium`'s order.
    fn hints(seen: &Seen<'_, Self>, dice: &mut Dice) -> Vec<Action> {
        let best = hard::Hard::default().decide(seen, dice).action;
        let others = if seen.view.public.phase == Phase::Playing {
            let mut ranked = Vec::new();
            medium::Medium::default().rank(&medium::Outlook::of(&seen.view), &mut ranked);
            ranked.into_iter().map(|(_, choice)| action(choice)).collect()
        } else {
            seen.menu()
        };
        [best].into_iter().chain(others.into_iter().filter(|&other| other != best)).collect()
    }
}

/// A play, or a pass.
type Choice = Option<Play>;

fn action(choice: Choice) -> Action {
    choice.map_or(Action::Pass, |play| Action::Play(play.cards))
}

/// What to say before the first lead, given the chance that this seat would win as landlord or, when
/// doubling, that its side wins.
fn speak(public: &Public, chance: f32) -> Action {
    let points = [0.50, 0.58, 0.66].into_iter().filter(|&needed| chance >= needed).count() as u8;
    match public.phase {
        Phase::Bidding if points > public.stake => Action::Bid(points),
        Phase::Calling if points >= 1 => Action::Call,
        // A rival's claim says that the missing high cards lie together.
        Phase::Robbing if points >= 3 => Action::Rob,
        Phase::Doubling if points >= 3 => Action::Double,
        _ => Action::Pass,
    }
}
