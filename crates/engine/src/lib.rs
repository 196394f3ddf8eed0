//! The rules of a game, and the table that runs them. Nothing here reads a file, a socket or a clock.
//!
//! A game implements [`Game`], the referee for one hand. A [`Table`] runs it: the table says which seats it awaits,
//! shows each of them an [`InfoState`], and takes back a [`Decision`]. This plays one hand of any game at random:
//!
//! ```
//! use qipai_engine::{Game, Player, RandomPlayer, Rng, Table, Turn};
//!
//! fn play<G: Game>(setup: G::Setup, rng: &mut Rng) -> Result<Vec<i64>, G::Illegal> {
//!     let mut table = Table::<G>::new(setup)?;
//!     let mut player = RandomPlayer::default();
//!     loop {
//!         match table.turn() {
//!             Turn::Chance => table.deal(rng)?,
//!             Turn::Awaiting(seats) => {
//!                 let seat = seats.first().unwrap();
//!                 let decision = player.decide(&table.info_state(seat), rng);
//!                 table.decide(seat, decision)?;
//!             }
//!             Turn::Over => return Ok(table.scores()),
//!         }
//!     }
//! }
//! ```
//!
//! [`Notation`] adds moves as text, which a [`Record`] needs to report a fault. The feature `suite` adds the tests
//! that every game's rules must pass. `tests/common/kuhn.rs` is a whole game to start from.

mod card;
mod decision;
mod game;
mod info_state;
mod language;
mod money;
mod notation;
mod player;
mod random;
mod record;
mod rules;
mod seat;
mod simd;
#[cfg(feature = "suite")]
pub mod suite;
mod table;
mod text;

pub use card::Card;
pub use decision::{Annotation, Decision, Entry};
pub use game::{Game, Step, Turn, Wire};
pub use info_state::{Events, InfoState};
pub use language::{Lang, Message, Words};
pub use money::{Money, read_number};
pub use notation::Notation;
pub use player::{Player, PlayerFactory, RandomPlayer, TakeTurn};
pub use random::{Random, Rng, SecureRng};
pub use record::{Header, Record, RecordLine, Refereed, UNNAMED_PERSON};
pub use rules::{Choice, Rule, RuleValues, Rules};
pub use seat::{Audience, Seat, Seats, Viewer};
pub use simd::{BIT_INDICES, prefetch, with_simd};
pub use table::Table;
pub use text::{capitalised, excerpt, grouped, normalize, percent, printable, printable_json};
