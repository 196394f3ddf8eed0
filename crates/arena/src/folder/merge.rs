//! Puts the shards of a match together.

use std::fs;
use std::path::{Path, PathBuf};

use qipai_engine::{Message, Usage, message};
use qipai_files::io_problem;

use super::{Folder, Kept, in_folder, record_path, to_line};
use crate::{Plan, Results};

/// Ledger lines are written about this many bytes at a time.
const BATCH: usize = 1 << 16;

/// Makes `out` the folder that one run would have made, as far as the sources go. A deal that it has is not taken
/// again, so the sources may overlap, and more may follow later.
pub fn merge(sources: &[PathBuf], out: &Path) -> Result<(Folder, Results), Message> {
    let sources = sources.iter().map(|path| Kept::open(path)).collect::<Result<Vec<_>, _>>()?;
    let first =
        sources.first().ok_or_else(|| message!("name the folders to merge", "请给出要合并的文件夹"))?;
    let mut whole = Plan { shard: None, ..first.plan.clone() };
    for source in &sources {
        source.admits(&Plan { shard: source.plan.shard, ..whole.clone() })?;
        whole.inherit_prices(&source.plan);
    }
    let (folder, mut results) = Folder::open(out, whole)?;
    for source in &sources {
        let (mut lines, mut used) = (String::new(), vec![Usage::default(); results.spent.len()]);
        source.read(|deal| {
            if results.add(&deal) {
                let (from, to) = (source.record(deal.number), record_path(out, deal.number));
                if from.exists() {
                    in_folder(&to, || fs::copy(&from, &to)).map_err(|error| io_problem(&to, &error))?;
                }
                used.iter_mut().zip(&deal.accounts).for_each(|(used, account)| *used += account.usage);
                lines += &to_line(&deal);
            }
            if lines.len() > BATCH { folder.keep_deals(&std::mem::take(&mut lines)) } else { Ok(()) }
        })?;
        folder.keep_deals(&lines)?;
        for (player, usage) in used.into_iter().enumerate().filter(|(_, usage)| usage.tokens() > 0) {
            folder.bill(player, usage)?;
            results.spent[player] += usage;
        }
    }
    Ok((folder, results))
}
