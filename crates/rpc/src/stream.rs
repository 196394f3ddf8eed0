//! Streams with a deadline. A socket's own timeout starts again at every byte, so a trickle never meets it.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

pub(crate) trait Stream: Read + Write + Send {
    fn wait_to_read(&self, time: Duration) -> io::Result<()>;
    fn wait_to_write(&self, time: Duration) -> io::Result<()>;
}

macro_rules! stream {
    ($socket:ty) => {
        impl Stream for $socket {
            fn wait_to_read(&self, time: Duration) -> io::Result<()> {
                self.set_read_timeout(Some(time))
            }

            fn wait_to_write(&self, time: Duration) -> io::Result<()> {
                self.set_write_timeout(Some(time))
            }
        }
    };
}

stream!(TcpStream);
#[cfg(unix)]
stream!(std::os::unix::net::UnixStream);

/// Never zero, which sockets refuse as a timeout.
pub(crate) fn time_left(deadline: Instant) -> io::Result<Duration> {
    let left = deadline.saturating_duration_since(Instant::now());
    if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
}

pub(crate) struct Timed<'a> {
    stream: &'a mut dyn Stream,
    deadline: Instant,
}

impl<'a> Timed<'a> {
    pub(crate) fn new(stream: &'a mut dyn Stream, time: Duration) -> Timed<'a> {
        Timed { stream, deadline: Instant::now() + time }
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.wait_to_read(time_left(self.deadline)?)?;
        self.stream.read(buffer)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.wait_to_write(time_left(self.deadline)?)?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
