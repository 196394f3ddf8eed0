//! Names to games, and names to players. This is the only crate that knows every game.

mod draft;
mod fourjun;
mod games;
mod hands;
mod identity;
mod observe;
mod players;
mod process;
mod program;
mod settings;
mod trial;
mod watchdog;

pub use draft::Draft;
pub use fourjun::fourjun_model;
pub use games::{
    EncodingVisitor, GAMES, GameInfo, GameVisitor, TrainerVisitor, game_info, with_encoding, with_game,
    with_trainer,
};
pub use hands::{Reader, load_move, read_hands, read_lines};
pub use identity::{FILE_FACT, Identity, RELEASE_FACTS, Seating, first_identity, identify};
pub use observe::observe;
pub use players::{Entrant, Roster, TRAINED, bot_name, is_human, is_model, make_bot, trained};
pub use program::{MOVE_TIME, Program};
pub use settings::{DEFAULT_DAILY_TOKENS, RoomSettings, Settings, UpdateSettings};
pub use trial::{Trial, advice, sample, try_model};
