//! The data folder.

use std::path::PathBuf;

use qipai_engine::{Message, message};

/// Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

impl Home {
    /// `QIPAI_HOME`, or the platform's usual place.
    pub fn find() -> Result<Home, Message> {
        let chosen = std::env::var_os("QIPAI_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("qipai")));
        folder.map(Home).ok_or_else(|| {
            message!("there is no home folder; set QIPAI_HOME", "找不到用户目录，请设置 QIPAI_HOME")
        })
    }

    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("room.sqlite")
    }

    /// The owner's link to the room that is running.
    pub fn room_link(&self) -> PathBuf {
        self.0.join("room.link")
    }

    /// What a backup copies, besides the database.
    pub fn kept(&self) -> [PathBuf; 5] {
        [self.settings(), self.games(), self.progress(), self.matches(), self.0.join("weights")]
    }

    pub(crate) fn progress(&self) -> PathBuf {
        self.0.join("progress")
    }

    pub(crate) fn window(&self) -> PathBuf {
        self.0.join("window.json")
    }

    /// What the desktop window's page remembers, as a browser would.
    pub fn window_storage(&self) -> PathBuf {
        self.0.join("window")
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub fn matches(&self) -> PathBuf {
        self.0.join("matches")
    }

    /// What `qipai train` makes.
    pub fn weights(&self, game: &str) -> PathBuf {
        self.0.join("weights").join(format!("{game}.weights"))
    }

    pub fn failed_requests(&self) -> PathBuf {
        self.0.join("logs").join("failed-requests.jsonl")
    }

    /// The record that was written last.
    pub fn latest_game(&self) -> Option<PathBuf> {
        let files = std::fs::read_dir(self.games()).ok()?.flatten();
        let records = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "jsonl"));
        records
            .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())))
            .max()
            .map(|(_, path)| path)
    }
}
