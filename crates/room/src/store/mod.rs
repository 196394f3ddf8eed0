//! The room's SQLite database: what can be written to it, and what is asked of it.

mod backup;
mod database;
mod watermark;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use axum::http::StatusCode;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use qipai_engine::message;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::oneshot;

pub use self::backup::back_up;
pub use self::database::OwnerKey;
use self::writer::{Request, Writer};
use crate::refusal::{Answer, Refusal};
use crate::seating::{Seating, Sitter};

const LISTED: u32 = 30;
/// The size of the write that tests a disk which has failed. It is more than any move needs.
const PROBE_BYTES: usize = 64 << 10;

pub(crate) enum Write {
    /// A table's seating, and with it the lineup of its present hand.
    Seating {
        game: String,
        closed: bool,
        json: String,
        header: String,
        lineup: String,
        /// From [`pack_memories`].
        memories: Vec<u8>,
    },
    Step {
        number: u32,
        line: String,
    },
    /// `None` while the hand is in play.
    Progress {
        scores: Option<String>,
    },
    Best {
        game: String,
        score: i64,
    },
    Fact {
        name: &'static str,
        value: String,
    },
    /// The table and all its hands.
    Delete,
    /// The tokens that models have used so far in this hour, counted from 1970.
    Spent {
        hour: i64,
        tokens: i64,
    },
}

/// Stored whole or not at all.
pub(crate) struct Writes {
    pub(crate) table: String,
    pub(crate) hand: u32,
    pub(crate) list: Vec<Write>,
}

impl Writes {
    /// A write that belongs to no table.
    pub(crate) fn of_room(write: Write) -> Writes {
        Writes { table: String::new(), hand: 0, list: vec![write] }
    }
}

pub(crate) struct StoredHand {
    pub(crate) header: String,
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) lines: Vec<String>,
    pub(crate) scores: Option<Vec<i64>>,
    pub(crate) started: i64,
    pub(crate) memories: Value,
}

pub(crate) struct Listed {
    pub(crate) table: String,
    pub(crate) game: String,
    pub(crate) hand: u32,
    /// Empty if the row is garbled. It is still listed, so that its table can be deleted.
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) scores: Option<Vec<i64>>,
    pub(crate) time: i64,
}

#[derive(Clone)]
pub(crate) struct Store {
    writer: mpsc::Sender<Request>,
    /// Is `None` once the store is closed.
    reader: Arc<Mutex<Option<Connection>>>,
    failing: Arc<AtomicBool>,
}

/// What the room reads once, when it opens.
pub(crate) struct Opening {
    pub(crate) owner_key: String,
    /// Hours since 1970 and the tokens used in them, for at least the last day.
    pub(crate) spending: Vec<(i64, i64)>,
}

fn stopped() -> Refusal {
    Refusal(StatusCode::SERVICE_UNAVAILABLE, message!("the room is closing", "房间正在关闭"))
}

impl Store {
    pub(crate) fn open(path: &Path, max_pages: u32, key: &OwnerKey) -> Answer<(Store, Opening)> {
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

    /// Finishes the writes that have queued up, and leaves everything in the one file. Blocks.
    pub(crate) fn close(&self) -> Answer {
        // SQLite removes its log only when the last connection closes, and that must be the writer's.
        *self.reader.lock().unwrap_or_else(PoisonError::into_inner) = None;
        let (reply, outcome) = mpsc::channel();
        let _ = self.writer.send(Request::Close(reply));
        // A writer that does not answer has closed already.
        outcome.recv().unwrap_or(Ok(()))
    }

    /// Queues the writes at once. The future ends when they are on the disk, and may be dropped.
    pub(crate) fn write(&self, writes: Writes) -> impl Future<Output = Answer> + use<> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.writer.send(Request::Write(writes, reply));
        async { outcome.await.map_err(|_| stopped())? }
    }

    /// Fails while moves cannot be stored. After a failed write it tries the disk again, so it sees a recovery too.
    pub(crate) async fn check_writable(&self) -> Answer {
        if self.failing.load(Relaxed) {
            for value in ["x".repeat(PROBE_BYTES), String::new()] {
                self.write(Writes::of_room(Write::Fact { name: "probe", value })).await?;
            }
            self.failing.store(false, Relaxed);
        }
        Ok(())
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let reader = Arc::clone(&self.reader);
        let read = move || {
            let reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
            Ok(query(reader.as_ref().ok_or_else(stopped)?)?)
        };
        tokio::task::spawn_blocking(read).await?
    }

