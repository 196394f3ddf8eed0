//! The server as a player meets it. A person may think for longer than a server waits, so it is called anew.

use std::net::SocketAddr;
use std::time::Duration;

use qipai_engine::{Message, message};
use qipai_rpc::{Client, Fault, GameState, Play, Refusal, Transport};

use super::args::PlayArgs;

const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Remote {
    client: Client,
    route: Route,
}

#[derive(Clone, Copy)]
struct Route {
    address: SocketAddr,
    transport: Transport,
    program: u32,
}

impl Route {
    fn connect(self) -> Result<Client, Fault> {
        Client::connect(self.address, self.transport, self.program, PATIENCE)
    }

    fn blame(self, fault: &Fault) -> Message {
        fault.explain().at(&Message::raw(self))
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({})", self.address, if self.transport == Transport::Udp { "UDP" } else { "TCP" })
    }
}

impl Remote {
    /// Tries each of the host's addresses, and reports the first fault.
    pub(super) fn connect(args: &PlayArgs) -> Result<Remote, Message> {
        let transport = if args.udp { Transport::Udp } else { Transport::Tcp };
        let mut problems = Vec::new();
        for address in super::resolve(&args.server.0, args.server.1)? {
            let route = Route { address, transport, program: args.program.number };
            match route.connect() {
                Ok(client) => return Ok(Remote { client, route }),
                Err(fault) => problems.push(route.blame(&fault)),
            }
        }
        Err(problems.swap_remove(0))
    }

    pub(super) fn greeting(&self) -> Message {
        message!("Blackjack at {}", "二十一点 {}", self.route)
    }

    pub(super) fn deal(&mut self, decks: u32) -> Result<GameState, Message> {
        match self.client.deal(decks) {
            Err(Fault::Closed) => self.reconnect().and_then(|()| self.client.deal(decks)),
            dealt => dealt,
        }
        .map_err(|fault| self.route.blame(&fault))
    }

    /// `None` if the server is still there but has forgotten the round.
    pub(super) fn play(&mut self, play: Play) -> Result<Option<GameState>, Message> {
        match self.client.play(play) {
            Err(Fault::Closed) => self.reconnect().map(|()| None),
            Err(Fault::Refused(Refusal::GarbageArguments)) => Ok(None),
            played => played.map(Some),
        }
        .map_err(|fault| self.route.blame(&fault))
    }

    fn reconnect(&mut self) -> Result<(), Fault> {
        self.client = self.route.connect()?;
        Ok(())
    }
}
