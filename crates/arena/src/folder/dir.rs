//! Reads a match's folder. That needs no lock, so a match can be looked at while it runs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use qipai_catalog::first_identity;
use qipai_engine::{Message, excerpt, message};
use qipai_files::Lines;
use qipai_llm::Usage;
use rangemap::RangeMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::layout::{BILLS, LEDGER, PLAN, find_record};
use super::{identities, json_log};
use crate::deal::Deal;
use crate::plan::Plan;
use crate::results::Results;

/// The version of the whole folder's format. Version 2 added the folder's id and the players' identities, and version 3
/// exams, sittings and deals that grow.
pub(super) const VERSION: u64 = 3;
const MAX_JSON_KIB: usize = 1024;

/// The contents of `match.json`.
#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    pub(super) version: u64,
    /// The release that began the match.
    pub(super) qipai: String,
    #[serde(default)]
    pub(super) id: String,
    pub(super) plan: Plan,
}

/// What one call of a model used.
#[derive(Serialize, Deserialize)]
pub(super) struct Bill {
    pub(super) player: usize,
    pub(super) usage: Usage,
    /// The id of the folder in which the call was made, if it came here by a merge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) from: Option<String>,
}

/// A match's folder, opened for reading.
pub struct MatchDir {
    pub path: PathBuf,
    pub plan: Plan,
    /// The release that began the match.
    pub release: String,
    /// Tells this folder's bills from those of others.
    pub(crate) id: String,
}

impl Manifest {
    /// Fills in what earlier versions did not store.
    fn upgraded(mut self) -> Manifest {
        if self.version < 2 {
            self.id =
                self.plan.shard.map_or("whole".into(), |shard| format!("{}/{}", shard.index, shard.count));
            for player in &mut self.plan.players {
                player.identity = first_identity(&player.name, player.model.is_some());
            }
        }
        if self.version < 3 {
            self.plan.pairings = self.plan.round_robin();
        }
        self
    }
}

/// Reads a small JSON file in any encoding, and refuses one whose `version` is too new.
pub(super) fn read_json(path: &Path) -> Result<Value, Message> {
    let text = Lines::open(path)?.into_text(MAX_JSON_KIB).map_err(|why| why.in_file(path))?;
    let value: Value = serde_json::from_str(&text).map_err(|error| damaged(error).in_file(path))?;
    if value["version"].as_u64().is_some_and(|version| version > VERSION) {
        let why = message!(
            "a newer qipai wrote this match; update to read it",
            "这场比赛来自更新的 qipai，请升级后再读取"
        );
        return Err(why.in_file(path));
    }
    Ok(value)
}

fn damaged(error: serde_json::Error) -> Message {
    message!("the file is damaged: {}", "文件已损坏：{}", excerpt(&error.to_string(), 200))
}

impl MatchDir {
    /// Opens the folder, or returns `None` if no match has been begun there.
    pub fn find(path: &Path) -> Result<Option<MatchDir>, Message> {
        let file = path.join(PLAN);
        if !file.exists() {
            return Ok(None);
        }
        let manifest =
            serde_json::from_value::<Manifest>(read_json(&file)?).map_err(damaged).map(Manifest::upgraded);
        let manifest = manifest.and_then(|manifest| manifest.plan.check().map(|()| manifest));
        let Manifest { qipai, id, plan, .. } = manifest.map_err(|why| why.in_file(&file))?;
        Ok(Some(MatchDir { path: path.into(), plan, release: qipai, id }))
    }

    pub fn open(path: &Path) -> Result<MatchDir, Message> {
        let missing = || {
            message!("this is not a match's folder: it has no {PLAN}", "这不是比赛的文件夹：其中没有 {PLAN}")
        };
        MatchDir::find(path)?.ok_or_else(|| missing().in_file(path))
    }

    /// Refuses a plan that this folder's cannot grow into, or whose players are not known to be. With `same_players` the user
    /// vouches for what was not recorded, for a program's files, and for another release's handling of a model.
    pub fn admits(&self, plan: &Plan, same_players: bool) -> Result<(), Message> {
        if let Some(difference) = self.plan.difference(plan) {
            let other = message!("{} holds another match", "{} 里是另一场比赛", self.path.display());
            return Err(difference.at(&other));
        }
        match identities::difference(&self.plan, plan, same_players) {
            Some(difference) => Err(difference.in_file(&self.path)),
            None => Ok(()),
        }
    }

    /// Shows `visit` each deal that has all its games, once, in the order in which they were finished.
    pub fn read(&self, visit: impl FnMut(Deal) -> Result<(), Message>) -> Result<Results, Message> {
        self.read_all(visit).map(|(results, _)| results)
    }

    /// As `read`, but also returns the number of a last line that was cut short, for the ledger and for the bills.
    pub(super) fn read_all(
        &self,
        mut visit: impl FnMut(Deal) -> Result<(), Message>,
    ) -> Result<(Results, [Option<usize>; 2]), Message> {
        let mut results = Results::new(self.plan.clone());
        results.folder = Some(self.path.clone());
        let mut has_grown = false;
        let ledger = self.read_ledger(|deal| {
            let is_whole = deal.games.len() == self.plan.games_per_deal();
            has_grown |= !is_whole;
            if is_whole && results.add(&deal) { visit(deal) } else { Ok(()) }
        })?;
        // A second pass holds in memory only those short lines that no later one has replaced.
        if has_grown && !results.is_over() {
            let mut partial = HashMap::new();
            self.read_ledger(|deal| {
                if !results.has(deal.number) && deal.games.len() < self.plan.games_per_deal() {
                    partial.insert(deal.number, deal);
                }
                Ok(())
            })?;
            results.partial = Arc::new(partial);
        }
        let bills = self.read_bills(|bill| {
            results.spent[bill.player] += bill.usage;
            Ok(())
        })?;
        Ok((results, [ledger, bills]))
    }

    /// Shows `visit` every game once, also in deals that still lack others. It is given a deal, and the indices of
    /// those of its games that it has not seen.
    pub fn read_games(&self, mut visit: impl FnMut(&Deal, std::ops::Range<usize>)) -> Result<(), Message> {
        let mut seen = RangeMap::<u64, usize>::new();
        self.read_ledger(|deal| {
            let unseen = seen.get(&deal.number).copied().unwrap_or(0)..deal.games.len();
            if !unseen.is_empty() {
                seen.insert(deal.number..deal.number + 1, unseen.end);
                visit(&deal, unseen);
            }
            Ok(())
        })
        .map(drop)
    }

    fn read_ledger(&self, visit: impl FnMut(Deal) -> Result<(), Message>) -> Result<Option<usize>, Message> {
        json_log::read(&self.path.join(LEDGER), |deal: &Deal| deal.fits(&self.plan), visit)
    }

    /// Shows `visit` each bill, and returns the number of a last line that was cut short.
    pub(super) fn read_bills(
        &self,
        visit: impl FnMut(Bill) -> Result<(), Message>,
    ) -> Result<Option<usize>, Message> {
        json_log::read(&self.path.join(BILLS), |bill: &Bill| bill.player < self.plan.players.len(), visit)
    }

    /// The file that has a deal's game with this index, and the game's index in that file.
    pub fn record(&self, deal: u64, game: usize) -> Option<(PathBuf, usize)> {
        find_record(&self.path, &self.plan, deal, game.min(self.plan.games_per_deal()))
    }
}
