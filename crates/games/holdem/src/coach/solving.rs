//! How thoroughly the coach solves each street, and the solutions that it keeps. A decision is advised, shown again in
//! another style, and then reviewed, and one solve serves for all.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use qipai_engine::InfoState;

use crate::blueprint::{Blueprint, History, SolvedStreet, SolverBudget};
use crate::rules::{Action, Event, Holdem, Public};

/// A flop has room for only one size, so this one gives way to the size that the blueprint picks.
const FLOP: SolverBudget<'static> = SolverBudget {
    bets: &[0.5],
    raises: &[0.6],
    other_bets: &[0.5],
    target: 0.015,
    iterations: 56,
    settling_iterations: 0,
    earlier: None,
};
const TURN: SolverBudget<'static> = SolverBudget {
    bets: &[0.6, 1.25],
    raises: &[0.4, 0.9],
    other_bets: &[0.75],
    target: 0.005,
    iterations: 120,
    settling_iterations: 600,
    earlier: None,
};
/// A turn that is over is solved again, for the ranges with which the river begins.
const PAST_TURN: SolverBudget<'static> =
    SolverBudget { bets: TURN.other_bets, settling_iterations: 0, ..TURN };
const RIVER: SolverBudget<'static> = SolverBudget {
    bets: &[0.33, 0.75, 1.5],
    raises: &[0.4, 0.9],
    other_bets: &[0.5, 1.0],
    target: 0.002,
    iterations: 300,
    settling_iterations: 2000,
    earlier: Some(&PAST_TURN),
};
/// Each takes about 100 KB.
const KEPT: usize = 64;

/// All that a solution depends on: what the seat has seen, and any size that was added.
type Question = (Public, Vec<Event>, Option<Action>);
type Solution = Option<Arc<SolvedStreet>>;

static RECENT: Mutex<VecDeque<(Question, Solution)>> = Mutex::new(VecDeque::new());

/// Solves the street for the seat to act. With `then`, that action's size is the only one at this decision.
pub(super) fn solve(info: &InfoState<'_, Holdem>, history: &History, then: Option<Action>) -> Solution {
    let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let question = (info.view.public, info.events().copied().collect(), then);
    if let Some((_, solution)) = recent().iter().find(|(asked, _)| *asked == question) {
        return solution.clone();
    }
    let flop_bet = [Blueprint::shipped().best_bet(&history.now)];
    let budget = match info.view.public.board().len() {
        3 => SolverBudget { bets: &flop_bet, ..FLOP },
        4 => TURN,
        _ => RIVER,
    };
    let solution = history.solve(info.view.hole()?, &budget, then).map(Arc::new);
    let mut recent = recent();
    recent.truncate(KEPT - 1);
    recent.push_front((question, solution.clone()));
    solution
}
