//! A player's end of the protocol.

use std::net::SocketAddr;
use std::time::Duration;

use crate::caller::{Caller, Transport};
use crate::error::CallError;
use crate::message::Call;
use crate::request::{NULL, Play, Request, VERSION};
use crate::state::GameState;

pub struct Client {
    caller: Caller,
    program: u32,
    /// The latest state, as the server wrote it.
    last: Vec<u8>,
}

impl Client {
    /// Returns once the program has answered a null call. No call waits longer than `timeout`.
    pub fn connect(
        address: SocketAddr,
        transport: Transport,
        program: u32,
        timeout: Duration,
    ) -> Result<Client, CallError> {
        let mut caller = Caller::connect(address, transport, timeout)?;
        caller.call(&Call { program, version: VERSION, procedure: NULL, arguments: &[] })?;
        Ok(Client { caller, program, last: Vec::new() })
    }

    pub fn deal(&mut self, decks: u32) -> Result<GameState, CallError> {
        self.call(Request::Deal { decks })
    }

    pub fn play(&mut self, play: Play) -> Result<GameState, CallError> {
        self.call(Request::Play(play))
    }

    fn call(&mut self, request: Request) -> Result<GameState, CallError> {
        let (procedure, arguments) = request.encode(&self.last);
        let call = Call { program: self.program, version: VERSION, procedure, arguments: &arguments };
        self.last = self.caller.call(&call)?;
        GameState::decode(&self.last).map_err(CallError::BadState)
    }
}
