//! Puts the shards of a match together.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};
use qipai_files::io_problem;

use super::dir::{Bill, MatchDir};
use super::json_log::to_line;
use super::layout::{JOURNALS, record_path, with_parent_dir};
use super::writer::MatchWriter;
use crate::plan::Plan;
use crate::results::Results;

/// Ledger lines are written about this many bytes at a time.
const BATCH_BYTES: usize = 1 << 16;

/// Makes `out` the folder that one run would have made, as far as the sources go. A deal that it has is not taken
/// again, so the sources may overlap, and more may follow later. `same_players` is as for [`MatchDir::admits`].
pub fn merge(sources: &[PathBuf], out: &Path, same_players: bool) -> Result<(MatchWriter, Results), Message> {
    let sources = sources.iter().map(|path| MatchDir::open(path)).collect::<Result<Vec<_>, _>>()?;
    let (first, others) =
        sources.split_first().ok_or_else(|| message!("name the folders to merge", "请给出要合并的文件夹"))?;
    let mut whole = Plan { shard: None, ..first.plan.clone() };
    for source in others {
        source.admits(&Plan { shard: source.plan.shard, ..whole.clone() }, same_players)?;
        whole.inherit_prices(&source.plan);
        whole.inherit_identities(&source.plan, same_players);
    }
    let (folder, mut results) = MatchWriter::open(out, whole, same_players)?;
    // The bills come first, so that an interrupted merge never shows deals as free.
    copy_bills(&sources, &folder, &mut results)?;
    for source in &sources {
        copy_deals(source, &folder, &mut results)?;
        copy_journals(source, &folder)?;
    }
    Ok((folder, results))
}

fn copy_deals(source: &MatchDir, folder: &MatchWriter, results: &mut Results) -> Result<(), Message> {
    let mut lines = String::new();
    source.read(|deal| {
        if results.add(&deal) {
            let from = source.record(deal.number);
            if from.exists() {
                copy(&from, &record_path(folder.path(), deal.number))?;
            }
            lines += &to_line(&deal);
        }
        if lines.len() > BATCH_BYTES { folder.append_deals(&std::mem::take(&mut lines)) } else { Ok(()) }
    })?;
    folder.append_deals(&lines)
}

/// Copies every bill once, test calls and unfinished deals included, so that the caps go on counting them. The bills of
/// any one folder only grow, and keep their order through merges, so a count says which are here already.
fn copy_bills(sources: &[MatchDir], folder: &MatchWriter, results: &mut Results) -> Result<(), Message> {
    let origin = |bill: &Bill, dir: &MatchDir| bill.from.clone().unwrap_or_else(|| dir.id.clone());
    let target = MatchDir::open(folder.path())?;
    let mut copied = HashMap::<String, u64>::new();
    target.read_bills(|bill| {
        *copied.entry(origin(&bill, &target)).or_default() += 1;
        Ok(())
    })?;
    for source in sources {
        let mut seen = HashMap::<String, u64>::new();
        source.read_bills(|bill| {
            let from = origin(&bill, source);
            let seen = seen.entry(from.clone()).or_default();
            let copied = copied.entry(from.clone()).or_default();
            *seen += 1;
            if seen <= copied {
                return Ok(());
            }
            *copied += 1;
            results.spent[bill.player] += bill.usage;
            folder.append_bill(&Bill { from: Some(from), ..bill })
        })?;
    }
    Ok(())
}

/// Copies the journals of unfinished deals, whose moves have been paid for too.
fn copy_journals(source: &MatchDir, folder: &MatchWriter) -> Result<(), Message> {
    for journal in fs::read_dir(source.path.join(JOURNALS)).into_iter().flatten().flatten() {
        let to = folder.path().join(JOURNALS).join(journal.file_name());
        if !to.exists() {
            copy(&journal.path(), &to)?;
        }
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<(), Message> {
    with_parent_dir(to, || fs::copy(from, to)).map(drop).map_err(|error| io_problem(to, &error))
}
