//! A hand that is over, from the database or a file: its replay, its review, and its positions to try again.

mod file;
mod replay;
mod review;
mod stored;

use qipai_engine::{Message, Seat, message};
use qipai_parts::{Playable, RefereedHand};
use serde::Deserialize;

pub(crate) use self::file::of_file;
#[cfg(test)]
pub(crate) use self::review::{Digests, Position, Review};
pub(crate) use self::stored::Past;
use crate::cast::Cast;
use crate::wire::{Json, raw};
use crate::work::Cancellation;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ask {
    #[default]
    Replay,
    Review,
    Position,
    /// A line for each hand of a file.
    Digests,
    /// What to send as `player` to follow a seat's player through a file.
    Player,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Question {
    ask: Ask,
    /// A seat's number, or in a file a name.
    player: Option<String>,
    /// A seat's number, which no name can be taken for. It overrules `player`.
    seat: Option<String>,
    /// Where a review goes on, or which position.
    step: usize,
    /// Tried in that position.
    r#move: Option<String>,
}

struct Hand<G: Playable> {
    played: RefereedHand<G>,
    cast: Cast,
    /// Whose hand it is.
    seat: Seat,
    number: u64,
    of: u64,
    formats: Vec<&'static str>,
}

impl<G: Playable> Hand<G> {
    fn answer(&self, question: &Question, cancellation: &Cancellation) -> Result<Json, Message> {
        Ok(match question.ask {
            Ask::Replay => raw(&self.replay(cancellation)?),
            Ask::Review => raw(&self.review(question.step, cancellation)?),
            Ask::Position => raw(&self.position(question.step, question.r#move.as_deref())?),
            Ask::Digests | Ask::Player => {
                return Err(message!("this can be asked only of a file", "只有文件才能这样查询"));
            }
        })
    }
}
