//! `qipai completions`: a shell's completion script, with the names of games, players and formats.

use std::collections::BTreeSet;
use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use qipai_catalog::GAMES;
use qipai_engine::Lang;

use crate::app::Outcome;

pub(crate) fn run(shell: Shell, lang: Lang) -> Outcome {
    // The script goes through a buffer, because the generator panics at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_names(crate::cli::command(lang)), "qipai", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// The real parser takes more spellings than these, so only the completions list them.
fn with_names(command: Command) -> Command {
    // In these commands, `--player` is a name in a file.
    let takes_bots = !matches!(command.get_name(), "review" | "stats");
    // The `--to` of `stats` is a date.
    let takes_formats = command.get_name() == "export";
    let named = |arg: Arg| {
        let names: BTreeSet<&str> = match arg.get_id().as_str() {
            "game" => GAMES.iter().map(|game| game.id).collect(),
            "player" | "players" if takes_bots => {
                GAMES.iter().flat_map(|game| game.players()).chain(["human", "llm"]).collect()
            }
            "lang" => ["en", "zh"].into(),
            "to" if takes_formats => crate::export::formats().into_iter().collect(),
            _ => return arg,
        };
        arg.value_parser(PossibleValuesParser::new(names))
    };
    command.mut_args(named).mut_subcommands(with_names)
}
