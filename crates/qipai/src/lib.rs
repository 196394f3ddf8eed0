//! The `qipai` command. It is a library only so that the Python package can carry it too.

mod app;
mod args;
mod backup;
mod chart;
mod cli;
mod coaching;
mod collection;
mod completions;
mod console;
mod costs;
mod desktop;
#[cfg(windows)]
mod double_click;
mod equity;
mod export;
mod leaderboard;
mod logging;
mod matches;
mod mcp;
mod models;
mod play;
mod positions;
#[doc(hidden)]
pub mod range_file;
mod replay;
mod review;
mod rpc;
mod serve;
#[doc(hidden)]
pub mod solutions;
mod solve;
mod stats;
mod train;
mod transcript;
mod update;
mod verify;

use std::ffi::OsString;
use std::path::PathBuf;

use qipai_engine::{Lang, printable, tr};

use crate::app::{App, Outcome, Stop, for_game};
use crate::cli::Command;
use crate::serve::ServeArgs;

/// The program that the user started, which an update must replace with its like.
#[doc(hidden)]
pub enum Launcher {
    /// `qipai`, under any name.
    Command,
    /// `qipai-desktop`, under any name.
    Window,
    /// The package of this interpreter.
    Python(PathBuf),
}

/// Runs a command line, and gives its exit code. It takes over the process, and may end it.
#[doc(hidden)]
pub fn command(arguments: impl IntoIterator<Item = OsString>, launcher: Launcher) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    let Some((cli, matches)) = cli::parse(&arguments) else {
        // Help must work even where there is no data folder.
        let flag = cli::language_flag(&arguments);
        let lang = App::new(flag, launcher).map_or(flag.unwrap_or_default(), |app| app.lang);
        return cli::explain(&arguments, lang).map_or_else(|stop| report(&stop, lang), |()| 0);
    };
    let app = match App::new(cli.lang, launcher) {
        Ok(app) => app,
        Err(problem) => return report(&Stop::Failed(problem), cli.lang.unwrap_or_default()),
    };
    logging::init(app.lang);
    tracing::debug!(version = env!("CARGO_PKG_VERSION"), home = %app.home.0.display(), "starting");
    match run(&app, cli.command, &matches) {
        Ok(()) => 0,
        Err(stop) => report(&stop, app.lang),
    }
}

/// Tells the user why the command stopped, and returns the exit code.
fn report(stop: &Stop, lang: Lang) -> u8 {
    if let Stop::Usage(problem) | Stop::Failed(problem) = stop {
        console::notify(&tr!(lang, "error: {}", "错误：{}", problem.get(lang)));
        #[cfg(windows)]
        double_click::hold_window(lang);
    }
    stop.exit_code()
}

fn run(app: &App, command: Option<Command>, matches: &clap::ArgMatches) -> Outcome {
    // `qipai models` fails with the same problem, and it would be printed twice.
    if let Err(problem) = &app.settings
        && !matches!(command, Some(Command::Models { .. }))
    {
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
        Command::Play(args) => for_game(&args.game, play::PlayCommand { app, args: &args }),
        Command::Match(args) => matches::play(app, &args),
        Command::Exam(args) => matches::exam(app, &args),
        Command::Leaderboard(args) => leaderboard::run(app, &args),
        Command::Report(args) => matches::report(app, &args),
        Command::Merge(args) => matches::merge(app, &args),
        Command::Verify(args) => verify::run(app, &args),
        Command::Replay(args) => replay::run(app, &args),
        Command::Review(args) => review::run(app, &args),
        Command::Stats(args) => stats::run(app, &args),
        Command::Export(args) => export::run(app, &args),
        Command::Equity(args) => equity::run(app, &args),
        Command::Solve(args) => solve::run(app, &args),
        Command::Chart(args) => chart::run(app, &args),
        Command::Train(args) => train::run(app, &args),
        Command::Moves => positions::run(app, None, matches),
        Command::Advise(args) => positions::run(app, Some(&args), matches),
        Command::Models { command } => models::run(app, command),
        Command::Rpc { command } => rpc::run(app, &command),
        Command::Backup(args) => backup::run(app, &args),
        Command::Update(args) => update::run(app, &args),
        Command::Completions { shell } => completions::run(shell, app.lang),
    }
}
