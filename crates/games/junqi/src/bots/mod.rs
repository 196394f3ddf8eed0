//! The built-in players, each of which sees only its own view and memory, and the training of `hard`'s networks.

pub(crate) mod arranging;
pub(crate) mod belief;
mod critic;
mod easy;
mod geography;
pub(crate) mod hard;
pub(crate) mod medium;
pub(crate) mod nets;
mod onlooker;
mod policy;
mod random;
pub(crate) mod scored;
pub(crate) mod search;
mod training;
mod version1;
pub(crate) mod world;

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Player, Rng};
use qipai_parts::{Bots, WeightsReader};

use self::belief::Belief;
use self::hard::Hard;
use self::nets::{Nets, SHIPPED};
use self::scored::ScoredMove;
use self::search::Search;
pub use self::training::SelfPlay;
use crate::rules::{Action, Junqi, Layout, Phase, are_enemies};

impl Bots for Junqi {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let (nets, _header) = Nets::read(file)?;
        let nets = Arc::from(nets);
        Ok(Box::new(move || Box::new(Hard(Arc::clone(&nets)))))
    });

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(random::RandomBot::default()),
            "easy" => Box::new(RuleBot { choose: easy::choose }),
            "medium" => Box::new(RuleBot { choose: medium::choose }),
            "hard" => Box::new(Hard(Arc::clone(&SHIPPED))),
            _ => return None,
        })
    }

    fn bot_version(name: &str) -> u32 {
        if matches!(name, "hard" | "trained") { 2 } else { 1 }
    }

    /// Lists `hard`'s choice, and then the other moves in its policy's order.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let best = Hard(Arc::clone(&SHIPPED)).decide(info, rng).action;
        let is_playing = info.view.public.phase == Phase::Playing;
        let ranked = if is_playing { Search::new(&SHIPPED, info).ranked_moves() } else { Vec::new() };
        let others = ranked.into_iter().map(ScoredMove::action).filter(|&other| other != best);
        [best].into_iter().chain(others).collect()
    }
}

/// `easy` and `medium` differ only in how they move a piece. They arrange their armies and answer a draw alike.
struct RuleBot {
    /// Returns `None` if no piece can move.
    choose: fn(&Belief<'_>, &mut Rng) -> Option<ScoredMove>,
}

impl Player<Junqi> for RuleBot {
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        Decision::plain(match info.view.public.phase {
            Phase::Arranging => Action::Ready(Layout::sensible(info.view.public.rules.preset, rng)),
            Phase::Answering => Belief::of(info).answer_to_draw(),
            _ => {
                // A move depends only on the enemies' chances, which halves the fitting.
                let mut belief = Belief::unfitted(info);
                for seat in info.view.public.alive.iter().filter(|&seat| are_enemies(seat, info.seat)) {
                    info.memory.enemies.write(belief.own, seat, &mut belief.marginals);
                }
                (self.choose)(&belief, rng).map_or(Action::Skip, ScoredMove::action)
            }
        })
    }
}
