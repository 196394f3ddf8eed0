//! The Blackjack program's procedures. Each call carries a whole `game_state`, but a server trusts only one
//! word of it: the number of decks, or the action.

use std::ops::RangeInclusive;

use crate::error::ReplyError;
use crate::message::Call;
use crate::state;
use crate::xdr::{self, Reader, WORD};

/// The default program number, in the range that RFC 5531 leaves to local use.
pub const PROGRAM: u32 = 0x2000_0021;
pub(crate) const VERSION: u32 = 1;
/// How many decks a deal may ask for.
pub const DECKS: RangeInclusive<u32> = 1..=8;

pub(crate) const NULL: u32 = 0;
const DEAL_CARDS: u32 = 1;
const PLAYER_ACTION: u32 = 2;

/// A player's action, numbered as on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Hit = 0,
    Stand = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Deal { decks: u32 },
    Play(Play),
}

impl Request {
    /// Returns `None` for the null procedure, which only shows that the server is there.
    pub(crate) fn decode(call: &Call<'_>, program: u32) -> Result<Option<Request>, ReplyError> {
        if call.program != program {
            return Err(ReplyError::NoProgram);
        }
        if call.version != VERSION {
            return Err(ReplyError::Version { low: VERSION, high: VERSION });
        }
        let words = Reader(call.arguments).words().filter(|_| call.arguments.len() == state::WORDS * WORD);
        match (call.procedure, words) {
            (NULL, _) => Ok(None),
            (DEAL_CARDS, Some([decks, _])) if DECKS.contains(&decks) => Ok(Some(Request::Deal { decks })),
            (PLAYER_ACTION, Some([_, 0])) => Ok(Some(Request::Play(Play::Hit))),
            (PLAYER_ACTION, Some([_, 1])) => Ok(Some(Request::Play(Play::Stand))),
            (DEAL_CARDS | PLAYER_ACTION, _) => Err(ReplyError::GarbageArguments),
            _ => Err(ReplyError::NoProcedure),
        }
    }

    /// Returns the procedure's number and its arguments. A play sends back the `last` state received, since
    /// other servers keep no hands of their own.
    pub(crate) fn encode(self, last: &[u8]) -> (u32, Vec<u8>) {
        let (procedure, offset, word, mut arguments) = match self {
            Request::Deal { decks } => (DEAL_CARDS, 0, decks, Vec::new()),
            Request::Play(play) => (PLAYER_ACTION, WORD, play as u32, last.to_vec()),
        };
        arguments.resize(state::WORDS * WORD, 0);
        arguments[offset..offset + WORD].copy_from_slice(&xdr::encode([word]));
        (procedure, arguments)
    }
}
