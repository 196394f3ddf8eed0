//! `qipai match`: from the flags to a plan, and from the plan to a report.

mod args;
mod dry_run;
mod output;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use indicatif::ProgressBar;
use qipai_arena::{
    Caps, Contestant, Folder, Match, MatchDir, MatchIndex, Plan, Results, RunOptions, Sequential,
};
use qipai_catalog::{Entrant, GameVisitor, MOVE_TIME, bot_name};
use qipai_engine::{
    Lang, Message, Random, Rules, SecureRng, Words, excerpt, message, normalize, printable, tr,
};
use qipai_parts::Playable;

pub(crate) use self::args::{MatchArgs, MergeArgs, ReportArgs};
pub(crate) use self::output::{merge, report};
use crate::app::{App, INTERRUPTED, Outcome, Stop};
use crate::{console, refuse_idle_flags};

pub(crate) struct Compare<'a> {
    pub(crate) app: &'a App,
    pub(crate) args: &'a MatchArgs,
}

impl GameVisitor for Compare<'_> {
    type Output = Outcome;

    fn run<G: Playable>(self) -> Outcome {
        let args = self.args;
        let lang = self.app.lang;
        let entrants = args.players.iter().map(|name| self.app.roster().entrant::<G>(name));
        let entrants = entrants.collect::<Result<Vec<_>, _>>().map_err(Stop::Usage)?;
        self.check_flags(&entrants).map_err(Stop::Usage)?;
        let kept = args.out.as_deref().map(MatchDir::find).transpose()?.flatten();
        let plan = self.plan::<G>(&entrants, kept.as_ref()).map_err(Stop::Usage)?;
        if args.dry_run {
            return dry_run::run::<G>(&plan, &entrants, args.output.json, lang);
        }
        // What has been paid for is never left to memory alone.
        let path = args
            .out
            .clone()
            .or_else(|| plan.has_models().then(|| MatchIndex::of(&self.app.home).new_folder(G::ID)));
        let (folder, results) = match &path {
            Some(path) => Folder::open(path, plan, args.same_players)
                .map(|(folder, results)| (Some(folder), results))?,
            None => (None, Results::new(plan)),
        };
        if kept.is_some() && !results.is_over() {
            announce_resuming(&results, lang);
        }

        let bar = console::progress(results.deals(), results.plan().planned());
        let terms = self.terms(results.plan());
        let tell = |trouble: Message| bar.suspend(|| console::notify(trouble.get(lang)));
        stop_on_ctrl_c(&terms, &bar);
        let contest = Match::<G>::new(results, entrants, terms, folder.as_ref(), &tell)
            .and_then(|contest| contest.test().map(|()| contest));
        let contest = match contest {
            Ok(contest) => contest,
            Err(ref why) => {
                let why = why.clone();
                bar.finish_and_clear();
                drop(contest);
                folder.into_iter().for_each(Folder::abandon);
                return Err(why.into());
            }
        };
        if let Some(folder) = &folder {
            // A shard is listed once it is merged.
            if self.args.shard.is_none() {
                output::shelve(self.app, folder.path());
            }
            if args.shard.is_some() && (args.max_tokens.is_some() || args.max_cost.is_some()) {
                tell(message!(
                    "The caps are the whole match's, and this shard keeps to its share of them.",
                    "上限针对整场比赛，这个分片只使用属于它的那一份。"
                ));
            }
            if args.out.is_none() {
                tell(message!("Keeping the match in {}", "比赛保存在 {}", folder.path().display()));
            }
        }
        let (results, halted) = contest.play(|report| {
            bar.set_message(report.running_score(lang));
            bar.set_position(report.deals);
        });
        bar.finish_and_clear();

        let report = results.report();
        let published = folder.as_ref().map_or(Ok(()), |folder| folder.publish(&report, lang));
        output::print(&report, &args.output, lang)?;
        path.into_iter().for_each(|path| self.say_where(path, report.is_over()));
        match halted {
            Some(why) => Err(why.at(&message!("the match stopped", "比赛已停止")).into()),
            None if report.is_over() => Ok(published?),
            None => Err(Stop::Interrupted),
        }
    }
}

