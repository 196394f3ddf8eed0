//! The room's SQLite database: what can be written to it, and what is asked of it.

mod backup;
mod database;
mod error;
mod memories;
mod watermark;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use qipai_engine::Message;
use qipai_session::{Occupant, Seating, StoredHand, Write};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

pub use self::backup::back_up;
pub use self::database::OwnerKey;
use self::error::Result;
pub(crate) use self::error::StoreError;
use self::writer::{Operation, Request, Writer};

/// The rows in one page of a list.
const PAGE_ROWS: u32 = 30;
/// The size of the write that tests a disk which has failed. It is more than any move needs.
const PROBE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum List {
    OpenTables,
    /// The hands that are over, or were given up.
    PastHands,
}

/// An open table or a past hand, as the lobby lists it.
pub(crate) struct ListRow {
    pub(crate) table: String,
    pub(crate) game: String,
    pub(crate) hand: u32,
    /// Is empty if the row is garbled. It is still listed, so that its table can be deleted.
    pub(crate) occupants: Vec<Occupant>,
    pub(crate) scores: Option<Vec<i64>>,
    /// Seconds since 1970.
    pub(crate) time: i64,
}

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
}

impl Store {
    pub(crate) fn open(path: &Path, max_pages: u32, key: &OwnerKey) -> Result<(Store, Opening)> {
        let db = database::open(path, max_pages)?;
        let owner_key = database::owner_key(&db, key)?;
        let spending = db
            .prepare("SELECT hour, tokens FROM spending ORDER BY hour DESC LIMIT 48")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        let (requests, queue) = mpsc::channel();
        let reader = Arc::new(Mutex::new(Some(Connection::open(path)?)));
        let store = Store { writer: requests, reader, failing: Arc::default() };
        let writer = Writer { db, path: path.into(), failing: Arc::clone(&store.failing) };
        std::thread::spawn(move || writer.run(&queue));
        Ok((store, Opening { owner_key, spending }))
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
        let (reply, outcome) = oneshot::channel();
        let _ = self.writer.send(Request::Write(operation, reply));
        async { outcome.await.map_err(|_| StoreError::Closed)? }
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
        let reader = Arc::clone(&self.reader);
        let read = move || {
            let reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
            Ok(query(reader.as_ref().ok_or(StoreError::Closed)?)?)
        };
        tokio::task::spawn_blocking(read).await.map_err(Message::raw)?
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
        self.read(move |db| {
            let mut steps =
                db.prepare_cached("SELECT line FROM steps WHERE id = ? AND hand = ? ORDER BY number")?;
            let lines =
                steps.query_map(params![table, number], |row| row.get(0))?.collect::<Result<_, _>>()?;
            let sql =
                "SELECT header, lineup, IFNULL(scores, 'null'), started, memories FROM hands WHERE id = ? AND hand = ?";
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
        })
        .await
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

    /// One page of a list. The latest come first.
    pub(crate) async fn list(&self, list: List, skip: u32) -> Result<Vec<ListRow>> {
        let sql = if list == List::PastHands {
            "SELECT id, game, hands.hand, lineup, IFNULL(scores, 'null'), started FROM hands JOIN tables USING (id)
                     WHERE scores IS NOT NULL OR closed OR hands.hand < tables.hand ORDER BY hands.rowid DESC LIMIT ? OFFSET ?"
        } else {
            "SELECT id, game, hand, lineup, IFNULL(scores, 'null'), updated FROM tables JOIN hands USING (id, hand)
                      WHERE NOT closed ORDER BY updated DESC, tables.rowid DESC LIMIT ? OFFSET ?"
        };
        let listed = |row: &Row| -> rusqlite::Result<ListRow> {
            Ok(ListRow {
                table: row.get(0)?,
                game: row.get(1)?,
                hand: row.get(2)?,
                occupants: json(row, 3).unwrap_or_default(),
                scores: json(row, 4).unwrap_or_default(),
                time: row.get(5)?,
            })
        };
        self.read(move |db| {
            let mut rows = db.prepare_cached(sql)?;
            // A row that does not even name its table and hand is left out.
            rows.query_map([PAGE_ROWS, skip], |row| Ok(listed(row)))?
                .filter_map(|row| row.map(rusqlite::Result::ok).transpose())
                .collect()
        })
        .await
    }
}

/// Reads a column that holds JSON.
fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}
