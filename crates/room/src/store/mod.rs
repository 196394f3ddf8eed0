//! The room's SQLite database: what can be written to it, and what is asked of it.

mod backup;
mod club;
mod database;
mod error;
mod library;
mod lists;
mod memories;
mod upgrade;
mod watermark;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use qipai_engine::Message;
use qipai_session::{PersonId, Seating, StoredHand, Write};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

pub use self::backup::back_up;
pub(crate) use self::club::{LessonRow, OutcomeReader, OutcomeRow, Person, PersonRow, Role, Saved};
pub use self::database::OwnerKey;
use self::error::Result;
pub(crate) use self::error::StoreError;
pub(crate) use self::library::{
    Batch, CountedRow, Cursor, HandId, ImportRow, LibraryWrite, NewHand, ReviewRow,
};
pub(crate) use self::lists::{HandRow, TableQuery, TableRow};
use self::writer::{Operation, Request, Writer};

/// The size of the write that tests a disk which has failed. It is more than any move needs.
const PROBE_BYTES: usize = 64 << 10;

/// A handle to the database. Its clones share one writing thread and one connection for reading.
#[derive(Clone)]
pub(crate) struct Store {
    writer: mpsc::Sender<Request>,
    /// Is `None` once the store is closed.
    reader: Arc<Mutex<Option<Connection>>>,
    /// A write has failed, and no probe has succeeded since.
    failing: Arc<AtomicBool>,
}

/// What the room reads once, when it opens.
pub(crate) struct Opening {
    pub(crate) owner_key: String,
    /// Hours since 1970 and the tokens used in them, for at least the last day.
    pub(crate) spending: Vec<(i64, i64)>,
    pub(crate) people: Vec<PersonRow>,
}

impl Store {
    pub(crate) fn open(path: &Path, max_pages: u32, key: &OwnerKey) -> Result<(Store, Opening)> {
        let (db, integrity) = database::open(path, max_pages, key)?;
        let owner_key = database::owner_key(&db, key)?;
        let spending = db
            .prepare("SELECT hour, tokens FROM spending ORDER BY hour DESC LIMIT 48")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        let people = club::read_people(&db)?;
        let (requests, queue) = mpsc::channel();
        let reader = Arc::new(Mutex::new(Some(database::connect(path)?)));
        let store = Store { writer: requests, reader, failing: Arc::default() };
        let writer = Writer { db, path: path.into(), failing: Arc::clone(&store.failing) };
        std::thread::spawn(move || writer.run(&queue, integrity));
        Ok((store, Opening { owner_key, spending, people }))
    }

    /// Finishes the writes that have queued up, and leaves everything in the one file. It blocks.
    pub(crate) fn close(&self) -> Result {
        // SQLite removes its log only when the last connection closes, and that must be the writer's.
        *self.reader.lock().unwrap_or_else(PoisonError::into_inner) = None;
        let (reply, outcome) = mpsc::channel();
        let _ = self.writer.send(Request::Close(reply));
        // A writer that does not answer has closed already.
        outcome.recv().unwrap_or(Ok(()))
    }

    /// Queues the operation at once. The future ends when it is on the disk, and may be dropped.
    fn write(&self, operation: Operation) -> impl Future<Output = Result> + use<> {
        let outcome = self.queue(operation);
        async { outcome.await.map_err(|_| StoreError::Closed)? }
    }

    fn write_blocking(&self, operation: Operation) -> Result {
        self.queue(operation).blocking_recv().map_err(|_| StoreError::Closed)?
    }

