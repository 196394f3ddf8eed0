//! Puts the shards of a match together.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use qipai_engine::{Message, message};
use qipai_files::io_problem;

use super::dir::{Bill, MatchDir};
use super::json_log::to_line;
use super::layout::{JOURNALS, record_path, with_parent_dir};
use super::writer::MatchWriter;
use crate::deal::Deal;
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
        check_games(source, &whole)?;
        whole.grow_from(&source.plan);
        whole.inherit_identities(&source.plan, same_players);
    }
    let (folder, mut results) = MatchWriter::open(out, whole, same_players)?;
    if let Err(why) = check_games(first, &folder.plan) {
        folder.abandon();
        return Err(why);
    }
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
    let mut copy_deal = |deal: &Deal| {
        for first in (0..deal.games.len()).step_by(source.plan.hands) {
            let [from, to] = [&*source.path, folder.path()]
                .map(|path| record_path(path, &source.plan, deal.number, first));
            if from.exists() {
                copy(&from, &to)?;
            }
        }
        lines += &to_line(deal);
        if lines.len() > BATCH_BYTES { folder.append_deals(&std::mem::take(&mut lines)) } else { Ok(()) }
    };
    let found = source.read(|deal| if results.add(&deal) { copy_deal(&deal) } else { Ok(()) })?;
    // A deal that still lacks a newcomer's games has been paid for in part.
    for deal in found.waiting() {
        let known = results.partial.get(&deal.number).map_or(0, |known| known.games.len());
        if !results.has(deal.number) && deal.games.len() > known {
            copy_deal(deal)?;
            Arc::make_mut(&mut results.partial).insert(deal.number, deal.clone());
        }
    }
    folder.append_deals(&lines)
}

/// Refuses a source whose deals do not have the very games of `whole`, in the same order.
fn check_games(source: &MatchDir, whole: &Plan) -> Result<(), Message> {
    if source.plan.pairings == whole.pairings && source.plan.deals == whole.deals {
        return Ok(());
    }
    let why = message!(
        "it has other deals or players than the rest, or gained them in another order",
        "它的牌局数或选手与其余的不同，或者加入的顺序不同"
    );
    Err(why.in_file(&source.path))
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
