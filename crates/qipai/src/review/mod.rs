//! `qipai review`: the coach on each decision of one player in a file.

mod report;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use qipai_catalog::{HandVisitor, read_hands};
use qipai_engine::{Lang, Message, Rng, Seat, Viewer, printable, tr};
use qipai_parts::{
    Grade, ImportedHand, Judgement, Line, Playable, PlayerTracker, RefereedHand, Tone, player_name,
};

use self::report::{HandReview, Report};
use crate::app::{App, Outcome, Stop};
use crate::args::check_deal;
use crate::play::HumanPlayers;
use crate::transcript::Transcript;
use crate::{coaching, console};

/// Ctrl-C sets this, and the review stops after the move that it is judging.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub(crate) struct ReviewArgs {
    /// [default: the latest game in the data folder]
    file: Option<PathBuf>,
    /// A name in the file, or a seat's number [default: the file's own player]
    #[arg(long)]
    player: Option<String>,
    /// Review only this deal of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    deal: Option<u64>,
    /// List every move, not only the worst
    #[arg(long)]
    all: bool,
    /// Try each mistake again, until you find a good move
    #[arg(long, conflicts_with_all = ["all", "json"])]
    retry: bool,
    /// Print a JSON line for each hand and seat
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(app: &App, args: &ReviewArgs) -> Outcome {
    let path = app.named_or_latest_game(args.file.as_deref())?;
    if !args.retry {
        console::on_ctrl_c(|| IS_INTERRUPTED.store(true, Relaxed));
    }
    let human = args.retry.then(|| HumanPlayers::new(1, None, app.lang));
    let mut review = Review {
        args,
        lang: app.lang,
        tracker: PlayerTracker::default(),
        human,
        report: Report::default(),
        absent: None,
        damaged: false,
    };
    // Whatever was judged before Ctrl-C is still reported.
    let outcome = read_hands(&path, &mut review).and_then(|last| Ok(check_deal(args.deal, last)?));
    if outcome.is_ok()
        && review.report.hands.is_empty()
        && let Some(absent) = review.absent
    {
        return Err(Stop::Usage(absent));
    }
    if !args.json && !args.retry {
        console::show(review.report.lines(args.all, app.lang))?;
    }
    outcome.and(if review.damaged { Err(Stop::Reported) } else { Ok(()) })
}

struct Review<'a> {
    args: &'a ReviewArgs,
    lang: Lang,
    tracker: PlayerTracker,
    /// It is set when the player tries the mistakes again.
    human: Option<HumanPlayers>,
    report: Report,
    /// Why the player was not found in some hand.
    absent: Option<Message>,
    damaged: bool,
}

impl HandVisitor for Review<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, number: u64, ImportedHand { record, fault }: ImportedHand<G>) -> Outcome {
        // A hand that `--deal` skips is still replayed, because the sitting carries over from one hand to the next.
        let refereed = self.tracker.play(&record);
        if self.args.deal.is_some_and(|wanted| wanted != number) {
            return Ok(());
        }
        let mut played = match refereed {
            Ok(played) => played,
            Err(problem) => return self.unreadable(number, None, problem),
        };
        played.fault = played.fault.or(fault);
        if let Some(fault) = played.fault.clone() {
            self.unreadable(number, None, fault)?;
        }
        let seats = played.start.game().seats();
        let player_seats = match self.tracker.seats_of(&record, seats, self.args.player.as_deref()) {
            Ok(player_seats) => player_seats,
            Err(why) => {
                self.absent = Some(why);
                Vec::new()
            }
        };
        for seat in player_seats.into_iter().take_while(|_| !IS_INTERRUPTED.load(Relaxed)) {
            let judged = self.judge(number, &played, seat);
            let player = player_name(&record, seat, self.lang);
            let reviewed = HandReview::new(number, &played, seat, &player, &judged, self.lang);
            if self.args.json {
                console::print_json(&reviewed.json)?;
            }
            self.report.hands.push(reviewed);
            if let Some(human) = &mut self.human {
                let names = Transcript::new(Viewer::Seat(seat), &record.players, seats, self.lang).names;
                for (step, _) in judged.iter().filter(|(_, judged)| judged.grade > Grade::Good) {
                    retry(human, &played, *step, seat, &names, self.lang)?;
                }
            }
        }
        if IS_INTERRUPTED.load(Relaxed) { Err(Stop::Interrupted) } else { Ok(()) }
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Outcome {
        if self.args.deal.is_none_or(|wanted| wanted == number) {
            self.damaged = true;
            console::notify(&printable(&format!("#{number}: {}", problem.get(self.lang))));
        }
        Ok(())
    }
}

impl Review<'_> {
    /// Judges each of the seat's decisions, and pairs the judgement with the index of its step.
    fn judge<G: Playable>(
        &self,
        number: u64,
        played: &RefereedHand<G>,
        seat: Seat,
    ) -> Vec<(usize, Judgement<G>)> {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}")
            .unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(played.turns(seat).count() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let bar = console::activate(bar);
        bar.set_message(tr!(self.lang, "Hand {number} (Ctrl-C stops)", "第 {number} 局（Ctrl-C 停止）"));
        let judged = bar.wrap_iter(played.judged(seat, 0)).take_while(|_| !IS_INTERRUPTED.load(Relaxed));
        judged.filter_map(|(step, judged)| Some((step, judged?))).collect()
    }
}

/// Asks again until the move is good. The better move is named only after a second miss.
fn retry<G: Playable>(
    human: &mut HumanPlayers,
    played: &RefereedHand<G>,
    step: usize,
    seat: Seat,
    names: &[String],
    lang: Lang,
) -> Outcome {
    let table = played.before(step);
    let info = table.info_state(seat);
    console::show([
        Line::default(),
        Line::new(
            Tone::Accent,
            tr!(lang, "You went wrong here. Find a better move.", "这一步没走好，请找出更好的一步。"),
        ),
    ])?;
    for misses in 0.. {
        let Some(judged) = G::judge(&info, &human.choose(&info, names, Rng::new(0))?) else { break };
        console::show(coaching::verdict(&judged, lang).into_iter().take(1 + misses))?;
        if judged.grade == Grade::Good {
            break;
        }
    }
    Ok(())
}
