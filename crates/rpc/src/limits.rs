//! The bounds on a server's memory and threads.

use std::time::Duration;

/// How many peers a server takes, and how long it waits for them.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most TCP connections. Any further one is closed at once.
    pub connections: usize,
    /// The most UDP source addresses that can have a game.
    pub peers: usize,
    /// Silence for this long ends a connection or a UDP peer's game.
    pub idle: Duration,
    /// The time that a TCP call has to arrive once it has begun, and its reply to be taken.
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
