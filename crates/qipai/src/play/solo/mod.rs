//! One person at a high-score game: by single keys on a full screen, or by typed lines where that cannot be had.

mod controller;
mod full_screen;
mod keys;
mod saved_game;
mod typed;

use qipai_parts::Playable;

use self::controller::Controller;
use super::args::PlayArgs;
use crate::app::{App, Outcome, Stop};
use crate::console;

pub(super) fn run<G: Playable>(app: &App, args: &PlayArgs) -> Outcome {
    let mut controller = Controller::<G>::open(app, args)?;
    let is_dumb_terminal = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let outcome = match G::KEYS {
        Some(keys) if console::is_interactive() && !is_dumb_terminal => keys::play(&mut controller, &keys),
        _ => typed::play(&mut controller),
    };
    // After a failed write the record may lack a step, and must not be scored.
    if !matches!(outcome, Err(Stop::Failed(_))) {
        console::notify(&controller.game.leave()?);
    }
    outcome
}
