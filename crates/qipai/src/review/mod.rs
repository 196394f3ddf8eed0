//! `qipai review`: the coach on each decision of one player in some files.

mod finding;
mod judging;
mod kept;
mod leaks;
mod progress;
mod report;
mod retry;

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;

use clap::Args;
use qipai_engine::{Lang, tr};
use qipai_parts::{Grade, Playable};

use self::finding::{Findings, Job, SeatHand, find_jobs};
use self::judging::{Judging, interrupt, is_interrupted};
use self::kept::KeptJudgements;
use self::progress::Progress;
use self::report::{HandReview, Report};
use self::retry::retry;
use crate::app::{App, Outcome, Stop};
use crate::args::at_least;
use crate::console;
use crate::play::HumanPlayers;

/// The reader stays this many hands ahead for each core, so that one slow hand leaves no core idle.
const HANDS_AHEAD: usize = 64;
/// This many of the largest pots are judged first, which takes an hour or more. The rest follow in the files' order.
const LARGEST_POTS: usize = 3000;

#[derive(Args)]
pub(crate) struct ReviewArgs {
    /// Files, folders or zips [default: the latest game in the data folder]
    ///
    /// 文件、文件夹或 zip 压缩包 [默认：数据目录中最近的一局]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A name in the file, or a seat's number [default: the file's own player]
    ///
    /// 文件中的名字，或座位号 [默认：保存该文件的玩家]
    #[arg(long)]
    player: Option<String>,
    /// Review only this deal, counting from 1 through all the files
    ///
    /// 只复盘这一局，所有文件连起来从 1 数起
    #[arg(long, value_name = "N", value_parser = at_least::<u64>(1))]
    deal: Option<u64>,
    /// List every move, not only the worst
    ///
    /// 列出每一步，而不只是最差的
    #[arg(long)]
    all: bool,
    /// Try each mistake again, until you find a good move
    ///
    /// 重做每个失误，直到找到好棋
    #[arg(long, conflicts_with_all = ["all", "json"])]
    retry: bool,
    /// Print a JSON line for each hand and seat
    ///
    /// 每局的每个座位输出一行 JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &ReviewArgs) -> Outcome {
    let paths =
        if args.paths.is_empty() { vec![app.named_or_latest_game(None)?] } else { args.paths.clone() };
    if !args.retry {
        console::on_ctrl_c(interrupt);
    }
    let mut review = Review {
        args,
        lang: app.lang,
        human: args.retry.then(|| HumanPlayers::new(1, None, app.lang)),
        // A bar would be drawn over the questions of a retry.
        progress: if args.retry { Progress::hidden() } else { Progress::new(app.lang) },
        kept: KeptJudgements::new(&app.home),
        pending: VecDeque::new(),
        report: Report::default(),
    };
    let outcome = review.judge_all(&paths);
    // Whatever was judged before Ctrl-C is still reported.
    let outcome = match outcome {
        Ok(_) | Err(Stop::Interrupted) => review.report_until(0).and(outcome),
        Err(stop) => Err(stop),
    };
    review.progress.finish();
    if let Ok(findings) = &outcome {
        findings.left_out.tell_the_rest();
        if review.report.hands.is_empty() {
            let nothing = (findings.left_out.problems() > 0).then_some(Stop::Reported);
            return findings.absent.clone().map(Stop::Usage).or(nothing).map_or(Ok(()), Err);
        }
    }
    if !args.json && !args.retry {
        console::show(review.report.lines(args.all, app.lang))?;
    }
    if is_interrupted() {
        return Err(Stop::Interrupted);
    }
    if outcome?.is_damaged { Err(Stop::Reported) } else { Ok(()) }
}

/// Waits for one seat's judgements in one hand, and reports them.
type PendingHand = Box<dyn FnOnce(&mut Review<'_>) -> Outcome>;

struct Review<'a> {
    args: &'a ReviewArgs,
    lang: Lang,
    /// It is set when the player tries the mistakes again.
    human: Option<HumanPlayers>,
    progress: Progress,
    kept: KeptJudgements,
    /// The hands that are being judged, in the order in which they began.
    pending: VecDeque<PendingHand>,
    report: Report,
}

