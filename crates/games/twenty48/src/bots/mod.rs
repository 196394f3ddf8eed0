//! The built-in players. Only `random` uses its dice.

pub(crate) mod search;
mod tuples;
pub(crate) mod worth;

use qipai_engine::{Decision, Game, InfoState, Player, Rng};
use qipai_parts::{Bots, WeightsReader};

use self::search::{Judge, Search};
pub use self::tuples::SelfPlay;
use self::tuples::Tuples;
use self::worth::WORTH;
use crate::rules::{Direction, Twenty48};

impl Bots for Twenty48 {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let tuples = Tuples::read(file)?;
        Ok(Box::new(move || Box::new(Search::deep(tuples.clone()))))
    });

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(Aimless),
            "easy" => Box::new(Greedy),
            "medium" => Box::new(Search::shallow(&*WORTH)),
            "hard" => Box::new(Search::deep(&*WORTH)),
            _ => return None,
        })
    }

    /// In `hard`'s order.
    fn hints(info: &InfoState<'_, Self>, _: &mut Rng) -> Vec<Direction> {
        let (values, mut menu) = (Search::deep(&*WORTH).values(info.view.board), info.legal_actions());
        menu.sort_by(|&one, &other| values[other as usize].total_cmp(&values[one as usize]));
        menu
    }
}

/// Picks evenly among the legal moves.
struct Aimless;

impl Player<Twenty48> for Aimless {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Twenty48>, rng: &mut Rng) -> Decision<Twenty48> {
        Decision::plain(info.view.legal.choose(rng))
    }

    fn remembers(&self) -> bool {
        false
    }
}

/// Takes the most points now.
struct Greedy;

impl Player<Twenty48> for Greedy {
    fn decide(&mut self, info: &InfoState<'_, Twenty48>, _: &mut Rng) -> Decision<Twenty48> {
        best(info, |direction| info.view.board.slide(direction).1 as f32)
    }

    fn remembers(&self) -> bool {
        false
    }
}

impl<J: Judge + Send> Player<Twenty48> for Search<J> {
    fn decide(&mut self, info: &InfoState<'_, Twenty48>, _: &mut Rng) -> Decision<Twenty48> {
        let values = self.values(info.view.board);
        best(info, |direction| values[direction as usize])
    }

    fn remembers(&self) -> bool {
        false
    }
}

/// The first of the legal moves with the highest value.
fn best(info: &InfoState<'_, Twenty48>, value: impl Fn(Direction) -> f32) -> Decision<Twenty48> {
    let best = info.view.legal.iter().rev().max_by(|&one, &other| value(one).total_cmp(&value(other)));
    Decision::plain(best.unwrap_or_else(|| Twenty48::on_timeout(&info.view)))
}
