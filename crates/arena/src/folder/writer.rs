//! Writes a match's folder. A deal's record is written before its line in the ledger, so a deal that counts always
//! has one.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use qipai_engine::{Lang, Message, Random, SecureRng, message};
use qipai_files::io_problem;
use qipai_llm::Usage;

use super::dir::{Bill, Manifest, MatchDir, VERSION};
use super::journal::Journal;
use super::json_log::{JsonLog, to_line};
use super::layout::{
    ANSWERS, BILLS, JOURNALS, LEDGER, LOCK, PLAN, RECORDS, record_path, replace, with_parent_dir,
};
use crate::plan::Plan;
use crate::report::{REPORTS, Report};
use crate::results::Results;

/// A match's folder, locked for writing until this is dropped.
pub struct MatchWriter {
    path: PathBuf,
    pub(super) plan: Plan,
    ledger: JsonLog,
    bills: Option<JsonLog>,
    /// Whether a model plays. If so each deal is synced to the disk; otherwise deals survive a kill, but not a power
    /// cut.
    is_paid: bool,
    origin: Origin,
    _lock: File,
}

/// What the folder was before it was opened.
enum Origin {
    New,
    Resumed,
    /// It had fewer players, games or deals. These are its `match.json` and the length of its bills.
    Grown(Box<Manifest>, u64),
}

fn write_manifest(folder: &Path, manifest: &Manifest) -> Result<(), Message> {
    replace(&folder.join(PLAN), |mut file| {
        file.write_all((serde_json::to_string_pretty(manifest)? + "\n").as_bytes())?;
        file.sync_data()
    })
}

impl MatchWriter {
    /// Begins the match in `path`, or resumes or extends it and returns the deals that it has. `same_players` is as for
    /// [`MatchDir::admits`].
    pub fn open(path: &Path, mut plan: Plan, same_players: bool) -> Result<(MatchWriter, Results), Message> {
        let with_path = |why: Message| why.in_file(path);
        let mut names = [LEDGER, BILLS, RECORDS, ANSWERS, JOURNALS].into_iter().chain(REPORTS);
        if !path.join(PLAN).exists()
            && let Some(name) = names.find(|name| path.join(name).exists())
        {
            return Err(with_path(message!(
                "the folder has its own `{name}`, and no {PLAN}; choose an empty one",
                "文件夹里已有 `{name}`，却没有 {PLAN}；请换一个空文件夹"
            )));
        }
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join(LOCK)));
        let lock = lock.map_err(|error| io_problem(path, &error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                with_path(message!("another qipai is playing this match", "另一个 qipai 正在进行这场比赛"))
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
            plan.grow_from(&earlier.plan);
            plan.is_extended |= plan.deals > earlier.plan.deals;
            plan.check()?;
            release.clone_from(&earlier.release);
        }
        let dir = MatchDir { path: path.into(), plan: plan.clone(), release, id };
        let (results, [torn_deal, torn_bill]) = dir.read_all(|_| Ok(()))?;
        let manifest =
            |plan| Manifest { version: VERSION, qipai: dir.release.clone(), id: dir.id.clone(), plan };
        if earlier.as_ref().is_none_or(|earlier| earlier.plan != plan) {
            write_manifest(path, &manifest(plan.clone()))?;
        }
        let is_paid = plan.has_models();
        let ledger = JsonLog::open(path.join(LEDGER), torn_deal)?;
        let bills = is_paid.then(|| JsonLog::open(path.join(BILLS), torn_bill)).transpose()?;
        let origin = match earlier {
            None => Origin::New,
            Some(earlier) if earlier.plan.pairings == plan.pairings && earlier.plan.deals == plan.deals => {
                Origin::Resumed
            }
            Some(earlier) => {
                let billed = path.join(BILLS).metadata().map_or(0, |file| file.len());
                Origin::Grown(Box::new(manifest(earlier.plan)), billed)
            }
        };
        tracing::info!(path = %path.display(), deals = results.deals(), "opened a match's folder");
        Ok((MatchWriter { path: path.into(), plan, ledger, bills, is_paid, origin, _lock: lock }, results))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Undoes the opening of a match that could not start, so that a corrected command is not refused as another match.
    pub fn abandon(self) {
        match &self.origin {
            Origin::New => {
                for name in [LEDGER, BILLS, PLAN, LOCK] {
                    let _ = fs::remove_file(self.path.join(name));
                }
                // Windows may keep a deleted file in its folder for as long as the file is open.
                drop((self.ledger, self.bills, self._lock));
                let _ = fs::remove_dir(&self.path);
            }
            Origin::Resumed => {}
            Origin::Grown(manifest, billed) => {
                // The earlier plan would take a newcomer's bill for damage, so it comes back only once that has gone.
                let bills = File::options().write(true).open(self.path.join(BILLS));
                if !self.is_paid || bills.and_then(|file| file.set_len(*billed)).is_ok() {
                    let _ = write_manifest(&self.path, manifest);
                }
            }
        }
    }

    pub(crate) fn journal(&self, deal: u64) -> Journal {
        Journal::open(self.path.join(JOURNALS).join(format!("{deal}.jsonl")))
    }

    /// Writes a deal's games from the index `first` on.
    pub(crate) fn write_record(&self, deal: u64, first: usize, text: &str) -> Result<(), Message> {
        let path = record_path(&self.path, &self.plan, deal, first);
        let write = |mut file: File| {
            file.write_all(text.as_bytes())?;
            if self.is_paid { file.sync_data() } else { Ok(()) }
        };
        with_parent_dir(&path, || File::create(&path))
            .and_then(write)
            .map_err(|error| io_problem(&path, &error))
    }

    pub(crate) fn append_deals(&self, lines: &str) -> Result<(), Message> {
        self.ledger.append(lines, self.is_paid)
    }

    pub(crate) fn bill(&self, player: usize, usage: Usage) -> Result<(), Message> {
        self.append_bill(&Bill { player, usage, from: None })
    }

    pub(super) fn append_bill(&self, bill: &Bill) -> Result<(), Message> {
        match &self.bills {
            Some(bills) => bills.append(&to_line(bill), false),
            None => Ok(()),
        }
    }

    /// Writes the report's files, and removes the journals once the match is over.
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
