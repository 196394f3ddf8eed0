//! `qipai review`: the coach on each decision of one player in a file.

mod report;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use qipai_catalog::{Reader, read_hands};
use qipai_engine::{Lang, Message, Rng, Seat, Viewer, printable, tr};
use qipai_parts::{Grade, ImportedHand, Judgement, Line, Playable, RefereedHand, Sitting, Tone, player_name};

use self::report::{Report, Reviewed};
use crate::app::{App, Outcome, Stop, check_deal};
use crate::play::People;
use crate::transcript::Transcript;
use crate::{coaching, console};

static STOP: AtomicBool = AtomicBool::new(false);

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
        let _ = ctrlc::set_handler(|| STOP.store(true, Relaxed));
    }
    let people = args.retry.then(|| People::new(1, None, app.lang));
    let mut review = Review {
        args,
        lang: app.lang,
        sitting: Sitting::default(),
        people,
        report: Report::default(),
        absent: None,
        damaged: false,
    };
    // Whatever was judged before Ctrl-C is still reported.
    let outcome = read_hands(&path, &mut review).and_then(|last| Ok(check_deal(args.deal, last)?));
    if let (Ok(()), true, Some(absent)) = (&outcome, review.report.hands.is_empty(), review.absent) {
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
    sitting: Sitting,
    /// Present when the player tries the mistakes again.
    people: Option<People>,
    report: Report,
    /// Why the player was not found in some hand.
    absent: Option<Message>,
    damaged: bool,
}

impl Reader for Review<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, number: u64, ImportedHand { record, fault }: ImportedHand<G>) -> Outcome {
        let mut played = match self.sitting.play(&record) {
            _ if self.args.deal.is_some_and(|wanted| wanted != number) => return Ok(()),
            Ok(played) => played,
            Err(problem) => return self.unreadable(number, None, problem),
        };
        played.fault = played.fault.or(fault);
        if let Some(fault) = played.fault.clone() {
            self.unreadable(number, None, fault)?;
        }
        let seats = played.start.game().seats();
        let held = self.sitting.seats_of(&record, seats, self.args.player.as_deref());
        let held = held.map_err(|why| self.absent = Some(why)).unwrap_or_default();
        for seat in held.into_iter().take_while(|_| !STOP.load(Relaxed)) {
            let judged = self.judge(number, &played, seat);
            let player = player_name(&record, seat, self.lang);
            let reviewed = Reviewed::new(number, &played, (seat, &player), &judged, self.lang);
            if self.args.json {
                console::print_json(&reviewed.json)?;
            }
            self.report.hands.push(reviewed);
            if let Some(people) = &mut self.people {
                let names = Transcript::new(Viewer::Seat(seat), &record.players, seats, self.lang).names;
                for (step, _) in judged.iter().filter(|(_, judged)| judged.grade > Grade::Good) {
                    retry(people, &played, (*step, seat), &names, self.lang)?;
                }
            }
        }
        if STOP.load(Relaxed) { Err(Stop::Interrupted) } else { Ok(()) }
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
        bar.set_message(tr!(self.lang, "Hand {number} (Ctrl-C stops)", "第 {number} 局（Ctrl-C 停止）"));
        let judged = bar.wrap_iter(played.judged(seat, 0)).take_while(|_| !STOP.load(Relaxed));
        judged.filter_map(|(step, judged)| Some((step, judged?))).collect()
    }
}

/// Asks again until the move is good. The better move is named only after a second miss.
fn retry<G: Playable>(
    people: &mut People,
    played: &RefereedHand<G>,
    (step, seat): (usize, Seat),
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
        let Some(judged) = G::judge(&info, &people.choose(&info, names, Rng::new(0))?) else { break };
        console::show(coaching::verdict(&judged, lang).into_iter().take(1 + misses))?;
        if judged.grade == Grade::Good {
            break;
        }
    }
    Ok(())
}
