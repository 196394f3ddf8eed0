//! A solver for heads-up rivers, which finds a Nash equilibrium by discounted CFR.
//!
//! A [`River`] states the problem, `tree` builds its betting tree, `cfr` iterates over that, `best_response`
//! measures the exploitability, and a [`Solution`] gives the strategy. The solver knows only cards and chips.
//!
//! ```
//! use qipai_holdem::{Board, Range, River, RiverMove};
//!
//! let ranges = ["AA,33", "QQ"].map(|range| Range::parse(range).unwrap());
//! let river = River::new(Board::read("Kd9s7c4h2d").unwrap(), &ranges, 100, 100);
//! let solution = river.solve(River::TARGET).unwrap();
//! let facing_all_in = solution.at(&[RiverMove::BetTo(100)]).unwrap();
//! assert_eq!(facing_all_in.moves, [RiverMove::Fold, RiverMove::Call]);
//! assert!((facing_all_in.frequencies()[1] - 0.5).abs() < 0.05);
//! ```

mod best_response;
mod cfr;
mod game;
mod matchup;
mod moves;
mod river;
mod solution;
mod solve;
#[cfg(test)]
mod toy_games;
mod tree;

pub use moves::RiverMove;
pub use river::River;
pub use solution::{NodeHand, Solution, SolvedNode};