    fn queue(&self, operation: Operation) -> oneshot::Receiver<Result> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.writer.send(Request::Write(operation, reply));
        outcome
    }

    pub(crate) async fn save_table(&self, table: &str, hand: u32, writes: Vec<Write>) -> Result {
        self.write(Operation::SaveTable { table: table.into(), hand, writes }).await
    }

    pub(crate) async fn delete_table(&self, table: &str) -> Result {
        self.write(Operation::DeleteTable(table.into())).await
    }

    /// A fact is a named text that belongs to no table.
    pub(crate) async fn set_fact(&self, name: &'static str, value: String) -> Result {
        self.write(Operation::SetFact { name, value }).await
    }

    pub(crate) async fn replace_owner_key(&self) -> Result<String> {
        let key = database::new_owner_key()?;
        self.set_fact("owner_key", key.clone()).await?;
        Ok(key)
    }

    /// Notes the tokens of this hour so far. It does not wait, but is stored no later than any write after it.
    pub(crate) fn set_spending(&self, hour: i64, tokens: i64) {
        drop(self.write(Operation::SetSpending { hour, tokens }));
    }

    /// Fails while moves cannot be stored. After a failed write it tries the disk again, so it sees a recovery too.
    pub(crate) async fn check_writable(&self) -> Result {
        if self.failing.load(Relaxed) {
            self.set_fact("probe", "x".repeat(PROBE_BYTES)).await?;
            self.set_fact("probe", String::new()).await?;
            self.failing.store(false, Relaxed);
        }
        Ok(())
    }

    /// Runs a query on the connection that reads, which the writer never waits for.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        tokio::task::spawn_blocking(move || store.read_blocking(query)).await.map_err(Message::system)?
    }

    fn read_blocking<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(query(reader.as_ref().ok_or(StoreError::Closed)?)?)
    }

    /// Reads none of the table's contents, so it also finds a garbled one.
    pub(crate) async fn has_table(&self, table: String) -> Result<bool> {
        self.read(move |db| db.prepare_cached("SELECT 1 FROM tables WHERE id = ?")?.exists([table])).await
    }

    pub(crate) async fn seating(&self, table: String) -> Result<Option<Seating>> {
        let sql = "SELECT seating FROM seatings WHERE id = ?";
        self.read(move |db| db.prepare_cached(sql)?.query_row([table], |row| json(row, 0)).optional()).await
    }

    pub(crate) async fn hand(&self, table: String, number: u32) -> Result<Option<StoredHand>> {
        self.read(move |db| read_hand(db, &table, number)).await
    }

    pub(crate) async fn best(&self, game: String) -> Result<i64> {
        let sql = "SELECT IFNULL(MAX(score), 0) FROM bests WHERE game = ?";
        self.read(move |db| db.prepare_cached(sql)?.query_row([game], |row| row.get(0))).await
    }

    pub(crate) async fn fact(&self, name: &'static str) -> Result<Option<String>> {
        let sql = "SELECT value FROM facts WHERE name = ?";
        self.read(move |db| db.prepare_cached(sql)?.query_row([name], |row| row.get(0)).optional()).await
    }

    pub(crate) async fn tables_in_play(&self) -> Result<u32> {
        let sql = "SELECT COUNT(*) FROM tables WHERE playing AND NOT closed";
        self.read(move |db| db.prepare_cached(sql)?.query_row([], |row| row.get(0))).await
    }

    pub(crate) async fn listed_tables(&self) -> Result<Vec<String>> {
        let sql = "SELECT id FROM tables WHERE listed AND NOT closed";
        self.read(move |db| db.prepare_cached(sql)?.query_map([], |row| row.get(0))?.collect()).await
    }

    /// How many tables a person has opened and not closed.
    pub(crate) async fn tables_opened_by(&self, person: PersonId) -> Result<u32> {
        let sql = "SELECT COUNT(*) FROM sitters JOIN tables USING (id) JOIN seatings USING (id)
                   WHERE person = ?1 AND NOT closed AND json_valid(seating) AND seating ->> 'opener' = ?1";
        self.read(move |db| db.prepare_cached(sql)?.query_row([person], |row| row.get(0))).await
    }
}

fn read_hand(db: &Connection, table: &str, number: u32) -> rusqlite::Result<Option<StoredHand>> {
    let mut steps = db.prepare_cached("SELECT line FROM steps WHERE id = ? AND hand = ? ORDER BY number")?;
    let lines = steps.query_map(params![table, number], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let sql = "SELECT header, lineup, IFNULL(scores, 'null'), started, memories FROM hands WHERE id = ? AND hand = ?";
    let hand = |row: &Row| {
        Ok(StoredHand {
            header: row.get(0)?,
            occupants: json(row, 1)?,
            lines,
            scores: json(row, 2)?,
            started: row.get(3)?,
            memories: memories::unpack(&row.get::<_, Vec<u8>>(4)?),
        })
    };
    db.prepare_cached(sql)?.query_row(params![table, number], hand).optional()
}

/// Reads a column that holds JSON.
fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}
