//! Blackjack for one player against the dealer, with the exact value of every action.
//!
//! ```
//! use qipai_blackjack::{Calculator, Options};
//!
//! let edge = -Calculator::new(&Options::CASINO).best_return();
//! assert!((edge - 0.004029).abs() < 1e-6);
//! ```

mod bots;
mod coach;
mod formats;
mod rules;
mod scoring;
mod values;
mod views;

pub use rules::{
    Action, AutoStand, Blackjack, Cards, Cents, Dealt, Draw, Event, Hand, HandValue, Illegal, Naturals,
    Options, Outcome, Phase, Setup, View,
};
pub use values::{Calculator, Cell, Chart, Row};
pub use views::QuickRound;
