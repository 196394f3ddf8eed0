//! The room: its owner's key, its queues of work, and which of its tables are in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use qipai_engine::{Lang, Message, message};
use qipai_files::Home;
use qipai_session::{Access, Credential, Error, PersonId, Result, Timing, WatcherId, is_same_secret};
use qipai_update::Installation;
use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard, watch};

use crate::club::people::People;
use crate::club::standings::Standings;
use crate::limits::Limits;
use crate::live_table::{LiveTable, Slot};
use crate::owner::updates::Updates;
use crate::players::Players;
use crate::services::Services;
use crate::solving::Solves;
use crate::spending::Spending;
use crate::store::{OwnerKey, Role, Store};
use crate::tasks::{blocking, uncancellable};
use crate::work::{ImportQueue, WorkQueue};

pub struct Config {
    pub home: Home,
    /// The language of the models' prompts, unless the settings name one.
    pub lang: Lang,
    pub owner_key: OwnerKey,
    /// The address at which a proxy or a name serves the room, such as `https://cards.example`.
    pub public_url: Option<String>,
    pub limits: Limits,
    pub installation: Installation,
}

pub(crate) struct Room {
    pub(crate) services: Arc<Services>,
    pub(crate) limits: Limits,
    /// The owner's open pages watch it, and are dropped when it is replaced.
    pub(crate) owner_key: watch::Sender<String>,
    /// The key is the owner's own, and not the room's to replace.
    is_key_given: bool,
    pub(crate) updates: Updates,
    tables: Mutex<HashMap<String, Arc<Slot>>>,
    pub(crate) standings: Standings,
    /// This is held while a table is opened, wherever two requests must not both succeed, as for a request and its repeat.
    pub(crate) opening: tokio::sync::Mutex<()>,
    /// Quick advice and hints, for which a player is waiting. Nothing slow can hold them up.
    pub(crate) coaching: WorkQueue,
    /// Full advice, which may solve a spot for seconds. No review can hold it up.
    pub(crate) full_coaching: WorkQueue,
    /// Replays, downloads, and single positions from a past hand or a drill.
    pub(crate) replays: WorkQueue,
    /// Reviews of a hand or of many, and whatever is read from a match.
    pub(crate) reviews: WorkQueue,
    /// The ranges, plans and lines of the solver's page. A solve itself waits in `solves`.
    pub(crate) studies: WorkQueue,
    pub(crate) solves: Solves,
    /// The tracker's reports and lists, each of which reads all of a person's imported hands.
    pub(crate) tracking: WorkQueue,
    pub(crate) imports: ImportQueue,
}

/// A locked table. Nobody else can read or change it until this is dropped.
pub(crate) type TableGuard = OwnedMappedMutexGuard<Option<LiveTable>, LiveTable>;

