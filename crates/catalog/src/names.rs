//! The kinds of player that a name on the command line can stand for, besides a bot.

use qipai_engine::normalize;

/// The player whose weights the user makes with `qipai train`.
pub const TRAINED: &str = "trained";

/// The bots by which a leaderboard is measured. Their moves must never change.
pub const ANCHORS: [&str; 3] = ["random", "easy", "medium"];

/// A Chinese keyboard types the second.
const COLONS: [char; 2] = [':', '：'];

pub fn is_human(name: &str) -> bool {
    normalize(name) == "human"
}

/// Whether the name is `llm` or `llm:NAME`.
pub fn is_model(name: &str) -> bool {
    name.split(COLONS).next().is_some_and(|kind| normalize(kind) == "llm")
}

/// Whether the name is `cmd:COMMAND`.
pub fn is_program(name: &str) -> bool {
    program_command(name).is_some()
}

/// Splits `NAME=PLAYER` into the name that the user has given, if any, and the player. An `=` after a colon belongs to
/// a command.
pub fn split_name(text: &str) -> (Option<&str>, &str) {
    match text.split_once(['=', '＝']) {
        Some((name, player)) if !name.contains(COLONS) => (Some(name.trim()), player.trim_start()),
        _ => (None, text),
    }
}

/// Returns the `NAME` of `llm:NAME`, or `None` for plain `llm`.
pub(crate) fn model_name(name: &str) -> Option<&str> {
    name.split_once(COLONS).map(|(_, model)| model.trim())
}

/// Returns the `COMMAND` of `cmd:COMMAND`, or `None` if the name is not an outside program's.
pub(crate) fn program_command(name: &str) -> Option<&str> {
    let (kind, command) = name.split_once(COLONS)?;
    (normalize(kind) == "cmd").then_some(command)
}
