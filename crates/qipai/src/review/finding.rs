//! Goes through the files, and finds the seats that are to be judged in each hand.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use qipai_catalog::{CollectionVisitor, Fingerprint, FoundHand, Place, read_collection};
use qipai_engine::{Lang, Message, Seat, Viewer, Words};
use qipai_files::Source;
use qipai_parts::{ImportedHand, Playable, PlayerTracker, RefereedHand, player_name};

use super::{Review, ReviewArgs, kept};
use crate::app::is_stop_requested;
use crate::app::{Outcome, Stop};
use crate::args::check_deal;
use crate::collection::{LeftOut, hand_name};
use crate::transcript::Transcript;

/// Says which hand and seat a review is about.
#[derive(Clone)]
pub(super) struct Subject {
    pub(super) file: PathBuf,
    /// The hand's number in its file, and among all the files.
    pub(super) number: u64,
    pub(super) overall: u64,
    /// What the report calls the hand.
    pub(super) name: String,
    pub(super) seat: Seat,
    pub(super) player: String,
    pub(super) category: Option<Words>,
}

/// One seat's hand.
pub(super) struct SeatHand<G: Playable> {
    pub(super) subject: Subject,
    /// What a retry calls the seats.
    pub(super) names: Vec<String>,
    pub(super) played: Arc<RefereedHand<G>>,
    /// Its judgements are kept under this, in a game that keeps them.
    pub(super) key: Option<Fingerprint>,
}

/// A [`SeatHand`] that waits for its turn. It hides the game's type, since files may mix games.
pub(super) struct Job {
    /// The hand's number among all the files, and the seat.
    pub(super) id: (u64, Seat),
    pub(super) pot: f64,
    pub(super) begin: Box<dyn FnOnce(&mut Review<'_>) -> Outcome>,
}

/// What went wrong in a pass through the files.
pub(super) struct Findings {
    pub(super) left_out: LeftOut,
    /// A hand failed, or a file that the user named could not be read.
    pub(super) is_damaged: bool,
    /// Why the player was not found in some hand.
    pub(super) absent: Option<Message>,
}

struct Finder<'a> {
    args: &'a ReviewArgs,
    paths: &'a [PathBuf],
    lang: Lang,
    tracker: PlayerTracker,
    findings: Findings,
    take: &'a mut dyn FnMut(Job) -> Outcome,
}

/// Hands each job to `take`, in the files' order. Problems are told on stderr unless the pass `is_quiet`.
pub(super) fn find_jobs(
    args: &ReviewArgs,
    paths: &[PathBuf],
    lang: Lang,
    is_quiet: bool,
    take: &mut dyn FnMut(Job) -> Outcome,
) -> Outcome<Findings> {
    let left_out = LeftOut::telling(if is_quiet { 0 } else { u64::MAX }, lang);
    let findings = Findings { left_out, is_damaged: false, absent: None };
    let mut finder = Finder { args, paths, lang, tracker: PlayerTracker::default(), findings, take };
    let hands = read_collection(Source::Paths(paths), &mut finder)?;
    check_deal(args.deal, hands)?;
    Ok(finder.findings)
}

impl Finder<'_> {
    /// Starts afresh at each file, whose own player may be another. Returns whether `--deal` wants this hand.
    fn enter(&mut self, place: Place<'_>) -> bool {
        if place.in_file == 1 {
            self.tracker = PlayerTracker::default();
        }
        self.args.deal.is_none_or(|wanted| wanted == place.overall)
    }

    fn note_damage(&mut self, place: Place<'_>, problem: &Message) {
        self.findings.is_damaged = true;
        self.findings.left_out.hand(&hand_name(self.paths, place), problem);
    }
}

impl CollectionVisitor for Finder<'_> {
    type Stop = Stop;

    fn hand<G: Playable>(&mut self, place: Place<'_>, found: FoundHand<G>) -> Outcome {
        if is_stop_requested() {
            return Err(Stop::Interrupted);
        }
        let is_wanted = self.enter(place);
        let ImportedHand { record, fault } = found.imported;
        // A hand that is skipped is still replayed, because the sitting carries over from one hand to the next.
        let refereed = self.tracker.play(&record);
        if !is_wanted {
            return Ok(());
        }
        if found.is_repeat && self.args.deal.is_none() {
            self.findings.left_out.repeats += 1;
            return Ok(());
        }
        let mut played = match refereed {
            Ok(played) => played,
            Err(problem) => {
                self.note_damage(place, &problem);
                return Ok(());
            }
        };
        played.fault = played.fault.or(fault);
        if let Some(fault) = &played.fault {
            self.findings.is_damaged = true;
            self.findings.left_out.rest_of_hand(&hand_name(self.paths, place), fault);
        }
        let seats = played.start.game().seats();
        let player_seats = self.tracker.seats_of(&record, seats, self.args.player.as_deref());
        let player_seats = player_seats.map_err(|why| self.findings.absent = Some(why)).unwrap_or_default();
        let played = Arc::new(played);
        for seat in player_seats {
            let subject = Subject {
                file: place.file.into(),
                number: place.in_file,
                overall: place.overall,
                name: hand_name(self.paths, place),
                seat,
                player: player_name(&record, seat, self.lang),
                category: G::category(&record),
            };
            let hand = SeatHand {
                subject,
                names: Transcript::new(Viewer::Seat(seat), &record.players, seats, self.lang).names,
                key: kept::key_of(&record, &played, seat),
                played: Arc::clone(&played),
            };
            let pot = G::digest(&played.end, seat).pot;
            (self.take)(Job {
                id: (place.overall, seat),
                pot,
                begin: Box::new(|review| review.begin(hand)),
            })?;
        }
        Ok(())
    }

    fn unreadable(&mut self, place: Place<'_>, _: Option<&str>, problem: Message) -> Outcome {
        if self.enter(place) {
            self.note_damage(place, &problem);
        }
        Ok(())
    }

    fn unreadable_file(&mut self, file: &Path, problem: Message) -> Outcome {
        if self.paths == [file] {
            return Err(problem.into());
        }
        self.findings.is_damaged |= self.paths.iter().any(|path| path == file);
        self.findings.left_out.file(&problem);
        Ok(())
    }
}
