//! A solver for heads-up poker from the flop, the turn or the river. It finds a Nash equilibrium within a betting tree by
//! counterfactual regret minimisation (CFR), with every hand and every card to come, and measures how near it has got.
//!
//! A [`Spot`] states the problem, and a [`Plan`] says what memory it needs. A [`Solver`] iterates, and is then read one
//! decision at a time. The solver knows only cards and chips, and is told how hands rank.
//!
//! ```
//! use qipai_holdem::{Board, Range, hand_strength};
//! use qipai_solver::{Goal, Move, Plan, Precision, Solver, Spot};
//!
//! let ranges = ["AA,33", "QQ"].map(|range| Range::parse(range).unwrap().combos());
//! let spot = Spot::new(&Board::read("Kd9s7c4h2d").unwrap(), ranges, 100, 100);
//! let mut solver = Solver::new(Plan::new(spot, hand_strength).unwrap(), Precision::Bits32);
//! solver.run(Goal::default(), |_| std::ops::ControlFlow::Continue(())).unwrap();
//! let facing_all_in = solver.at(&[Move::BetTo(100)]).unwrap();
//! assert_eq!(facing_all_in.moves, [Move::Fold, Move::Call]);
//! assert!((facing_all_in.frequencies()[1] - 0.5).abs() < 0.05);
//! ```
//!
//! From the bottom up: `round` and `tree` have the betting, and `board` the cards. `pass` walks them both, with `decision`
//! at each choice and `showdown` at each end, all in the vectors of `lanes`.

mod board;
mod decision;
mod file;
mod inspect;
mod lanes;
mod lock;
mod pass;
mod plan;
mod round;
mod showdown;
mod simd;
mod solver;
mod spot;
mod tables;
mod tree;

pub use board::Evaluator;
pub use file::SavedSolution;
pub use inspect::{Next, NodeHand, Position, SolvedNode};
pub use plan::Plan;
pub use solver::{Goal, Progress, Solver};
pub use spot::{Chips, Combo, Lock, MAX_LOCKS, Move, Rake, Size, Sizes, Spot, WeightedCombos};
pub use tables::Precision;
