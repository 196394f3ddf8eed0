//! What the server keeps for one peer, and its answer to one message.

use std::collections::VecDeque;

use qipai_engine::Random;

use crate::dealer::Round;
use crate::message::{Call, encode_reply};
use crate::request::Request;
use crate::{GameState, Refusal};

/// More than the last one, since a datagram's copy can arrive after later calls. Longer than any round.
const REMEMBERED: usize = 32;

pub(crate) type Answer = Result<GameState, Refusal>;

/// The reply to a message, if it is a call. Only a well-formed request reaches `serve`, with its xid.
pub(crate) fn reply(
    message: &[u8],
    program: u32,
    serve: impl FnOnce(u32, Request) -> Answer,
) -> Option<Vec<u8>> {
    let (xid, call) = Call::decode(message)?;
    let result = call.and_then(|call| match Request::read(&call, program)? {
        Some(request) => serve(xid, request).map(|state| state.encode()),
        None => Ok(Vec::new()),
    });
    Some(encode_reply(xid, result))
}

#[derive(Default)]
pub(crate) struct Session {
    round: Option<Round>,
    answered: VecDeque<(u32, Request, Answer)>,
}

impl Session {
    pub(crate) fn in_play(&self) -> bool {
        self.round.as_ref().is_some_and(Round::in_play)
    }

    /// A call that comes again gets the same answer, and draws nothing.
    pub(crate) fn answer(&mut self, xid: u32, request: Request, rng: &mut impl Random) -> Answer {
        if let Some((.., answer)) = self.answered.iter().find(|old| (old.0, old.1) == (xid, request)) {
            return answer.clone();
        }
        let answer = match (request, &mut self.round) {
            (Request::Deal { decks }, round) => Round::deal(decks, rng).map(|new| round.insert(new).state()),
            (Request::Play(play), Some(round)) => round.play(play, rng).map(|()| round.state()),
            (Request::Play(_), None) => Err(Refusal::GarbageArguments),
        };
        self.answered.truncate(REMEMBERED - 1);
        self.answered.push_front((xid, request, answer.clone()));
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
        let (mut session, rng) = (Session::default(), &mut Rng::new(1));
        let calls = [DEAL, Request::Play(Play::Stand), Request::Play(Play::Hit), DEAL];
        let answers: Vec<_> = (0..).zip(calls).map(|(xid, call)| session.answer(xid, call, rng)).collect();
        assert_eq!(answers[2], Err(Refusal::GarbageArguments));
        let again: Vec<_> = (0..).zip(calls).map(|(xid, call)| session.answer(xid, call, rng)).collect();
        assert_eq!(again, answers);
        assert_eq!(Ok(session.round.unwrap().state()), answers[3]);
    }

    #[test]
    fn another_request_under_an_old_xid_is_new() {
        let (mut session, rng) = (Session::default(), &mut Rng::new(1));
        session.answer(1, DEAL, rng).unwrap();
        assert!(session.answer(1, Request::Play(Play::Stand), rng).unwrap().verdict.is_some());
    }

    #[test]
    fn the_cache_is_bounded() {
        let (mut session, rng) = (Session::default(), &mut Rng::new(1));
        (0..100).for_each(|xid| drop(session.answer(xid, DEAL, rng)));
        assert_eq!(session.answered.len(), REMEMBERED);
    }
}
