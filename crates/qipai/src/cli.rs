//! The command line's grammar. Each command declares its own flags, and the catalog adds those that depend on a game.

use std::fmt::Write;

use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use qipai_catalog::{GAMES, GameInfo};
use qipai_engine::Lang;
use qipai_parts::{Field, FieldKind};

/// Card and board games for people, bots and language models at the same table.
///
/// With no command, opens the game room in the browser.
#[derive(Parser)]
#[command(name = "qipai", version)]
pub(crate) struct Cli {
    /// en or zh [default: from the settings or the locale]
    #[arg(long, global = true, value_parser = parse_language, display_order = 100)]
    pub(crate) lang: Option<Lang>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run the game room, and open it in the browser
    Serve(crate::serve::ServeArgs),
    /// Show the game room in a window of its own
    Desktop(crate::desktop::DesktopArgs),
    /// Play or watch a game in the terminal
    Play(crate::play::PlayArgs),
    /// Serve the games to a chat program, as MCP tools over stdio
    Mcp,
    /// Compare players on paired deals
    Match(crate::matches::MatchArgs),
    /// Score players on the same positions, by what each answer loses against the best move
    Exam(crate::matches::ExamArgs),
    /// Join matches and exams into ratings, and write a site that shows them
    Leaderboard(crate::leaderboard::LeaderboardArgs),
    /// Print the report of a match or an exam that was kept, finished or not
    Report(crate::matches::ReportArgs),
    /// Put the shards of a match or an exam together
    Merge(crate::matches::MergeArgs),
    /// Referee recorded games
    Verify(crate::verify::VerifyArgs),
    /// Step through a recorded game, with every card open
    Replay(crate::replay::ReplayArgs),
    /// Judge one player's decisions in recorded games, and name their leaks
    Review(crate::review::ReviewArgs),
    /// Add up a poker player's results and statistics from hand histories
    Stats(crate::stats::StatsArgs),
    /// Write recorded hands to stdout in another format
    Export(crate::export::ExportArgs),
    /// List the legal moves of positions, given as flags or as JSON lines on stdin
    Moves,
    /// Ask a player for its move in positions, given as flags or as JSON lines on stdin
    Advise(crate::positions::AdviseArgs),
    /// Work out Hold'em hands' shares of the pot
    Equity(crate::equity::EquityArgs),
    /// Solve a heads-up Hold'em flop, turn or river from two ranges
    Solve(crate::solve::SolveArgs),
    /// Work out Blackjack's strategy chart and house edge for a table's rules
    Chart(crate::chart::ChartArgs),
    /// Train a bot's weights, with progress, checkpoints and resuming
    Train(crate::train::TrainArgs),
    /// List the configured language models, test one, or print its prompt
    Models {
        #[command(subcommand)]
        command: Option<crate::models::ModelsCommand>,
    },
    /// Serve or play Blackjack over ONC RPC
    Rpc {
        #[command(subcommand)]
        command: crate::rpc::RpcCommand,
    },
    /// Copy the data folder, also while the room runs
    Backup(crate::backup::BackupArgs),
    /// Install the latest release from the source that you name
    Update(crate::update::UpdateArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

pub(crate) fn command() -> clap::Command {
    let with_games = |command: clap::Command| command.after_help(games_help());
    Cli::command()
        .mut_subcommand("play", with_games)
        .mut_subcommand("match", with_games)
        .mut_subcommand("exam", with_games)
        .mut_subcommand("moves", |command| with_fields(command, |game| game.moves_fields))
        .mut_subcommand("advise", |command| with_fields(command, |game| game.advise_fields))
}

/// Exits on wrong usage. The raw matches come back too, because a position's flags have no place in [`Cli`].
pub(crate) fn parse(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> (Cli, ArgMatches) {
    let matches = command().get_matches_from(arguments);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    (cli, matches)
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

fn parse_language(tag: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(tag).ok_or("use en or zh")
}
