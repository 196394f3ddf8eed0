//! The client side of ONC RPC: it makes calls to any program, one at a time.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, UdpSocket};
use std::time::{Duration, Instant};

use crate::error::CallError;
use crate::message::{Call, decode_reply};
use crate::record;
use crate::stream::{Stream, WithDeadline, time_left};

/// An unanswered datagram is sent again after this long, and then with exponential backoff.
const FIRST_RESEND: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Tcp,
    Udp,
}

enum Connection {
    Stream(Box<dyn Stream>),
    Datagrams(UdpSocket),
}

pub(crate) struct Caller {
    connection: Connection,
    /// The transaction id of the latest call, which its reply repeats.
    xid: u32,
    /// How long each call may take.
    timeout: Duration,
}

impl Caller {
    pub(crate) fn connect(
        address: SocketAddr,
        transport: Transport,
        timeout: Duration,
    ) -> io::Result<Caller> {
        match transport {
            Transport::Tcp => Caller::tcp(address, timeout),
            Transport::Udp => Caller::udp(address, timeout),
        }
    }

    fn tcp(address: SocketAddr, timeout: Duration) -> io::Result<Caller> {
        let stream = TcpStream::connect_timeout(&address, timeout)?;
        stream.set_nodelay(true)?;
        Ok(Caller::from_stream(stream, timeout))
    }

    fn udp(address: SocketAddr, timeout: Duration) -> io::Result<Caller> {
        let local: IpAddr = match address.ip() {
            ip if ip.is_loopback() => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((local, 0))?;
        socket.connect(address)?;
        Ok(Caller::new(Connection::Datagrams(socket), timeout))
    }

    pub(crate) fn from_stream(stream: impl Stream + 'static, timeout: Duration) -> Caller {
        Caller::new(Connection::Stream(Box::new(stream)), timeout)
    }

    fn new(connection: Connection, timeout: Duration) -> Caller {
        // The first xid is random, or a client that inherits another's port would be sent its cached replies.
        Caller { connection, xid: RandomState::new().hash_one(()) as u32, timeout }
    }

    /// Returns the bytes of the call's result. Replies to other calls are skipped.
    pub(crate) fn call(&mut self, call: &Call<'_>) -> Result<Vec<u8>, CallError> {
        self.xid = self.xid.wrapping_add(1);
        let message = call.encode(self.xid);
        match &mut self.connection {
            Connection::Stream(stream) => {
                call_over_stream(WithDeadline::new(stream.as_mut(), self.timeout), self.xid, &message)
            }
            Connection::Datagrams(socket) => call_over_udp(socket, self.timeout, self.xid, &message),
        }
    }
}

fn call_over_stream(mut stream: WithDeadline<'_>, xid: u32, message: &[u8]) -> Result<Vec<u8>, CallError> {
    record::write(&mut stream, message)?;
    loop {
        if let Some(result) = decode_reply(xid, &record::read(&mut stream)?)? {
            return Ok(result.to_vec());
        }
    }
}

fn call_over_udp(
    socket: &UdpSocket,
    timeout: Duration,
    xid: u32,
    message: &[u8],
) -> Result<Vec<u8>, CallError> {
    let deadline = Instant::now() + timeout;
    let mut wait = FIRST_RESEND;
    let mut buffer = [0; record::MAX_BYTES];
    loop {
        let resend = Instant::now() + wait.min(time_left(deadline)?);
        socket.send(message)?;
        while let Ok(left) = time_left(resend) {
            socket.set_read_timeout(Some(left))?;
            match socket.recv(&mut buffer) {
                Ok(length) => {
                    if let Some(result) = decode_reply(xid, &buffer[..length])? {
                        return Ok(result.to_vec());
                    }
                }
                Err(error) => match error.kind() {
                    ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted => {}
                    // This is how Windows reports a closed port.
                    ErrorKind::ConnectionReset => return Err(CallError::NoServer),
                    _ => return Err(error.into()),
                },
            }
        }
        tracing::debug!(xid, "no reply yet to an RPC call over UDP");
        wait *= 2;
    }
}