impl Review<'_> {
    /// A report starts with the largest pots, which takes a first pass through the files to find. JSON lines and
    /// retries keep the files' order, and so does a pipe, which can be read only once.
    fn judge_all(&mut self, paths: &[PathBuf]) -> Outcome<Findings> {
        let Review { args, lang, .. } = *self;
        let can_reread =
            paths.iter().all(|path| (path.is_file() || path.is_dir()) && !path.starts_with("/dev"));
        let wants_largest = !args.json && !args.retry;
        if !can_reread || args.deal.is_some() || !wants_largest && !self.progress.is_shown() {
            return find_jobs(args, paths, lang, false, &mut |job| (job.begin)(self));
        }
        let mut largest = Vec::new();
        let mut jobs = 0;
        let findings = find_jobs(args, paths, lang, false, &mut |job| {
            jobs += 1;
            if wants_largest && job.pot > 0.0 {
                largest.push(job);
            }
            if largest.len() == 2 * LARGEST_POTS {
                keep_largest(&mut largest);
            }
            Ok(())
        })?;
        keep_largest(&mut largest);
        self.progress.expect(jobs);
        let begun: HashSet<_> = largest.iter().map(|job| job.id).collect();
        for job in largest {
            (job.begin)(self)?;
        }
        if jobs > begun.len() as u64 {
            let mut begin_rest = |job: Job| if begun.contains(&job.id) { Ok(()) } else { (job.begin)(self) };
            find_jobs(args, paths, lang, true, &mut begin_rest)?;
        }
        Ok(findings)
    }

    /// Queues a hand behind the earlier ones, and reports those that the reader is too far ahead of.
    fn begin<G: Playable>(&mut self, hand: SeatHand<G>) -> Outcome {
        if is_interrupted() {
            return Err(Stop::Interrupted);
        }
        let seat = hand.subject.seat;
        let kept = hand.key.and_then(|key| self.kept.find::<G>(key));
        let share =
            self.progress.begin_hand(if kept.is_some() { 0 } else { hand.played.turns(seat).count() });
        let judging = kept.map_or_else(|| Judging::start(&hand.played, seat, &share), Judging::Kept);
        self.pending.push_back(Box::new(move |review| review.report_hand(hand, judging)));
        self.report_until(HANDS_AHEAD * rayon::current_num_threads())
    }

    /// Reports the earliest hands, until no more than `left` are pending.
    fn report_until(&mut self, left: usize) -> Outcome {
        while self.pending.len() > left
            && let Some(report) = self.pending.pop_front()
        {
            report(self)?;
        }
        Ok(())
    }

    /// A hand that Ctrl-C cut short is reported as far as it was judged, and is not kept.
    fn report_hand<G: Playable>(&mut self, hand: SeatHand<G>, judging: Judging<G>) -> Outcome {
        let SeatHand { subject, names, played, key } = hand;
        let seat = subject.seat;
        let waiting = || console::spinner(&tr!(self.lang, "Hand {}", "第 {} 局", subject.overall));
        let spinner = self.args.retry.then(waiting);
        let is_new = !matches!(judging, Judging::Kept(_));
        let (judged, is_whole) = judging.wait();
        drop(spinner);
        if judged.is_empty() && !is_whole {
            return Ok(());
        }
        if let Some(key) = key.filter(|_| is_new && is_whole && !judged.is_empty()) {
            self.kept.keep(key, &judged);
        }

        let reviewed = HandReview::new(subject, &played, &judged, self.lang);
        if self.args.json {
            self.progress.suspend(|| console::print_json(&reviewed.to_json(&played, &judged, self.lang)))?;
        } else if is_new
            && self.progress.is_shown()
            && let Some(news) = reviewed.news(self.lang)
        {
            console::notify(&news);
        }
        self.report.hands.push(reviewed);
        if let Some(human) = &mut self.human {
            for (step, _) in judged.iter().filter(|(_, judged)| judged.grade > Grade::Good) {
                retry(human, &played, *step, seat, &names, self.lang)?;
            }
        }
        Ok(())
    }
}

/// Sorts jobs by falling pot, and drops all but the first [`LARGEST_POTS`].
fn keep_largest(jobs: &mut Vec<Job>) {
    jobs.sort_by(|one, other| other.pot.total_cmp(&one.pot));
    jobs.truncate(LARGEST_POTS);
}
