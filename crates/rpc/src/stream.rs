//! Streams with a deadline. A socket's own timeout restarts with every byte, so a slow trickle would never
//! trip it.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// A socket with timeouts. Once one is set, a read or write that blocks for that long must fail.
pub(crate) trait Stream: Read + Write + Send {
    fn set_read_timeout(&self, time: Duration) -> io::Result<()>;
    fn set_write_timeout(&self, time: Duration) -> io::Result<()>;
}

macro_rules! stream {
    ($socket:ty) => {
        impl Stream for $socket {
            fn set_read_timeout(&self, time: Duration) -> io::Result<()> {
                <$socket>::set_read_timeout(self, Some(time))
            }

            fn set_write_timeout(&self, time: Duration) -> io::Result<()> {
                <$socket>::set_write_timeout(self, Some(time))
            }
        }
    };
}

stream!(TcpStream);
#[cfg(unix)]
stream!(std::os::unix::net::UnixStream);

/// The time until the deadline. A deadline that has passed is an error, since sockets refuse a timeout of
/// zero.
pub(crate) fn time_left(deadline: Instant) -> io::Result<Duration> {
    let left = deadline.saturating_duration_since(Instant::now());
    if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
}

/// A stream on which all reads and writes together must finish by one deadline.
pub(crate) struct WithDeadline<'a> {
    stream: &'a mut dyn Stream,
    deadline: Instant,
}

impl<'a> WithDeadline<'a> {
    pub(crate) fn new(stream: &'a mut dyn Stream, time: Duration) -> WithDeadline<'a> {
        WithDeadline { stream, deadline: Instant::now() + time }
    }
}

impl Read for WithDeadline<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(time_left(self.deadline)?)?;
        self.stream.read(buffer)
    }
}

impl Write for WithDeadline<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(time_left(self.deadline)?)?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
