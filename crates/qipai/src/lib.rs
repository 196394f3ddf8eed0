//! The `qipai` command. It is a library only so that the Python package can carry it too.

mod app;
mod args;
mod backup;
mod chart;
mod coaching;
mod completions;
mod console;
mod costs;
mod desktop;
mod equity;
mod export;
mod matches;
mod mcp;
mod models;
mod play;
mod questions;
mod replay;
mod review;
mod rpc;
mod serve;
mod solve;
mod train;
mod transcript;
mod update;
mod verify;

use std::ffi::OsString;
use std::path::PathBuf;

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{Message, Words, printable, tr};

use crate::app::{App, Outcome, Stop};
use crate::args::Command;
use crate::serve::ServeArgs;

/// Runs a command line, and gives its exit code. It takes over the process, and may end it.
/// `python` is the interpreter whose package carries the command, if one does.
#[doc(hidden)]
pub fn command(words: impl IntoIterator<Item = OsString>, python: Option<PathBuf>) -> u8 {
    let (cli, matches) = args::parse(words.into_iter().collect());
    let lang = cli.lang;
    let (lang, outcome) = match App::new(lang, python) {
        Ok(app) => (app.lang, run(&app, cli.command, &matches)),
        Err(problem) => (lang.unwrap_or_default(), Err(Stop::Failed(problem))),
    };
    outcome.map_or_else(|stop| stop.report(lang), |()| 0)
}

fn run(app: &App, command: Option<Command>, matches: &clap::ArgMatches) -> Outcome {
    if let (Err(problem), false) = (&app.settings, matches!(command, Some(Command::Models { .. }))) {
        console::notify(&printable(&tr!(
            app.lang,
            "The settings are not used: {}",
            "设置未生效：{}",
            problem.get(app.lang)
        )));
    }
    match command.unwrap_or_else(|| Command::Serve(ServeArgs::default())) {
        Command::Serve(args) => serve::run(app, &args),
        Command::Desktop(args) => desktop::run(app, &args),
        Command::Mcp => mcp::run(app),
        Command::Play(args) => for_game(&args.game, play::Play { app, args: &args }),
        Command::Match(args) => for_game(&args.game, matches::Compare { app, args: &args }),
        Command::Report(args) => matches::report(app, &args),
        Command::Merge(args) => matches::merge(app, &args),
        Command::Verify(args) => verify::run(app, &args),
        Command::Replay(args) => replay::run(app, &args),
        Command::Review(args) => review::run(app, &args),
        Command::Export(args) => export::run(app, &args),
        Command::Equity(args) => equity::run(app, &args),
        Command::Solve(args) => solve::run(app, &args),
        Command::Chart(args) => chart::run(app, &args),
        Command::Train(args) => train::run(app, &args),
        Command::Moves => questions::run(app, None, matches),
        Command::Advise(args) => questions::run(app, Some(&args), matches),
        Command::Models { command } => models::run(app, command),
        Command::Rpc { command } => rpc::run(app, &command),
        Command::Backup(args) => backup::run(app, &args),
        Command::Update(args) => update::run(app, &args),
        Command::Completions { shell } => completions::run(shell),
    }
}

/// Runs a job for the game that the user named.
fn for_game(name: &str, job: impl GameVisitor<Output = Outcome>) -> Outcome {
    with_game(name, job).map_err(Stop::Usage)?
}

/// Each entry is a flag, whether it was given where it would do nothing, and what it needs.
fn refuse_idle_flags<const N: usize>(flags: [(&str, bool, Words); N]) -> Result<(), Message> {
    let Some((flag, _, needs)) = flags.into_iter().find(|&(_, is_idle, _)| is_idle) else { return Ok(()) };
    Err(Message::new(|lang| {
        tr!(
            lang,
            "{flag} would do nothing here: it needs {}",
            "{flag} 在这里不起作用：它需要{}",
            needs.get(lang)
        )
    }))
}
