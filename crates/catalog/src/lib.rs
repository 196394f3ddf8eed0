//! Names to games, and names to players. This is the only crate that knows every game.

mod games;
mod hands;
mod players;
mod trial;

pub use games::{GAMES, GameInfo, Job, game_info, with_game};
pub use hands::{Reader, not_a_record, read_hands, read_lines};
pub use players::{Maker, Roster, is_human};
pub use trial::{Trial, sample, try_model};
