//! `qipai train` makes the weights of the player `trained`, in rounds that can stop and resume.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use qipai_catalog::{TrainerVisitor, with_trainer};
use qipai_engine::{Lang, Message, message, tr};
use qipai_files::{StoredWeights, WeightsFiles};
use qipai_parts::{RoundStats, Trainer, WeightsHeader};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::app::{App, Outcome, Stop, is_stop_requested, stop_on_ctrl_c};
use crate::args::{at_least, between};
use crate::console;

/// The shipped weights were trained from this seed.
const DEFAULT_SEED: u64 = 1;
const SAVE_EVERY: Duration = Duration::from_secs(120);
/// A whole training prints this many lines of progress.
const PROGRESS_LINES: u64 = 20;
/// No trainer splits a round into more tasks than this, so further threads would only idle.
const MAX_THREADS: usize = 32;

#[derive(Args)]
pub(crate) struct TrainArgs {
    /// 2048, doudizhu, holdem or junqi. Each makes that game's player `trained`
    ///
    /// 2048、斗地主、德州扑克或军棋。训练结果就是该游戏的玩家“自训”
    game: String,
    /// How long to train [default: the game's own length]
    ///
    /// 训练多少轮 [默认：各游戏自己的轮数]
    #[arg(long, value_name = "N", value_parser = between::<u64>(1, 1_000_000))]
    rounds: Option<u64>,
    /// The same seed gives the same weights [default: 1]
    ///
    /// 种子相同则权重相同 [默认：1]
    #[arg(long)]
    seed: Option<u64>,
    /// Stop after this long. The same command goes on from there
    ///
    /// 这么多分钟后停止。再次运行同一命令即可继续
    #[arg(long, value_name = "N", value_parser = at_least::<u32>(1))]
    minutes: Option<u32>,
    /// How many threads to use [default: one for each core]
    ///
    /// 线程数 [默认：每个核心一个]
    #[arg(long, value_name = "N", value_parser = at_least(NonZero::<usize>::MIN))]
    threads: Option<NonZero<usize>>,
    /// Write the weights here, not in the data folder
    ///
    /// 把权重写到这里，不存入数据目录
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Start from nothing, and replace the weights that are there
    ///
    /// 从头训练，并替换已有的权重
    #[arg(long)]
    again: bool,
}

pub(crate) fn run(app: &App, args: &TrainArgs) -> Outcome {
    with_trainer(&args.game, Train { app, args }).map_err(Stop::Usage)?
}

struct Train<'a> {
    app: &'a App,
    args: &'a TrainArgs,
}

impl TrainerVisitor for Train<'_> {
    type Output = Outcome;

    fn run<T: Trainer>(self) -> Outcome {
        let path = self.args.out.clone().unwrap_or_else(|| self.app.home.weights(T::GAME));
        let files = WeightsFiles::lock(&path)?;
        let (mut header, mut trainer) = self.start_or_resume::<T>(&files)?;
        stop_on_ctrl_c();
        self.run_rounds(&files, &mut header, &mut trainer)?;
        files.save(&header, &trainer)?;
        console::say(&self.summary::<T>(&files, &header))?;
        if is_stop_requested() { Err(Stop::Interrupted) } else { Ok(()) }
    }
}

