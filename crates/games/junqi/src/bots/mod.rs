//! The built-in players. Each sees only its own view and its tracker.

mod easy;
pub(crate) mod hard;
pub(crate) mod instinct;
pub(crate) mod medium;
pub(crate) mod outlook;
mod random;

use qipai_engine::{Decision, InfoState, Player, Rng};
use qipai_parts::Bots;

use self::outlook::Outlook;
use crate::rules::{Action, Junqi, Layout, Phase, Point};

/// A team whose lead in material is less than this takes a draw.
pub(crate) const DRAW_BELOW: f32 = -50.0;

impl Bots for Junqi {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        let level = |choose| Box::new(Level { choose, moves: Vec::new() });
        Some(match name {
            "random" => Box::new(random::Coin::default()),
            "easy" => level(easy::choose as Choose),
            "medium" => level(medium::choose),
            "hard" => level(hard::choose),
            _ => return None,
        })
    }

    /// `hard`'s choice, then the other moves in its network's order.
    fn hints(info: &InfoState<'_, Self>, rng: &mut Rng) -> Vec<Action> {
        let mut hard = Level { choose: hard::choose, moves: Vec::new() };
        let best = hard.decide(info, rng).action;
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

    /// Best first.
    fn sort(moves: &mut [Scored]) {
        moves.sort_unstable_by(|one, other| {
            other.score.total_cmp(&one.score).then((one.from, one.to).cmp(&(other.from, other.to)))
        });
    }
}

/// Picks a move, if there is one. The list is room to work in.
type Choose = fn(&Outlook<'_>, &mut Vec<Scored>, &mut Rng) -> Option<Scored>;

struct Level {
    choose: Choose,
    moves: Vec<Scored>,
}

impl Player<Junqi> for Level {
    fn decide(&mut self, info: &InfoState<'_, Junqi>, rng: &mut Rng) -> Decision<Junqi> {
        Decision::plain(match info.view.public.phase {
            Phase::Arranging => Action::Ready(Layout::sensible(info.view.public.rules.preset, rng)),
            Phase::Answering => Outlook::of(info).answer_to_draw(),
            _ => (self.choose)(&Outlook::of(info), &mut self.moves, rng).map_or(Action::Skip, Scored::action),
        })
    }
}
