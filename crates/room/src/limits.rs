//! The limits on what a client may ask of the room.

use std::time::Duration;

use qipai_engine::{Message, message};

pub(crate) const MAX_BODY: usize = 64 << 10;
pub const MAX_UPLOAD: usize = 8 << 20;
/// The bytes of one replay's scenes.
pub(crate) const MAX_REPLAY: usize = 48 << 20;
/// In a replay. A scene is made from all that went before, except in a game of single keys.
pub(crate) const MAX_FRAMES: usize = 4000;
/// A message from a WebSocket client.
pub(crate) const MAX_MESSAGE: usize = 1 << 10;
/// In characters.
pub(crate) const MAX_NAME: usize = 20;
pub(crate) const MAX_TALK: usize = 120;
pub(crate) const MAX_WATCHERS: usize = 100;
/// Updates that a client may fall behind before it is dropped, to come back to the present.
pub(crate) const MAX_BACKLOG: usize = 64;
pub(crate) const MAX_MODEL_CALLS: usize = 256;
/// Of bots, as a multiple of a game's own pace.
pub(crate) const MIN_SPEED: f32 = 0.25;
pub(crate) const MAX_SPEED: f32 = 16.0;
/// Seconds for a move.
pub(crate) const MAX_CLOCK: u32 = 3600;

/// The limits that a flag or a test sets.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Tables with a hand in play.
    pub open_tables: u32,
    /// For each address other than loopback: requests a second, and twice as many at once.
    pub rate: u32,
    pub connections: usize,
    pub connections_per_address: usize,
    /// A client that takes no byte of an answer for this long is dropped.
    pub write_time: Duration,
    /// A table that nobody uses for this long leaves memory.
    pub idle: Duration,
    /// How long others wait for someone whose page has gone, before autoplay moves.
    pub absence: Duration,
    /// How long the first to be ready waits for the others.
    pub between_hands: Duration,
    /// How long a tool waits for its seat's turn. Hosts give up after a minute.
    pub tool_call: Duration,
    /// The size of the database, in pages of 4 KiB.
    pub pages: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            open_tables: 20_000,
            rate: 50,
            connections: 10_000,
            connections_per_address: 512,
            write_time: Duration::from_secs(30),
            idle: Duration::from_secs(300),
            absence: Duration::from_secs(30),
            between_hands: Duration::from_secs(15),
            tool_call: Duration::from_secs(30),
            pages: u32::MAX - 1,
        }
    }
}

pub(crate) fn check_speed(speed: f32) -> Result<f32, Message> {
    match (MIN_SPEED..=MAX_SPEED).contains(&speed) {
        true => Ok(speed),
        false => Err(message!(
            "the speed is from {MIN_SPEED} to {MAX_SPEED}",
            "速度应在 {MIN_SPEED} 至 {MAX_SPEED} 之间"
        )),
    }
}

pub(crate) fn check_clock(seconds: u32) -> Result<u32, Message> {
    match seconds <= MAX_CLOCK {
        true => Ok(seconds),
        false => Err(message!("the clock is at most {MAX_CLOCK} seconds", "限时最多 {MAX_CLOCK} 秒")),
    }
}
