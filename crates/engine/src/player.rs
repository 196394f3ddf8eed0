//! The [`Player`] trait for whoever fills a seat, and the player that moves at random.

use crate::decision::Decision;
use crate::game::Game;
use crate::info_state::InfoState;
use crate::random::{Random, Rng};
use crate::seat::Seat;
use crate::simd::with_simd;
use crate::table::Table;

/// A bot or a model. A choice must depend only on `info` and `rng`, never on earlier calls or on a clock.
pub trait Player<G: Game>: TakeTurn<G> + Send {
    /// Chooses a legal action. It is called only on this seat's turn.
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G>;

    /// Whether `info.memory` is read. If it is not, a match does not keep it.
    fn reads_memory(&self) -> bool {
        true
    }

    /// Whether `info.events()` is read. If it is not, a match does not keep them.
    fn reads_events(&self) -> bool {
        false
    }
}

/// A whole turn: showing the seat its information state, deciding, and applying the action.
///
/// It is compiled for each player together with the referee, so a `dyn Player` costs one indirect call a move. The
/// blanket implementation leaves no player a way to write its own, so none sees the table.
pub trait TakeTurn<G: Game> {
    fn take_turn(&mut self, table: &mut Table<G>, seat: Seat, rng: &mut Rng) -> Result<(), G::Illegal>;
}

impl<G: Game, P: Player<G>> TakeTurn<G> for P {
    fn take_turn(&mut self, table: &mut Table<G>, seat: Seat, rng: &mut Rng) -> Result<(), G::Illegal> {
        with_simd(
            #[inline(always)]
            || {
                let decision = self.decide(&table.info_state(seat), rng);
                table.decide(seat, decision)
            },
        )
    }
}

/// Makes as many copies of one player as a front end needs.
pub type PlayerFactory<G> = Box<dyn Fn() -> Box<dyn Player<G>> + Send + Sync>;

/// Picks uniformly from the legal actions.
pub struct RandomPlayer<G: Game> {
    /// The buffer is reused, so that a move allocates nothing.
    actions: Vec<G::Action>,
}

impl<G: Game> Default for RandomPlayer<G> {
    fn default() -> Self {
        RandomPlayer { actions: Vec::new() }
    }
}

impl<G: Game> Player<G> for RandomPlayer<G> {
    fn decide(&mut self, info: &InfoState<'_, G>, rng: &mut Rng) -> Decision<G> {
        self.actions.clear();
        G::legal_actions(&info.view, &mut self.actions);
        let index = rng.below(self.actions.len() as u32) as usize;
        Decision::plain(self.actions[index].clone())
    }

    fn reads_memory(&self) -> bool {
        false
    }
}