impl Room {
    pub(crate) fn open(config: Config) -> Result<Arc<Room>, Message> {
        let Config { home, lang, owner_key, limits, installation, .. } = config;
        let path = home.database();
        let (store, opening) = Store::open(&path, limits.pages, &owner_key)
            .map_err(|error| error.into_message().in_file(&path))?;
        let players = Players::new(home, lang, Spending::new(store.clone(), &opening.spending));
        let people = People::new(store.clone(), opening.people);
        let timing = Timing { absence: limits.absence, between_hands: limits.between_hands };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Arc::new(Room {
            services: Arc::new(Services::new(store, players, people, timing, cores)),
            solves: Solves::new(&limits, cores),
            limits,
            owner_key: watch::Sender::new(opening.owner_key),
            is_key_given: matches!(owner_key, OwnerKey::Given(_)),
            updates: Updates::new(installation),
            tables: Mutex::default(),
            standings: Standings::default(),
            opening: tokio::sync::Mutex::default(),
            coaching: WorkQueue::new(cores),
            full_coaching: WorkQueue::new(cores),
            replays: WorkQueue::new(cores),
            reviews: WorkQueue::new(cores),
            studies: WorkQueue::new(cores),
            tracking: WorkQueue::new(cores),
            imports: ImportQueue::new(),
        }))
    }

    pub(crate) fn store(&self) -> &Store {
        &self.services.store
    }

    pub(crate) fn players(&self) -> &Players {
        &self.services.players
    }

    pub(crate) fn people(&self) -> &People {
        &self.services.people
    }

    /// Reads the owner's key, a person's key or a table's token. A person may send a token too, as `key.token`.
    pub(crate) fn credential(&self, shown: &str) -> Credential {
        if is_same_secret(shown, &self.owner_key.borrow()) {
            return Credential::Owner;
        }
        let (key, token) = shown.split_once('.').map_or((shown, None), |(key, token)| (key, Some(token)));
        match self.people().identify(key) {
            Some(identity) => Credential::Person(identity, token.map(String::from)),
            None => Credential::Token(token.unwrap_or(shown).into()),
        }
    }

    /// The old key opens nothing from now on.
    pub(crate) async fn replace_key(&self) -> Result<String> {
        if self.is_key_given {
            return Err(Error::invalid(message!(
                "QIPAI_OWNER_KEY sets this room's key; change or unset it, and restart the room",
                "这个房间的密钥由 QIPAI_OWNER_KEY 指定；请修改或取消它，再重启房间"
            )));
        }
        let key = self.store().replace_owner_key().await?;
        self.owner_key.send_replace(key.clone());
        tracing::info!("the owner's key was replaced");
        Ok(key)
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<String, Arc<Slot>>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn slot(&self, id: &str) -> Arc<Slot> {
        Arc::clone(self.tables().entry(id.into()).or_default())
    }

    pub(crate) fn tables_in_memory(&self) -> usize {
        self.tables().len()
    }

    /// Waits for the table's lock, and reads the table from the disk if need be. A caller that changes it must be
    /// [`uncancellable`].
    pub(crate) async fn lock(&self, id: &str) -> Result<TableGuard> {
        let slot = self.slot(id);
        let mut guard = Arc::clone(&slot).lock_owned().await;
        let outcome = match guard.as_mut() {
            Some(table) => table.refresh().await,
            None => LiveTable::load(id, &self.services, &slot).await.map(|table| *guard = Some(table)),
        };
        if let Err(error) = outcome {
            // A table that cannot be read is dropped with its watchers, since it could not be told when they leave.
            *guard = None;
            drop(guard);
            self.forget_if_unused(id, &slot);
            return Err(error);
        }
        let mut table =
            OwnedMutexGuard::try_map(guard, Option::as_mut).map_err(|_| Error::no_such_table())?;
        if !table.is_behind(self.people()) {
            return Ok(table);
        }
        uncancellable(async move {
            table.catch_up_with_people().await?;
            Ok(table)
        })
        .await
    }

    /// Ends a person's key and seats, and deletes their imported hands. A member may have read the invitation of any
    /// listed table, so those are replaced.
    pub(crate) async fn remove_person(&self, id: PersonId) -> Result {
        let was_member = self.people().get(id)?.role == Role::Member;
        self.people().remove(id).await?;
        self.solves.discard(id);
        self.catch_up_with_people().await;
        if was_member {
            self.replace_listed_invitations().await?;
        }
        self.purge_imports().await
    }

    /// Removes the imports that are marked as deleted. Those that a crash leaves behind go when the room next starts.
    pub(crate) async fn purge_imports(&self) -> Result {
        let store = self.store().clone();
        Ok(blocking(move || store.purge_imports()).await??)
    }

    async fn replace_listed_invitations(&self) -> Result {
        let host = Access { is_host: true, ..Access::default() };
        for id in self.store().listed_tables().await? {
            // A table that cannot be read cannot be entered either.
            if let Ok(mut table) = self.lock(&id).await {
                table.update(|session, now| session.replace_invitation(host, now)).await?;
            }
        }
        Ok(())
    }

    /// Has the tables in memory take over a change to a person. Any other table does so when it is next locked.
    pub(crate) async fn catch_up_with_people(&self) {
        let ids: Vec<String> = self.tables().keys().cloned().collect();
        for id in ids {
            let _ = self.lock(&id).await;
        }
    }

    /// Removes an empty slot at once, so that requests for tables that do not exist take no memory.
    fn forget_if_unused(&self, id: &str, slot: &Arc<Slot>) {
        let mut tables = self.tables();
        // The map holds one reference and the caller the other, so nobody else is using or awaiting the slot.
        if Arc::strong_count(slot) == 2 && slot.try_lock().is_ok_and(|table| table.is_none()) {
            tables.remove(id);
        }
    }

    /// Locks a table that the credential opens, and takes its seat if nobody has.
    pub(crate) async fn enter(&self, id: &str, credential: &Credential) -> Result<(TableGuard, Access)> {
        let table = self.lock(id).await?;
        let access = table.admit(credential)?;
        Ok((self.claim(table, access).await?, access))
    }

    /// Takes the seat that the access opens, if nobody has.
    pub(crate) async fn claim(&self, mut table: TableGuard, access: Access) -> Result<TableGuard> {
        if table.is_unclaimed(access) {
            table = uncancellable(async move {
                table.update(|session, now| session.claim(access, now)).await?;
                table.catch_up_with_people().await?;
                Ok(table)
            })
            .await?;
        }
        Ok(table)
    }

    /// Notes that a watcher has gone. Its table may have gone first.
    pub(crate) async fn unwatch(&self, id: &str, watcher: WatcherId, silent_for: Duration) {
        if let Ok(mut table) = self.lock(id).await {
            let _ = table
                .update(|session, now| session.unwatch(watcher, now.saturating_sub(silent_for), now))
                .await;
        }
    }

    /// Does not read the table first, so a garbled one can be deleted too.
    pub(crate) async fn delete_table(&self, id: &str) -> Result {
        let slot = self.slot(id);
        let mut table = slot.lock().await;
        if !self.store().has_table(id.into()).await? {
            return Err(Error::no_such_table());
        }
        self.store().delete_table(id).await?;
        // Dropping the table stops its bots and hangs up on its watchers.
        *table = None;
        tracing::info!(table = id, "a table was deleted");
        Ok(())
    }

    /// Lets go of the tables and solutions that nobody is using. A table is read from the disk again when someone is.
    pub(crate) fn sweep(&self) {
        self.solves.sweep(|id| self.people().get(id).is_ok_and(|person| person.role != Role::Guest));
        let is_idle =
            |table: &Option<LiveTable>| table.as_ref().is_none_or(|table| table.is_idle(self.limits.idle));
        self.tables().retain(|_, slot| {
            Arc::strong_count(slot) > 1 || !slot.try_lock().is_ok_and(|table| is_idle(&table))
        });
    }
}
