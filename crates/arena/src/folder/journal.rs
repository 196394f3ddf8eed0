//! The moves that models and programs have made in an unfinished deal, so that none is asked for twice.
//!
//! The cards and the bots' moves follow from the seed, and are simply played again.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use qipai_engine::{Annotation, Decision, Game, InfoState, Message};
use qipai_files::{Lines, io_problem};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::json_log::to_line;
use super::layout::with_parent_dir;
use crate::plan::digest;

/// The game's index in the deal, the steps taken in it, and a digest of the seat's view. A move is reused only if all
/// three match.
pub(crate) type MoveKey = (usize, usize, u64);

#[derive(Serialize, Deserialize)]
struct JournalLine {
    #[serde(rename = "at")]
    key: MoveKey,
    r#move: Value,
    note: Option<Annotation>,
}

/// The write-ahead log of one deal.
pub(crate) struct Journal {
    path: PathBuf,
    /// The moves that an earlier run made.
    earlier: HashMap<MoveKey, JournalLine>,
    /// Whether a crash may have left half a line at the end of the file.
    may_be_torn: bool,
}

impl Journal {
    /// Reads any earlier moves. A line that cannot be read is skipped, and its move is asked for again.
    pub(super) fn open(path: PathBuf) -> Journal {
        let lines = Lines::open(&path).into_iter().flat_map(Lines::with_long_lines).filter_map(Result::ok);
        let earlier = lines
            .filter_map(|line| serde_json::from_str(&line).ok())
            .map(|line: JournalLine| (line.key, line));
        Journal { earlier: earlier.collect(), may_be_torn: path.exists(), path }
    }

    pub(crate) fn key<G: Game>(game: usize, step: usize, info: &InfoState<'_, G>) -> MoveKey {
        (game, step, digest(&json!(info.view)))
    }

    /// Returns the move that an earlier run made at this point, if it is legal.
    pub(crate) fn recall<G: Game>(&mut self, key: MoveKey, info: &InfoState<'_, G>) -> Option<Decision<G>> {
        let JournalLine { r#move, note, .. } = self.earlier.remove(&key)?;
        let action = serde_json::from_value(r#move).ok().filter(|action| info.check(action).is_ok())?;
        Some(Decision { action, note })
    }

    pub(crate) fn add<G: Game>(&mut self, key: MoveKey, decision: &Decision<G>) -> Result<(), Message> {
        let line = to_line(&JournalLine { key, r#move: json!(decision.action), note: decision.note.clone() });
        let text = if std::mem::take(&mut self.may_be_torn) { format!("\n{line}") } else { line };
        let file = with_parent_dir(&self.path, || File::options().append(true).create(true).open(&self.path));
        file.and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| io_problem(&self.path, &error))
    }

    /// Deletes the file. Call it once the deal is in the ledger.
    pub(crate) fn discard(self) {
        let _ = std::fs::remove_file(self.path);
    }
}
