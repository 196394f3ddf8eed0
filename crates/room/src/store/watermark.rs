//! A high-water mark: the number of the last commit, in a file beside the database.
//!
//! SQLite reads a write-ahead log up to its first bad frame, and silently drops the rest. After a crash, this mark is
//! the only evidence that the dropped part held acknowledged moves. It is written after each commit and never synced,
//! so it may lag behind the database but cannot run ahead of it. A clean shutdown leaves no log, and so removes it.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

/// Holds no file where none could be made, as on a full disk.
pub(super) struct Watermark(Option<File>);

fn beside(database: &Path) -> PathBuf {
    database.with_extension("watermark")
}

impl Watermark {
    /// How many commits the database must have. A mark that is missing or unreadable demands none.
    pub(super) fn read(database: &Path) -> i64 {
        fs::read_to_string(beside(database)).ok().and_then(|text| text.trim().parse().ok()).unwrap_or(0)
    }

    pub(super) fn remove(database: &Path) {
        let _ = fs::remove_file(beside(database));
    }

    pub(super) fn open(database: &Path) -> Watermark {
        Watermark(qipai_files::private_file(&beside(database)).ok())
    }

    /// The number has a fixed width, so one write replaces the last.
    pub(super) fn raise(&mut self, commits: i64) {
        if let Some(file) = &mut self.0 {
            let _ = file.rewind().and_then(|()| file.write_all(format!("{commits:20}\n").as_bytes()));
        }
    }
}
