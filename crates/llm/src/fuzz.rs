//! The reading of a response, without the request or the socket.

use qipai_engine::{Briefing, Message, Seen, Try, Usage};

use crate::response::Response;
use crate::{Endpoint, Key, reading};

/// The move in a provider's response, by the steps that a client takes.
pub fn read<G: Briefing>(status: u16, body: &str, seen: &Seen<'_, G>) -> Result<G::Action, Message> {
    let endpoint = Endpoint::new("https://models.example", None)?;
    let key = Key::from("sk-not-a-real-key".to_string());
    let response = Response { status, retry_after: None, body: body.into() };
    let mut reply = response.open(&endpoint, &mut Usage::default()).map_err(|fault| fault.words())?;
    reply.scrub(|text| key.scrub(text));
    Try::new(&reply.reasoning, &reply.transcript(), None);
    reading::read(&reply, seen).map(|(action, _)| action).map_err(|failure| failure.why)
}
