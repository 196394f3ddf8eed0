//! `qipai match` and `qipai exam`: from a plan to a report.

mod args;
mod dry_run;
mod output;
mod planning;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use qipai_arena::{Caps, Match, MatchDir, MatchIndex, MatchWriter, Plan, Results, RunOptions};
use qipai_catalog::GameVisitor;
use qipai_engine::{Lang, Message, message, printable, tr};
use qipai_parts::Playable;

pub(crate) use self::args::{ExamArgs, MatchArgs, MergeArgs, ReportArgs};
use self::args::{Format, RunArgs};
pub(crate) use self::output::{merge, report};
use crate::app::{App, INTERRUPTED, Outcome, Stop, for_game};
use crate::console;

pub(crate) fn play(app: &App, args: &MatchArgs) -> Outcome {
    for_game(&args.run.game, MatchCommand { app, args: &args.run, format: Format::Match(&args.play) })
}

pub(crate) fn exam(app: &App, args: &ExamArgs) -> Outcome {
    for_game(&args.run.game, MatchCommand { app, args: &args.run, format: Format::Exam(args.positions) })
}

struct MatchCommand<'a> {
    app: &'a App,
    args: &'a RunArgs,
    format: Format<'a>,
}

impl GameVisitor for MatchCommand<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let args = self.args;
        let lang = self.app.lang;
        let entrants = self.entrants::<G>().map_err(Stop::Usage)?;
        let existing = args.out.as_deref().map(MatchDir::find).transpose()?.flatten();
        let plan = self.plan::<G>(&entrants, existing.as_ref()).map_err(Stop::Usage)?;
        if args.dry_run {
            let options = self.run_options(&plan);
            let results = match existing {
                Some(mut existing) => {
                    existing.plan = plan;
                    existing.read(|_| Ok(()))?
                }
                None => Results::new(plan),
            };
            return dry_run::run::<G>(&results, &entrants, &options, args.output.json);
        }
        let path = match &args.out {
            Some(path) => Some(path.clone()),
            None if self.is_kept(plan.has_models()) => Some(MatchIndex::of(&self.app.home).new_folder(G::ID)),
            None => None,
        };
        let (folder, results) = match &path {
            Some(path) => {
                let (folder, results) = MatchWriter::open(path, plan, args.same_players)?;
                (Some(folder), results)
            }
            None => (None, Results::new(plan)),
        };
        if existing.is_some() && !results.is_over() {
            announce_resuming(&results, lang);
        }

        let bar = console::progress(results.deals(), results.plan().planned());
        let options = self.run_options(results.plan());
        let warn = |problem: Message| console::notify(problem.get(lang));
        stop_on_ctrl_c(&options);
        // `test` tries each model and program once, so that a broken one is found before any deal is paid for.
        let runner = Match::<G>::new(results, entrants, options, folder.as_ref(), &warn)
            .and_then(|runner| runner.test().map(|()| runner));
        let runner = match runner {
            Ok(runner) => runner,
            Err(ref why) => {
                // The result's type borrows `folder`, so it must be dropped before `abandon` can take the folder.
                let why = why.clone();
                bar.finish_and_clear();
                drop(runner);
                if let Some(folder) = folder {
                    folder.abandon();
                }
                return Err(why.into());
            }
        };
        if let Some(folder) = &folder {
            self.announce_folder(folder.path());
        }
        let (results, halted) = runner.play(|report| {
            bar.set_message(report.running_score(lang));
            bar.set_position(report.deals);
        });
        bar.finish_and_clear();

        let report = results.report();
        // The report is printed even if its files cannot be written.
        let published = folder.as_ref().map_or(Ok(()), |folder| folder.publish(&report, lang));
        output::print(&report, &args.output, lang)?;
        if let Some(path) = &path {
            self.announce_next_step(path, report.is_over());
        }
        published?;
        match halted {
            Some(why) => Err(why.at(&message!("the match stopped", "比赛已停止")).into()),
            None if report.is_over() => Ok(()),
            None => Err(Stop::Interrupted),
        }
    }
}

impl MatchCommand<'_> {
    fn run_options(&self, plan: &Plan) -> RunOptions {
        let args = self.args;
        let defaults = RunOptions::default();
        RunOptions {
            threads: args.threads.map(Into::into),
            caps: self.caps(plan),
            patience: args.patience.unwrap_or(defaults.patience),
            move_time: args.move_time.unwrap_or(defaults.move_time),
            keeps_records: !args.no_records,
            positions: Some(self.app.home.positions()),
            lang: self.app.lang,
            stop: defaults.stop,
        }
    }

    /// The caps are the whole match's. Shards cannot see each other's bills, so each gets the share of its deals.
    fn caps(&self, plan: &Plan) -> Caps {
        let share_of =
            |cap: u64| (u128::from(cap) * u128::from(plan.planned()) / u128::from(plan.deals)) as u64;
        let share = plan.planned() as f64 / plan.deals as f64;
        Caps { tokens: self.args.max_tokens.map(share_of), cost: self.args.max_cost.map(|cap| cap * share) }
    }

    /// Lists the match in the index, and says before play begins what the user should know of its folder.
    fn announce_folder(&self, path: &Path) {
        let args = self.args;
        let lang = self.app.lang;
        // A shard is listed only once it is merged.
        if args.shard.is_none() {
            output::add_to_index(self.app, path);
        } else if args.max_tokens.is_some() || args.max_cost.is_some() {
            console::notify(&tr!(
                lang,
                "The caps are the whole match's, and this shard keeps to its share of them.",
                "上限针对整场比赛，这个分片只使用属于它的那一份。"
            ));
        }
        if args.out.is_none() {
            console::notify(&tr!(lang, "Keeping it in {}", "保存在 {}", path.display()));
        }
    }

    /// Says where the report is, or how to resume.
    fn announce_next_step(&self, path: &Path, is_over: bool) {
        let lang = self.app.lang;
        let page = path.join("report.html");
        console::notify(&printable(&match self.args.out {
            _ if is_over => tr!(lang, "The report with plots: {}", "带图表的报告：{}", page.display()),
            Some(_) => tr!(lang, "The same command goes on from here.", "再次运行同一条命令即可继续。"),
            None => tr!(
                lang,
                "To go on from here, add: --out \"{}\"",
                "想继续比赛，请在命令后加上：--out \"{}\"",
                path.display()
            ),
        }));
    }
}

fn announce_resuming(results: &Results, lang: Lang) {
    let deals = results.deals();
    let planned = results.plan().planned();
    if results.report().waiting > 0 {
        return console::notify(&tr!(
            lang,
            "Resuming. What has been played is kept, and only what is missing is played.",
            "继续进行：已有的结果保留，只补缺少的部分。"
        ));
    }
    console::notify(&tr!(
        lang,
        "Resuming, with {deals} of {planned} complete. Only what is missing is played.",
        "继续进行：已完成 {deals}/{planned}，只补缺少的部分。"
    ));
}

/// The first Ctrl-C lets the games in play finish, and the second ends the process.
fn stop_on_ctrl_c(options: &RunOptions) {
    let stopping = tr!(
        options.lang,
        "Finishing what is in play. Ctrl-C again to stop now.",
        "正在完成进行中的部分。再按 Ctrl-C 立即停止。"
    );
    let stop = Arc::clone(&options.stop);
    console::on_ctrl_c(move || {
        if stop.swap(true, Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
        console::notify(&stopping);
    });
}
