//! The matches that the room lists: folders in the data folder, and pointers there to folders elsewhere.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use qipai_engine::Message;
use qipai_files::{Home, io_problem};
use serde::Deserialize;
use serde_json::json;

use super::kept::read_json;
use super::{Kept, LEDGER, REPORTS, VERSION, replace};
use crate::Ending;
use crate::plan::digest;

pub struct Shelf(PathBuf);

/// A match as its last report left it.
pub struct Shelved {
    pub id: String,
    pub kept: Kept,
    pub deals: u64,
    pub ending: Ending,
    pub verdict: Option<usize>,
    pub changed: SystemTime,
}

#[derive(Default, Deserialize)]
struct Summary {
    deals: u64,
    ending: Ending,
    verdict: Option<usize>,
}

impl Shelf {
    pub fn of(home: &Home) -> Shelf {
        Shelf(home.matches())
    }

    /// A path that is free, named after the game and the time.
    pub fn new_folder(&self, game: &str) -> PathBuf {
        let stem = format!("{game}-{}", jiff::Zoned::now().strftime("%Y%m%d-%H%M%S"));
        let path = self.0.join(&stem);
        if path.exists() { self.0.join(format!("{stem}-{}", std::process::id())) } else { path }
    }

    pub fn add(&self, folder: &Path) -> Result<(), Message> {
        let folder = folder.canonicalize().map_err(|error| io_problem(folder, &error))?;
        if folder.parent() == self.0.canonicalize().ok().as_deref() {
            return Ok(());
        }
        let folder = json!(folder.to_string_lossy());
        let (name, pointer) =
            (format!("{:016x}.json", digest(&folder)), json!({"version": VERSION, "folder": folder}));
        replace(&self.0.join(name), |mut file| writeln!(file, "{pointer}"))
    }

    /// The latest first. A folder that has gone, or cannot be read, is left out.
    pub fn list(&self) -> Vec<Shelved> {
        let shelved = |(id, path): (String, PathBuf)| {
            let changed = path.join(LEDGER).metadata().and_then(|file| file.modified()).ok()?;
            let summary =
                read_json(&path.join(REPORTS[0])).ok().and_then(|report| serde_json::from_value(report).ok());
            let Summary { deals, ending, verdict } = summary.unwrap_or_default();
            Some(Shelved { id, kept: Kept::open(&path).ok()?, deals, ending, verdict, changed })
        };
        let mut matches: Vec<Shelved> = self.folders().flatten().filter_map(shelved).collect();
        matches.sort_by_key(|shelved| std::cmp::Reverse(shelved.changed));
        matches
    }

    /// `id` is only ever compared, so it leads nowhere but to what is listed.
    pub fn find(&self, id: &str) -> Option<PathBuf> {
        self.folders().flatten().find(|(known, _)| known == id).map(|(_, path)| path)
    }

    /// Why each match that is still there is not listed.
    pub fn problems(&self) -> Vec<Message> {
        self.folders().filter_map(|found| found.and_then(|(_, path)| Kept::find(&path)).err()).collect()
    }

    fn folders(&self) -> impl Iterator<Item = Result<(String, PathBuf), Message>> {
        std::fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(|entry| {
            let (id, path) =
                (format!("{:016x}", digest(&json!(entry.file_name().to_string_lossy()))), entry.path());
            if path.is_dir() {
                return Some(Ok((id, path)));
            }
            let pointer =
                path.extension().is_some_and(|ending| ending == "json").then(|| read_json(&path))?;
            pointer.map(|pointer| Some((id, pointer["folder"].as_str()?.into()))).transpose()
        })
    }
}
