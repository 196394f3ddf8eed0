//! The program's procedures, and the one word of each call that a server may believe.

use std::ops::RangeInclusive;

use crate::message::Call;
use crate::xdr::{self, Reader, WORD};
use crate::{Refusal, state};

/// The default program number, in the range that RFC 5531 leaves to local use.
pub const PROGRAM: u32 = 0x2000_0021;
pub(crate) const VERSION: u32 = 1;
/// How many decks a deal may ask for.
pub const DECKS: RangeInclusive<u32> = 1..=8;

pub(crate) const NULL: u32 = 0;
const DEAL_CARDS: u32 = 1;
const PLAYER_ACTION: u32 = 2;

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
    /// `None` for the null procedure, which only shows that the server is there.
    pub(crate) fn read(call: &Call<'_>, program: u32) -> Result<Option<Request>, Refusal> {
        if call.program != program {
            return Err(Refusal::NoProgram);
        }
        if call.version != VERSION {
            return Err(Refusal::Version { low: VERSION, high: VERSION });
        }
        let words = Reader(call.arguments).words().filter(|_| call.arguments.len() == state::WORDS * WORD);
        match (call.procedure, words) {
            (NULL, _) => Ok(None),
            (DEAL_CARDS, Some([decks, _])) if DECKS.contains(&decks) => Ok(Some(Request::Deal { decks })),
            (PLAYER_ACTION, Some([_, 0])) => Ok(Some(Request::Play(Play::Hit))),
            (PLAYER_ACTION, Some([_, 1])) => Ok(Some(Request::Play(Play::Stand))),
            (DEAL_CARDS | PLAYER_ACTION, _) => Err(Refusal::GarbageArguments),
            _ => Err(Refusal::NoProcedure),
        }
    }

    /// The procedure and its arguments. A play returns the `last` state received, since other servers keep
    /// no hands of their own.
    pub(crate) fn write(self, last: &[u8]) -> (u32, Vec<u8>) {
        let (procedure, at, word, mut arguments) = match self {
            Request::Deal { decks } => (DEAL_CARDS, 0, decks, Vec::new()),
            Request::Play(play) => (PLAYER_ACTION, WORD, play as u32, last.to_vec()),
        };
        arguments.resize(state::WORDS * WORD, 0);
        arguments[at..at + WORD].copy_from_slice(&xdr::encode([word]));
        (procedure, arguments)
    }
}
