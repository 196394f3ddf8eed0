//! The moves that models and programs have made in an unfinished deal, so that none is asked for twice.
//!
//! The cards and the bots' moves follow from the seed, and are simply played again.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use qipai_engine::{Decision, Game, InfoState, Message, Note};
use qipai_files::{Lines, io_problem};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::log::to_line;
use crate::plan::digest;

/// A game of the deal, the steps taken in it, and a digest of what the seat saw. A move is used again only there.
pub(crate) type Place = (usize, usize, u64);

#[derive(Serialize, Deserialize)]
struct Line {
    at: Place,
    r#move: Value,
    note: Option<Box<Note>>,
}

pub(crate) struct Journal {
    path: PathBuf,
    earlier: HashMap<Place, Line>,
    /// A crash may have left half a line.
    is_ragged: bool,
}

impl Journal {
    /// A line that cannot be read costs only its move.
    pub(super) fn open(path: PathBuf) -> Journal {
        let lines = Lines::open(&path).into_iter().flatten().filter_map(Result::ok);
        let earlier =
            lines.filter_map(|line| serde_json::from_str(&line).ok()).map(|line: Line| (line.at, line));
        Journal { earlier: earlier.collect(), is_ragged: path.exists(), path }
    }

    pub(crate) fn place<G: Game>(game: usize, step: usize, info: &InfoState<'_, G>) -> Place {
        (game, step, digest(&json!(info.view)))
    }

    pub(crate) fn recall<G: Game>(&mut self, at: Place, info: &InfoState<'_, G>) -> Option<Decision<G>> {
        let Line { r#move, note, .. } = self.earlier.remove(&at)?;
        let action = serde_json::from_value(r#move).ok().filter(|action| info.check(action).is_ok())?;
        Some(Decision { action, note })
    }

    pub(crate) fn add<G: Game>(&mut self, at: Place, decision: &Decision<G>) -> Result<(), Message> {
        let line = to_line(&Line { at, r#move: json!(decision.action), note: decision.note.clone() });
        let text = if std::mem::take(&mut self.is_ragged) { format!("\n{line}") } else { line };
        let file =
            super::in_folder(&self.path, || File::options().append(true).create(true).open(&self.path));
        file.and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| io_problem(&self.path, &error))
    }

    /// Once the deal is in the ledger.
    pub(crate) fn discard(self) {
        let _ = std::fs::remove_file(self.path);
    }
}
