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

use qipai_engine::{Bots, Decision, Dice, Lang, Player, Random, Seat, Seen, Words};

use crate::cards::bits;
use crate::strength::Pile;
use crate::{Action, Card, Chips, Event, Holdem, Hole, Memory, Menu, Public};

pub(crate) use self::holding::{Felt, Holding, texture};
pub(crate) use self::preflop::{Limits, SHORT_STACK, callers, continuing_range, reraise_size};
pub(crate) use self::reading::{CARRIES_ON, USUAL_FOLDS, chance_in_range, opening_range};
pub(crate) use self::style::{SOUND, Style};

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
    const HOUSE: &'static [&'static str] = &["tag", "station", "lag", "rock", "pro", "maniac"];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(Coin),
            "easy" => Box::new(easy::Easy),
            "hard" => Box::new(hard::Hard),
            _ => Box::new(*Style::named(name)?),
        })
    }

    /// `hard`'s choice, then the rest of the menu.
    fn hints(seen: &Seen<'_, Self>, dice: &mut Dice) -> Vec<Action> {
        let (best, free) = (hard::Hard.decide(seen, dice).action, seen.view.public.menu().call == 0);
        let others =
            seen.menu().into_iter().filter(|&other| other != best && !(free && other == Action::Fold));
        [best].into_iter().chain(others).collect()
    }

    fn talk(bot: &str, seat: Seat, event: &Event, lang: Lang, dice: &mut Dice) -> Option<&'static str> {
        talk::line(bot, seat, event, dice).map(|words| words.get(lang))
    }
}

/// Picks evenly among folding, checking or calling, a pot-sized raise and all-in, as far as they are legal and differ.
struct Coin;

impl Player<Holdem> for Coin {
    #[inline(always)]
    fn decide(&mut self, seen: &Seen<'_, Holdem>, dice: &mut Dice) -> Decision<Holdem> {
        let public = &seen.view.public;
        let (pot, most, choices) = public.menu().raise_to.map_or((0, 0, 2), |(least, most)| {
            let pot = public.pot_raise(1.0).clamp(least, most);
            (pot, most, if pot < most { 4 } else { 3 })
        });
        let actions = [Action::Fold, Action::Call, Action::RaiseTo(most), Action::RaiseTo(pot)];
        Decision::plain(actions[dice.below(choices) as usize])
    }

    fn remembers(&self) -> bool {
        false
    }
}

impl Player<Holdem> for Style {
    fn decide(&mut self, seen: &Seen<'_, Holdem>, dice: &mut Dice) -> Decision<Holdem> {
        Decision::plain(Turn::of(seen).map_or(Action::Fold, |turn| match turn.public.board().len() {
            0 => preflop::choose(self, &turn, dice),
            _ => postflop::choose(self, &turn, dice),
        }))
    }
}

/// What a seat knows when it is to act.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub(crate) public: &'a Public,
    pub(crate) memory: &'a Memory,
    pub(crate) seat: Seat,
    pub(crate) hole: Hole,
    pub(crate) menu: Menu,
}

impl<'a> Turn<'a> {
    pub(crate) fn of(seen: &'a Seen<'_, Holdem>) -> Option<Turn<'a>> {
        let public = &seen.view.public;
        Some(Turn {
            public,
            memory: seen.memory,
            seat: seen.seat,
            hole: seen.view.hole()?,
            menu: public.menu(),
        })
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.public.live.without(self.seat).iter()
    }

    /// The most that this seat can have at stake in the round, given what its opponents can match.
    pub(crate) fn effective(&self) -> Chips {
        let reach = |seat| self.public.spot(seat).bet + self.public.spot(seat).stack;
        self.opponents().map(reach).max().unwrap_or(0).min(reach(self.seat))
    }

    /// Whether this seat acts after `other` once the flop is out.
    pub(crate) fn has_position_on(&self, other: Seat) -> bool {
        self.public.order().find(|&seat| seat == other || seat == self.seat) == Some(other)
    }

    /// Whether no two cards can beat this hand on the river.
    pub(crate) fn has_the_nuts(&self) -> bool {
        let (board, used) =
            (Pile::default().with(self.public.board()), self.hole.bits() | bits(self.public.board()));
        let (unseen, own) =
            (Card::all().filter(|card| used & card.bit() == 0), board.with(&self.hole.0).strength());
        let loses_to =
            |one: Card| unseen.clone().any(|other| other > one && board.with(&[one, other]).strength() > own);
        self.public.board().len() == 5 && !unseen.clone().any(loses_to)
    }

    /// Folds, unless staying in is free or cannot lose.
    fn give_up(&self) -> Action {
        if self.menu.call == 0 || self.has_the_nuts() { Action::Call } else { Action::Fold }
    }

    /// To the nearest quarter of a big blind.
    pub(crate) fn rounded(&self, total: Chips) -> Chips {
        let unit = (self.public.rules.big_blind / 4).max(1);
        (total + unit / 2) / unit * unit
    }

    /// A raise to about `total`, in round figures. One that would commit the seat is all-in; where none is legal, a call.
    pub(crate) fn raise(&self, total: Chips) -> Action {
        let Ok((least, most)) = self.menu.raise_to else { return Action::Call };
        let total = self.rounded(total).clamp(least, most);
        Action::RaiseTo(if total as f32 > 0.55 * self.effective() as f32 {
            self.effective().clamp(least, most)
        } else {
            total
        })
    }
}
