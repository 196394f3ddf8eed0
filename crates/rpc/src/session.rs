//! What the server keeps for one peer, and its answer to one message.

use std::collections::VecDeque;

use qipai_engine::Random;

use crate::error::ReplyError;
use crate::message::{Call, encode_reply};
use crate::request::Request;
use crate::round::Round;
use crate::state::GameState;

/// Caching only the last reply would not do, since a datagram's copy can arrive after later calls. This is
/// more calls than any round has.
const CACHED_REPLIES: usize = 32;

pub(crate) type Answer = Result<GameState, ReplyError>;

/// The reply to a message, if it is a call. Only a well-formed request reaches `serve`, with its xid.
pub(crate) fn reply(
    message: &[u8],
    program: u32,
    serve: impl FnOnce(u32, Request) -> Answer,
) -> Option<Vec<u8>> {
    let (xid, call) = Call::decode(message)?;
    let result = call.and_then(|call| match Request::decode(&call, program)? {
        Some(request) => serve(xid, request).map(|state| state.encode()),
        None => Ok(Vec::new()),
    });
    Some(encode_reply(xid, result))
}

struct CachedAnswer {
    xid: u32,
    request: Request,
    answer: Answer,
}

/// One peer's game.
#[derive(Default)]
pub(crate) struct Session {
    round: Option<Round>,
    /// The duplicate request cache, newest first, which makes calls run at most once.
    cache: VecDeque<CachedAnswer>,
}

impl Session {
    pub(crate) fn in_play(&self) -> bool {
        self.round.as_ref().is_some_and(Round::in_play)
    }

    /// Plays a request. One that comes again gets the same answer, and draws no card.
    pub(crate) fn answer(&mut self, xid: u32, request: Request, rng: &mut impl Random) -> Answer {
        if let Some(cached) = self.cache.iter().find(|cached| cached.xid == xid && cached.request == request)
        {
            return cached.answer.clone();
        }
        let answer = match (request, &mut self.round) {
            (Request::Deal { decks }, round) => Round::deal(decks, rng).map(|new| round.insert(new).state()),
            (Request::Play(play), Some(round)) => round.play(play, rng).map(|()| round.state()),
            (Request::Play(_), None) => Err(ReplyError::GarbageArguments),
        };
        self.cache.truncate(CACHED_REPLIES - 1);
        self.cache.push_front(CachedAnswer { xid, request, answer: answer.clone() });
        answer
    }
}

#[cfg(test)]
mod tests {
    use qipai_engine::Rng;

    use super::*;
    use crate::Play;

    const DEAL: Request = Request::Deal { decks: 6 };

    #[test]
    fn a_late_copy_changes_nothing() {
        let mut session = Session::default();
        let rng = &mut Rng::new(1);
        let calls = [DEAL, Request::Play(Play::Stand), Request::Play(Play::Hit), DEAL];
        let answers: Vec<_> = (0..).zip(calls).map(|(xid, call)| session.answer(xid, call, rng)).collect();
        assert_eq!(answers[2], Err(ReplyError::GarbageArguments));
        let again: Vec<_> = (0..).zip(calls).map(|(xid, call)| session.answer(xid, call, rng)).collect();
        assert_eq!(again, answers);
        assert_eq!(Ok(session.round.unwrap().state()), answers[3]);
    }

    #[test]
    fn another_request_under_an_old_xid_is_new() {
        let mut session = Session::default();
        let rng = &mut Rng::new(1);
        session.answer(1, DEAL, rng).unwrap();
        assert!(session.answer(1, Request::Play(Play::Stand), rng).unwrap().verdict.is_some());
    }

    #[test]
    fn the_cache_is_bounded() {
        let mut session = Session::default();
        let rng = &mut Rng::new(1);
        for xid in 0..100 {
            session.answer(xid, DEAL, rng).unwrap();
        }
        assert_eq!(session.cache.len(), CACHED_REPLIES);
    }
}
