//! The server and the client on loopback, against peers that write their own bytes.

mod calls;
mod client;
mod games;
mod limits;
mod rpcbind;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream, UdpSocket};
use std::time::Duration;

use qipai_rpc::{Limits, PROGRAM, Server, Transport};

const ANY_PORT: &str = "127.0.0.1:0";
const TRANSPORTS: [Transport; 2] = [Transport::Tcp, Transport::Udp];
/// This is only so that a broken test fails instead of hanging.
const TIMEOUT: Duration = Duration::from_secs(60);

const DEAL: u32 = 1;
const ACT: u32 = 2;
const HIT: u32 = 0;
const STAND: u32 = 1;
const GARBAGE_ARGS: u32 = 4;

/// Where a state's fields lie, in words.
const PLAYER: usize = 2;
const PLAYER_COUNT: usize = 275;
const DEALER: usize = 276;
const DEALER_COUNT: usize = 549;
const RESULT: usize = 552;
const CARD: usize = 13;

fn serve(limits: Limits) -> SocketAddr {
    Server::start(ANY_PORT.parse().unwrap(), PROGRAM, limits).unwrap().address()
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.chunks(4).map(|word| u32::from_be_bytes(word.try_into().unwrap())).collect()
}

fn state(decks: u32, action: u32) -> Vec<u32> {
    [&[decks, action][..], &[0; 551]].concat()
}

fn call(xid: u32, procedure: u32, arguments: &[u32]) -> Vec<u32> {
    [&[xid, 0, 2, PROGRAM, 1, procedure, 0, 0, 0, 0], arguments].concat()
}

fn record(message: &[u32]) -> Vec<u8> {
    bytes(&[&[1 << 31 | (4 * message.len() as u32)], message].concat())
}

/// `None` once the other end has closed.
fn read_record(stream: &mut impl Read) -> Option<Vec<u32>> {
    let mut mark = [0; 4];
    if let Err(error) = stream.read_exact(&mut mark) {
        assert!(!matches!(error.kind(), std::io::ErrorKind::WouldBlock | std::io::ErrorKind::TimedOut));
        return None;
    }
    let mut message = vec![0; (u32::from_be_bytes(mark) ^ 1 << 31) as usize];
    stream.read_exact(&mut message).unwrap();
    Some(words(&message))
}

fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream
}

enum Peer {
    Tcp(TcpStream),
    Udp(UdpSocket),
}

impl Peer {
    fn new(server: SocketAddr, transport: Transport) -> Peer {
        if transport == Transport::Tcp {
            return Peer::Tcp(connect(server));
        }
        let socket = UdpSocket::bind(ANY_PORT).unwrap();
        socket.connect(server).and(socket.set_read_timeout(Some(TIMEOUT))).unwrap();
        Peer::Udp(socket)
    }

    fn ask(&mut self, message: &[u32]) -> Vec<u32> {
        match self {
            Peer::Tcp(stream) => {
                stream.write_all(&record(message)).unwrap();
                read_record(stream).unwrap()
            }
            Peer::Udp(socket) => {
                let mut reply = [0; 4096];
                let length = socket.send(&bytes(message)).and_then(|_| socket.recv(&mut reply)).unwrap();
                words(&reply[..length])
            }
        }
    }

    /// The new state, or the status of the refusal.
    fn call(&mut self, xid: u32, procedure: u32, arguments: &[u32]) -> Result<Vec<u32>, u32> {
        let reply = self.ask(&call(xid, procedure, arguments));
        assert_eq!(reply[..5], [xid, 1, 0, 0, 0]);
        if reply[5] == 0 { Ok(reply[6..].to_vec()) } else { Err(reply[5]) }
    }
}

/// Runs a test once for each transport, with a server of its own.
fn on_both(test: impl Fn(Peer)) {
    for transport in TRANSPORTS {
        test(Peer::new(serve(Limits::default()), transport));
    }
}
