//! The parts that a game adds to its rules, one at a time. Each is a trait, and the front ends know games only by them.

mod bots;
mod coach;
mod encode;
mod formats;
mod position;
mod prompt;
mod review;
mod scoring;
mod screen;
#[cfg(feature = "suite")]
pub mod suite;
mod training;
mod typescript;
mod web_view;

pub use bots::{Bots, WeightsReader};
pub use coach::{
    Advice, Bar, Block, Coach, CoachStyle, Digest, Grade, Grid, Judgement, Measure, Panel, Shade,
};
pub use encode::{ActionMask, Encode, Feature, FeatureRange, FeatureType, action_space, encoded};
pub use formats::{ExportSlot, Formats, ImportedHand, TextLines};
pub use position::{Answer, Field, FieldKind, Positions, read_fields};
pub use prompt::{Argument, Prompt, Tool};
use qipai_engine::{Game, Notation};
pub use review::{RefereedHand, Sitting, numbered_seat, player_key, player_name};
pub use scoring::{Pairing, ScoreRange, Scoring};
pub use screen::{Ink, Key, Keys, Line, Screen, Span, Tone, card_face};
pub use training::{Round, Trainer, WeightsHeader, share_out};
pub use typescript::{Declarations, typescript};
pub use web_view::{Json, Summary, WebView, scene, to_json};

/// A game that every front end can offer. [`Encode`] and [`Trainer`] stand apart, and the catalog lists who has them.
pub trait Playable:
    Game + Notation + Scoring + Bots + Screen + WebView + Prompt + Positions + Formats + Coach
{
}

impl<G> Playable for G where
    G: Game + Notation + Scoring + Bots + Screen + WebView + Prompt + Positions + Formats + Coach
{
}
