//! Blackjack for one player against the dealer, with the exact value of every action.
//!
//! ```
//! use qipai_blackjack::{Calculator, Options};
//!
//! let edge = -Calculator::new(&Options::CASINO).best_return();
//! assert!((edge - 0.004029).abs() < 1e-6);
//! ```

mod action;
mod bots;
mod chosen;
mod coach;
mod encode;
mod hand;
mod options;
mod position;
mod prompt;
mod quick;
mod rules;
mod scene;
mod scoring;
mod screen;
mod settle;
mod shoe;
mod text;
mod values;
mod view;

pub use action::{Action, Draw, Event, Illegal};
pub use hand::{Cards, Count, Hand, Outcome};
pub use options::{AutoStand, Naturals, Options, Setup};
pub use quick::QuickRound;
pub use rules::Blackjack;
pub use shoe::Dealt;
pub use values::{Calculator, Cell, Chart, Row};
pub use view::{Phase, View};

/// Hundredths of a chip. Bets are whole chips, so every payout is exact.
pub type Cents = i64;

const CHIP: Cents = 100;
const MAX_HANDS: usize = 4;

fn money(cents: Cents) -> qipai_engine::Money {
    qipai_engine::Money { units: cents, decimals: 2 }
}
