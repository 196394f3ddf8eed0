//! The names of the files in a match's folder, and the ways in which they are written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use qipai_engine::Message;
use qipai_files::io_problem;

use crate::plan::Plan;

pub(super) const PLAN: &str = "match.json";
pub(super) const LOCK: &str = "match.lock";
/// The ledger has a line for each finished deal.
pub(super) const LEDGER: &str = "deals.jsonl";
/// This has a line for each request to a model, so that the caps hold across runs.
pub(super) const BILLS: &str = "bills.jsonl";
pub(super) const RECORDS: &str = "games";
/// An exam has this folder in its place.
pub(super) const ANSWERS: &str = "answers";
/// This folder has the journal of each unfinished deal.
pub(super) const JOURNALS: &str = "playing";

const RECORDS_PER_FOLDER: u64 = 1000;

/// The file of a deal's games from the index `first` on. Games that are added to a deal get a file of their own, so no
/// record is ever rewritten. Records are spread over subfolders, so that none grows huge.
pub(super) fn record_path(folder: &Path, plan: &Plan, deal: u64, first: usize) -> PathBuf {
    let name = if first == 0 { format!("{deal}.jsonl") } else { format!("{deal}+{first}.jsonl") };
    let records = if plan.exam.is_some() { ANSWERS } else { RECORDS };
    folder.join(records).join((deal / RECORDS_PER_FOLDER).to_string()).join(name)
}

/// Finds the file that has a deal's game with this index, and the game's index in that file.
pub(crate) fn find_record(folder: &Path, plan: &Plan, deal: u64, game: usize) -> Option<(PathBuf, usize)> {
    let firsts = (0..=game / plan.hands).rev().map(|sitting| sitting * plan.hands);
    firsts.map(|first| (record_path(folder, plan, deal, first), game - first)).find(|(path, _)| path.exists())
}

/// Runs `make`, and if that fails, creates `path`'s folder and runs it again. The usual case costs no extra system
/// call.
pub(super) fn with_parent_dir<T>(path: &Path, make: impl Fn() -> io::Result<T>) -> io::Result<T> {
    make().or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make()))
}

/// Replaces a file atomically, so that a crash leaves the old file or the new one, never a part.
pub(crate) fn replace(path: &Path, write: impl FnOnce(File) -> io::Result<()>) -> Result<(), Message> {
    let temporary = path.with_added_extension("new");
    let written = with_parent_dir(&temporary, || File::create(&temporary)).and_then(write);
    written.and_then(|()| fs::rename(&temporary, path)).map_err(|error| io_problem(path, &error))
}
