//! Plays a match. Worker threads claim batches of deals, and the calling thread reports their progress.

mod answering;
mod budget;
mod external;
mod forecast;
mod options;
mod sitting;
mod worker;

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use qipai_catalog::{Entrant, bot_name, make_bot, trained};
use qipai_engine::{Message, PlayerFactory, message};
use qipai_parts::Playable;

pub use self::budget::Caps;
use self::external::{ExternalPlayers, Halt};
pub use self::forecast::{Forecast, forecast};
pub use self::options::RunOptions;
use self::options::cores;
use self::worker::Worker;
use crate::deal::Deal;
use crate::folder::{MatchWriter, to_line};
use crate::plan::Plan;
use crate::report::Report;
use crate::results::Results;
use crate::tally::Tally;

/// A thread takes more deals at a time until a batch lasts about this long.
const BATCH_TIME: Duration = Duration::from_millis(10);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const PUBLISH_INTERVAL: Duration = Duration::from_secs(5);
/// Each game in flight may hold a socket, or pipes for each seat, and the usual limit is only 1,024.
const WANTED_OPEN_FILES: u64 = 1 << 14;

/// A match that is ready to be played.
pub struct Match<'a, G: Playable> {
    plan: Plan,
    partial: Arc<HashMap<u64, Deal>>,
    setup: G::Setup,
    /// For each player, its bot. For a model or a program, this is the fallback bot.
    bots: Vec<PlayerFactory<G>>,
    externals: Option<ExternalPlayers<'a>>,
    options: RunOptions,
    folder: Option<&'a MatchWriter>,
    shared: Mutex<Shared>,
}

/// The state that the workers share.
struct Shared {
    results: Results,
    /// Every deal before this index has been handed out.
    next: u64,
    /// The first reason for which the match had to stop itself.
    halted: Option<Message>,
}

