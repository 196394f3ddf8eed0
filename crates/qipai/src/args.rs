//! The flags that several commands share, and the checks on them.

use std::time::Duration;

use clap::Args;
use qipai_engine::{Message, Words, message, tr};
use qipai_parts::Scoring;

use crate::console;

const DEFAULT_PAUSE: Duration = Duration::from_millis(700);
/// A high-score game has thousands of small moves, so it is shown faster.
const HIGH_SCORE_PAUSE: Duration = Duration::from_millis(100);

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// A table rule; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    pub(crate) rules: Vec<String>,
}

#[derive(Args)]
pub(crate) struct PaceArgs {
    /// Seconds between automatic moves [default: 0.7 in a terminal, or 0.1 for 2048; 0 in a pipe]
    #[arg(long, value_name = "SECONDS", value_parser = parse_pace)]
    pub(crate) pace: Option<Duration>,
}

impl PaceArgs {
    /// The time to wait between automatic moves.
    pub(crate) fn pause<G: Scoring>(&self) -> Duration {
        match self.pace {
            Some(pace) => pace,
            None if !console::is_screen() => Duration::ZERO,
            None if G::IS_HIGH_SCORE_GAME => HIGH_SCORE_PAUSE,
            None => DEFAULT_PAUSE,
        }
    }
}

fn parse_pace(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, from 0 to 60")
}

/// Refuses a `--deal` past the file's last.
pub(crate) fn check_deal(wanted: Option<u64>, last: u64) -> Result<(), Message> {
    match wanted {
        Some(wanted) if wanted > last => {
            Err(message!("there is no #{wanted}; the last is #{last}", "没有 #{wanted}，最后一个是 #{last}"))
        }
        _ => Ok(()),
    }
}

/// Refuses `flag` if it was given where it would do nothing. The error says what the flag `needs`.
pub(crate) fn refuse_unused_flag(flag: &str, is_unused: bool, needs: Words) -> Result<(), Message> {
    if !is_unused {
        return Ok(());
    }
    Err(Message::new(|lang| {
        tr!(
            lang,
            "{flag} would do nothing here: it needs {}",
            "{flag} 在这里不起作用：它需要{}",
            needs.get(lang)
        )
    }))
}
