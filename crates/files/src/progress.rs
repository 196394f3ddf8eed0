//! What a game for one keeps between sittings: the best score, and which record is being played.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{Home, io_problem, versioned};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    best: i64,
    /// A name in the games folder.
    record: Option<String>,
}

/// Only one process holds a game's progress at a time, or two would write to one record.
pub struct Progress {
    stored: Stored,
    path: PathBuf,
    games: PathBuf,
    _lock: File,
}

impl Progress {
    pub fn open(home: &Home, game: &str) -> Result<Progress, Message> {
        let folder = home.progress();
        let [path, lock] = ["json", "lock"].map(|ending| folder.join(format!("{game}.{ending}")));
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::options().append(true).create(true).open(lock))
            .map_err(|error| io_problem(&folder, &error))?;
        // A file system that has no locks is no reason to refuse a game.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(message!(
                "{game} is open in another terminal; quit it there first",
                "{game} 已在另一个终端里打开，请先在那里退出"
            ));
        }
        let stored =
            versioned::read(&path, VERSION)?.unwrap_or(Stored { version: VERSION, best: 0, record: None });
        Ok(Progress { stored, path, games: home.games(), _lock: lock })
    }

    /// The best score in the terminal, whether or not a game is open there.
    pub fn best_of(home: &Home, game: &str) -> i64 {
        let stored = versioned::read::<Stored>(&home.progress().join(format!("{game}.json")), VERSION);
        stored.ok().flatten().map_or(0, |stored| stored.best)
    }

    /// Of the games that have ended or were given up.
    pub fn best(&self) -> i64 {
        self.stored.best
    }

    pub fn record(&self) -> Option<PathBuf> {
        Some(self.games.join(Path::new(self.stored.record.as_ref()?).file_name()?))
    }

    /// `record` lies in the games folder. A crash leaves the old file or the new one, never a part.
    pub fn save(&mut self, best: i64, record: Option<&Path>) -> Result<(), Message> {
        let record = record.and_then(Path::file_name).map(|name| name.to_string_lossy().into());
        self.stored = Stored { version: VERSION, best, record };
        versioned::write(&self.path, &self.stored)
    }
}
