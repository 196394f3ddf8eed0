//! The built-in players. Each sees only its own view and its tracker.

pub(crate) mod hard;
pub(crate) mod outlook;
pub(crate) mod scoring;

use qipai_engine::{Bots, Decision, Dice, Player, Random, RandomPlayer, Seen};

use self::outlook::Outlook;
use self::scoring::{EASY, MEDIUM, Weights};
use crate::{Action, Junqi, Layout, Phase, Point};

/// A team whose lead in material is less than this takes a draw.
pub(crate) const DRAW_BELOW: f32 = -50.0;

impl Bots for Junqi {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        let level = |weights, searches| Box::new(Level { weights, searches, moves: Vec::new() });
        Some(match name {
            "random" => Box::new(Coin::default()),
            "easy" => level(&EASY, false),
            "medium" => level(&MEDIUM, false),
            "hard" => level(&MEDIUM, true),
            _ => return None,
        })
    }

    /// `hard`'s choice, then the other moves in `medium`'s order.
    fn hints(seen: &Seen<'_, Self>, dice: &mut Dice) -> Vec<Action> {
        let mut hard = Level { weights: &MEDIUM, searches: true, moves: Vec::new() };
        let best = hard.decide(seen, dice).action;
        [best]
            .into_iter()
            .chain(hard.moves.iter().map(|scored| scored.action()).filter(|&other| other != best))
            .collect()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scored {
    pub(crate) score: f32,
    pub(crate) from: Point,
    pub(crate) to: Point,
}

impl Scored {
    pub(crate) fn action(self) -> Action {
        Action::Move(self.from, self.to)
    }
}

/// Picks evenly among the legal moves, and among the legal layouts.
#[derive(Default)]
struct Coin(RandomPlayer<Junqi>);

impl Player<Junqi> for Coin {
    fn decide(&mut self, seen: &Seen<'_, Junqi>, dice: &mut Dice) -> Decision<Junqi> {
        match seen.view.public.phase {
            Phase::Arranging => {
                Decision::plain(Action::Ready(Layout::random(seen.view.public.rules.preset, dice)))
            }
            _ => self.0.decide(seen, dice),
        }
    }

    fn remembers(&self) -> bool {
        false
    }
}

struct Level {
    weights: &'static Weights,
    searches: bool,
    moves: Vec<Scored>,
}

impl Player<Junqi> for Level {
    fn decide(&mut self, seen: &Seen<'_, Junqi>, dice: &mut Dice) -> Decision<Junqi> {
        Decision::plain(match seen.view.public.phase {
            Phase::Arranging => Action::Ready(Layout::sensible(seen.view.public.rules.preset, dice)),
            Phase::Answering if Outlook::of(seen).lead() < DRAW_BELOW => Action::Accept,
            Phase::Answering => Action::Decline,
            _ => self.choose(&Outlook::of(seen), dice).map_or(Action::Skip, Scored::action),
        })
    }
}

impl Level {
    fn choose(&mut self, outlook: &Outlook<'_>, dice: &mut Dice) -> Option<Scored> {
        self.weights.rank(outlook, &mut self.moves, dice);
        match self.moves.len() {
            count @ 1.. if dice.fraction() < self.weights.whims => {
                Some(self.moves[dice.below(count as u32) as usize])
            }
            2.. if self.searches => hard::search(outlook, &self.moves, dice),
            _ => self.moves.first().copied(),
        }
    }
}
