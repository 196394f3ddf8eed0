//! Names to games, and names to players. This is the only crate that knows every game.

mod games;
mod hands;
mod players;

pub use games::{GAMES, GameInfo, Job, with_game};
pub use hands::{Reader, read_hands};
pub use players::{Maker, Roster, is_human};
