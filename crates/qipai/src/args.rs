//! The command line. Whatever depends on the games is added from the catalog.

use std::fmt::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::{
    Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser,
};
use qipai_catalog::{GAMES, GameInfo};
use qipai_engine::{CoachStyle, Field, FieldKind, Lang};

/// Card and board games for people, bots and language models at the same table.
///
/// With no command, opens the game room in the browser.
#[derive(Parser)]
#[command(name = "qipai", version)]
pub(crate) struct Cli {
    /// en or zh [default: from the settings or the locale]
    #[arg(long, global = true, value_parser = language, display_order = 100)]
    pub(crate) lang: Option<Lang>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run the game room, and open it in the browser
    Serve(ServeArgs),
    /// Show the game room in a window of its own
    Desktop(crate::desktop::DesktopArgs),
    /// Play or watch a game in the terminal
    Play(PlayArgs),
    /// Serve the games to a chat program, as MCP tools over stdio
    Mcp,
    /// Compare players on paired deals
    Match(crate::matches::MatchArgs),
    /// Print the report of a match that was kept, finished or not
    Report(crate::matches::ReportArgs),
    /// Put the shards of a match together
    Merge(crate::matches::MergeArgs),
    /// Referee recorded games
    Verify(VerifyArgs),
    /// Step through a recorded game, with every card open
    Replay(ReplayArgs),
    /// Judge one player's decisions in a recorded game, by what they knew then
    Review(ReviewArgs),
    /// Write a file's hands to stdout in another format
    Export(ExportArgs),
    /// List the legal moves of positions, given as flags or as JSON lines on stdin
    Moves,
    /// Ask a player for its move in positions, given as flags or as JSON lines on stdin
    Advise(AdviseArgs),
    /// Work out Hold'em hands' shares of the pot
    Equity(EquityArgs),
    /// Solve a heads-up Hold'em river from two ranges
    Solve(crate::solve::SolveArgs),
    /// Work out Blackjack's strategy chart and house edge for a table's rules
    Chart(ChartArgs),
    /// Train a bot's weights, with progress, checkpoints and resuming
    Train(crate::train::TrainArgs),
    /// List the configured language models, test one, or print its prompt
    Models {
        #[command(subcommand)]
        command: Option<ModelsCommand>,
    },
    /// Serve or play Blackjack over ONC RPC
    Rpc {
        #[command(subcommand)]
        command: crate::rpc::RpcCommand,
    },
    /// Install the latest release from the source that you name
    Update(crate::update::UpdateArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default)]
pub(crate) struct ServeArgs {
    /// [default: 7788, or the next free one]
    #[arg(long, value_name = "N")]
    pub(crate) port: Option<u16>,
    /// The address to listen on; 0.0.0.0 lets in your network [default: 127.0.0.1]
    #[arg(long, value_name = "H")]
    pub(crate) host: Option<String>,
    /// The address at which a name or a proxy serves the room, such as https://cards.example
    #[arg(long, value_name = "URL")]
    pub(crate) public_url: Option<String>,
    /// The most tables with a hand in play [default: 20000]
    #[arg(long, value_name = "N")]
    pub(crate) max_tables: Option<u32>,
    /// Only print the link
    #[arg(long)]
    pub(crate) no_open: bool,
}

#[derive(Args, Default)]
pub(crate) struct RuleArgs {
    /// A table rule; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    pub(crate) rules: Vec<String>,
}

#[derive(Args, Default)]
pub(crate) struct PlayArgs {
    pub(crate) game: String,
    /// One for each seat: human, a bot, llm, llm:NAME or cmd:PROGRAM. Bots fill the other seats [default: human]
    #[arg(value_name = "PLAYER")]
    pub(crate) players: Vec<String>,
    #[command(flatten)]
    pub(crate) table: RuleArgs,
    /// Stop after this many deals [default: 1 when watching, otherwise until you quit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) deals: Option<u64>,
    /// Repeatable deals, for practice: whoever knows the seed can know the cards
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) pace: PaceArgs,
    /// Give a line of advice at each of your turns, and in Blackjack correct each move
    #[arg(long, value_name = "STYLE", num_args = 0..=1, require_equals = true, default_missing_value = "concise", value_parser = style)]
    pub(crate) coach: Option<CoachStyle>,
    /// Save to this new file, not in the data folder
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// In 2048, start a new game although the last one is unfinished
    #[arg(long)]
    pub(crate) new: bool,
}

#[derive(Args, Default)]
pub(crate) struct PaceArgs {
    /// Seconds between automatic moves [default: 0.7 in a terminal, or 0.1 for 2048; 0 in a pipe]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pace: Option<Duration>,
}

impl PaceArgs {
    /// A game of single keys has thousands of small moves.
    pub(crate) fn pause<G: qipai_engine::Screen>(&self) -> Duration {
        let usual = if G::KEYS.is_some() { 100 } else { 700 };
        self.pace.unwrap_or(Duration::from_millis(if crate::console::is_screen() { usual } else { 0 }))
    }
}

