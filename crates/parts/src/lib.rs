//! The parts that a game adds to its rules, one at a time. Each is a trait, and the front ends know games only by them.
//!
//! Every item of the traits in [`Playable`] has a default, so a game that has `Game` and `Notation` can be played
//! everywhere after nine empty lines. It then replaces the defaults in any order.
//!
//! ```
//! # include!("../../engine/tests/common/kuhn.rs");
//! use qipai_parts::{Bots, Coach, Examiner, Formats, Positions, Prompt, Scoring, Screen, WebView};
//!
//! impl Bots for Kuhn {} // Flat Monte Carlo search at three strengths.
//! impl Coach for Kuhn {} // Says that it has no advice.
//! impl Examiner for Kuhn {} // Says that it has no exam.
//! impl Formats for Kuhn {} // Only qipai's own records.
//! impl Positions for Kuhn {} // `moves` and `advise` say that they cannot answer.
//! impl Prompt for Kuhn {} // The view's fields, and a tool that takes a move as text.
//! impl Scoring for Kuhn {} // Win or lose, with alternate seats on one side.
//! impl Screen for Kuhn {} // The view's fields and the legal moves.
//! impl WebView for Kuhn {} // The view as JSON.
//!
//! # fn main() {
//! assert!(<Kuhn>::bot("hard").is_some());
//! # }
//! ```
//!
//! The feature `suite` adds a test for each part.

mod bots;
mod coach;
mod encode;
mod examiner;
mod fields;
mod formats;
mod line;
mod monte_carlo;
mod moved_by;
mod network_player;
mod panel;
mod player_tracker;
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

use qipai_engine::{Game, Notation};

pub use bots::{Bots, WeightsReader};
pub use coach::{
    Advice, Coach, CoachRequest, CoachStyle, DealtSpot, DecisionKind, Digest, Grade, Judgement, Judgements,
    Measure,
};
pub use encode::{ActionMask, Encode, Feature, FeatureRange, FeatureType, action_space, encoded};
pub use examiner::{Examiner, Syllabus};
pub use formats::{ExportSlot, Formats, ImportedHand, TextLines};
pub use line::{Ink, Line, Span, Tone, card_face};
pub use monte_carlo::MonteCarloPlayer;
pub use moved_by::MovedBy;
pub use network_player::read_network;
pub use panel::{Bar, Block, Grid, Panel, Shade};
pub use player_tracker::{PlayerTracker, numbered_seat, player_key, player_name};
pub use position::{Answer, Field, FieldKind, Positions, read_fields};
pub use prompt::{Aids, Argument, Prompt, Tool};
pub use review::RefereedHand;
pub use scoring::{Anchors, KnownOpponent, Pairing, ScoreRange, Scoring, StrengthScale};
pub use screen::{Key, Keys, Marks, Screen};
pub use training::{RoundStats, Trainer, WeightsFormat, WeightsHeader, WeightsSource};
pub use typescript::{Declarations, typescript};
pub use web_view::{Json, Summary, WebView, scene, to_json};

/// A game that every front end can offer. [`Encode`] and [`Trainer`] stand apart, and the catalog lists who has them.
pub trait Playable:
    Game + Notation + Scoring + Bots + Screen + WebView + Prompt + Positions + Formats + Coach + Examiner
{
}

impl<G> Playable for G where
    G: Game + Notation + Scoring + Bots + Screen + WebView + Prompt + Positions + Formats + Coach + Examiner
{
}
