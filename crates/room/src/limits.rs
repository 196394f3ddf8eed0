//! The limits on what a client may ask of the room.

use std::time::Duration;

/// The bytes of a request's body.
pub(crate) const MAX_BODY: usize = 64 << 10;
/// The bytes of a file that is dropped on the page.
pub const MAX_UPLOAD: usize = 8 << 20;
/// A zip that is opened as one replay may unpack to this much. Every question about it reads all of it again.
pub(crate) const MAX_REPLAY_UNPACKED_MIB: u64 = 32;
/// The bytes of one file or zip in an import, and what a zip may unpack to.
pub(crate) const MAX_IMPORT_PART: usize = 128 << 20;
pub(crate) const MAX_IMPORT_UNPACKED_MIB: u64 = 2048;
pub(crate) const IMPORT_UPLOAD_TIME: Duration = Duration::from_secs(900);
/// The imports that one person keeps.
pub(crate) const MAX_IMPORTS: usize = 2000;
/// The bytes of a message from a WebSocket client.
pub(crate) const MAX_MESSAGE: usize = 1 << 10;
/// A client that falls this many updates behind is dropped. It then reconnects, and so skips to the present.
pub(crate) const MAX_BACKLOG: usize = 64;
pub(crate) const MAX_MODEL_CALLS: usize = 256;
/// The bytes of a sitting's hands as one file.
pub(crate) const MAX_DOWNLOAD: usize = 64 << 20;
pub(crate) const MAX_PEOPLE: usize = 2000;
/// The tables that one member has opened and not closed.
pub(crate) const MAX_TABLES_OF_A_MEMBER: u32 = 200;
/// What one person may save for one game: how many texts, the characters of each name, and the bytes of each text.
pub(crate) const MAX_SAVED: usize = 100;
pub(crate) const MAX_SAVED_NAME: usize = 30;
pub(crate) const MAX_SAVED_BYTES: usize = 1024;
/// The solutions that the room holds before it takes no more from members. Each has a thread.
pub(crate) const MAX_SOLUTIONS: usize = 64;
/// The memory of a solution that is downloaded or opened. A browser holds the whole file at once.
pub(crate) const MAX_SOLUTION_FILE: u64 = 1_000_000_000;
/// Nobody else can start a solve while a file is opened, so it must arrive within this time.
pub(crate) const SOLUTION_UPLOAD_TIME: Duration = Duration::from_secs(300);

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
    /// The bytes of all poker solutions together. By default it is half of what is available when the room starts.
    pub solver_memory: Option<u64>,
    /// The bytes of one member's solution.
    pub member_solver_memory: u64,
    /// A member's solve gives up its turn after this long, and keeps what it has.
    pub member_solve_time: Duration,
    /// A solve that nobody asks about for this long stops.
    pub abandoned_solve: Duration,
    /// A solution that nobody reads for this long is dropped.
    pub idle_solution: Duration,
    /// An import stops once its person has this many hands.
    pub imported_hands: u32,
    /// How long one request for leaks goes on beginning new hands.
    pub leak_review_time: Duration,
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
            solver_memory: None,
            member_solver_memory: 500_000_000,
            member_solve_time: Duration::from_secs(600),
            abandoned_solve: Duration::from_secs(300),
            idle_solution: Duration::from_secs(3600),
            imported_hands: 1_000_000,
            leak_review_time: Duration::from_secs(2),
        }
    }
}
