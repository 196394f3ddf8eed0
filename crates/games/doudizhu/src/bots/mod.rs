//! The built-in players, each of which sees only its own view, and the training of `hard`'s networks.

pub(crate) mod bidding;
pub(crate) mod choice;
mod easy;
mod endgame;
mod gumbel;
pub(crate) mod hard;
pub(crate) mod medium;
mod net;
pub(crate) mod plan;
mod random;
mod sampler;
mod search_state;
mod training;

use std::sync::Arc;

use qipai_engine::{InfoState, Player, Rng};
use qipai_parts::{Bots, WeightsReader};

use self::choice::to_action;
use self::hard::Hard;
use self::medium::{Medium, Situation};
use self::net::ValueNets;
pub use self::training::SelfPlay;
use crate::rules::{Action, DouDizhu, Phase};

impl Bots for DouDizhu {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let (nets, _header) = ValueNets::read(file)?;
        let nets = Arc::new(nets);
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
