//! Prints a match's report: after playing it, for `qipai report`, and for `qipai merge`.

use std::io::{self, Write};
use std::path::Path;

use qipai_arena::{MatchDir, MatchIndex, Report, write_games};
use qipai_engine::{Lang, message, printable, tr};
use qipai_files::io_problem;

use super::args::{MergeArgs, OutputArgs, ReportArgs};
use crate::app::{App, Outcome, Stop};
use crate::console;

pub(crate) fn report(app: &App, args: &ReportArgs) -> Outcome {
    let kept = match &args.folder {
        Some(path) => MatchDir::open(path).inspect(|_| shelve(app, path))?,
        None => {
            let mut latest = None;
            let mut has_problems = false;
            for shelved in MatchIndex::of(&app.home).list() {
                match shelved.kept {
                    Ok(kept) => latest = latest.or(Some(kept)),
                    Err(problem) => {
                        console::notify(problem.get(app.lang));
                        has_problems = true;
                    }
                }
            }
            if latest.is_none() && has_problems {
                return Err(Stop::Reported);
            }
            latest.ok_or_else(|| message!("no match has been kept yet", "还没有保存过比赛"))?
        }
    };
    if args.games {
        let mut out = Stdout { has_left: false };
        return write_games(&kept, &mut out)
            .map_err(|why| if out.has_left { Stop::Left } else { why.into() });
    }
    print(&kept.read(|_| Ok(()))?.report(), &args.output, app.lang)
}

pub(crate) fn merge(app: &App, args: &MergeArgs) -> Outcome {
    let (folder, results) = qipai_arena::merge(&args.folders, &args.out, args.same_players)?;
    let report = results.report();
    folder.publish(&report, app.lang)?;
    shelve(app, folder.path());
    print(&report, &args.output, app.lang)?;
    if !report.is_over() {
        console::notify(&tr!(
            app.lang,
            "{} deals are missing. Merge their shards too, or run the match on this folder without --shard.",
            "还缺 {} 副牌。请把其余分片也合并进来，或去掉 --shard 在这个文件夹上继续比赛。",
            report.plan.planned() - report.deals
        ));
    }
    Ok(())
}

pub(super) fn print(report: &Report, args: &OutputArgs, lang: Lang) -> Outcome {
    let page = args
        .html
        .as_ref()
        .map(|path| std::fs::write(path, report.to_page(lang)).map_err(|error| io_problem(path, &error)));
    match (args.json, args.csv) {
        (true, _) => console::print_json(&report.to_json())?,
        (_, true) => io::stdout().write_all(report.to_csv().as_bytes())?,
        _ => console::show(report.lines(lang))?,
    }
    Ok(page.unwrap_or(Ok(()))?)
}

/// Lets the room list the match. It goes on without that.
pub(super) fn shelve(app: &App, folder: &Path) {
    if let Err(why) = MatchIndex::of(&app.home).add(folder) {
        console::notify(&printable(&tr!(
            app.lang,
            "The room will not list this match: {}",
            "房间里不会列出这场比赛：{}",
            why.get(app.lang)
        )));
    }
}

/// Notes whether whoever was reading it has gone, which a `Message` no longer tells.
struct Stdout {
    has_left: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout()
            .write(bytes)
            .inspect_err(|error| self.has_left = error.kind() == io::ErrorKind::BrokenPipe)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
