//! `qipai match`: from the flags to a plan, and from the plan to a report.

mod args;
mod dry_run;
mod output;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use qipai_arena::{
    Caps, Contestant, Match, MatchDir, MatchIndex, MatchWriter, Plan, Results, RunOptions, Sequential,
};
use qipai_catalog::{Entrant, GameVisitor, MOVE_TIME, bot_name};
use qipai_engine::{
    Lang, Message, Random, Rules, SecureRng, Words, excerpt, message, normalize, printable, tr,
};
use qipai_parts::Playable;

pub(crate) use self::args::{MatchArgs, MergeArgs, ReportArgs};
pub(crate) use self::output::{merge, report};
use crate::app::{App, INTERRUPTED, Outcome, Stop};
use crate::args::refuse_unused_flag;
use crate::console;

pub(crate) struct MatchCommand<'a> {
    pub(crate) app: &'a App,
    pub(crate) args: &'a MatchArgs,
}

impl GameVisitor for MatchCommand<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let args = self.args;
        let lang = self.app.lang;
        let entrants = args.players.iter().map(|name| self.app.roster().entrant::<G>(name));
        let entrants = entrants.collect::<Result<Vec<_>, _>>().map_err(Stop::Usage)?;
        self.check_flags(&entrants).map_err(Stop::Usage)?;
        let existing = args.out.as_deref().map(MatchDir::find).transpose()?.flatten();
        let plan = self.plan::<G>(&entrants, existing.as_ref()).map_err(Stop::Usage)?;
        if args.dry_run {
            return dry_run::run::<G>(&plan, &entrants, args.output.json, lang);
        }
        // A model's moves cost money, so a match with a model is always kept on the disk.
        let path = match &args.out {
            Some(path) => Some(path.clone()),
            None if plan.has_models() => Some(MatchIndex::of(&self.app.home).new_folder(G::ID)),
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
    /// Refuses a flag that would do nothing among these players.
    fn check_flags(&self, entrants: &[Entrant]) -> Result<(), Message> {
        let args = self.args;
        let has_model = entrants.iter().any(|entrant| matches!(entrant, Entrant::Model(_)));
        let has_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
        let model = Words("a model among the players", "有模型参赛");
        let program = Words("a cmd: program among the players", "有 cmd: 程序参赛");
        let either = Words("a model or a program among the players", "有模型或外部程序参赛");
        let is_kept = args.out.is_some() || has_model;
        refuse_unused_flag("--max-tokens", args.max_tokens.is_some() && !has_model, model)?;
        refuse_unused_flag("--max-cost", args.max_cost.is_some() && !has_model, model)?;
        refuse_unused_flag("--patience", args.patience.is_some() && !has_model, model)?;
        refuse_unused_flag("--move-time", args.move_time.is_some() && !has_program, program)?;
        refuse_unused_flag("--fallback", args.fallback.is_some() && !has_model && !has_program, either)?;
        refuse_unused_flag("--no-records", args.no_records && !is_kept, Words("--out", "--out"))
    }

    /// Builds the plan from the flags. The match that is already in `--out`, if there is one, supplies the seed, the
    /// fallback and the prices that the flags leave out, and must otherwise be the same match.
    fn plan<G: Playable>(&self, entrants: &[Entrant], existing: Option<&MatchDir>) -> Result<Plan, Message> {
        let args = self.args;
        let seed = match (args.seed, existing) {
            (Some(seed), _) => seed,
            (None, Some(existing)) => existing.plan.seed,
            (None, None) => SecureRng::new()?.next_u32().into(),
        };
        let players =
            args.players.iter().zip(entrants).map(|(name, entrant)| Contestant::new::<G>(name, entrant));
        let mut plan =
            Plan::new::<G>(&Rules::parse(G::RULES, &args.table.rules)?, players.collect(), args.deals, seed)?;
        plan.all_in_equity = args.all_in_equity.unwrap_or(plan.has_models() && plan.has_all_ins());
        if let Some(fallback) = &args.fallback {
            plan.fallback = bot_name::<G>(fallback)?.into();
        } else if let Some(existing) = existing {
            plan.fallback = bot_name::<G>(&existing.plan.fallback)?.into();
        }
        plan.language = plan.has_models().then_some(self.app.lang);
        plan.sequential =
            args.sequential.then_some(Sequential { alpha: args.alpha, beta: args.beta, margin: args.margin });
        plan.shard = args.shard;
        plan.check()?;
        if args.out.is_some() || plan.has_models() {
            // A match that is kept records what decides each player's moves, so that it resumes with the same players.
            plan.identify::<G>(entrants, args.move_time.unwrap_or(MOVE_TIME))?;
        }
        if let Some(existing) = existing {
            existing.admits(&plan, args.same_players)?;
            plan.inherit_prices(&existing.plan);
        }
        self.set_prices(&mut plan)?;
        Ok(plan)
    }

    fn set_prices(&self, plan: &mut Plan) -> Result<(), Message> {
        let mut prices: Vec<_> = self.args.prices.iter().collect();
        // A price for one model comes after a price for all, and so overrides it.
        prices.sort_by_key(|(name, _)| name.is_some());
        let bare_name = |name: &str| normalize(name).trim_start_matches("llm:").trim().to_string();
        for (name, price) in prices {
            let is_meant = |player: &&mut Contestant| {
                player.model.is_some()
                    && name.as_ref().is_none_or(|name| bare_name(name) == bare_name(&player.name))
            };
            let mut is_used = false;
            for player in plan.players.iter_mut().filter(is_meant) {
                player.price = Some(*price);
                is_used = true;
            }
            if !is_used {
                let name = excerpt(name.as_deref().unwrap_or("llm"), 40);
                return Err(message!(
                    "--price is for `{name}`, and no such model plays",
                    "--price 指定了 `{name}`，但没有这个模型参赛"
                ));
            }
        }
        let unpriced = plan.players.iter().find(|player| player.model.is_some() && player.price.is_none());
        if self.args.max_cost.is_some()
            && let Some(player) = unpriced
        {
            let name = bare_name(&player.name);
            return Err(message!(
                "--max-cost needs each model's price: add --price {name}=IN/OUT, for a million tokens",
                "--max-cost 需要每个模型的价格：请加上 --price {name}=输入/输出（每百万 token）"
            ));
        }
        Ok(())
    }

    fn run_options(&self, plan: &Plan) -> RunOptions {
        let args = self.args;
        let defaults = RunOptions::default();
        RunOptions {
            threads: args.threads.map(Into::into),
            caps: self.caps(plan),
            patience: args.patience.unwrap_or(defaults.patience),
            move_time: args.move_time.unwrap_or(defaults.move_time),
            keeps_records: !args.no_records,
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
            console::notify(&tr!(lang, "Keeping the match in {}", "比赛保存在 {}", path.display()));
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
    console::notify(&tr!(
        lang,
        "Resuming, with {deals} of {planned} deals played.",
        "继续比赛：{planned} 副牌已打完 {deals} 副。"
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
