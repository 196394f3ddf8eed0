//! The built-in players, each of which sees only its own view and memory, and the training of `hard`'s network.

pub(crate) mod belief;
mod easy;
pub(crate) mod hard;
pub(crate) mod medium;
pub(crate) mod policy;
mod random;
pub(crate) mod rollout;
pub(crate) mod scored;
mod training;

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Player, Rng};
use qipai_parts::{Bots, WeightsReader};

use self::belief::Belief;
use self::policy::{PolicyNet, SHIPPED};
use self::scored::ScoredMove;
pub use self::training::SelfPlay;
use crate::rules::{Action, Junqi, Layout, Phase};

impl Bots for Junqi {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let (policy, _header) = PolicyNet::read(file)?;
        let policy = Arc::new(policy);
        Ok(Box::new(move || Box::new(Bot::new(Level::Hard(Arc::clone(&policy))))))
    });

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(random::RandomBot::default()),
            "easy" => Box::new(Bot::new(Level::Easy)),
            "medium" => Box::new(Bot::new(Level::Medium)),
            "hard" => Box::new(Bot::hard()),
            _ => return None,
        })
    }

    /// Lists `hard`'s choice, and then the other moves in its network's order.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let mut hard = Bot::hard();
        let best = hard.decide(info, rng).action;
        let others = hard.ranked.iter().map(|scored| scored.action()).filter(|&other| other != best);
        [best].into_iter().chain(others).collect()
    }
}

enum Level {
    Easy,
    Medium,
    /// `hard` and `trained` differ only in this network.
    Hard(Arc<PolicyNet>),
}

/// The levels differ only in how they move a piece. They arrange their armies and answer a draw alike.
struct Bot {
    level: Level,
    /// The moves of the latest turn, best first. The buffer is reused.
    ranked: Vec<ScoredMove>,
}

impl Bot {
    fn new(level: Level) -> Bot {
        Bot { level, ranked: Vec::new() }
    }

    fn hard() -> Bot {
        Bot::new(Level::Hard(Arc::clone(&SHIPPED)))
    }

    /// Returns `None` if no piece can move.
    fn choose(&mut self, belief: &Belief<'_>, rng: &mut Rng) -> Option<ScoredMove> {
        match &self.level {
            Level::Easy => easy::choose(belief, &mut self.ranked, rng),
            Level::Medium => medium::choose(belief, &mut self.ranked, rng),
            Level::Hard(policy) => hard::choose(policy, belief, &mut self.ranked, rng),
        }
    }
}

impl Player<Junqi> for Bot {
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        Decision::plain(match info.view.public.phase {
            Phase::Arranging => Action::Ready(Layout::sensible(info.view.public.rules.preset, rng)),
            Phase::Answering => Belief::of(info).answer_to_draw(),
            _ => self.choose(&Belief::of(info), rng).map_or(Action::Skip, ScoredMove::action),
        })
    }
}
