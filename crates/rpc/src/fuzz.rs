//! Entry points for fuzzing: both ends of a connection, without the socket. They panic if an invariant fails.

use qipai_engine::Rng;

use crate::error::CallError;
use crate::message::{Call, decode_reply};
use crate::record;
use crate::request::{PROGRAM, Play, Request, VERSION};
use crate::session::{self, Session};
use crate::state::GameState;

/// Takes each record of a stream as a server would, and as a client would. Returns the server's stream.
pub fn converse(mut stream: &[u8]) -> Vec<u8> {
    let mut session = Session::default();
    let mut rng = Rng::new(0);
    let mut replies = Vec::new();
    while let Ok(message) = record::read(&mut stream) {
        let Some(xid) = message.first_chunk().map(|&word| u32::from_be_bytes(word)) else { continue };
        if let Ok(Some(result)) = decode_reply(xid, &message)
            && let Ok(state) = GameState::decode(result)
        {
            assert_eq!(GameState::decode(&state.encode()), Ok(state));
        }
        let mut answered = None;
        let serve = |xid, request| {
            let answer = session.answer(xid, request, &mut rng);
            assert_eq!(session.answer(xid, request, &mut rng), answer, "a copy got another answer");
            answered.insert(answer).clone()
        };
        let Some(reply) = session::reply(&message, PROGRAM, serve) else { continue };
        match (decode_reply(xid, &reply), answered) {
            (Ok(Some(result)), Some(Ok(state))) => assert_eq!(GameState::decode(result), Ok(state)),
            (Ok(Some([])), None) | (Err(CallError::Refused(_)), None | Some(Err(_))) => {}
            other => panic!("the reply does not read back: {other:?}"),
        }
        record::write(&mut replies, &reply).unwrap();
    }
    replies
}

/// A client's stream for one round.
pub fn calls(plays: &[Play]) -> Vec<u8> {
    let requests = [Request::Deal { decks: 1 }].into_iter().chain(plays.iter().copied().map(Request::Play));
    let mut stream = Vec::new();
    for (xid, (procedure, arguments)) in (1..).zip(requests.map(|request| request.encode(&[]))) {
        let call = Call { program: PROGRAM, version: VERSION, procedure, arguments: &arguments };
        record::write(&mut stream, &call.encode(xid)).unwrap();
    }
    stream
}