impl<'a, G: Playable> Match<'a, G> {
    /// Prepares to play the deals that `results` lacks. `notify` is told of problems that do not end the match.
    pub fn new(
        results: Results,
        entrants: Vec<Entrant>,
        options: RunOptions,
        folder: Option<&'a MatchWriter>,
        notify: &'a (dyn Fn(Message) + Sync),
    ) -> Result<Match<'a, G>, Message> {
        let plan = results.plan().clone();
        // A record needs a move to keep a note beside, so even a forfeit has one.
        let fallback = if plan.has_forfeits() { "random" } else { bot_name::<G>(&plan.fallback)? };
        let bot = |entrant: &Entrant| -> Result<PlayerFactory<G>, Message> {
            let name = match entrant {
                Entrant::Trained(weights) => return trained(weights),
                Entrant::Bot(name) => name,
                Entrant::Model(_) | Entrant::Program(_) => fallback,
            };
            Ok(Box::new(move || make_bot(name)))
        };
        let bots = entrants.iter().map(bot).collect::<Result<_, _>>()?;
        let has_externals =
            entrants.iter().any(|entrant| matches!(entrant, Entrant::Model(_) | Entrant::Program(_)));
        let externals =
            has_externals.then(|| ExternalPlayers::new(&results, entrants, &options, folder, notify));
        let partial = Arc::clone(&results.partial);
        let shared = Mutex::new(Shared { results, next: 0, halted: None });
        Ok(Match { setup: G::setup(&plan.rules)?, plan, partial, bots, externals, options, folder, shared })
    }

    /// Finds out, before any deal is paid for, whether every model answers and every program starts.
    pub fn test(&self) -> Result<(), Message> {
        let Some(externals) = &self.externals else { return Ok(()) };
        if self.shared().results.is_over() {
            return Ok(());
        }
        match externals.test::<G>(&self.plan, &self.setup) {
            Err(Halt(Some(why))) => Err(why),
            _ => Ok(()),
        }
    }

    /// Plays to the end, or until it is stopped. If the match had to stop itself, the message says why.
    pub fn play(self, mut progress: impl FnMut(&Report)) -> (Results, Option<Message>) {
        let capacity = self.externals.as_ref().map_or(0, |externals| externals.capacity);
        let left = self.plan.planned() - self.shared().results.deals();
        let threads = (self.options.threads.unwrap_or(cores().max(capacity)) as u64).min(left);
        if self.externals.is_some()
            && let Err(error) = rlimit::increase_nofile_limit(WANTED_OPEN_FILES)
        {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        tracing::info!(game = G::ID, deals = left, threads, "playing a match");
        std::thread::scope(|scope| {
            // Nothing is sent on this channel. It disconnects when the last worker drops its sender.
            let (working, all_done) = channel::<()>();
            for _ in 0..threads {
                let this = &self;
                let working = working.clone();
                let work = move || {
                    let _working = working;
                    if let Err(halt) = this.work() {
                        this.halt(halt);
                    }
                };
                if let Err(error) = std::thread::Builder::new().spawn_scoped(scope, work) {
                    self.halt(message!("cannot start a thread: {error}", "无法启动线程：{error}").into());
                }
            }
            drop(working);
            let mut published = Instant::now();
            while all_done.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.update_spending();
                let snapshot = self.shared().results.summary();
                progress(&snapshot);
                if let Some(folder) = self.folder.filter(|_| published.elapsed() > PUBLISH_INTERVAL) {
                    let report = self.shared().results.report();
                    // A reader may have one of the files open. If the fault lasts, writing the final report shows it.
                    if let Err(error) = folder.publish(&report, self.options.lang) {
                        tracing::warn!(%error, "cannot write an interim report");
                    }
                    published = Instant::now();
                }
            }
        });
        self.update_spending();
        let Shared { results, halted, .. } = self.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        let halted = halted.filter(|_| !results.is_over());
        tracing::info!(deals = results.deals(), is_over = results.is_over(), "the match has stopped");
        (results, halted)
    }

    /// Runs one worker thread until no deals are left.
    fn work(&self) -> Result<(), Halt> {
        let bots = self.bots.iter().map(|make| make()).collect();
        let keeps_records = self.folder.is_some() && self.options.keeps_records;
        let mut worker = Worker::<G>::new(
            &self.plan,
            &self.setup,
            bots,
            self.externals.as_ref(),
            &self.options,
            keeps_records,
        )?;
        let schedule = Arc::clone(&self.shared().results.total.schedule);
        let mut batch = 1;
        let mut lines = String::new();
        while let Some(deals) = self.claim_deals(batch) {
            let mut tally = Tally::new(&schedule);
            let start = Instant::now();
            for index in deals.clone() {
                if self.externals.is_some() {
                    worker.journal = self.folder.map(|folder| folder.journal(index + 1));
                }
                let earlier = self.partial.get(&(index + 1));
                worker.play_deal(index, earlier)?;
                tally.add(&worker.deal);
                if let Some(folder) = self.folder {
                    if let Some(text) = &worker.records {
                        folder.write_record(index + 1, earlier.map_or(0, |deal| deal.games.len()), text)?;
                    }
                    lines += &to_line(&worker.deal);
                }
            }
            if let Some(folder) = self.folder {
                folder.append_deals(&lines)?;
                if let Some(journal) = worker.journal.take() {
                    journal.discard();
                }
                lines.clear();
            }
            let results = &mut self.shared().results;
            results.add_batch(deals.start, &tally);
            if results.is_over() {
                self.options.stop.store(true, Relaxed);
            }
            // Batches grow to spare the lock. With external players they stay at one deal, which is saved at once.
            let is_quick = self.externals.is_none() && start.elapsed() < BATCH_TIME;
            batch = if is_quick { 2 * tally.deals } else { batch.div_ceil(2) };
        }
        Ok(())
    }

    fn claim_deals(&self, max_deals: u64) -> Option<std::ops::Range<u64>> {
        let mut shared = self.shared();
        let deals =
            shared.results.unplayed(shared.next, max_deals).filter(|_| !self.options.stop.load(Relaxed))?;
        shared.next = deals.end;
        Some(deals)
    }

    fn halt(&self, Halt(why): Halt) {
        self.options.stop.store(true, Relaxed);
        let halted = &mut self.shared().halted;
        *halted = halted.take().or(why);
    }

    fn update_spending(&self) {
        if let Some(externals) = &self.externals {
            self.shared().results.spent = externals.budget.spent();
        }
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
