//! The flags of `match`, `exam`, `report` and `merge`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use qipai_arena::{Price, Shard};
use qipai_engine::normalize;
use qipai_llm::Aid;

use crate::args::RuleArgs;

#[derive(Args)]
pub(crate) struct MatchArgs {
    #[command(flatten)]
    pub(super) play: PlayArgs,
    #[command(flatten)]
    pub(super) run: RunArgs,
}

#[derive(Args)]
pub(crate) struct ExamArgs {
    /// How many each player answers [default: 600, or the folder's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub(super) positions: Option<u64>,
    #[command(flatten)]
    pub(super) run: RunArgs,
}

/// The flags that only a match has, or an exam's number of positions.
#[derive(Clone, Copy)]
pub(super) enum Format<'a> {
    Match(&'a PlayArgs),
    Exam(Option<u64>),
}

#[derive(Args)]
pub(super) struct PlayArgs {
    /// Each is played from both sides [default: 100, or the folder's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    pub(super) deals: Option<u64>,
    /// Make each deal a sitting of N hands, through which the players remember
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000))]
    pub(super) hands: Option<u16>,
    /// Let everyone meet only this player; may be repeated [default: each newcomer meets everyone]
    #[arg(long, value_name = "PLAYER")]
    pub(super) against: Vec<String>,
    /// Subtract the luck of the cards in Hold'em [default: when a model plays]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    pub(super) aivat: Option<bool>,
    /// Score Hold'em all-ins by their equity, and subtract no other luck
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    pub(super) all_in_equity: Option<bool>,
}

#[derive(Args)]
pub(super) struct RunArgs {
    pub(super) game: String,
    /// Up to 16 of: a bot, llm, llm:NAME or cmd:PROGRAM. NAME=PLAYER gives one a name
    #[arg(value_name = "PLAYER", required = true, num_args = 1..=16)]
    pub(super) players: Vec<String>,
    #[command(flatten)]
    pub(super) table: RuleArgs,
    /// The same seed gives the same deals [default: drawn, and reported]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Games at a time [default: one for each core, or as many as the endpoints take]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,

    /// Keep it in this folder, to resume it or to add deals and players [default: for an exam or with a model, in the data folder]
    #[arg(long, value_name = "DIR", help_heading = "Keeping")]
    pub(super) out: Option<PathBuf>,
    /// Keep the scores, but not the games
    #[arg(long, help_heading = "Keeping")]
    pub(super) no_records: bool,
    /// Resume although a program's files or a model's release of qipai differ, or were not recorded
    #[arg(long, requires = "out", help_heading = "Keeping")]
    pub(super) same_players: bool,
    /// Play only part I of N, to be put together by `qipai merge`. It gets its share of the caps
    #[arg(long, value_name = "I/N", value_parser = shard, requires_all = ["seed", "out"], help_heading = "Keeping")]
    pub(super) shard: Option<Shard>,

    /// Stop as soon as one player is shown to be ahead
    #[arg(long, help_heading = "Stopping early")]
    pub(super) sequential: bool,
    /// Stop too when nobody is shown to lead by this much a game
    #[arg(long, value_name = "SCORE", value_parser = positive, requires = "sequential", help_heading = "Stopping early")]
    pub(super) margin: Option<f64>,
    /// The chance of a wrong verdict
    #[arg(long, value_name = "RATE", default_value_t = 0.05, value_parser = positive, requires = "sequential", help_heading = "Stopping early")]
    pub(super) alpha: f64,
    /// The chance of calling a lead of the margin level
    #[arg(long, value_name = "RATE", default_value_t = 0.05, value_parser = positive, requires = "margin", help_heading = "Stopping early")]
    pub(super) beta: f64,

