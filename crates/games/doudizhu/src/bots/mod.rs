//! The built-in players, each of which sees only its own view, and the training of `hard`'s networks.

mod bidding;
pub(crate) mod choice;
mod easy;
pub(crate) mod endgame;
mod guesser;
mod gumbel;
pub(crate) mod hard;
mod history;
pub(crate) mod medium;
pub(crate) mod net;
pub(crate) mod plan;
mod random;
pub(crate) mod search;
pub(crate) mod search_state;
mod training;

use std::sync::Arc;

use qipai_engine::{InfoState, Player, Rng};
use qipai_parts::{Bots, WeightsReader};

use self::choice::to_action;
use self::hard::Hard;
use self::medium::{Medium, Situation};
use self::net::{FrozenNets, Nets};
pub use self::training::SelfPlay;
use crate::rules::{Action, DouDizhu, Phase};

impl Bots for DouDizhu {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let (nets, _header) = Nets::read(file)?;
        let nets = FrozenNets::new(nets);
        Ok(Box::new(move || Box::new(Hard::new(Arc::clone(&nets)))))
    });

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(random::RandomBot::default()),
            "easy" => Box::new(easy::Easy),
            "medium" => Box::new(Medium::default()),
            "hard" => Box::new(Hard::default()),
            _ => return None,
        })
    }

    fn bot_version(name: &str) -> u32 {
        if matches!(name, "hard" | "trained") { 2 } else { 1 }
    }

    /// Lists `hard`'s choice, and then the rest in `medium`'s order.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let best = Hard::default().decide(info, rng).action;
        let others = if info.view.public.phase == Phase::Playing {
            let ranked = Medium::default().ranked_choices(&Situation::of(&info.view));
            ranked.into_iter().map(to_action).collect()
        } else {
            info.legal_actions()
        };
        [best].into_iter().chain(others.into_iter().filter(|&other| other != best)).collect()
    }
}
