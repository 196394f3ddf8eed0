//! `qipai leaderboard`: ratings from the folders of matches and exams, and the site that shows them.

use std::path::{Path, PathBuf};

use clap::Args;
use qipai_arena::{Leaderboard, MatchDir};
use qipai_engine::{Message, printable, tr};

use crate::app::{App, Outcome};
use crate::console;
use crate::serve::ASSETS;

#[derive(Args)]
pub(crate) struct LeaderboardArgs {
    /// Folders of matches and exams, or folders that hold them
    ///
    /// 比赛和考试的文件夹，或它们的上级文件夹
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Write a static site into this folder
    ///
    /// 把静态网站写入这个文件夹
    #[arg(long, value_name = "OUT")]
    site: Option<PathBuf>,
    /// Print one JSON object
    ///
    /// 输出一个 JSON 对象
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &LeaderboardArgs) -> Outcome {
    let lang = app.lang;
    let mut dirs = Vec::new();
    for folder in &args.folders {
        dirs.extend(matches_in(folder)?);
    }
    let board = Leaderboard::read(dirs, Err)?;
    if args.json {
        console::print_json(&board.to_json())?;
    } else {
        console::show(board.lines(lang))?;
    }
    if let Some(site) = &args.site {
        qipai_room::write_site(board, site, ASSETS, lang)?;
        let index = site.join(Leaderboard::INDEX);
        console::notify(&printable(&tr!(lang, "The site: {}", "网站：{}", index.display())));
        if ASSETS.is_empty() {
            console::notify(&tr!(
                lang,
                "It has no replays, since this qipai was built without its web app.",
                "其中没有复盘，因为这个 qipai 编译时没有包含网页。"
            ));
        }
    }
    Ok(())
}

/// The match in a folder, or else those in the folders just below it.
fn matches_in(folder: &Path) -> Result<Vec<MatchDir>, Message> {
    if let Some(dir) = MatchDir::find(folder)? {
        return Ok(vec![dir]);
    }
    let mut below: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    below.sort();
    let dirs =
        below.iter().filter_map(|path| MatchDir::find(path).transpose()).collect::<Result<Vec<_>, _>>()?;
    if dirs.is_empty() { Ok(vec![MatchDir::open(folder)?]) } else { Ok(dirs) }
}
