//! A match's folder, as it is written. A deal counts once its line is in the ledger, which comes after its record.

mod journal;
mod kept;
mod lineup;
mod log;
mod merge;
mod shelf;

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use qipai_engine::{Lang, Message, Random, SecureRng, Usage, message};
use qipai_files::io_problem;

pub(crate) use self::journal::Journal;
pub use self::kept::MatchDir;
use self::kept::{Bill, Heading, VERSION};
use self::log::Log;
pub(crate) use self::log::to_line;
pub use self::merge::merge;
pub use self::shelf::{MatchIndex, Shelved};
use crate::report::REPORTS;
use crate::{Plan, Report, Results};

const PLAN: &str = "match.json";
const LOCK: &str = "match.lock";
const LEDGER: &str = "deals.jsonl";
const BILLS: &str = "bills.jsonl";
const RECORDS: &str = "games";
const JOURNALS: &str = "playing";

pub struct Folder {
    path: PathBuf,
    ledger: Log,
    bills: Option<Log>,
    /// Paid deals are worth a wait for the disk. Others are safe from a kill, but not from a power cut.
    is_paid: bool,
    is_new: bool,
    _lock: File,
}

impl Folder {
    /// Begins the match there, or takes it up with the deals that it has. `same_players` is as for [`MatchDir::admits`].
    pub fn open(path: &Path, mut plan: Plan, same_players: bool) -> Result<(Folder, Results), Message> {
        let here = |why: Message| why.in_file(path);
        let mut names = [LEDGER, BILLS, RECORDS, JOURNALS].into_iter().chain(REPORTS);
        if let Some(name) = names.find(|name| path.join(name).exists()).filter(|_| !path.join(PLAN).exists())
        {
            return Err(here(message!(
                "the folder has its own `{name}`, and no {PLAN}; choose an empty one",
                "文件夹里已有 `{name}`，却没有 {PLAN}；请换一个空文件夹"
            )));
        }
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join(LOCK)));
        let lock = lock.map_err(|error| io_problem(path, &error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                here(message!("another qipai is playing this match", "另一个 qipai 正在进行这场比赛"))
            }
            TryLockError::Error(error) => io_problem(path, &error),
        })?;

        let earlier = MatchDir::find(path)?;
        let mut release = env!("CARGO_PKG_VERSION").to_string();
        let mut id =
            SecureRng::new().map(|mut rng| format!("{:08x}{:08x}", rng.next_u32(), rng.next_u32()))?;
        if let Some(earlier) = &earlier {
            earlier.admits(&plan, same_players)?;
            plan.inherit_identities(&earlier.plan, same_players);
            id.clone_from(&earlier.id);
            plan.inherit_prices(&earlier.plan);
            release.clone_from(&earlier.release);
        }
        let is_new = earlier.is_none();
        if earlier.is_none_or(|earlier| earlier.plan != plan) {
            let heading =
                Heading { version: VERSION, qipai: release.clone(), id: id.clone(), plan: plan.clone() };
            replace(&path.join(PLAN), |mut file| {
                file.write_all((serde_json::to_string_pretty(&heading)? + "\n").as_bytes())?;
                file.sync_data()
            })?;
        }
        let is_paid = plan.has_models();
        let (results, torn) = MatchDir { path: path.into(), plan, release, id }.read_all(|_| Ok(()))?;
        let ledger = Log::open(path.join(LEDGER), torn[0])?;
        let bills = is_paid.then(|| Log::open(path.join(BILLS), torn[1])).transpose()?;
        Ok((Folder { path: path.into(), ledger, bills, is_paid, is_new, _lock: lock }, results))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// For a match that could not start. A new folder is given up, so that a mended command is not refused there.
    pub fn abandon(self) {
        if self.is_new {
            [LEDGER, BILLS, PLAN, LOCK].iter().for_each(|name| _ = fs::remove_file(self.path.join(name)));
            let _ = fs::remove_dir(&self.path);
        }
    }

    pub(crate) fn journal(&self, deal: u64) -> Journal {
        Journal::open(self.path.join(JOURNALS).join(format!("{deal}.jsonl")))
    }

    pub(crate) fn keep_record(&self, deal: u64, text: &str) -> Result<(), Message> {
        let path = record_path(&self.path, deal);
        let write = |mut file: File| {
            file.write_all(text.as_bytes())
                .and_then(|()| if self.is_paid { file.sync_data() } else { Ok(()) })
        };
        in_folder(&path, || File::create(&path)).and_then(write).map_err(|error| io_problem(&path, &error))
    }

    pub(crate) fn keep_deals(&self, lines: &str) -> Result<(), Message> {
        self.ledger.append(lines, self.is_paid)
    }

    pub(crate) fn bill(&self, player: usize, usage: Usage) -> Result<(), Message> {
        self.keep_bill(&Bill { player, usage, from: None })
    }

    fn keep_bill(&self, bill: &Bill) -> Result<(), Message> {
        self.bills.iter().try_for_each(|bills| bills.append(&to_line(bill), false))
    }

    /// Writes the reports, which are only ever made from the ledger.
    pub fn publish(&self, report: &Report, lang: Lang) -> Result<(), Message> {
        for (name, text) in report.files(lang) {
            replace(&self.path.join(name), |mut file| file.write_all(text.as_bytes()))?;
        }
        if report.is_over() {
            let _ = fs::remove_dir_all(self.path.join(JOURNALS));
        }
        Ok(())
    }
}

/// A thousand to a folder.
fn record_path(folder: &Path, deal: u64) -> PathBuf {
    folder.join(RECORDS).join((deal / 1000).to_string()).join(format!("{deal}.jsonl"))
}

/// Makes `path`'s folder only when `make` turns out to need it.
fn in_folder<T>(path: &Path, make: impl Fn() -> io::Result<T>) -> io::Result<T> {
    make().or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make()))
}

/// A crash leaves the old file or the new one, never a part.
fn replace(path: &Path, write: impl FnOnce(File) -> io::Result<()>) -> Result<(), Message> {
    let draft = path.with_added_extension("new");
    let written = in_folder(&draft, || File::create(&draft)).and_then(write);
    written.and_then(|()| fs::rename(&draft, path)).map_err(|error| io_problem(path, &error))
}