#[derive(Args)]
pub(crate) struct VerifyArgs {
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,
    /// Print a JSON line for each hand
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// [default: the latest game in the data folder]
    pub(crate) file: Option<PathBuf>,
    /// Show only this deal of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) deal: Option<u64>,
    #[command(flatten)]
    pub(crate) pace: PaceArgs,
}

#[derive(Args)]
pub(crate) struct ReviewArgs {
    /// [default: the latest game in the data folder]
    pub(crate) file: Option<PathBuf>,
    /// A name in the file, or a seat's number [default: the file's own player]
    #[arg(long)]
    pub(crate) player: Option<String>,
    /// Review only this deal of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) deal: Option<u64>,
    /// List every move, not only the worst
    #[arg(long)]
    pub(crate) all: bool,
    /// Try each mistake again, until you find a good move
    #[arg(long, conflicts_with_all = ["all", "json"])]
    pub(crate) retry: bool,
    /// Print a JSON line for each hand
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct ExportArgs {
    pub(crate) file: PathBuf,
    #[arg(long, value_name = "FORMAT", help = crate::export::formats().join(", "))]
    pub(crate) to: String,
    /// Write only this deal of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) deal: Option<u64>,
    /// Whose layout, for jql
    #[arg(long, default_value_t = 0)]
    pub(crate) seat: u8,
}

#[derive(Args)]
pub(crate) struct EquityArgs {
    /// Such as AsKh, QQ+,AKs,A5s-A2s, 15% or random
    #[arg(value_name = "HAND", required = true)]
    pub(crate) hands: Vec<String>,
    /// Such as Kd9s7c
    #[arg(long, value_name = "CARDS", default_value = "", hide_default_value = true)]
    pub(crate) board: String,
    /// Further hands, dealt at random [default: 1 for a single hand]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=8))]
    pub(crate) opponents: Option<u8>,
    /// Showdowns to sample where an exact count would be slow
    #[arg(long, value_name = "N", default_value_t = 2_000_000, value_parser = value_parser!(u64).range(100..=1_000_000_000))]
    pub(crate) samples: u64,
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct ChartArgs {
    #[command(flatten)]
    pub(crate) table: RuleArgs,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct AdviseArgs {
    /// A bot, llm, llm:NAME or cmd:PROGRAM
    #[arg(long, global = true, default_value = "hard")]
    pub(crate) player: String,
    /// For players that choose at random
    #[arg(long, global = true, default_value_t = 0)]
    pub(crate) seed: u64,
}

#[derive(Subcommand)]
pub(crate) enum ModelsCommand {
    /// Ask a model for one move, and say what is wrong if it gives none
    Test {
        /// [default: every configured model]
        name: Option<String>,
    },
    /// Print what a model is sent, in a sample position
    Prompt {
        game: String,
        /// [default: the default model]
        name: Option<String>,
        #[command(flatten)]
        table: RuleArgs,
    },
}

pub(crate) fn command() -> clap::Command {
    let with_games = |command: clap::Command| command.after_help(games_help());
    Cli::command()
        .mut_subcommand("play", with_games)
        .mut_subcommand("match", with_games)
        .mut_subcommand("moves", |command| with_fields(command, |game| game.moves_fields))
        .mut_subcommand("advise", |command| with_fields(command, |game| game.advise_fields))
}

pub(crate) fn parse(words: Vec<std::ffi::OsString>) -> (Cli, ArgMatches) {
    let matches = command().get_matches_from(words);
    (Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()), matches)
}

/// Adds a subcommand for each game, with the fields of its positions as flags.
fn with_fields(command: clap::Command, fields: fn(&GameInfo) -> &[Field]) -> clap::Command {
    let flag = |field: &Field| {
        let flag = Arg::new(field.name).help(field.help);
        match field.kind {
            FieldKind::Rules => flag.long("rule").value_name("KEY=VALUE").action(ArgAction::Append),
            _ => flag
                .long(field.name.replace('_', "-"))
                .aliases(field.name.contains('_').then_some(field.name)),
        }
    };
    let games = GAMES.iter().map(|game| {
        let chinese = Some(game.name.1).filter(|&name| name != game.id);
        clap::Command::new(game.id).aliases(chinese).about(game.name.0).args(fields(game).iter().map(flag))
    });
    command
        .subcommands(games)
        .subcommand_required(true)
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games")
}

fn games_help() -> String {
    let mut help = String::from("Games, with their bots and rules:\n");
    for game in GAMES {
        let _ = writeln!(help, "  {}: {}", game.id, game.players().collect::<Vec<_>>().join(", "));
        for rule in game.rules {
            let _ = writeln!(help, "    {}={}\n        {}", rule.key, rule.values.describe(), rule.help.0);
        }
    }
    help
}

fn language(tag: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(tag).ok_or("use en or zh")
}

fn style(name: &str) -> Result<CoachStyle, &'static str> {
    serde_json::from_value(name.to_lowercase().into()).map_err(|_| "use concise or gto")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, from 0 to 60")
}
