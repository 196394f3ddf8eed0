//! Steps that the referee will mostly refuse, and a way to try them.

use crate::game::{Game, Step, Turn};
use crate::random::{Random, Rng};
use crate::seat::Seat;
use crate::table::Table;

/// A seat that no table has.
pub(super) const ABSENT_SEAT: Seat = Seat(200);
const PROBES_PER_SEAT: usize = 3;

/// Tries a step on a copy of the game, and asserts that a refusal changes nothing and emits nothing.
pub fn try_step<G: Game>(game: &G, step: &Step<G>) -> Result<(), G::Illegal> {
    let mut copy = game.clone();
    let mut events = 0;
    let result = copy.apply(step, &mut |_, _| events += 1);
    if result.is_err() {
        assert_eq!((&copy, events), (game, 0), "the refused {step:?} left a trace");
    }
    result
}

/// Makes well-formed illegal steps for any game, by playing actions from earlier positions in the current one.
pub(super) struct Probes<G: Game> {
    earlier_actions: Vec<G::Action>,
}

impl<G: Game> Probes<G> {
    pub(super) fn new() -> Probes<G> {
        Probes { earlier_actions: Vec::new() }
    }

    /// A few actions by every seat, one by [`ABSENT_SEAT`], and a step of chance if it is not chance's turn.
    pub(super) fn sample(&mut self, table: &Table<G>, rng: &mut Rng) -> Vec<Step<G>> {
        let mut steps = Vec::new();
        for seat in Seat::all(table.game().seats()) {
            let legal = table.info_state(seat).legal_actions();
            if !legal.is_empty() {
                self.earlier_actions.push(choose(&legal, rng));
            }
            for _ in 0..self.earlier_actions.len().min(PROBES_PER_SEAT) {
                steps.push(Step::Act(seat, choose(&self.earlier_actions, rng)));
            }
        }
        if let Some(action) = self.earlier_actions.last() {
            steps.push(Step::Act(ABSENT_SEAT, action.clone()));
        }
        if table.turn() != Turn::Chance
            && let Some(first) = table.entries().first()
            && matches!(first.step, Step::Chance(_))
        {
            steps.push(first.step.clone());
        }
        steps
    }
}

fn choose<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize].clone()
}
