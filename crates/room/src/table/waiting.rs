//! What happens at a table when no person acts: bots, models, clocks and autoplay.

use std::sync::Arc;
use std::time::Duration;

use qipai_engine::{Message, RecordLine, Seat};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::{Change, Live};
use crate::dealer::Errand;
use crate::players::{AUTOPLAY, is_model};
use crate::refusal::Answer;
use crate::room::Room;

/// Missed turns in a row that switch autoplay on.
const MAX_TIMEOUTS: u8 = 2;
/// Keeps a seed's bots apart from its cards.
const CHOICES: u64 = u64::MAX;
/// After a failed write, before the table tries to go on.
const RETRY: Duration = Duration::from_secs(5);

/// Ends when it is dropped.
pub(super) struct Task(Option<JoinHandle<()>>);

impl Task {
    fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Task {
        Task(Some(tokio::spawn(work)))
    }

    fn is_current(&self) -> bool {
        self.0.as_ref().is_some_and(|task| task.id() == tokio::task::id())
    }

    /// For the task itself, once it holds the table: it must not be ended halfway through a write.
    fn detach(mut self) {
        self.0 = None;
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.iter().for_each(JoinHandle::abort);
    }
}

/// Who moves for a seat if its person does not.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Player,
    Autoplay,
    Absence,
    Clock,
}

pub(super) struct Wait {
    /// Since when the seat has been awaited.
    pub(super) since: Option<Instant>,
    /// When its last page went.
    pub(super) left: Instant,
    pub(super) timeouts: u8,
    pub(super) ready: bool,
    pub(super) spoke: Option<Instant>,
    /// The turn and the text of its last move by a request.
    pub(super) sent: Option<(u64, String)>,
    /// No automatic move before this.
    not_before: Option<Instant>,
    task: Option<(Mover, Task)>,
}

impl Default for Wait {
    fn default() -> Wait {
        Wait {
            since: None,
            left: Instant::now(),
            timeouts: 0,
            ready: false,
            spoke: None,
            sent: None,
            not_before: None,
            task: None,
        }
    }
}

impl Wait {
    /// A move that does not end the turn leaves the clock running.
    pub(super) fn moved(&mut self, concluded: bool) {
        (self.since, self.task) = (self.since.filter(|_| !concluded), None);
    }

    pub(super) fn new_hand(&mut self) {
        self.moved(true);
        self.ready = false;
    }

    pub(super) fn restart_clock(&mut self) {
        if !matches!(self.task, Some((Mover::Player, _))) {
            self.moved(true);
        }
    }
}

impl Live {
    pub(super) fn has_tasks(&self) -> bool {
        self.countdown.is_some() || self.waits.iter().any(|wait| wait.task.is_some())
    }

    /// How long the clock gives a seat, if it runs for it.
    pub(super) fn allowed(&self, seat: Seat) -> Option<Duration> {
        let runs = self.seating.clock > 0 && self.seating.chairs[seat].sitter.person.is_some();
        runs.then(|| Duration::from_secs((self.seating.clock * self.dealer.patience(seat)).into()))
    }

    /// Makes the tasks fit the table as it is now. One that still fits runs on, so no model is asked twice.
    pub(super) fn schedule(&mut self, draws: u32) {
        let speed = match self.watchers.is_empty() {
            true => self.seating.speed.filter(|_| self.seating.chat.is_none()),
            false => self.seating.speed.or(Some(1.0)),
        };
        let pause = speed
            .map_or(Duration::ZERO, |speed| self.dealer.beat().mul_f32((1.0 + 0.6 * draws as f32) / speed));
        for seat in Seat::all(self.waits.len()) {
            if !self.awaits(seat) {
                self.waits[seat].moved(true);
                continue;
            }
            let since = *self.waits[seat].since.get_or_insert_with(Instant::now);
            match self.mover(seat, since, pause) {
                Some((mover, _)) if self.waits[seat].task.as_ref().is_some_and(|task| task.0 == mover) => {}
                due => self.waits[seat].task = due.map(|(mover, at)| (mover, self.start(seat, mover, at))),
            }
        }
    }

    /// A table that is played to be watched waits for its audience, and asks for no new move meanwhile.
    fn is_paused(&self) -> bool {
        self.seating.speed.is_some() && self.watchers.is_empty() && !self.seating.has_people()
    }

