//! Makes calls to any program, one at a time.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, UdpSocket};
use std::time::{Duration, Instant};

use crate::message::{Call, decode_reply};
use crate::stream::{Stream, Timed, time_left};
use crate::{Fault, record};

/// A lost datagram is sent again after this long, then after twice as long, and so on.
const FIRST_RESEND: Duration = Duration::from_millis(250);

enum Link {
    Stream(Box<dyn Stream>),
    Datagrams(UdpSocket),
}

pub(crate) struct Caller {
    link: Link,
    xid: u32,
    /// For each call.
    patience: Duration,
}

impl Caller {
    pub(crate) fn tcp(address: SocketAddr, patience: Duration) -> io::Result<Caller> {
        let stream = TcpStream::connect_timeout(&address, patience)?;
        stream.set_nodelay(true)?;
        Ok(Caller::over(stream, patience))
    }

    pub(crate) fn udp(address: SocketAddr, patience: Duration) -> io::Result<Caller> {
        let local: IpAddr = match address.ip() {
            ip if ip.is_loopback() => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((local, 0))?;
        socket.connect(address)?;
        Ok(Caller::new(Link::Datagrams(socket), patience))
    }

    pub(crate) fn over(stream: impl Stream + 'static, patience: Duration) -> Caller {
        Caller::new(Link::Stream(Box::new(stream)), patience)
    }

    fn new(link: Link, patience: Duration) -> Caller {
        // A random start, or a client that inherits another's port would be sent its cached replies.
        Caller { link, xid: RandomState::new().hash_one(()) as u32, patience }
    }

    pub(crate) fn call(&mut self, call: &Call<'_>) -> Result<Vec<u8>, Fault> {
        self.xid = self.xid.wrapping_add(1);
        let message = call.encode(self.xid);
        match &mut self.link {
            Link::Stream(stream) => by_stream(Timed::new(stream.as_mut(), self.patience), self.xid, &message),
            Link::Datagrams(socket) => by_datagram(socket, self.patience, self.xid, &message),
        }
    }
}

fn by_stream(mut stream: Timed<'_>, xid: u32, message: &[u8]) -> Result<Vec<u8>, Fault> {
    record::write(&mut stream, message)?;
    loop {
        if let Some(result) = decode_reply(xid, &record::read(&mut stream)?)? {
            return Ok(result.to_vec());
        }
    }
}

fn by_datagram(socket: &UdpSocket, patience: Duration, xid: u32, message: &[u8]) -> Result<Vec<u8>, Fault> {
    let (deadline, mut wait) = (Instant::now() + patience, FIRST_RESEND);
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
                    // How Windows reports a closed port.
                    ErrorKind::ConnectionReset => return Err(Fault::Absent),
                    _ => return Err(error.into()),
                },
            }
        }
        wait *= 2;
    }
}
