//! The built-in players. Each sees only its own view, and what it remembers of the others.

mod easy;
mod hard;
mod holding;
mod postflop;
mod preflop;
pub(crate) mod ranges;
mod reading;
pub(crate) mod river;
mod style;
mod talk;
mod turn;

use qipai_engine::{Decision, InfoState, Lang, Player, Random, Rng, Seat, Words};
use qipai_parts::Bots;

pub(crate) use self::holding::{Felt, Holding, texture};
pub(crate) use self::preflop::{Limits, SHORT_STACK, callers, continuing_range, reraise_size};
pub(crate) use self::reading::{CARRIES_ON, USUAL_FOLDS, chance_in_range, opening_range};
pub(crate) use self::style::{SOUND, Style};
pub(crate) use self::turn::Turn;
use crate::{Action, Event, Holdem};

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

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(Coin),
            "easy" => Box::new(easy::Easy),
            "hard" => Box::new(hard::Hard),
            _ => Box::new(*Style::named(name)?),
        })
    }

    /// `hard`'s choice, then the rest of the menu.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let (best, free) = (hard::Hard.decide(info, rng).action, info.view.public.menu().call == 0);
        let others = info
            .legal_actions()
            .into_iter()
            .filter(|&other| other != best && !(free && other == Action::Fold));
        [best].into_iter().chain(others).collect()
    }

    fn talk(bot: &str, seat: Seat, event: &Event, lang: Lang, rng: &mut Rng) -> Option<&'static str> {
        talk::line(bot, seat, event, rng).map(|words| words.get(lang))
    }
}

/// Picks evenly among folding, checking or calling, a pot-sized raise and all-in, as far as they are legal and differ.
struct Coin;

impl Player<Holdem> for Coin {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        let public = &info.view.public;
        let (pot, most, choices) = public.menu().raise_to.map_or((0, 0, 2), |(least, most)| {
            let pot = public.pot_raise(1.0).clamp(least, most);
            (pot, most, if pot < most { 4 } else { 3 })
        });
        let actions = [Action::Fold, Action::Call, Action::RaiseTo(most), Action::RaiseTo(pot)];
        Decision::plain(actions[rng.below(choices) as usize])
    }

    fn remembers(&self) -> bool {
        false
    }
}

impl Player<Holdem> for Style {
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        Decision::plain(Turn::of(info).map_or(Action::Fold, |turn| match turn.public.board().len() {
            0 => preflop::choose(self, &turn, rng),
            _ => postflop::choose(self, &turn, rng),
        }))
    }
}
