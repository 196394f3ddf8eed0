//! `qipai review`: the coach on each decision of one player in a file.

mod judging;
mod progress;
mod report;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};
use qipai_catalog::{HandVisitor, read_hands};
use qipai_engine::{Lang, Message, Rng, Seat, Viewer, printable, tr};
use qipai_parts::{Grade, ImportedHand, Line, Playable, PlayerTracker, RefereedHand, Tone, player_name};

use self::judging::{Judging, interrupt, is_interrupted};
use self::progress::Progress;
use self::report::{HandReview, Report};
use crate::app::{App, Outcome, Stop};
use crate::args::check_deal;
use crate::play::HumanPlayers;
use crate::transcript::Transcript;
use crate::{coaching, console};

/// The reader stays this many hands ahead for each core, so that one slow hand leaves no core idle.
const HANDS_AHEAD: usize = 64;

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
        console::on_ctrl_c(interrupt);
    }
    let human = args.retry.then(|| HumanPlayers::new(1, None, app.lang));
    let mut review = Review {
        args,
        lang: app.lang,
        tracker: PlayerTracker::default(),
        human,
        // A bar would be drawn over the questions of a retry.
        progress: if args.retry { Progress::hidden() } else { Progress::new(&path, args.deal, app.lang) },
        pending: VecDeque::new(),
        report: Report::default(),
        absent: None,
        damaged: false,
    };
    // Whatever was judged before Ctrl-C is still reported.
    let outcome = read_hands(&path, &mut review).and_then(|last| {
        review.report_until(0)?;
        Ok(check_deal(args.deal, last)?)
    });
    review.progress.finish();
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

/// Waits for one seat's judgements in one hand, and reports them. It hides the game's type, since a file may mix games.
type PendingHand = Box<dyn FnOnce(&mut Review<'_>) -> Outcome>;

struct Review<'a> {
    args: &'a ReviewArgs,
    lang: Lang,
    tracker: PlayerTracker,
    /// It is set when the player tries the mistakes again.
    human: Option<HumanPlayers>,
    progress: Progress,
    /// The hands that are being judged, in the file's order.
    pending: VecDeque<PendingHand>,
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
        if let Some(fault) = &played.fault {
            self.note_damage(number, fault);
        }
        let seats = played.start.game().seats();
        let player_seats = match self.tracker.seats_of(&record, seats, self.args.player.as_deref()) {
            Ok(player_seats) => player_seats,
            Err(why) => {
                self.absent = Some(why);
                Vec::new()
            }
        };
        let played = Arc::new(played);
        let share =
            self.progress.begin_hand(player_seats.iter().map(|&seat| played.turns(seat).count()).sum());
        for seat in player_seats {
            let hand = SeatHand {
                number,
                seat,
                player: player_name(&record, seat, self.lang),
                names: Transcript::new(Viewer::Seat(seat), &record.players, seats, self.lang).names,
                judging: Judging::start(&played, seat, &share),
                played: Arc::clone(&played),
            };
            self.pending.push_back(Box::new(move |review| review.report_hand(hand)));
        }
        if is_interrupted() {
            return self.report_until(0).and(Err(Stop::Interrupted));
        }
        self.report_until(HANDS_AHEAD * rayon::current_num_threads())
    }

    fn unreadable(&mut self, number: u64, _: Option<&str>, problem: Message) -> Outcome {
        if self.args.deal.is_none_or(|wanted| wanted == number) {
            self.note_damage(number, &problem);
            self.progress.begin_hand(0);
        }
        Ok(())
    }
}

/// One seat's hand, while it is judged.
struct SeatHand<G: Playable> {
    number: u64,
    seat: Seat,
    player: String,
    /// What a retry calls the seats.
    names: Vec<String>,
    played: Arc<RefereedHand<G>>,
    judging: Judging<G>,
}

impl Review<'_> {
    fn note_damage(&mut self, number: u64, problem: &Message) {
        self.damaged = true;
        console::notify(&printable(&format!("#{number}: {}", problem.get(self.lang))));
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

    /// A hand that Ctrl-C cut short is the last to be reported.
    fn report_hand<G: Playable>(&mut self, hand: SeatHand<G>) -> Outcome {
        let SeatHand { number, seat, player, names, played, judging } = hand;
        let waiting = || console::spinner(&tr!(self.lang, "Hand {number}", "第 {number} 局"));
        let spinner = self.args.retry.then(waiting);
        let (judged, is_whole) = judging.wait();
        drop(spinner);

        let reviewed = HandReview::new(number, &played, seat, &player, &judged, self.lang);
        if self.args.json {
            self.progress.suspend(|| console::print_json(&reviewed.json))?;
        }
        self.report.hands.push(reviewed);
        if let Some(human) = &mut self.human {
            for (step, _) in judged.iter().filter(|(_, judged)| judged.grade > Grade::Good) {
                retry(human, &played, *step, seat, &names, self.lang)?;
            }
        }
        if is_whole { Ok(()) } else { Err(Stop::Interrupted) }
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
        let action = human.choose(&info, names, Rng::new(0))?;
        let spinner = console::spinner(lang.pick("Judging", "正在点评"));
        let Some(judged) = G::judge(&info, &action) else { break };
        drop(spinner);
        console::show(coaching::verdict(&judged, lang).into_iter().take(1 + misses))?;
        if judged.grade == Grade::Good {
            break;
        }
    }
    Ok(())
}
