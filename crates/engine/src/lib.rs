//! The rules of a game, and the table that runs them. Nothing here reads a file, a socket or a clock.
//!
//! A game implements [`Game`], the referee for one hand. A [`Table`] runs it: the table says which seats it awaits,
//! shows each of them an [`InfoState`], and takes back a [`Decision`].

mod card;
mod game;
mod language;
mod money;
mod note;
mod player;
mod random;
mod record;
mod rules;
mod seat;
mod simd;
mod table;
mod text;

pub use card::Card;
pub use game::{Game, Step, Turn, Wire};
pub use language::{Lang, Message, Words};
pub use money::{Money, read_number};
pub use note::{Cause, Exchange, Fallback, Note, Try, Usage, add_counts};
pub use player::{Decision, Events, InfoState, Player, PlayerFactory, RandomPlayer, TakeTurn};
pub use random::{Random, Rng, SecureRng};
pub use record::{Entry, Header, Record, RecordLine, Ruling};
pub use rules::{Rule, RuleValues, Rules};
pub use seat::{Audience, Seat, Seats, Viewer};
pub use simd::{BIT_PLACES, prefetch, with_simd};
pub use table::Table;
pub use text::{Notation, capitalised, excerpt, grouped, normalize, percent, printable, printable_json};
