//! The solver against closed forms, and against a plain reference that shares none of its code.
//!
//! `reference` values any strategy exactly, and `toy_games` proves it on games whose solutions are known. `naive` gives it
//! Hold'em, and `streets` compares the solver with it.

mod abridged;
mod corpus;
mod extremes;
mod files;
mod locks;
mod memory;
mod naive;
mod reference;
mod rivers;
mod running;
mod sizes;
mod streets;
mod toy_games;

use std::ops::ControlFlow;

use qipai_engine::Card;
use qipai_holdem::{Board, Range, hand_strength};
use qipai_solver::{
    Chips, Combo, Goal, Move, Plan, Precision, Size, Sizes, SolvedNode, Solver, Spot, WeightedCombos,
};

const PRECISIONS: [Precision; 2] = [Precision::Bits16, Precision::Bits32];
const RIVER: &str = "Kd9s7c4h2d";

/// A hand with its higher card first, as the solver gives it.
fn combo(text: &str) -> Combo {
    let cards = Board::read(text).unwrap();
    [cards[0].max(cards[1]), cards[0].min(cards[1])]
}

fn deal(card: &str) -> Move {
    Move::Deal(Card::try_from(card.to_string()).unwrap())
}

fn range(text: &str) -> WeightedCombos {
    Range::parse(text).unwrap().combos()
}

/// Sizes as shares of the pot.
fn sizes(bets: &[f64], raises: &[f64]) -> Sizes {
    let of_pot = |shares: &[f64]| shares.iter().copied().map(Size::Pot).collect();
    Sizes { bets: of_pot(bets), raises: of_pot(raises) }
}

/// A spot with a pot of 100, in which the only bet is all-in.
fn spot(board: &str, first: &str, second: &str, stack: Chips) -> Spot {
    let ranges = [first, second].map(range);
    Spot::new(&Board::read(board).unwrap(), ranges, 100, stack).with_sizes(&sizes(&[], &[]))
}

fn plan(spot: &Spot) -> Plan {
    Plan::new(spot.clone(), hand_strength).unwrap()
}

fn run(solver: &mut Solver, goal: Goal) {
    solver.run(goal, |_| ControlFlow::Continue(())).unwrap();
}

/// A goal that is met only by making this many iterations.
fn exactly(iterations: u32) -> Goal {
    Goal { target: 0.0, max_iterations: iterations, threads: 1 }
}

fn iterated(spot: &Spot, precision: Precision, iterations: u32) -> Solver {
    let mut solver = Solver::new(plan(spot), precision);
    run(&mut solver, exactly(iterations));
    solver
}

fn solved(spot: &Spot, target: f64) -> Solver {
    let mut solver = Solver::new(plan(spot), Precision::Bits32);
    run(&mut solver, Goal { target, ..Goal::default() });
    solver
}

fn saved(solver: &Solver) -> Vec<u8> {
    let mut file = Vec::new();
    solver.save(&mut file).unwrap();
    file
}

/// Every decision from `line` to the end of its street.
fn every_node(solver: &Solver, line: &[Move]) -> Vec<(Vec<Move>, SolvedNode)> {
    let Some(node) = solver.at(line) else { return Vec::new() };
    let below = node.moves.iter().flat_map(|&next| every_node(solver, &[line, &[next]].concat()));
    below.chain([(line.to_vec(), node.clone())]).collect()
}

#[track_caller]
fn assert_near(found: impl Into<f64>, known: f64, margin: f64) {
    let found = found.into();
    assert!((found - known).abs() <= margin, "{found}, not {known}");
}

#[track_caller]
fn assert_refused(spot: Spot, words: &str) {
    let Err(problem) = Plan::new(spot, hand_strength) else { panic!("{words}: the spot was accepted") };
    assert!(problem.to_string().contains(words), "{words}: {problem}");
}