    fn mover(&self, seat: Seat, since: Instant, pause: Duration) -> Option<(Mover, Instant)> {
        let (chair, wait) = (&self.seating.chairs[seat], &self.waits[seat]);
        // A move that has been asked for is played even if the audience leaves, or a model would be paid for it twice.
        let is_asked = matches!(wait.task, Some((Mover::Player, _)));
        let (mover, at) = match (&chair.token, chair.autoplay) {
            (None, _) if self.is_paused() && !is_asked || self.is_played_by_chat(seat) => return None,
            // The pause includes the thinking, or a quick pass would tell that the seat had no choice.
            (None, _) => (Mover::Player, since + pause),
            (_, true) => (Mover::Autoplay, since + pause),
            _ => {
                let keeps_others =
                    self.is_away(seat) && Seat::all(self.waits.len()).any(|other| self.is_present(other));
                let absence = keeps_others
                    .then(|| (Mover::Absence, (wait.left + self.room.limits.absence).max(since + pause)));
                let clock = self.allowed(seat).map(|allowed| (Mover::Clock, since + allowed));
                absence.into_iter().chain(clock).min_by_key(|&(_, at)| at)?
            }
        };
        Some((mover, at.max(wait.not_before.unwrap_or(at))))
    }

    fn start(&self, seat: Seat, mover: Mover, at: Instant) -> Task {
        let player = if mover == Mover::Player { &self.seating.chairs[seat].sitter.player } else { AUTOPLAY };
        let errand = (mover != Mover::Clock)
            .then(|| self.dealer.think(seat, player.into(), Arc::clone(&self.room.players)));
        let seeded = self.seeded().map(|rng| rng.fork(CHOICES).fork(self.steps.into()));
        let errand = errand.map(|think| -> Errand<_> { Box::new(move |rng| think(seeded.unwrap_or(rng))) });
        let (room, id, is_model) = (Arc::clone(&self.room), self.id.clone(), is_model(player));
        let not_before = self.waits[seat].not_before;
        Task::spawn(async move {
            if let Some(not_before) = not_before {
                sleep_until(not_before).await;
            }
            // No model is paid for a move that could not be stored.
            while is_model && room.store.check_writable().await.is_err() {
                sleep(RETRY).await;
            }
            let line = match errand {
                Some(errand) => room.run(errand, is_model).await.ok(),
                None => None,
            };
            sleep_until(at).await;
            // Whoever changes the table first drops this task, so of a move and a timeout only one counts.
            let Ok(mut table) = room.hold(&id).await else { return };
            if let Some((_, task)) = table.waits[seat].task.take_if(|(_, task)| task.is_current()) {
                task.detach();
                let _ = table.move_for(seat, mover, line).await;
            }
        })
    }

    async fn move_for(&mut self, seat: Seat, mover: Mover, line: Option<RecordLine>) -> Answer {
        let mut change = Change::default();
        if line.is_none_or(|line| self.step(&line, &mut change).is_err()) {
            self.step(&self.dealer.on_timeout(seat), &mut change)?;
        }
        if mover == Mover::Clock {
            self.waits[seat].timeouts += 1;
            change.seating = self.waits[seat].timeouts >= MAX_TIMEOUTS;
            self.seating.chairs[seat].autoplay = change.seating;
        }
        if mover != Mover::Player && !self.seating.helped {
            (self.seating.helped, change.seating) = (true, true);
        }
        self.finish(change).await
    }

    /// Starts the wait for those who are not ready, unless it has begun.
    pub(super) fn count_down(&mut self) -> Change {
        let (room, id) = (Arc::clone(&self.room), self.id.clone());
        self.countdown.get_or_insert_with(|| {
            Task::spawn(async move {
                sleep(room.limits.between_hands).await;
                let Ok(mut table) = room.hold(&id).await else { return };
                let Some(task) = table.countdown.take_if(|task| task.is_current()) else { return };
                task.detach();
                if table.is_over()
                    && !table.seating.closed
                    && let Ok(change) = table.go_on()
                {
                    let _ = table.finish(change).await;
                }
            })
        });
        Change::default()
    }

    /// After a failed write: stops every task, tells the watchers why, and has the table read again.
    pub(super) fn give_up(&mut self, why: &Message) {
        self.waits.iter_mut().for_each(Wait::new_hand);
        self.countdown = None;
        self.warn(why);
        let (room, id) = (Arc::clone(&self.room), self.id.clone());
        if !self.watchers.is_empty() {
            tokio::spawn(reload(room, id));
        }
    }

    /// Keeps bots from trying again at once on a disk that has just failed.
    pub(super) fn hold_back(&mut self) {
        self.waits.iter_mut().for_each(|wait| wait.not_before = Some(Instant::now() + RETRY));
    }
}

async fn reload(room: Arc<Room>, id: String) {
    let _ = room.hold(&id).await;
}
