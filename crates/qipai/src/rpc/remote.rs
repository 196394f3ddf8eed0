//! The player's connection to a server. A person may think for longer than a server waits, so it reconnects
//! when the server has closed it.

use std::net::SocketAddr;
use std::time::Duration;

use qipai_engine::{Message, message};
use qipai_rpc::{CallError, Client, GameState, Play, ReplyError, Transport};

use super::args::PlayArgs;
use super::resolve::resolve;

const TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Remote {
    client: Client,
    route: Route,
}

/// Where a program listens, and how to call it.
#[derive(Clone, Copy)]
struct Route {
    address: SocketAddr,
    transport: Transport,
    program: u32,
}

impl Route {
    fn connect(self) -> Result<Client, CallError> {
        Client::connect(self.address, self.transport, self.program, TIMEOUT)
    }

    /// Treats this as the route to rpcbind, and asks it for the route to the server.
    fn through_rpcbind(mut self) -> Result<Route, Message> {
        let located = qipai_rpc::locate(self.address, self.transport, self.program);
        if let Err(error) = &located {
            tracing::debug!(?error, route = %self, "cannot ask rpcbind");
        }
        let Ok(Some(port)) = located else {
            return Err(message!(
                "no rpcbind at {self} knows the server; give its port too, as in HOST:2121",
                "{self} 上没有登记该服务的 rpcbind；请写明端口，如 主机:2121"
            ));
        };
        self.address.set_port(port);
        Ok(self)
    }

    fn explain(self, error: &CallError) -> Message {
        error.explain().at(&Message::raw(self))
    }
}

impl std::fmt::Display for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({})", self.address, if self.transport == Transport::Udp { "UDP" } else { "TCP" })
    }
}

impl Remote {
    /// Tries each of the host's addresses, and reports the first error.
    pub(super) fn connect(args: &PlayArgs) -> Result<Remote, Message> {
        let transport = if args.udp { Transport::Udp } else { Transport::Tcp };
        let mut problems = Vec::new();
        let (host, port) = &args.server;
        for address in resolve(host, port.unwrap_or(args.rpcbind_port))? {
            let route = Route { address, transport, program: args.program.number };
            let reach = |route: Route| {
                Ok(Remote { client: route.connect().map_err(|error| route.explain(&error))?, route })
            };
            let route = if port.is_some() { Ok(route) } else { route.through_rpcbind() };
            match route.and_then(reach) {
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
        let dealt = match self.client.deal(decks) {
            Err(CallError::Closed) => self.reconnect().and_then(|()| self.client.deal(decks)),
            dealt => dealt,
        };
        dealt.map_err(|error| self.route.explain(&error))
    }

    /// `None` if the server is still there but has forgotten the round.
    pub(super) fn play(&mut self, play: Play) -> Result<Option<GameState>, Message> {
        let played = match self.client.play(play) {
            Err(CallError::Closed) => self.reconnect().map(|()| None),
            Err(CallError::Refused(ReplyError::GarbageArguments)) => Ok(None),
            played => played.map(Some),
        };
        played.map_err(|error| self.route.explain(&error))
    }

    fn reconnect(&mut self) -> Result<(), CallError> {
        self.client = self.route.connect()?;
        Ok(())
    }
}
