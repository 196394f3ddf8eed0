//! The flags that several commands share, and the checks on them.

use std::convert::Infallible;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use qipai_catalog::canonical_player;
use qipai_engine::{Message, Words, message, normalize, tr};
use qipai_parts::Scoring;

use crate::console;

const DEFAULT_PAUSE: Duration = Duration::from_millis(700);
/// A high-score game has thousands of small moves, so it is shown faster.
const HIGH_SCORE_PAUSE: Duration = Duration::from_millis(100);

#[derive(Args)]
pub(crate) struct RuleArgs {
    /// A table rule; may be repeated
    ///
    /// 一条规则，可重复给出
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    pub(crate) rules: Vec<String>,
}

#[derive(Args)]
pub(crate) struct PaceArgs {
    /// Seconds between automatic moves [default: 0.7 in a terminal, or 0.1 for 2048; 0 in a pipe]
    ///
    /// 自动走棋的间隔秒数 [默认：终端里 0.7，2048 为 0.1，管道里为 0]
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

fn parse_pace(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| message!("give seconds, from 0 to 60", "请输入秒数，范围 0 至 60"))
}

/// A parser of the whole numbers in a range. Clap's own would refuse in English only.
pub(crate) fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: Copy + Display + FromStr + PartialOrd,
{
    move |text| {
        let number = normalize(text).parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            message!("give a whole number from {least} to {most}", "请输入 {least} 至 {most} 的整数")
        })
    }
}

/// As [`between`], with no upper end.
pub(crate) fn at_least<T>(least: T) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: Copy + Display + FromStr + PartialOrd,
{
    move |text| {
        let number = normalize(text).parse().ok().filter(|number| *number >= least);
        number.ok_or_else(|| message!("give a whole number, {least} or more", "请输入不小于 {least} 的整数"))
    }
}

/// A parser of players' names, in either language. The roster decides later whether there is such a player.
pub(crate) fn player(name: &str) -> Result<String, Infallible> {
    Ok(canonical_player(name))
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
