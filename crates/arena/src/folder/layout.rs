//! The names of the files in a match's folder, and the ways in which they are written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use qipai_engine::Message;
use qipai_files::io_problem;

pub(super) const PLAN: &str = "match.json";
pub(super) const LOCK: &str = "match.lock";
/// The ledger has a line for each finished deal.
pub(super) const LEDGER: &str = "deals.jsonl";
/// This has a line for each request to a model, so that the caps hold across runs.
pub(super) const BILLS: &str = "bills.jsonl";
pub(super) const RECORDS: &str = "games";
/// This folder has the journal of each unfinished deal.
pub(super) const JOURNALS: &str = "playing";

const RECORDS_PER_FOLDER: u64 = 1000;

/// The file of a deal's games. Records are spread over subfolders, so that none grows huge.
pub(super) fn record_path(folder: &Path, deal: u64) -> PathBuf {
    folder.join(RECORDS).join((deal / RECORDS_PER_FOLDER).to_string()).join(format!("{deal}.jsonl"))
}

/// Runs `make`, and if that fails, creates `path`'s folder and runs it again. The usual case costs no extra system
/// call.
pub(super) fn with_parent_dir<T>(path: &Path, make: impl Fn() -> io::Result<T>) -> io::Result<T> {
    make().or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make()))
}

/// Replaces a file atomically, so that a crash leaves the old file or the new one, never a part.
pub(super) fn replace(path: &Path, write: impl FnOnce(File) -> io::Result<()>) -> Result<(), Message> {
    let temporary = path.with_added_extension("new");
    let written = with_parent_dir(&temporary, || File::create(&temporary)).and_then(write);
    written.and_then(|()| fs::rename(&temporary, path)).map_err(|error| io_problem(path, &error))
}
