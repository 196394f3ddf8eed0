//! A table in memory: a [`Session`], joined to the database, the sockets and the clock, which it never touches itself.
//!
//! Whoever holds a table's lock changes it, waits until the change is stored, and only then tells anyone.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::time::Duration;

use qipai_engine::{Lang, Message, RecordLine};
use qipai_session::wire::{Push, State};
use qipai_session::{
    Access, Blueprint, Credential, Delivery, Error, Result, Session, Thinking, Time, Timer, TimerId, Update,
    WatcherId,
};
use tokio::sync::{Mutex, mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use crate::limits::MAX_BACKLOG;
use crate::services::Services;

/// After a failed write, bots wait this long before they try again.
const RETRY_DELAY: Duration = Duration::from_secs(5);

/// A table behind its lock. It is empty until the table is loaded, and again once it is deleted.
pub(crate) type Slot = Mutex<Option<LiveTable>>;
/// A watcher's messages, as JSON. They end when the table drops the watcher.
pub(crate) type Inbox = mpsc::Receiver<Arc<str>>;

pub(crate) struct LiveTable {
    session: Session,
    services: Arc<Services>,
    /// The slot that holds this table, by which its timers find it again.
    slot: Weak<Slot>,
    outboxes: HashMap<WatcherId, mpsc::Sender<Arc<str>>>,
    timers: HashMap<TimerId, TimerTask>,
    /// No timer's work starts before this. It is pushed back after a restore, so that a bot does not spin on a failing
    /// disk.
    not_before: Instant,
    changed: watch::Sender<()>,
    last_used: Instant,
    /// The session is ahead of the disk, and must be restored before anyone looks at it.
    is_dirty: bool,
}

/// A timer's task, which is aborted when this is dropped.
struct TimerTask(Option<JoinHandle<()>>);

impl TimerTask {
    fn is_current_task(&self) -> bool {
        self.0.as_ref().is_some_and(|task| task.id() == tokio::task::id())
    }

    /// Lets the task run on. A task calls this on its own handle once it holds the table. Otherwise dropping the
    /// handle would abort it halfway through its write.
    fn detach(mut self) {
        self.0 = None;
    }
}

impl Drop for TimerTask {
    fn drop(&mut self) {
        if let Some(task) = &self.0 {
            task.abort();
        }
    }
}

/// Anyone who holds the table may read its session. Changes go through [`LiveTable::update`].
impl Deref for LiveTable {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl LiveTable {
    fn new(session: Session, services: &Arc<Services>, slot: &Arc<Slot>) -> LiveTable {
        LiveTable {
            session,
            services: Arc::clone(services),
            slot: Arc::downgrade(slot),
            outboxes: HashMap::new(),
            timers: HashMap::new(),
            not_before: Instant::now(),
            changed: watch::Sender::new(()),
            last_used: Instant::now(),
            is_dirty: false,
        }
    }

    /// Deals and stores a new table.
    pub(crate) async fn open(
        id: &str,
        blueprint: Blueprint,
        services: &Arc<Services>,
        slot: &Arc<Slot>,
    ) -> Result<LiveTable> {
        let (mut session, update) = Session::open(id, blueprint, services.timing, services.now())?;
        read_best(&mut session, services).await?;
        let mut table = LiveTable::new(session, services, slot);
        table.commit(update).await?;
        Ok(table)
    }

    pub(crate) async fn load(id: &str, services: &Arc<Services>, slot: &Arc<Slot>) -> Result<LiveTable> {
        let mut table = LiveTable::new(restore(id, services).await?, services, slot);
        table.sync_timers();
        Ok(table)
    }

    /// Restores the session from the database if it is dirty, and notes that the table is in use.
    pub(crate) async fn refresh(&mut self) -> Result {
        self.last_used = Instant::now();
        if self.is_dirty {
            let mut session = restore(self.session.id(), &self.services).await?;
            session.adopt_watchers(&mut self.session, self.services.now());
            self.session = session;
            self.is_dirty = false;
            self.not_before = Instant::now() + RETRY_DELAY;
            // The restored session numbers its timers afresh, so no task of the old one may stand for one of them.
            self.timers.clear();
            self.sync_timers();
            self.changed.send_replace(());
        }
        self.share_best();
        Ok(())
    }

    /// Keeps this table's best score level with those of the other tables.
    fn share_best(&mut self) {
        if let Some(own) = self.session.best() {
            self.session.raise_best(self.services.share_best(&self.session.seating().game, own));
        }
    }

    pub(crate) fn is_idle(&self, limit: Duration) -> bool {
        self.last_used.elapsed() >= limit && !self.session.has_watchers() && self.timers.is_empty()
    }

    /// The receiver wakes at each stored change, and when the table is deleted.
    pub(crate) fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub(crate) fn state(&self, access: Access, lang: Lang) -> State {
        self.session.state(access, lang, self.services.now())
    }

    pub(crate) fn take_missed_result(&mut self) -> Option<Message> {
        self.session.take_missed_result()
    }

    /// Makes a request of the session. Returns once its outcome is stored and sent.
    pub(crate) async fn update(
        &mut self,
        request: impl FnOnce(&mut Session, Time) -> Result<Update>,
    ) -> Result {
        self.update_with_reply(|session, now| Ok(((), request(session, now)?))).await
    }

    /// As [`LiveTable::update`], for a request that has an answer of its own.
    pub(crate) async fn update_with_reply<T>(
        &mut self,
        request: impl FnOnce(&mut Session, Time) -> Result<(T, Update)>,
    ) -> Result<T> {
        // The flag also stays set if the request panics, or if this future is dropped during the write.
        self.is_dirty = true;
        let outcome = match request(&mut self.session, self.services.now()) {
            Ok((reply, update)) => self.commit(update).await.map(|()| reply),
            Err(error) => Err(error),
        };
        match &outcome {
            Err(error) if !error.is_callers_fault() => self.recover(error).await,
            _ => self.is_dirty = false,
        }
        outcome
    }

    /// Takes over the room's names and removals, if the table is behind with them.
    pub(crate) async fn catch_up_with_people(&mut self) -> Result {
        if !self.session.is_behind(&self.services.people) {
            return Ok(());
        }
        let services = Arc::clone(&self.services);
        self.update(|session, now| session.catch_up(&services.people, now)).await
    }

    async fn commit(&mut self, Update { writes, deliveries }: Update) -> Result {
        if !writes.is_empty() {
            self.services.store.save_table(self.session.id(), self.session.seating().hand, writes).await?;
        }
        self.last_used = Instant::now();
        self.share_best();
        self.sync_timers();
        self.deliver(deliveries);
        self.changed.send_replace(());
        Ok(())
    }

    /// Stops the bots and tells the watchers why. If there are any, the table is restored at once and plays on.
    async fn recover(&mut self, error: &Error) {
        tracing::warn!(table = self.session.id(), "a change was undone: {}", error.message);
        self.timers.clear();
        self.deliver(self.session.warn(&error.message).deliveries);
        if self.session.has_watchers() {
            self.refresh_or_hang_up().await;
        }
    }

    /// Hangs up on the watchers of a table that cannot be restored. Their pages then try until it can be.
    async fn refresh_or_hang_up(&mut self) {
        if self.refresh().await.is_err() {
            self.timers.clear();
            self.outboxes.clear();
        }
    }

    /// Hangs up on a watcher whose access has ended, or who has fallen too far behind. Its page then reconnects.
    fn deliver(&mut self, deliveries: Vec<Delivery>) {
        for Delivery { to, push } in deliveries {
            let text = push_text(&push);
            for id in to {
                if self.outboxes.get(&id).is_some_and(|outbox| outbox.try_send(Arc::clone(&text)).is_err()) {
                    self.outboxes.remove(&id);
                }
            }
        }
        self.outboxes.retain(|&id, _| self.session.is_watching(id));
    }

    /// Starts to follow the table. The caller must end that with [`Session::unwatch`].
    pub(crate) async fn watch(&mut self, credential: Credential, lang: Lang) -> Result<(WatcherId, Inbox)> {
        static WATCHERS: AtomicU64 = AtomicU64::new(0);
        let id = WATCHERS.fetch_add(1, Relaxed);
        let (first, update) = self.session.watch(id, credential, lang, self.services.now())?;
        let (outbox, inbox) = mpsc::channel(MAX_BACKLOG);
        let _ = outbox.try_send(push_text(&first));
        self.outboxes.insert(id, outbox);
        // A table can still be looked at on a full disk, so a failure here only warns.
        let _ = self.update(|_, _| Ok(update)).await;
        Ok((id, inbox))
    }

    /// Starts a task for each new timer of the session, and aborts those of the timers that it no longer lists.
    fn sync_timers(&mut self) {
        let wanted: Vec<Timer> = self.session.timers().collect();
        self.timers.retain(|&id, _| wanted.iter().any(|timer| timer.id == id));
        for timer in wanted {
            if !self.timers.contains_key(&timer.id) {
                self.timers.insert(timer.id, self.start_timer(timer));
            }
        }
    }

    /// Spawns a task that thinks without the table's lock, waits until the timer is due, and then fires it. Thinking
    /// comes first, so that it counts towards a bot's pause.
    fn start_timer(&self, timer: Timer) -> TimerTask {
        let thinking = self.session.thinking(timer.id);
        let services = Arc::clone(&self.services);
        let slot = Weak::clone(&self.slot);
        let not_before = self.not_before;
        TimerTask(Some(tokio::spawn(async move {
            wait_until(not_before).await;
            let chosen = match thinking {
                Some(thinking) => think(&services, thinking).await,
                None => None,
            };
            wait_until(services.instant_of(timer.due)).await;
            let Some(slot) = slot.upgrade() else { return };
            let mut table = slot.lock().await;
            let Some(table) = table.as_mut() else { return };
            if table.is_dirty {
                return table.refresh_or_hang_up().await;
            }
            // The timer may have been cancelled while this task waited for the lock. Its id alone does not prove
            // otherwise, since a restored session numbers its timers afresh.
            if table.timers.get(&timer.id).is_some_and(TimerTask::is_current_task)
                && let Some(task) = table.timers.remove(&timer.id)
            {
                task.detach();
                let _ = table.update(|session, now| session.fire(timer.id, chosen, now)).await;
            }
        })))
    }
}

pub(crate) fn push_text(push: &Push) -> Arc<str> {
    serde_json::to_string(push).unwrap_or_default().into()
}

/// Sleeps only if `moment` is still to come. Tokio rounds a sleep up to its next millisecond, which would slow a bot
/// that need not pause.
async fn wait_until(moment: Instant) {
    if moment > Instant::now() {
        sleep_until(moment).await;
    }
}

/// Returns `None` if the player failed, and then the session makes the move of a seat that is out of time.
async fn think(services: &Arc<Services>, thinking: Thinking) -> Option<RecordLine> {
    let is_model = thinking.is_by_model();
    // No model is paid for a move that could not be stored.
    while is_model && services.store.check_writable().await.is_err() {
        sleep(RETRY_DELAY).await;
    }
    services.think(is_model, |players, rng| thinking.run(players, rng)).await.ok()?.ok()
}

async fn restore(id: &str, services: &Services) -> Result<Session> {
    let seating = services.store.seating(id.into()).await?.ok_or_else(Error::no_such_table)?;
    let hand = services.store.hand(id.into(), seating.hand).await?.ok_or_else(Error::no_such_table)?;
    let mut session = Session::restore(id, seating, &hand, services.timing, services.now())?;
    read_best(&mut session, services).await?;
    Ok(session)
}

/// The room's best score includes the games that were played in the terminal.
async fn read_best(session: &mut Session, services: &Services) -> Result {
    if session.best().is_some() {
        let game = &session.seating().game;
        let in_terminal = qipai_files::Progress::best_of(&services.players.home, game);
        let in_room = services.store.best(game.clone()).await?;
        session.raise_best(in_room.max(in_terminal));
    }
    Ok(())
}
