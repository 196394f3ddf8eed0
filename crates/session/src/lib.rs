//! The life of one table in the room: its seats, people, clocks and watchers, and the study of its past hands.
//!
//! A [`Session`] is a state machine that does no I/O. A request and the time go in, and an [`Update`] comes out, which
//! lists what to store and what to send. The host must store the first before it sends the second. The session also
//! lists its [`Timer`]s: the host waits for each, does the thinking that it needs, and reports back.

mod access;
pub mod coaching;
mod dyn_table;
mod error;
mod frames;
mod ledger;
pub mod limits;
mod names;
mod occupant;
mod outcome;
mod person;
mod player_names;
mod players;
mod seating;
mod secret;
mod session;
mod stored;
pub mod study;
pub mod wire;

pub use access::{Access, Credential, Reader};
pub use dyn_table::{BlockingTask, default_rules_text, default_seats};
pub use error::{Error, ErrorKind, Result};
pub use ledger::{Ledger, Results};
pub use names::{look_alike, read_name};
pub use occupant::Occupant;
pub use outcome::{Contender, Outcome, SeatOutcome, Uncounted};
pub use person::{Directory, Identity, OWNER, PersonId};
pub use player_names::PlayerNames;
pub use players::PlayerPool;
pub use seating::{Chair, Seating};
pub use secret::{is_hexadecimal, is_same_secret, secret};
pub use session::{
    Blueprint, Delivery, LogPosition, Session, Thinking, Time, Timer, TimerId, Timing, Update, WatcherId,
};
pub use stored::{StoredHand, Write};
