//! The matches that the room lists: folders in the data folder, and pointers there to folders elsewhere.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use qipai_engine::{Message, message};
use qipai_files::{Home, io_problem};
use serde::Deserialize;
use serde_json::json;

use super::dir::{MatchDir, read_json};
use super::layout::{LEDGER, PLAN, replace};
use crate::plan::digest;
use crate::report::{JSON_REPORT, MatchStatus};

const POINTER_VERSION: u64 = 1;

/// The `matches` folder of the data folder.
pub struct MatchIndex(PathBuf);

/// A listed match, with the figures of its last report.
pub struct ListedMatch {
    pub id: String,
    /// The match's folder, or why it cannot be read.
    pub dir: Result<MatchDir, Message>,
    pub deals: u64,
    pub ending: MatchStatus,
    pub verdict: Option<usize>,
    pub changed: SystemTime,
}

#[derive(Default, Deserialize)]
struct Summary {
    #[serde(alias = "positions")]
    deals: u64,
    ending: MatchStatus,
    verdict: Option<usize>,
}

impl MatchIndex {
    pub fn of(home: &Home) -> MatchIndex {
        MatchIndex(home.matches())
    }

    /// Returns an unused path, named after the game and the time.
    pub fn new_folder(&self, game: &str) -> PathBuf {
        let stem = format!("{game}-{}", jiff::Zoned::now().strftime("%Y%m%d-%H%M%S"));
        let path = self.0.join(&stem);
        if path.exists() { self.0.join(format!("{stem}-{}", std::process::id())) } else { path }
    }

    /// Lists a folder that lies elsewhere, by writing a pointer to it.
    pub fn add(&self, folder: &Path) -> Result<(), Message> {
        let folder = dunce::canonicalize(folder).map_err(|error| io_problem(folder, &error))?;
        if folder.parent() == dunce::canonicalize(&self.0).ok().as_deref() {
            return Ok(());
        }
        let folder = json!(folder.to_string_lossy());
        let name = format!("{:016x}.json", digest(&folder));
        let pointer = json!({"version": POINTER_VERSION, "folder": folder});
        replace(&self.0.join(name), |mut file| writeln!(file, "{pointer}"))
    }

    /// Lists the matches, latest first. A folder that has gone is left out.
    pub fn list(&self) -> Vec<ListedMatch> {
        let mut matches: Vec<ListedMatch> =
            self.entries().filter_map(|(id, entry)| summarize(id, &entry)).collect();
        matches.sort_by_key(|listed| std::cmp::Reverse(listed.changed));
        matches
    }

    /// Returns a listed match's folder. `id` is only compared and never joined to a path, so it may come from the
    /// network.
    pub fn find(&self, id: &str) -> Option<PathBuf> {
        self.entries().find(|(known, _)| known == id).and_then(|(_, entry)| folder_of(&entry).ok())
    }

    /// Each folder and each pointer, with its id.
    fn entries(&self) -> impl Iterator<Item = (String, PathBuf)> {
        std::fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(|entry| {
            let id = format!("{:016x}", digest(&json!(entry.file_name().to_string_lossy())));
            let path = entry.path();
            (path.is_dir() || path.extension().is_some_and(|ending| ending == "json")).then_some((id, path))
        })
    }
}

fn folder_of(entry: &Path) -> Result<PathBuf, Message> {
    if entry.is_dir() {
        return Ok(entry.into());
    }
    let folder = read_json(entry)?["folder"].as_str().map(PathBuf::from);
    folder.ok_or_else(|| message!("it names no folder", "其中没有指明文件夹").in_file(entry))
}

fn summarize(id: String, entry: &Path) -> Option<ListedMatch> {
    let folder = folder_of(entry);
    let path = folder.as_deref().unwrap_or(entry).to_path_buf();
    if folder.is_ok() && [PLAN, LEDGER].iter().all(|name| matches!(path.join(name).try_exists(), Ok(false))) {
        return None;
    }
    let changed =
        [&path.join(LEDGER), entry].iter().find_map(|file| file.metadata().ok()?.modified().ok())?;
    let summary =
        read_json(&path.join(JSON_REPORT)).ok().and_then(|report| serde_json::from_value(report).ok());
    let Summary { deals, ending, verdict } = summary.unwrap_or_default();
    Some(ListedMatch {
        id,
        dir: folder.and_then(|path| MatchDir::open(&path)),
        deals,
        ending,
        verdict,
        changed,
    })
}
