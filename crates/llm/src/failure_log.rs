//! The file of failed requests and their responses, from which a user can find out what went wrong.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

/// Past this size the log is rotated, and only one older file is kept.
const MAX_BYTES: u64 = 5 << 20;

static WRITING: Mutex<()> = Mutex::new(());

pub(crate) fn append(path: &Path, line: &str) -> io::Result<()> {
    let _lock = WRITING.lock();
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    if fs::metadata(path).is_ok_and(|file| file.len() > MAX_BYTES) {
        fs::rename(path, path.with_extension("old.jsonl"))?;
    }
    OpenOptions::new().create(true).append(true).open(path)?.write_all(format!("{line}\n").as_bytes())
}
