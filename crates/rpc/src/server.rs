//! The sockets: a thread for each TCP connection, and one for all of UDP.

use std::convert::Infallible;
use std::io::{self, ErrorKind, Read};
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use qipai_engine::{Message, SecureRng, message};

use crate::limits::Limits;
use crate::peers::Peers;
use crate::record;
use crate::session::{Session, reply};
use crate::stream::WithDeadline;

const BIND_RETRIES: u32 = 20;
/// Accepting usually fails for want of file descriptors, which only waiting can mend.
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

/// A server that deals Blackjack until the process ends.
pub struct Server {
    address: SocketAddr,
}

impl Server {
    /// Listens on one port for both TCP and UDP. Port 0 takes any that is free.
    pub fn start(address: SocketAddr, program: u32, limits: Limits) -> Result<Server, Message> {
        let failed = |error: io::Error| {
            let why = match error.kind() {
                ErrorKind::AddrInUse => message!("the port is in use", "端口已被占用"),
                ErrorKind::AddrNotAvailable => message!("it is not a local address", "这不是本机的地址"),
                _ => Message::io(&error),
            };
            why.at(&message!("cannot listen on {address}", "无法监听 {address}"))
        };
        let (listener, socket) = bind(address).map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let peers = Peers::new(limits, SecureRng::new()?);
        thread::Builder::new().spawn(move || serve_datagrams(&socket, program, peers)).map_err(failed)?;
        thread::Builder::new()
            .spawn(move || accept_connections(&listener, program, limits))
            .map_err(failed)?;
        tracing::info!(%address, program, "the RPC server is listening");
        Ok(Server { address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    // The system picks a port that is free for TCP, which may still be taken for UDP.
    let mut retries = if address.port() == 0 { BIND_RETRIES } else { 0 };
    loop {
        let listener = TcpListener::bind(address)?;
        match UdpSocket::bind(listener.local_addr()?) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && retries > 0 => retries -= 1,
            socket => return Ok((listener, socket?)),
        }
    }
}

fn serve_datagrams(socket: &UdpSocket, program: u32, mut peers: Peers<SecureRng>) {
    // The buffer holds any datagram whole, so that an oversized call is refused alike on every system.
    let mut buffer = vec![0; 1 << 16];
    loop {
        // An error here concerns one datagram, and its sender will try again.
        let (length, from) = match socket.recv_from(&mut buffer) {
            Ok(received) => received,
            Err(error) => {
                tracing::debug!(%error, "cannot receive a datagram");
                continue;
            }
        };
        let serve = |xid, request| peers.answer(from, Instant::now(), xid, request);
        if let Some(reply) = reply(&buffer[..length], program, serve)
            && let Err(error) = socket.send_to(&reply, from)
        {
            tracing::debug!(%error, peer = %from, "cannot send a datagram");
        }
    }
}

fn accept_connections(listener: &TcpListener, program: u32, limits: Limits) {
    // Each connection holds a clone, so the count falls however its thread ends.
    let open = Arc::new(());
    for stream in listener.incoming() {
        let mut stream = match stream {
            Ok(stream) => stream,
            Err(error) => {
                tracing::warn!(%error, "cannot accept an RPC connection");
                thread::sleep(ACCEPT_RETRY);
                continue;
            }
        };
        // The count includes `open` itself, which stands for the connection that has just arrived.
        if Arc::strong_count(&open) > limits.connections {
            tracing::info!(limit = limits.connections, "closed an RPC connection beyond the limit");
            continue;
        }
        let permit = Arc::clone(&open);
        let spawned = thread::Builder::new().spawn(move || {
            let Err(error) = serve_connection(&mut stream, program, limits);
            tracing::debug!(%error, "an RPC connection ended");
            // The permit goes before the socket closes, so that a peer who sees it close can connect again.
            drop(permit);
        });
        if let Err(error) = spawned {
            tracing::warn!(%error, "cannot start a thread for an RPC connection");
        }
    }
}

/// Answers calls until the peer leaves, stalls or sends something else.
fn serve_connection(stream: &mut TcpStream, program: u32, limits: Limits) -> io::Result<Infallible> {
    stream.set_nodelay(true)?;
    let mut session = Session::default();
    let mut rng = SecureRng::new().map_err(io::Error::other)?;
    loop {
        // The first byte may take the idle time, and the rest of the call only the transfer time.
        let mut first = [0];
        WithDeadline::new(stream, limits.idle).read_exact(&mut first)?;
        let mut stream = WithDeadline::new(stream, limits.transfer);
        let call = record::read(&mut first.chain(&mut stream))?;
        let reply = reply(&call, program, |xid, request| session.answer(xid, request, &mut rng));
        record::write(&mut stream, &reply.ok_or(ErrorKind::InvalidData)?)?;
    }
}