    /// Estimate the tokens and the cost, and contact nothing
    #[arg(long, conflicts_with_all = ["csv", "html"], help_heading = EXTERNAL_HEADING)]
    pub(super) dry_run: bool,
    /// For a million tokens in and out, such as gpt=2.5/10. Without a name, for every model [default: from the settings]
    #[arg(long = "price", value_name = "[NAME=]IN/OUT", value_parser = price, help_heading = EXTERNAL_HEADING)]
    pub(super) prices: Vec<(Option<String>, Price)>,
    /// Stop, resumably, short of this many tokens in all, such as 500k or 2M
    #[arg(long, value_name = "N", value_parser = tokens, help_heading = EXTERNAL_HEADING)]
    pub(super) max_tokens: Option<u64>,
    /// Stop, resumably, short of this cost in all
    #[arg(long, value_name = "AMOUNT", value_parser = positive, help_heading = EXTERNAL_HEADING)]
    pub(super) max_cost: Option<f64>,
    /// The bot that moves when a model or a program does not [default: random]
    #[arg(long, value_name = "BOT", help_heading = EXTERNAL_HEADING)]
    pub(super) fallback: Option<String>,
    /// Let a model or a program that fails to move lose the game
    #[arg(long, conflicts_with = "fallback", help_heading = EXTERNAL_HEADING)]
    pub(super) forfeit: bool,
    /// Word the models' prompt as this file does, with {{position}}, {{rules}} and the like in it
    #[arg(long, value_name = "FILE", help_heading = EXTERNAL_HEADING)]
    pub(super) template: Option<PathBuf>,
    /// Leave these out of the models' prompt: legal, tips, history, hints
    #[arg(long, value_name = "AID,...", value_delimiter = ',', value_parser = aid, help_heading = EXTERNAL_HEADING)]
    pub(super) hide: Vec<Aid>,
    /// How long an endpoint may be down before the match stops [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = EXTERNAL_HEADING)]
    pub(super) patience: Option<Duration>,
    /// How long a program may take to answer [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = EXTERNAL_HEADING)]
    pub(super) move_time: Option<Duration>,

    #[command(flatten)]
    pub(super) output: OutputArgs,
}

const EXTERNAL_HEADING: &str = "Models and programs";

#[derive(Args)]
pub(super) struct OutputArgs {
    /// Print one JSON object
    #[arg(long, help_heading = "Output")]
    pub(super) json: bool,
    /// Print a CSV row for each player
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    pub(super) csv: bool,
    /// Also write the report as a page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub(super) html: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct ReportArgs {
    /// [default: the latest match]
    #[arg(value_name = "DIR")]
    pub(super) folder: Option<PathBuf>,
    #[command(flatten)]
    pub(super) output: OutputArgs,
    /// Print a CSV row for each side of each game
    #[arg(long, conflicts_with_all = ["json", "html"], help_heading = "Output")]
    pub(super) games: bool,
}

#[derive(Args)]
pub(crate) struct MergeArgs {
    #[arg(value_name = "DIR", required = true)]
    pub(super) folders: Vec<PathBuf>,
    /// The folder of the whole match, new or not
    #[arg(long, value_name = "DIR")]
    pub(super) out: PathBuf,
    /// Merge although a program's files or a model's release of qipai differ, or were not recorded
    #[arg(long)]
    pub(super) same_players: bool,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

/// Reads a number that is not negative, with or without a currency sign.
fn amount(text: &str) -> Option<f64> {
    normalize(text)
        .trim_matches(['$', '€', '£', '¥', '元', ' '])
        .parse()
        .ok()
        .filter(|amount| (0.0..1e15).contains(amount))
}

fn positive(text: &str) -> Result<f64, &'static str> {
    amount(text).filter(|&amount| amount > 0.0).ok_or("give a number above 0, such as 0.5")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = amount(text).filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, from 0.01 to 86400")
}

fn tokens(text: &str) -> Result<u64, &'static str> {
    let text = normalize(text).replace('_', "");
    let (figure, scale) = [("k", 1e3), ("万", 1e4), ("m", 1e6)]
        .into_iter()
        .find_map(|(suffix, scale)| Some((text.strip_suffix(suffix)?, scale)))
        .unwrap_or((&text, 1.0));
    const HELP: &str = "give a number, such as 500000, 500k or 2M";
    // A comma may only separate thousands, so that the 1,5M of a decimal comma is not read as 15M.
    if figure.split(',').skip(1).any(|group| group.len() != 3) {
        return Err(HELP);
    }
    let count = (amount(&figure.replace(',', "")).ok_or(HELP)? * scale).round() as u64;
    if count > 0 { Ok(count) } else { Err(HELP) }
}

fn aid(text: &str) -> Result<Aid, &'static str> {
    serde_json::from_value(normalize(text).into()).map_err(|_| "give legal, tips, history or hints")
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let text = normalize(text);
    let parts = text
        .split_once('/')
        .and_then(|(index, count)| index.trim().parse().ok().zip(count.trim().parse().ok()));
    parts.map(|(index, count)| Shard { index, count }).ok_or("give I/N, such as 1/4")
}

fn price(text: &str) -> Result<(Option<String>, Price), &'static str> {
    let (name, figures) = match text.rsplit_once('=') {
        Some((name, figures)) => (Some(name.trim().into()), figures),
        None => (None, text),
    };
    let figures = figures.split_once('/').and_then(|(input, output)| amount(input).zip(amount(output)));
    figures
        .map(|(input, output)| (name, Price { input, output }))
        .ok_or("give IN/OUT or NAME=IN/OUT, such as gpt=2.5/10")
}
