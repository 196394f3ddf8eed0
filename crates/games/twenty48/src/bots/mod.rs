//! The built-in players, and the training of `trained`. Only `random` uses its RNG.

pub(crate) mod heuristic;
mod ntuple;
pub(crate) mod search;

use qipai_engine::{Decision, Game, InfoState, Player, Rng};
use qipai_parts::{Bots, WeightsReader};

use self::heuristic::HEURISTIC;
use self::ntuple::NTupleNet;
pub use self::ntuple::SelfPlay;
use self::search::{Evaluator, Search};
use crate::rules::{Direction, Twenty48};

impl Bots for Twenty48 {
    const BOTS: &'static [&'static str] = &["random", "easy", "medium", "hard"];
    const TRAINED: Option<WeightsReader<Self>> = Some(|file| {
        let (net, _header) = NTupleNet::read(file)?;
        Ok(Box::new(move || Box::new(Search::deep(net.clone()))))
    });

    fn bot(name: &str) -> Option<Box<dyn Player<Self>>> {
        Some(match name {
            "random" => Box::new(RandomBot),
            "easy" => Box::new(Greedy),
            "medium" => Box::new(Search::shallow(&*HEURISTIC)),
            "hard" => Box::new(Search::deep(&*HEURISTIC)),
            _ => return None,
        })
    }

    /// Lists the legal moves in `hard`'s order.
    fn hints(info: &InfoState<'_, Self>, _: &mut Rng) -> Vec<Direction> {
        let values = Search::deep(&*HEURISTIC).values(info.view.board);
        let mut actions = info.legal_actions();
        actions.sort_by(|&one, &other| values[other as usize].total_cmp(&values[one as usize]));
        actions
    }
}

/// Picks uniformly among the legal moves.
struct RandomBot;

impl Player<Twenty48> for RandomBot {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, Twenty48>, rng: &mut Rng) -> Decision<Twenty48> {
        Decision::plain(info.view.legal.choose(rng))
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

/// Takes the most points now.
struct Greedy;

impl Player<Twenty48> for Greedy {
    fn decide(&mut self, info: &InfoState<'_, Twenty48>, _: &mut Rng) -> Decision<Twenty48> {
        best_move(info, |direction| {
            let (_, points) = info.view.board.slide(direction);
            points as f32
        })
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

impl<E: Evaluator + Send> Player<Twenty48> for Search<E> {
    fn decide(&mut self, info: &InfoState<'_, Twenty48>, _: &mut Rng) -> Decision<Twenty48> {
        let values = self.values(info.view.board);
        best_move(info, |direction| values[direction as usize])
    }

    fn reads_memory(&self) -> bool {
        false
    }
}

/// Chooses the legal move with the highest value. A tie goes to the first.
fn best_move(info: &InfoState<'_, Twenty48>, value: impl Fn(Direction) -> f32) -> Decision<Twenty48> {
    let best = info.view.legal.iter().rev().max_by(|&one, &other| value(one).total_cmp(&value(other)));
    Decision::plain(best.unwrap_or_else(|| Twenty48::on_timeout(&info.view)))
}
