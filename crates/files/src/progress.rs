//! What a single-player game keeps between runs of the terminal: the best score, and the record to resume.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};
use serde::{Deserialize, Serialize};

use crate::disk::private_file;
use crate::home::Home;
use crate::versioned;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct ProgressFile {
    version: u64,
    best: i64,
    /// The file name of the unfinished game's record, in the games folder.
    record: Option<String>,
}

/// One game's progress, locked until this is dropped, so that two terminals never append to one record.
pub struct Progress {
    stored: ProgressFile,
    path: PathBuf,
    games: PathBuf,
    _lock: File,
}

impl Progress {
    pub fn open(home: &Home, game: &str) -> Result<Progress, Message> {
        let folder = home.progress();
        let path = folder.join(format!("{game}.json"));
        let lock_path = folder.join(format!("{game}.lock"));
        // Windows cannot lock a file that is open only for appending.
        let lock = private_file(&lock_path)?;
        // A file system that has no locks is no reason to refuse a game.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(message!(
                "{game} is open in another terminal; quit it there first",
                "{game} 已在另一个终端里打开，请先在那里退出"
            ));
        }
        let stored = versioned::read(&path, VERSION)?.unwrap_or(ProgressFile {
            version: VERSION,
            best: 0,
            record: None,
        });
        Ok(Progress { stored, path, games: home.games(), _lock: lock })
    }

    /// Reads the best score without taking the lock. A missing or damaged file counts as 0.
    pub fn best_of(home: &Home, game: &str) -> i64 {
        let stored = versioned::read::<ProgressFile>(&home.progress().join(format!("{game}.json")), VERSION);
        stored
            .inspect_err(|error| tracing::warn!(%error, "cannot read the best score"))
            .ok()
            .flatten()
            .map_or(0, |stored| stored.best)
    }

    /// The best score among the games that have ended or were given up.
    pub fn best(&self) -> i64 {
        self.stored.best
    }

    /// The record of the game to resume, if there is one.
    pub fn record(&self) -> Option<PathBuf> {
        Some(self.games.join(Path::new(self.stored.record.as_ref()?).file_name()?))
    }

    /// Saves both values atomically. `record` must lie in the games folder.
    pub fn save(&mut self, best: i64, record: Option<&Path>) -> Result<(), Message> {
        let record = record.and_then(Path::file_name).map(|name| name.to_string_lossy().into());
        self.stored = ProgressFile { version: VERSION, best, record };
        versioned::write(&self.path, &self.stored)
    }
}