impl Compare<'_> {
    /// Refuses a flag that would do nothing among these players.
    fn check_flags(&self, entrants: &[Entrant]) -> Result<(), Message> {
        let args = self.args;
        let has_model = entrants.iter().any(|entrant| matches!(entrant, Entrant::Model(_)));
        let has_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
        let model = Words("a model among the players", "有模型参赛");
        refuse_idle_flags([
            ("--max-tokens", args.max_tokens.is_some() && !has_model, model),
            ("--max-cost", args.max_cost.is_some() && !has_model, model),
            ("--patience", args.patience.is_some() && !has_model, model),
            (
                "--move-time",
                args.move_time.is_some() && !has_program,
                Words("a cmd: program among the players", "有 cmd: 程序参赛"),
            ),
            (
                "--fallback",
                args.fallback.is_some() && !has_model && !has_program,
                Words("a model or a program among the players", "有模型或外部程序参赛"),
            ),
            ("--no-records", args.no_records && args.out.is_none() && !has_model, Words("--out", "--out")),
        ])
    }

    /// A folder that is `kept` lends its seed, its fallback and its prices, and refuses any other match.
    fn plan<G: Playable>(&self, entrants: &[Entrant], kept: Option<&MatchDir>) -> Result<Plan, Message> {
        let args = self.args;
        let seed = args.seed.or(kept.map(|kept| kept.plan.seed));
        let seed = seed.map_or_else(|| SecureRng::new().map(|mut rng| rng.next_u32().into()), Ok)?;
        let players =
            args.players.iter().zip(entrants).map(|(name, entrant)| Contestant::new::<G>(name, entrant));
        let mut plan =
            Plan::new::<G>(&Rules::parse(G::RULES, &args.table.rules)?, players.collect(), args.deals, seed)?;
        plan.all_in_equity = args.all_in_equity.unwrap_or(plan.has_models() && plan.has_all_ins());
        if let Some(fallback) = &args.fallback {
            plan.fallback = bot_name::<G>(fallback)?.into();
        } else if let Some(kept) = kept {
            plan.fallback = bot_name::<G>(&kept.plan.fallback)?.into();
        }
        plan.language = plan.has_models().then_some(self.app.lang);
        plan.sequential =
            args.sequential.then_some(Sequential { alpha: args.alpha, beta: args.beta, margin: args.margin });
        plan.shard = args.shard;
        plan.check()?;
        if args.out.is_some() || plan.has_models() {
            plan.identify::<G>(entrants, args.move_time.unwrap_or(MOVE_TIME))?;
        }
        if let Some(kept) = kept {
            kept.admits(&plan, args.same_players)?;
            plan.inherit_prices(&kept.plan);
        }
        self.set_prices(&mut plan)?;
        Ok(plan)
    }

    fn set_prices(&self, plan: &mut Plan) -> Result<(), Message> {
        let mut prices: Vec<_> = self.args.prices.iter().collect();
        prices.sort_by_key(|(name, _)| name.is_some());
        let bare = |name: &str| normalize(name).trim_start_matches("llm:").trim().to_string();
        for (name, price) in prices {
            let is_meant = |player: &&mut Contestant| {
                player.model.is_some() && name.as_ref().is_none_or(|name| bare(name) == bare(&player.name))
            };
            if plan.players.iter_mut().filter(is_meant).map(|player| player.price = Some(*price)).count() == 0
            {
                let name = excerpt(name.as_deref().unwrap_or("llm"), 40);
                return Err(message!(
                    "--price is for `{name}`, and no such model plays",
                    "--price 指定了 `{name}`，但没有这个模型参赛"
                ));
            }
        }
        let unpriced = plan.players.iter().find(|player| player.model.is_some() && player.price.is_none());
        match unpriced.filter(|_| self.args.max_cost.is_some()).map(|player| bare(&player.name)) {
            Some(name) => Err(message!(
                "--max-cost needs each model's price: add --price {name}=IN/OUT, for a million tokens",
                "--max-cost 需要每个模型的价格：请加上 --price {name}=输入/输出（每百万 token）"
            )),
            None => Ok(()),
        }
    }

    fn terms(&self, plan: &Plan) -> RunOptions {
        let args = self.args;
        let usual = RunOptions::default();
        RunOptions {
            threads: args.threads.map(Into::into),
            caps: self.caps(plan),
            patience: args.patience.unwrap_or(usual.patience),
            move_time: args.move_time.unwrap_or(usual.move_time),
            keeps_records: !args.no_records,
            lang: self.app.lang,
            stop: usual.stop,
        }
    }

    /// The caps are the whole match's. Shards cannot see each other's bills, so each gets the share of its deals.
    fn caps(&self, plan: &Plan) -> Caps {
        let share_of =
            |cap: u64| (u128::from(cap) * u128::from(plan.planned()) / u128::from(plan.deals)) as u64;
        let share = plan.planned() as f64 / plan.deals as f64;
        Caps { tokens: self.args.max_tokens.map(share_of), cost: self.args.max_cost.map(|cap| cap * share) }
    }

    fn say_where(&self, path: PathBuf, is_over: bool) {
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

fn stop_on_ctrl_c(terms: &RunOptions, bar: &ProgressBar) {
    let stopping = tr!(
        terms.lang,
        "Finishing what is in play. Ctrl-C again to stop now.",
        "正在完成进行中的部分。再按 Ctrl-C 立即停止。"
    );
    let stop = Arc::clone(&terms.stop);
    let bar = bar.clone();
    let _ = ctrlc::set_handler(move || match stop.swap(true, Relaxed) {
        true => std::process::exit(INTERRUPTED.into()),
        false => bar.suspend(|| console::notify(&stopping)),
    });
}
