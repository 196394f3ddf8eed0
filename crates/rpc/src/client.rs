//! A player's end of the protocol.

use std::net::SocketAddr;
use std::time::Duration;

use crate::caller::Caller;
use crate::message::Call;
use crate::request::{NULL, Request, VERSION};
use crate::{Fault, GameState, Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Tcp,
    Udp,
}

pub struct Client {
    caller: Caller,
    program: u32,
    /// The latest state, as the server wrote it.
    last: Vec<u8>,
}

impl Client {
    /// Returns once the program has answered a null call. No call waits longer than `patience`.
    pub fn connect(
        address: SocketAddr,
        transport: Transport,
        program: u32,
        patience: Duration,
    ) -> Result<Client, Fault> {
        let mut caller = match transport {
            Transport::Tcp => Caller::tcp(address, patience)?,
            Transport::Udp => Caller::udp(address, patience)?,
        };
        caller.call(&Call { program, version: VERSION, procedure: NULL, arguments: &[] })?;
        Ok(Client { caller, program, last: Vec::new() })
    }

    pub fn deal(&mut self, decks: u32) -> Result<GameState, Fault> {
        self.ask(Request::Deal { decks })
    }

    pub fn play(&mut self, play: Play) -> Result<GameState, Fault> {
        self.ask(Request::Play(play))
    }

    fn ask(&mut self, request: Request) -> Result<GameState, Fault> {
        let (procedure, arguments) = request.write(&self.last);
        let call = Call { program: self.program, version: VERSION, procedure, arguments: &arguments };
        self.last = self.caller.call(&call)?;
        GameState::decode(&self.last).map_err(Fault::Nonsense)
    }
}
