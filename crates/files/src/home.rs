//! The data folder, and the name of everything in it.

use std::path::PathBuf;

use qipai_engine::{Message, message};

/// The path of the data folder. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

impl Home {
    /// Finds the folder: `QIPAI_HOME` if that is set, or else the platform's usual place.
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

    /// The file that holds the owner's link to the running room.
    pub fn room_link(&self) -> PathBuf {
        self.0.join("room.link")
    }

    /// The paths that a backup copies, besides the database.
    pub fn backup_paths(&self) -> [PathBuf; 5] {
        [self.settings(), self.games(), self.progress(), self.matches(), self.0.join("weights")]
    }

    /// The folder of each single-player game's best score and game to resume.
    pub(crate) fn progress(&self) -> PathBuf {
        self.0.join("progress")
    }

    /// The file that holds the desktop window's size.
    pub(crate) fn window(&self) -> PathBuf {
        self.0.join("window.json")
    }

    /// The folder of the desktop web view's cookies and local storage.
    pub fn window_storage(&self) -> PathBuf {
        self.0.join("window")
    }

    /// The folder of game records.
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub fn matches(&self) -> PathBuf {
        self.0.join("matches")
    }

    /// The file that `qipai train` writes for `game`.
    pub fn weights(&self, game: &str) -> PathBuf {
        self.0.join("weights").join(format!("{game}.weights"))
    }

    /// The file in which `qipai review` keeps what this version of a game's coach has judged.
    pub fn reviews(&self, game: &str, coach_version: u32) -> PathBuf {
        self.0.join("reviews").join(format!("{game}-{coach_version}.txt"))
    }

    /// The folder in which exams keep the positions that they have valued.
    pub fn positions(&self) -> PathBuf {
        self.0.join("positions")
    }

    pub fn failed_requests(&self) -> PathBuf {
        self.0.join("logs").join("failed-requests.jsonl")
    }

    /// The record that was written last.
    pub fn latest_game(&self) -> Option<PathBuf> {
        self.saved_games().into_iter().next()
    }

    /// The records in the games folder, from the one that was written last.
    pub fn saved_games(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.games()).into_iter().flatten().flatten();
        let records = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "jsonl"));
        let mut dated: Vec<_> =
            records.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path()))).collect();
        dated.sort();
        dated.into_iter().rev().map(|(_, path)| path).collect()
    }
}
