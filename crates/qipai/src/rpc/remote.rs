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

    /// Takes this for the route to rpcbind, and gives the one to the server.
    fn through_rpcbind(mut self) -> Result<Route, Message> {
        let port = qipai_rpc::locate(self.address, self.transport, self.program).ok().flatten();
        self.address.set_port(port.ok_or_else(|| {
            message!(
                "no rpcbind at {self} knows the server; give its port too, as in HOST:2121",
                "{self} 上没有登记该服务的 rpcbind；请写明端口，如 主机:2121"
            )
        })?);
        Ok(self)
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
        let (host, port) = &args.server;
        for address in super::resolve(host, port.unwrap_or(args.rpcbind_port))? {
            let route = Route { address, transport, program: args.program.number };
            let reach = |route: Route| {
                Ok(Remote { client: route.connect().map_err(|fault| route.blame(&fault))?, route })
            };
            match port.map_or_else(|| route.through_rpcbind(), |_| Ok(route)).and_then(reach) {
                Ok(remote) => return Ok(remote),
                Err(problem) => problems.push(problem),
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
