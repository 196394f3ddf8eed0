//! The built-in players. Each sees only its own view, and what it remembers of the others.

mod easy;
mod hard;
pub(crate) mod opponent_model;
mod postflop;
pub(crate) mod preflop;
pub(crate) mod ranges;
pub(crate) mod river;
pub(crate) mod spot;
pub(crate) mod style;
mod talk;

use qipai_engine::{Decision, InfoState, Lang, Player, Random, Rng, Seat, Words};
use qipai_parts::Bots;

use self::postflop::choose_postflop;
use self::preflop::choose_preflop;
use self::spot::Spot;
use self::style::Style;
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

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(RandomBot),
            "easy" => Box::new(easy::Easy),
            "hard" => Box::new(hard::Hard),
            _ => Box::new(*Style::named(name)?),
        })
    }

    /// `hard`'s choice, then the rest of the menu.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let (best, free) = (hard::Hard.decide(info, rng).action, info.view.public.legal_actions().call == 0);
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
struct RandomBot;

impl Player<Holdem> for RandomBot {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Holdem>, rng: &mut Rng) -> Decision<Holdem> {
        let public = &info.view.public;
        let (pot, most, choices) = public.legal_actions().raise_to.map_or((0, 0, 2), |(least, most)| {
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
        Decision::plain(Spot::of(info).map_or(Action::Fold, |spot| match spot.public.board().len() {
            0 => choose_preflop(self, &spot, rng),
            _ => choose_postflop(self, &spot, rng),
        }))
    }
}
