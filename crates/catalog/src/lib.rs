//! Names to games, and names to players. This is the only crate that knows every game.

mod games;
mod hands;
mod identity;
mod players;
mod process;
mod program;
mod training;
mod trial;
mod watchdog;

pub use games::{GAMES, GameInfo, Job, game_info, with_game};
pub use hands::{Reader, load_move, read_hands, read_lines};
pub use identity::{FILE_FACT, Identity, RELEASE_FACTS, Seating, first_identity, identify};
pub use players::{Entrant, Roster, TRAINED, bot_name, is_human, is_model, make_bot, trained};
pub use program::{MOVE_TIME, Program};
pub use training::{Lessons, with_training};
pub use trial::{Trial, advice, sample, try_model};
