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
    let dir = match &args.folder {
        Some(path) => {
            let dir = MatchDir::open(path)?;
            add_to_index(app, path);
            dir
        }
        None => latest_match(app)?,
    };
    if args.games {
        let mut out = Stdout { is_closed: false };
        // A reader that has gone, as `head` does, is no failure.
        return write_games(&dir, &mut out)
            .map_err(|why| if out.is_closed { Stop::Left } else { why.into() });
    }
    print(&dir.read(|_| Ok(()))?.report(), &args.output, app.lang)
}

/// Finds the newest match of the index that can be opened, and reports each one that cannot.
fn latest_match(app: &App) -> Outcome<MatchDir> {
    let mut latest = None;
    let mut has_problems = false;
    for entry in MatchIndex::of(&app.home).list() {
        match entry.dir {
            Ok(dir) => latest = latest.or(Some(dir)),
            Err(problem) => {
                console::notify(problem.get(app.lang));
                has_problems = true;
            }
        }
    }
    match latest {
        Some(dir) => Ok(dir),
        None if has_problems => Err(Stop::Reported),
        None => Err(message!("no match has been kept yet", "还没有保存过比赛").into()),
    }
}

pub(crate) fn merge(app: &App, args: &MergeArgs) -> Outcome {
    let (folder, results) = qipai_arena::merge(&args.folders, &args.out, args.same_players)?;
    let report = results.report();
    folder.publish(&report, app.lang)?;
    add_to_index(app, folder.path());
    print(&report, &args.output, app.lang)?;
    if !report.is_over() {
        console::notify(&tr!(
            app.lang,
            "The result lacks {}. Merge the other shards too, or run the match on this folder without --shard.",
            "还缺 {}。请把其余分片也合并进来，或去掉 --shard 在这个文件夹上继续比赛。",
            report.plan.count_deals(report.plan.planned() - report.deals, app.lang)
        ));
    }
    Ok(())
}

pub(super) fn print(report: &Report, args: &OutputArgs, lang: Lang) -> Outcome {
    // The report is printed even if the page cannot be written.
    let page_written = match &args.html {
        Some(path) => std::fs::write(path, report.to_page(lang)).map_err(|error| io_problem(path, &error)),
        None => Ok(()),
    };
    if args.json {
        console::print_json(&report.to_json())?;
    } else if args.csv {
        io::stdout().write_all(report.to_csv().as_bytes())?;
    } else {
        console::show(report.lines(lang))?;
    }
    Ok(page_written?)
}

/// Lets the room list the match. A failure is reported, but does not stop the match.
pub(super) fn add_to_index(app: &App, folder: &Path) {
    if let Err(why) = MatchIndex::of(&app.home).add(folder) {
        console::notify(&printable(&tr!(
            app.lang,
            "The room will not list this match: {}",
            "房间里不会列出这场比赛：{}",
            why.get(app.lang)
        )));
    }
}

/// Stdout, with a note of whether the pipe has closed. `write_games` returns only a `Message`, which does not say.
struct Stdout {
    is_closed: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout()
            .write(bytes)
            .inspect_err(|error| self.is_closed = error.kind() == io::ErrorKind::BrokenPipe)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