    /// Reads none of the table's contents, so it also finds a garbled one.
    pub(crate) async fn has_table(&self, table: String) -> Answer<bool> {
        self.read(move |db| db.prepare_cached("SELECT 1 FROM tables WHERE id = ?")?.exists([table])).await
    }

    pub(crate) async fn seating(&self, table: String) -> Answer<Option<Seating>> {
        let sql = "SELECT seating FROM seatings WHERE id = ?";
        self.read(move |db| db.prepare_cached(sql)?.query_row([table], |row| json(row, 0)).optional()).await
    }

    pub(crate) async fn hand(&self, table: String, number: u32) -> Answer<Option<StoredHand>> {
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
                    sitters: json(row, 1)?,
                    lines,
                    scores: json(row, 2)?,
                    started: row.get(3)?,
                    memories: unpack_memories(&row.get::<_, Vec<u8>>(4)?).unwrap_or_default(),
                })
            };
            db.prepare_cached(sql)?.query_row(params![table, number], hand).optional()
        })
        .await
    }

    pub(crate) async fn best(&self, game: String) -> Answer<i64> {
        let sql = "SELECT IFNULL(MAX(score), 0) FROM bests WHERE game = ?";
        self.read(move |db| db.prepare_cached(sql)?.query_row([game], |row| row.get(0))).await
    }

    pub(crate) async fn fact(&self, name: &'static str) -> Answer<Option<String>> {
        let sql = "SELECT value FROM facts WHERE name = ?";
        self.read(move |db| db.prepare_cached(sql)?.query_row([name], |row| row.get(0)).optional()).await
    }

    pub(crate) async fn tables_in_play(&self) -> Answer<u32> {
        let sql = "SELECT COUNT(*) FROM tables WHERE playing AND NOT closed";
        self.read(move |db| db.prepare_cached(sql)?.query_row([], |row| row.get(0))).await
    }

    /// The open tables, or the hands that are over or were given up. The latest come first.
    pub(crate) async fn list(&self, past: bool, skip: u32) -> Answer<Vec<Listed>> {
        let sql = match past {
            false => "SELECT id, game, hand, lineup, IFNULL(scores, 'null'), updated FROM tables JOIN hands USING (id, hand)
                      WHERE NOT closed ORDER BY updated DESC, tables.rowid DESC LIMIT ? OFFSET ?",
            true => "SELECT id, game, hands.hand, lineup, IFNULL(scores, 'null'), started FROM hands JOIN tables USING (id)
                     WHERE scores IS NOT NULL OR closed OR hands.hand < tables.hand ORDER BY hands.rowid DESC LIMIT ? OFFSET ?",
        };
        let listed = |row: &Row| -> rusqlite::Result<Listed> {
            Ok(Listed {
                table: row.get(0)?,
                game: row.get(1)?,
                hand: row.get(2)?,
                sitters: json(row, 3).unwrap_or_default(),
                scores: json(row, 4).unwrap_or_default(),
                time: row.get(5)?,
            })
        };
        self.read(move |db| {
            let mut rows = db.prepare_cached(sql)?;
            // A row that does not even name its table and hand is left out.
            rows.query_map([LISTED, skip], |row| Ok(listed(row)))?
                .filter_map(|row| row.map(rusqlite::Result::ok).transpose())
                .collect()
        })
        .await
    }
}

/// What the seats have learnt is mostly the same for each of them, so it deflates to a small part of its size.
pub(crate) fn pack_memories(memories: &Value) -> Vec<u8> {
    deflate(memories.to_string().as_bytes())
}

/// Bots can do without what they learnt, so garbled memories are no reason to lose a hand.
fn unpack_memories(packed: &[u8]) -> Option<Value> {
    serde_json::from_slice(&decompress_to_vec(packed).ok()?).ok()
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    const LEVEL: u8 = 6;
    compress_to_vec(bytes, LEVEL)
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Refusal(
                StatusCode::INSUFFICIENT_STORAGE,
                message!(
                    "the room's disk is full, so nothing was changed",
                    "房间所在的磁盘已满，操作没有生效"
                ),
            ),
            _ => message!("the room's database failed: {error}", "房间的数据库出错：{error}").into(),
        }
    }
}
