//! What can be asked about a past hand.

use qipai_engine::{Message, message};
use qipai_parts::{Json, Playable, to_json};
use serde::Deserialize;

use super::hand::{CheckCancelled, StudiedHand};

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ask {
    /// Every step, as frames.
    #[default]
    Replay,
    /// The coach's judgements of the next few moves.
    Review,
    /// One position, to be tried again.
    Position,
    /// A line for each hand of a file or a table.
    Digests,
    /// What to send as `player` to follow a seat's player through a file.
    Player,
    /// How many hands a file has, readable or not.
    Count,
    /// The games whose hands a file has.
    Games,
}

/// The query of a request about a past hand.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Question {
    pub(super) ask: Ask,
    /// A seat's number, or in a file a name.
    pub(super) player: Option<String>,
    /// A seat's number, which no name can be taken for. It overrules `player`.
    pub(super) seat: Option<String>,
    /// Where a review goes on, or which position.
    pub(super) step: usize,
    /// The move that is tried in that position.
    r#move: Option<String>,
}

impl Question {
    /// Whether it is about all the hands from one on, and not about that one.
    pub fn is_about_many(&self) -> bool {
        self.ask == Ask::Digests
    }

    /// Whether it sets the coach to judge a run of moves, which can take seconds.
    pub fn is_review(&self) -> bool {
        matches!(self.ask, Ask::Review | Ask::Digests)
    }

    pub(super) fn answer<G: Playable>(
        &self,
        hand: &StudiedHand<G>,
        check_cancelled: CheckCancelled<'_>,
    ) -> Result<Json, Message> {
        match self.ask {
            Ask::Replay => Ok(to_json(&hand.replay(check_cancelled)?)),
            Ask::Review => Ok(to_json(&hand.review(self.step, check_cancelled)?.0)),
            Ask::Position => Ok(to_json(&hand.position(self.step, self.r#move.as_deref())?)),
            Ask::Digests | Ask::Player | Ask::Count | Ask::Games => {
                Err(message!("this can be asked only of a file", "只有文件才能这样查询"))
            }
        }
    }
}
