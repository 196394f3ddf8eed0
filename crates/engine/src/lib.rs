//! What all of qipai's games share. Nothing here reads a file, a socket or a clock.
//!
//! A game implements [`Game`], the referee for one hand, and the traits that put it into words, which
//! [`Playable`] lists. A [`Table`] runs it: the table says which seats it awaits, shows each of them a
//! [`Seen`], and takes back a [`Decision`].

mod briefing;
mod card;
mod coach;
mod encode;
mod formats;
mod game;
mod language;
mod money;
mod note;
mod player;
mod position;
mod random;
mod record;
mod review;
mod rules;
mod screen;
mod seat;
mod stage;
#[cfg(feature = "suite")]
pub mod suite;
mod table;
mod text;
mod training;
mod wide;

pub use briefing::{Argument, Briefing, Tool};
pub use card::Card;
pub use coach::{
    Advice, Bar, Block, Coach, CoachStyle, Digest, Grade, Grid, Judgement, Measure, Panel, Shade,
};
pub use encode::{Encode, Events, Legal, action_space, encoded};
pub use formats::{Formats, Reading, Slot, TextLines};
pub use game::{Game, Pairing, ScoreRange, Step, Turn, Wire};
pub use language::{Lang, Message, Words};
pub use money::{Money, read_number};
pub use note::{Account, Cause, Exchange, Fallback, Note, Try, Usage};
pub use player::{Bots, Decision, Maker, Player, RandomPlayer, Seated, Seen, WeightsReader};
pub use position::{Answer, Field, FieldKind, Positions, read_fields};
pub use random::{Dice, Random, SecureDice};
pub use record::{Entry, Header, Record, RecordLine, Verdict};
pub use review::{Played, Sitting, numbered_seat, player_name};
pub use rules::{Rule, RuleValues, Rules};
pub use screen::{Ink, Key, Keys, Line, Screen, Span, Tone, grouped};
pub use seat::{Audience, Seat, Seats, Viewer};
pub use stage::{Stage, Summary, Told};
pub use table::Table;
pub use text::{Text, capitalised, excerpt, fold, percent, printable, printable_json};
pub use training::{Round, Training, WeightsHeading, share_out};
pub use wide::{BIT_PLACES, prefetch, wide};

/// A game that every door can offer.
pub trait Playable:
    Game + Text + Screen + Stage + Briefing + Positions + Formats + Bots + Coach + Encode
{
}

impl<G: Game + Text + Screen + Stage + Briefing + Positions + Formats + Bots + Coach + Encode> Playable
    for G
{
}
