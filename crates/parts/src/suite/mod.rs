//! The tests that a game's parts must pass. Each needs only the game's rules and its own part, so a game can run it as
//! soon as that part is written. Each takes a table's `KEY=VALUE` rules and a number of seeded hands to play.

mod bots;
mod coach;
mod encoding;
mod positions;
mod sampling;
mod scoring;
mod training;
mod views;

pub use bots::{check_bots, check_playthrough};
pub use coach::{CoachTest, Redeal, check_coach};
pub use encoding::check_encoding;
pub use positions::check_positions;
pub use qipai_engine::suite::*;
pub use scoring::check_scoring;
pub use training::{TrainingPins, check_training, digest};
pub use views::{check_prompt, check_screen, check_web_view};
