//! Shares a match's deals among threads.

mod bout;
mod budget;
mod forecast;
mod guests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use qipai_catalog::{Entrant, MOVE_TIME, bot_name, make_bot, trained};
use qipai_engine::{Lang, Message, PlayerFactory, message};
use qipai_parts::Playable;

use self::bout::Bout;
pub use self::budget::Caps;
pub use self::forecast::{Forecast, forecast};
use self::guests::{Guests, Halt};
use crate::folder::{Journal, to_line};
use crate::tally::Tally;
use crate::{Folder, Plan, Report, Results};

/// A thread takes more deals at a time until a batch lasts about this long.
const BATCH_TIME: Duration = Duration::from_millis(10);
const PROGRESS_EVERY: Duration = Duration::from_millis(200);
const PUBLISH_EVERY: Duration = Duration::from_secs(5);

/// How a match is run. None of it is part of the plan, so it may change from one run to the next.
#[derive(Clone)]
pub struct RunOptions {
    /// Games at a time. By default as many as the cores, or as the endpoints take.
    pub threads: Option<usize>,
    pub caps: Caps,
    /// How long an endpoint may be down before the match stops.
    pub patience: Duration,
    /// For an outside program.
    pub move_time: Duration,
    pub keeps_records: bool,
    pub lang: Lang,
    /// Set it to stop: bots finish their deals, and others their moves.
    pub stop: Arc<AtomicBool>,
}

impl Default for RunOptions {
    fn default() -> RunOptions {
        RunOptions {
            threads: None,
            caps: Caps::default(),
            patience: Duration::from_secs(60),
            move_time: MOVE_TIME,
            keeps_records: true,
            lang: Lang::En,
            stop: Arc::default(),
        }
    }
}

pub struct Match<'a, G: Playable> {
    plan: Plan,
    setup: G::Setup,
    /// Each player's bot, or the one that moves when it fails to.
    bots: Vec<PlayerFactory<G>>,
    guests: Option<Guests<'a>>,
    terms: RunOptions,
    folder: Option<&'a Folder>,
    shared: Mutex<Shared>,
}

struct Shared {
    results: Results,
    /// Every deal before this index has been handed out.
    next: u64,
    halted: Option<Message>,
}

