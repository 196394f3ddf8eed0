//! The reading of a response, without the request or the socket.

use qipai_engine::{InfoState, Message, Try, Usage};
use qipai_parts::Prompt;

use crate::response::Response;
use crate::{Endpoint, Key, reading};

/// The move in a provider's response, by the steps that a client takes.
pub fn read<G: Prompt>(status: u16, body: &str, info: &InfoState<'_, G>) -> Result<G::Action, Message> {
    let endpoint = Endpoint::new("https://models.example", None)?;
    let key = Key::from("sk-not-a-real-key".to_string());
    let response = Response { status, retry_after: None, body: body.into() };
    let mut reply = response.open(&endpoint, &mut Usage::default()).map_err(|fault| fault.words())?;
    reply.scrub(|text| key.scrub(text));
    Try::new(&reply.reasoning, &reply.transcript(), None);
    reading::read(&reply, info).map(|(action, _)| action).map_err(|failure| failure.why)
}
