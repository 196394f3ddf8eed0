//! The built-in players. Each sees only its own view, and what it remembers of the others.
//!
//! `medium` and the six personalities are one rule-based player with different numbers (`style`), which plays
//! by `preflop` and `postflop` and estimates ranges by `opponent_model`. `hard` plays the blueprint instead.

mod easy;
mod hard;
mod opponent_model;
mod postflop;
pub(crate) mod preflop;
mod sampling;
pub(crate) mod spot;
mod style;
mod talk;

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Lang, Player, Random, Rng, Seat, Words};
use qipai_parts::{Bots, WeightsReader};

pub(crate) use self::hard::EFFORT;
use self::hard::Hard;
pub use self::hard::hards_strategy;
use self::postflop::choose_postflop;
use self::preflop::choose_preflop;
use self::spot::Spot;
use self::style::Style;
use crate::blueprint::Blueprint;
use crate::rules::{Action, Event, Holdem};

impl Bots for Holdem {
    const BOTS: &'static [&'static str] =
        &["random", "easy", "medium", "hard", "rock", "tag", "lag", "station", "maniac", "pro"];
    const TITLES: &'static [(&'static str, Words)] = &[
        ("rock", Words("Rock", "岩石")),
        ("tag", Words("Tight", "紧凶")),
        ("lag", Words("Loose", "松凶")),
        ("station", Words("Station", "跟注站")),
        ("maniac", Words("Maniac", "疯子")),
        ("pro", Words("Pro", "老练")),
    ];
    const DEFAULT_BOTS: &'static [&'static str] = &["tag", "station", "lag", "rock", "pro", "maniac"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let blueprint: Arc<Blueprint> = Blueprint::read(file)?.0.into();
        Ok(Box::new(move || Box::new(Hard(Arc::clone(&blueprint)))))
    });

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(RandomBot),
            "easy" => Box::new(easy::Easy),
            "hard" => Box::new(Hard::shipped()),
            _ => Box::new(*Style::named(name)?),
        })
    }

    fn bot_version(name: &str) -> u32 {
        if matches!(name, "hard" | "trained") { 4 } else { 1 }
    }

    /// Lists `hard`'s choice first, and then the other actions, leaving out a fold where a check is free.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let best = Hard::shipped().decide(info, rng).action;
        let can_check = info.view.public.legal_actions().call == 0;
        let mut hints = info.legal_actions();
        hints.retain(|&action| action != best && !(can_check && action == Action::Fold));
        hints.insert(0, best);
        hints
    }

    fn talk(bot: &str, seat: Seat, event: &Event, lang: Lang, rng: &mut Rng) -> Option<&'static str> {
        talk::line(bot, seat, event, rng).map(|words| words.get(lang))
    }
}

/// `random` picks uniformly among folding, checking or calling, a pot-sized raise and all-in, as far as they
/// are legal and differ.
struct RandomBot;

impl Player<Holdem> for RandomBot {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        let public = &info.view.public;
        let (pot, all_in, choices) = match public.legal_actions().raise_to {
            Ok((min_total, max_total)) => {
                let pot = (public.current_bet + public.pot_after_call()).clamp(min_total, max_total);
                (pot, max_total, if pot < max_total { 4 } else { 3 })
            }
            Err(_) => (0, 0, 2),
        };
        Decision::plain(match rng.below(choices) {
            0 => Action::Fold,
            1 => Action::Call,
            choice => Action::RaiseTo(if choice == 2 { all_in } else { pot }),
        })
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

impl Player<Holdem> for Style {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        Decision::plain(Spot::of(info).map_or(Action::Fold, |spot| match spot.public.board().len() {
            0 => choose_preflop(self, &spot, rng),
            _ => choose_postflop(self, &spot, rng),
        }))
    }
}