impl Train<'_> {
    fn start_or_resume<T: Trainer>(&self, files: &WeightsFiles) -> Outcome<(WeightsHeader, T)> {
        let args = self.args;
        // Both files are read even for `--again`, since one that cannot be read may still be worth much to its owner.
        let checkpoint = files.read_checkpoint::<T>().map_err(suggest_moving)?;
        let weights = files.check_weights::<T>().map_err(suggest_moving)?;
        let path = files.weights.display();
        let already_there = message!("{path} is already there", "{path} 已存在");
        match checkpoint {
            _ if args.again => {}
            // Resuming would save over weights that this training did not write.
            Some(_) if weights == StoredWeights::Imported => return Err(suggest_moving(already_there)),
            Some((header, trainer)) => {
                self.confirm_resuming(&header)?;
                return Ok((header, trainer));
            }
            None if weights == StoredWeights::Absent => {}
            None => return Err(suggest_again(already_there)),
        }
        let header = T::FORMAT.header(args.seed.unwrap_or(DEFAULT_SEED), args.rounds.unwrap_or(T::ROUNDS));
        let trainer = T::new(header.seed)?;
        Ok((header, trainer))
    }

    /// Refuses flags that ask for another training than the checkpoint's.
    fn confirm_resuming(&self, header: &WeightsHeader) -> Outcome {
        let WeightsHeader { seed, rounds, done, command, .. } = header;
        let differs = |asked: Option<u64>, stored: u64| asked.is_some_and(|asked| asked != stored);
        if differs(self.args.seed, *seed) || differs(self.args.rounds, *rounds) {
            return Err(suggest_again(message!("`{command}` is unfinished", "`{command}` 还没有完成")));
        }
        let lang = self.app.lang;
        console::say(&tr!(
            lang,
            "Going on from round {done} of {rounds}.",
            "从第 {done} 轮继续，共 {rounds} 轮。"
        ))?;
        Ok(())
    }

    /// Trains until the last round, the time limit or Ctrl-C.
    fn run_rounds<T: Trainer>(
        &self,
        files: &WeightsFiles,
        header: &mut WeightsHeader,
        trainer: &mut T,
    ) -> Outcome {
        let pool = self.thread_pool()?;
        let time_limit =
            self.args.minutes.map_or(Duration::MAX, |minutes| Duration::from_mins(minutes.into()));
        let rounds_per_line = header.rounds.div_ceil(PROGRESS_LINES);
        let bar = console::progress(header.done, header.rounds);
        let started = Instant::now();
        let mut last_save = started;
        let mut last_line = started;
        let mut stats = RoundStats::default();
        while header.done < header.rounds && !is_stop_requested() && started.elapsed() < time_limit {
            if last_save.elapsed() > SAVE_EVERY {
                files.save(header, trainer)?;
                last_save = Instant::now();
            }
            stats += pool.install(|| trainer.round(header.done, header.rounds));
            header.done += 1;
            bar.inc(1);
            if header.done.is_multiple_of(rounds_per_line) || header.done == header.rounds {
                let line = progress_line::<T>(header, stats, last_line.elapsed(), self.app.lang);
                // Nobody may be reading any more, which is no reason to lose the training.
                if bar.suspend(|| console::say(&line)).is_err() {
                    tracing::debug!("could not print the training's progress");
                }
                last_line = Instant::now();
                stats = RoundStats::default();
            }
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn thread_pool(&self) -> Result<ThreadPool, Message> {
        let threads = self.args.threads.or_else(|| std::thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZero::get).min(MAX_THREADS);
        ThreadPoolBuilder::new().num_threads(threads).build().map_err(Message::system)
    }

    fn summary<T: Trainer>(&self, files: &WeightsFiles, header: &WeightsHeader) -> String {
        let lang = self.app.lang;
        let game = T::GAME;
        let done = header.done;
        let path = files.weights.display();
        let mut lines = vec![if done < header.rounds {
            tr!(
                lang,
                "Stopped after round {done}, and saved to {path}. The same command, without --again, goes on.",
                "在第 {done} 轮后停止，已保存到 {path}。再运行同一命令（不加 --again）即可继续。"
            )
        } else {
            tr!(lang, "Saved to {path}.", "已保存到 {path}。")
        }];
        if T::SHIPPED.is_some_and(|shipped| std::fs::read(&files.weights).is_ok_and(|made| made == shipped)) {
            lines.push(tr!(
                lang,
                "These are the weights of `hard`, byte for byte.",
                "这份权重与 `hard` 的完全一致。"
            ));
        }
        if self.args.out.is_none() {
            lines.push(tr!(
                lang,
                "Watch it: qipai play {game} trained",
                "看它玩一局：qipai play {game} trained"
            ));
        }
        lines.join("\n")
    }
}

fn suggest_again(problem: Message) -> Stop {
    Stop::Failed(Message::new(|lang| {
        tr!(lang, "{}. Add --again to start from nothing", "{}。加上 --again 可从头开始", problem.get(lang))
    }))
}

fn suggest_moving(problem: Message) -> Stop {
    Stop::Failed(Message::new(|lang| {
        tr!(
            lang,
            "{}. The file is left as it is: move it away, or train elsewhere with --out",
            "{}。文件未作改动：请把它移走，或用 --out 另选位置",
            problem.get(lang)
        )
    }))
}

fn progress_line<T: Trainer>(
    header: &WeightsHeader,
    stats: RoundStats,
    elapsed: Duration,
    lang: Lang,
) -> String {
    let WeightsHeader { done, rounds, .. } = header;
    let width = rounds.to_string().len();
    let name = T::METRIC.get(lang);
    let games = stats.games;
    let metric = stats.metric_sum / games.max(1) as f64;
    let decimals = if metric.abs() < 1000.0 { 1 } else { 0 };
    let speed = stats.moves as f64 / elapsed.as_secs_f64() / 1000.0;
    tr!(
        lang,
        "Round {done:>width$} of {rounds}   {name}: {metric:.decimals$}   {games} games, {speed:.0}k moves a second",
        "第 {done:>width$}/{rounds} 轮   {name}：{metric:.decimals$}   {games} 局，每秒 {speed:.0}k 步"
    )
}
