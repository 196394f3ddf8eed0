//! A hand that is ready to be studied, wherever it came from.

use qipai_engine::{Message, Seat};
use qipai_parts::{Playable, RefereedHand};

use crate::player_names::PlayerNames;

/// Long work calls this between its steps, and gives up with its error.
pub type CheckCancelled<'a> = &'a dyn Fn() -> Result<(), Message>;

pub(super) struct StudiedHand<G: Playable> {
    pub(super) refereed: RefereedHand<G>,
    pub(super) names: PlayerNames,
    /// The seat from whose side it is studied.
    pub(super) seat: Seat,
    /// Whether that seat is the asker's, or in a file that of its own player.
    pub(super) is_own: bool,
    /// It is hand `number` out of `of`, at its table or in its file.
    pub(super) number: u64,
    pub(super) of: u64,
    /// The formats in which it can be downloaded.
    pub(super) formats: Vec<&'static str>,
}