impl<'a, G: Playable> Match<'a, G> {
    /// To play what `results` lacks. `tell` hears of trouble that does not end the match.
    pub fn new(
        results: Results,
        entrants: Vec<Entrant>,
        terms: RunOptions,
        folder: Option<&'a Folder>,
        tell: &'a (dyn Fn(Message) + Sync),
    ) -> Result<Match<'a, G>, Message> {
        let plan = results.plan().clone();
        let fallback = bot_name::<G>(&plan.fallback)?;
        let bot = |entrant: &Entrant| -> Result<PlayerFactory<G>, Message> {
            let name = match entrant {
                Entrant::Trained(weights) => return trained(weights),
                Entrant::Bot(name) => name,
                Entrant::Model(_) | Entrant::Program(_) => fallback,
            };
            Ok(Box::new(move || make_bot(name)))
        };
        let bots = entrants.iter().map(bot).collect::<Result<_, _>>()?;
        let has_guests =
            entrants.iter().any(|entrant| matches!(entrant, Entrant::Model(_) | Entrant::Program(_)));
        let guests = has_guests.then(|| Guests::new(&results, entrants, &terms, folder, tell));
        let shared = Mutex::new(Shared { results, next: 0, halted: None });
        Ok(Match { setup: G::setup(&plan.rules)?, plan, bots, guests, terms, folder, shared })
    }

    /// Finds out, before any deal is paid for, whether every model answers and every program starts.
    pub fn test(&self) -> Result<(), Message> {
        let guests = self.guests.as_ref().filter(|_| !self.shared().results.is_over());
        match guests.map(|guests| guests.test::<G>(&self.plan, &self.setup)) {
            Some(Err(Halt(Some(why)))) => Err(why),
            _ => Ok(()),
        }
    }

    /// Plays to the end, or until it is stopped. If it had to stop itself, says why.
    pub fn play(self, mut progress: impl FnMut(&Report)) -> (Results, Option<Message>) {
        let capacity = self.guests.as_ref().map_or(0, |guests| guests.capacity);
        let left = self.plan.planned() - self.shared().results.deals();
        let threads = (self.terms.threads.unwrap_or(cores().max(capacity)) as u64).min(left);
        if self.guests.is_some() {
            // Each game in flight may hold a socket, or pipes for each seat, and the usual allowance is 1,024.
            let _ = rlimit::increase_nofile_limit(1 << 14);
        }
        std::thread::scope(|scope| {
            let (working, all_done) = channel::<()>();
            for _ in 0..threads {
                let this = &self;
                let working = working.clone();
                let work = move || (this.work().unwrap_or_else(|halt| this.halt(halt)), working);
                if let Err(error) = std::thread::Builder::new().spawn_scoped(scope, move || drop(work())) {
                    self.halt(message!("cannot start a thread: {error}", "无法启动线程：{error}").into());
                }
            }
            drop(working);
            let mut published = Instant::now();
            while all_done.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
                let glance = self.up_to_date().results.glance();
                progress(&glance);
                if let Some(folder) = self.folder.filter(|_| published.elapsed() > PUBLISH_EVERY) {
                    let report = self.shared().results.report();
                    // A reader may hold one of the files. The last report says so, if that lasts.
                    let _ = folder.publish(&report, self.terms.lang);
                    published = Instant::now();
                }
            }
        });
        drop(self.up_to_date());
        let Shared { results, halted, .. } = self.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        let halted = halted.filter(|_| !results.is_over());
        (results, halted)
    }

    fn work(&self) -> Result<(), Halt> {
        let bots = self.bots.iter().map(|make| make()).collect();
        let keeps_records = self.folder.is_some() && self.terms.keeps_records;
        let mut bout = Bout::<G>::new(&self.plan, &self.setup, bots, self.guests.as_ref(), keeps_records)?;
        let mut batch = 1;
        let mut lines = String::new();
        while let Some(deals) = self.take(batch) {
            let mut tally = Tally::new(self.bots.len());
            let start = Instant::now();
            for index in deals.clone() {
                if self.guests.is_some() {
                    bout.journal = self.folder.map(|folder| folder.journal(index + 1));
                }
                bout.play_deal(index)?;
                tally.add(&bout.deal, &bout.sides);
                if let Some(folder) = self.folder {
                    bout.records.iter().try_for_each(|text| folder.keep_record(index + 1, text))?;
                    lines += &to_line(&bout.deal);
                }
            }
            if let Some(folder) = self.folder {
                folder.keep_deals(&lines)?;
                bout.journal.take().into_iter().for_each(Journal::discard);
                lines.clear();
            }
            let results = &mut self.shared().results;
            results.add_batch(deals.start, &tally);
            if results.is_over() {
                self.terms.stop.store(true, Relaxed);
            }
            let is_quick = self.guests.is_none() && start.elapsed() < BATCH_TIME;
            batch = if is_quick { 2 * tally.deals } else { batch.div_ceil(2) };
        }
        Ok(())
    }

    fn take(&self, most: u64) -> Option<std::ops::Range<u64>> {
        let mut shared = self.shared();
        let deals = shared.results.unplayed(shared.next, most).filter(|_| !self.terms.stop.load(Relaxed))?;
        shared.next = deals.end;
        Some(deals)
    }

    fn halt(&self, Halt(why): Halt) {
        self.terms.stop.store(true, Relaxed);
        let halted = &mut self.shared().halted;
        *halted = halted.take().or(why);
    }

    fn up_to_date(&self) -> MutexGuard<'_, Shared> {
        let mut shared = self.shared();
        if let Some(guests) = &self.guests {
            shared.results.spent = guests.budget.spent();
        }
        shared
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}
