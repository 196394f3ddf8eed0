//! `qipai train`: makes a bot's weights, in rounds that can stop and go on.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use qipai_catalog::{TrainerVisitor, with_trainer};
use qipai_engine::{Lang, Message, message, tr};
use qipai_files::WeightsFiles;
use qipai_parts::{Round, Trainer, WeightsHeader};

use crate::app::{App, INTERRUPTED, Outcome, Stop};
use crate::console;

/// The seed of the weights that qipai ships.
const SEED: u64 = 1;
const SAVE_EVERY: Duration = Duration::from_secs(120);
/// How many lines of progress a whole training prints.
const LINES: u64 = 20;

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub(crate) struct TrainArgs {
    /// 2048 makes the player `trained`; doudizhu and junqi make again the weights of `hard`
    game: String,
    /// How long to train [default: the game's own length]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000))]
    rounds: Option<u64>,
    /// [default: 1]
    #[arg(long)]
    seed: Option<u64>,
    /// Stop after this long. The same command goes on from there
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    minutes: Option<u32>,
    /// [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Write the weights here, not in the data folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Start from nothing, and replace the weights that are there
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
        let (args, lang) = (self.args, self.app.lang);
        let files = WeightsFiles::lock(&args.out.clone().unwrap_or_else(|| self.app.home.weights(T::GAME)))?;
        let (mut heading, mut training) = self.begin::<T>(&files)?;
        let threads =
            args.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);
        let _ = ctrlc::set_handler(|| {
            if STOP.swap(true, Relaxed) {
                std::process::exit(INTERRUPTED.into());
            }
        });
        let (bar, start) = (console::progress(heading.done, heading.rounds), Instant::now());
        let is_late =
            || args.minutes.is_some_and(|minutes| start.elapsed().as_secs() >= 60 * u64::from(minutes));
        let (mut saved, mut told, mut played) = (start, start, Round::default());
        while heading.done < heading.rounds && !STOP.load(Relaxed) && !is_late() {
            if saved.elapsed() > SAVE_EVERY {
                files.save(&heading, &training)?;
                saved = Instant::now();
            }
            played += training.round(heading.done, heading.rounds, threads);
            heading.done += 1;
            bar.inc(1);
            if heading.done % heading.rounds.div_ceil(LINES) == 0 || heading.done == heading.rounds {
                // Nobody may be reading any more, which is no reason to lose the training.
                let _ = bar.suspend(|| console::say(&progress::<T>(&heading, played, told.elapsed(), lang)));
                (told, played) = (Instant::now(), Round::default());
            }
        }
        bar.finish_and_clear();
        files.save(&heading, &training)?;
        console::say(&ending::<T>(&heading, &files, args.out.is_none(), lang))?;
        if STOP.load(Relaxed) { Err(Stop::Interrupted) } else { Ok(()) }
    }
}

impl Train<'_> {
    fn begin<T: Trainer>(&self, files: &WeightsFiles) -> Outcome<(WeightsHeader, T)> {
        let (args, lang, path) = (self.args, self.app.lang, files.weights.display());
        let refuse = |why: Message| {
            Stop::Failed(Message::new(|lang| {
                tr!(
                    lang,
                    "{}. Add --again to start from nothing",
                    "{}。加上 --again 可从头开始",
                    why.get(lang)
                )
            }))
        };
        if !args.again {
            if let Some((heading, training)) = files.resume::<T>().map_err(refuse)? {
                let WeightsHeader { seed, rounds, done, ref command, .. } = heading;
                if args.seed.is_some_and(|asked| asked != seed)
                    || args.rounds.is_some_and(|asked| asked != rounds)
                {
                    return Err(refuse(message!("`{command}` is unfinished", "`{command}` 还没有完成")));
                }
                console::say(&tr!(
                    lang,
                    "Going on from round {done} of {rounds}.",
                    "从第 {done} 轮继续，共 {rounds} 轮。"
                ))?;
                return Ok((heading, training));
            }
            if files.weights.exists() {
                return Err(refuse(message!("{path} is already there", "{path} 已存在")));
            }
        }
        let heading = WeightsHeader::new::<T>(args.seed.unwrap_or(SEED), args.rounds.unwrap_or(T::ROUNDS));
        let training = T::new(heading.seed)?;
        Ok((heading, training))
    }
}

fn progress<T: Trainer>(heading: &WeightsHeader, played: Round, time: Duration, lang: Lang) -> String {
    let (done, rounds, width) = (heading.done, heading.rounds, heading.rounds.to_string().len());
    let (name, figure) = (T::FIGURE.get(lang), played.figure / played.games.max(1) as f64);
    let (games, speed) = (played.games, played.moves as f64 / time.as_secs_f64() / 1000.0);
    let decimals = if figure.abs() < 1000.0 { 1 } else { 0 };
    tr!(
        lang,
        "Round {done:>width$} of {rounds}   {name}: {figure:.decimals$}   {games} games, {speed:.0}k moves a second",
        "第 {done:>width$}/{rounds} 轮   {name}：{figure:.decimals$}   {games} 局，每秒 {speed:.0}k 步"
    )
}

fn ending<T: Trainer>(heading: &WeightsHeader, files: &WeightsFiles, is_at_home: bool, lang: Lang) -> String {
    let (game, done, path) = (T::GAME, heading.done, files.weights.display());
    let saved = if done < heading.rounds {
        tr!(
            lang,
            "Stopped after round {done}, and saved to {path}. The same command, without --again, goes on.",
            "在第 {done} 轮后停止，已保存到 {path}。再运行同一命令（不加 --again）即可继续。"
        )
    } else {
        tr!(lang, "Saved to {path}.", "已保存到 {path}。")
    };
    let next = match T::SHIPPED {
        None if is_at_home => {
            tr!(lang, "Watch it: qipai play {game} trained", "看它玩一局：qipai play {game} trained")
        }
        Some(shipped) if std::fs::read(&files.weights).is_ok_and(|made| made == shipped) => {
            tr!(lang, "These are the weights of `hard`, byte for byte.", "这份权重与 `hard` 的完全一致。")
        }
        _ => String::new(),
    };
    format!("{saved}\n{next}")
}
