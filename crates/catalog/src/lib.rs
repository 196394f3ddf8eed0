//! Turns names into games and players. This is the only crate that knows every game.
//!
//! [`with_game`] runs generic code for the game of a name. A [`Roster`] makes the player of a name: a bot, trained
//! weights, a model from the [`Settings`], or an outside [`Program`]. [`read_hands`] finds the game and the format
//! of a file, and reads its hands. [`read_collection`] does so for many files, folders and zips.

mod collection;
mod encoding;
mod fourjun;
mod games;
mod hands;
mod identity;
mod model_test;
mod names;
mod players;
mod process;
mod program;
mod settings;
mod settings_editor;

mod watchdog;

pub use collection::{CollectionVisitor, Fingerprint, FoundHand, Place, read_collection};
pub use encoding::observe;
pub use fourjun::fourjun_model;
pub use games::{
    EncodingVisitor, GAMES, GameInfo, GameVisitor, TrainerVisitor, game_info, with_encoding, with_game,
    with_trainer,
};
pub use hands::{HandVisitor, load_move, read_hands, read_lines};
pub use identity::{FILE_FACT, Identity, MatchContext, RELEASE_FACTS, first_identity, identify};
pub use model_test::{ModelTest, advice, advice_for_form, sample_position, try_model};
pub use names::{
    ANCHORS, TRAINED, canonical_player, is_human, is_model, is_program, player_title, split_name,
    translate_player,
};
pub use players::{Entrant, Roster, bot_name, make_bot, trained};
pub use program::{MOVE_TIME, Program, program_title};
pub use settings::{DEFAULT_DAILY_TOKENS, RoomSettings, Settings, UpdateSettings};
pub use settings_editor::SettingsEditor;
