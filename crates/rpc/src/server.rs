//! The sockets: a thread for each TCP connection, and one for all of UDP.

use std::convert::Infallible;
use std::io::{self, ErrorKind, Read};
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use qipai_engine::{Message, SecureRng, message};

use crate::peers::Peers;
use crate::record;
use crate::session::{Session, reply};
use crate::stream::Timed;

/// What bounds a server's memory and threads.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Further TCP connections are closed at once.
    pub connections: usize,
    /// UDP source addresses that have a game.
    pub peers: usize,
    /// Silence for this long ends a connection or a UDP peer's game.
    pub idle: Duration,
    /// For a TCP call to arrive once it has begun, and for its reply to be taken.
    pub transfer: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        // The connections fit within macOS's default of 256 open files.
        Limits {
            connections: 200,
            peers: 4096,
            idle: Duration::from_secs(600),
            transfer: Duration::from_secs(10),
        }
    }
}

/// A server that deals until the process ends.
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
                _ => Message::raw(error),
            };
            why.at(&message!("cannot listen on {address}", "无法监听 {address}"))
        };
        let (listener, socket) = bind(address).map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let peers = Peers::new(limits, SecureRng::new()?);
        thread::Builder::new().spawn(move || serve_datagrams(&socket, program, peers)).map_err(failed)?;
        thread::Builder::new().spawn(move || accept(&listener, program, limits)).map_err(failed)?;
        Ok(Server { address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, UdpSocket)> {
    // The system picks a port that is free for TCP, which may still be taken for UDP.
    let mut retries = if address.port() == 0 { 20 } else { 0 };
    loop {
        let listener = TcpListener::bind(address)?;
        match UdpSocket::bind(listener.local_addr()?) {
            Err(error) if error.kind() == ErrorKind::AddrInUse && retries > 0 => retries -= 1,
            socket => return Ok((listener, socket?)),
        }
    }
}

fn serve_datagrams(socket: &UdpSocket, program: u32, mut peers: Peers<SecureRng>) {
    // Holds any datagram whole, so that an oversized call is refused alike on every system.
    let mut buffer = vec![0; 1 << 16];
    loop {
        // An error here concerns one datagram, and its sender will try again.
        let Ok((length, from)) = socket.recv_from(&mut buffer) else { continue };
        let serve = |xid, request| peers.answer(from, Instant::now(), xid, request);
        if let Some(reply) = reply(&buffer[..length], program, serve) {
            let _ = socket.send_to(&reply, from);
        }
    }
}

fn accept(listener: &TcpListener, program: u32, limits: Limits) {
    // Each connection holds a clone, so the count falls however its thread ends.
    let open = Arc::new(());
    for stream in listener.incoming() {
        match stream {
            Ok(mut stream) if Arc::strong_count(&open) <= limits.connections => {
                let place = Arc::clone(&open);
                let _ = thread::Builder::new().spawn(move || {
                    let _ = converse(&mut stream, program, limits);
                    // Before the socket closes, so that a peer who sees it close finds the place free.
                    drop(place);
                });
            }
            Ok(_one_too_many) => {}
            // Usually out of file descriptors, which only time can mend.
            Err(_) => thread::sleep(Duration::from_millis(50)),
        }
    }
}

/// Answers calls until the peer leaves, stalls or sends something else.
fn converse(stream: &mut TcpStream, program: u32, limits: Limits) -> io::Result<Infallible> {
    stream.set_nodelay(true)?;
    let (mut session, mut rng) = (Session::default(), SecureRng::new().map_err(io::Error::other)?);
    loop {
        let mut first = [0];
        Timed::new(stream, limits.idle).read_exact(&mut first)?;
        let mut stream = Timed::new(stream, limits.transfer);
        let call = record::read(&mut first.chain(&mut stream))?;
        let reply = reply(&call, program, |xid, request| session.answer(xid, request, &mut rng));
        record::write(&mut stream, &reply.ok_or(ErrorKind::InvalidData)?)?;
    }
}
