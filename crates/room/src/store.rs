//! SQLite. One thread writes, and puts whatever has queued up into one transaction.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use axum::http::StatusCode;
use qipai_engine::{Message, message};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use crate::refusal::{Answer, Refusal};
use crate::seating::{Seating, Sitter};

const MOST_IN_BATCH: usize = 512;
const LISTED: u32 = 30;

pub(crate) enum Write {
    /// A table's seating, and with it the lineup of its present hand.
    Seating {
        game: String,
        closed: bool,
        json: String,
        header: String,
        lineup: String,
        memories: String,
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
}

/// Stored whole or not at all.
pub(crate) struct Writes {
    pub(crate) table: String,
    pub(crate) hand: u32,
    pub(crate) list: Vec<Write>,
}

pub(crate) struct StoredHand {
    pub(crate) header: String,
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) lines: Vec<String>,
    pub(crate) scores: Option<Vec<i64>>,
    pub(crate) started: i64,
    pub(crate) memories: serde_json::Value,
}

pub(crate) struct Listed {
    pub(crate) table: String,
    pub(crate) game: String,
    pub(crate) hand: u32,
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) scores: Option<Vec<i64>>,
    pub(crate) time: i64,
}

pub(crate) struct Store {
    writer: mpsc::Sender<(Writes, oneshot::Sender<Answer>)>,
    reader: Arc<Mutex<Connection>>,
    /// Made once, so that the owner's link outlives a restart.
    pub(crate) owner_key: String,
}

impl Store {
    pub(crate) fn open(path: &Path, most_pages: u32) -> Result<Store, Message> {
        let at_path = |Refusal(_, why)| why.in_file(path);
        let (mut connection, owner_key) = crate::database::open(path, most_pages).map_err(at_path)?;
        let reader = Connection::open(path).map_err(|error| at_path(error.into()))?;
        let (writer, queue) = mpsc::channel::<(Writes, oneshot::Sender<Answer>)>();
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let batch: Vec<_> = [first].into_iter().chain(queue.try_iter().take(MOST_IN_BATCH)).collect();
                let outcome =
                    commit(&mut connection, batch.iter().map(|(writes, _)| writes)).map_err(Refusal::from);
                batch.into_iter().for_each(|(_, reply)| _ = reply.send(outcome.clone()));
            }
        });
        Ok(Store { writer, reader: Arc::new(Mutex::new(reader)), owner_key })
    }

    /// Returns once the writes are on the disk.
    pub(crate) async fn write(&self, writes: Writes) -> Answer {
        let (reply, outcome) = oneshot::channel();
        let _ = self.writer.send((writes, reply));
        outcome.await.map_err(|_| message!("the database has stopped", "数据库已停止"))?
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let reader = Arc::clone(&self.reader);
        Ok(tokio::task::spawn_blocking(move || query(&reader.lock().unwrap_or_else(PoisonError::into_inner)))
            .await??)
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
                let (sitters, scores) = (json(row, 1)?, json(row, 2)?);
                Ok(StoredHand { header: row.get(0)?, sitters, lines, scores, started: row.get(3)?, memories: json(row, 4)? })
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
        let listed = |row: &Row| {
            let (table, game, hand) = (row.get(0)?, row.get(1)?, row.get(2)?);
            Ok(Listed { table, game, hand, sitters: json(row, 3)?, scores: json(row, 4)?, time: row.get(5)? })
        };
        self.read(move |db| db.prepare_cached(sql)?.query_map([LISTED, skip], listed)?.collect()).await
    }
}

fn commit<'a>(db: &mut Connection, batch: impl Iterator<Item = &'a Writes>) -> rusqlite::Result<()> {
    let (transaction, now) = (db.transaction()?, jiff::Timestamp::now().as_second());
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| {
        transaction.prepare_cached(sql)?.execute(values).map(drop)
    };
    for Writes { table, hand, list } in batch {
        for write in list {
            match write {
                Write::Seating { game, closed, json, header, lineup, memories } => {
                    run(
                        "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, 1, ?5) ON CONFLICT DO UPDATE SET hand = ?3, closed = ?4",
                        params![table, game, hand, closed, now],
                    )?;
                    run("REPLACE INTO seatings VALUES (?, ?)", params![table, json])?;
                    run(
                        "INSERT INTO hands VALUES (?1, ?2, ?3, ?4, ?6, NULL, ?5) ON CONFLICT DO UPDATE SET header = ?3, lineup = ?4",
                        params![table, hand, header, lineup, now, memories],
                    )?;
                }
                Write::Step { number, line } => {
                    run("INSERT INTO steps VALUES (?, ?, ?, ?)", params![table, hand, number, line])?
                }
                Write::Progress { scores } => {
                    run(
                        "UPDATE tables SET playing = ?, updated = ? WHERE id = ?",
                        params![scores.is_none(), now, table],
                    )?;
                    run(
                        "UPDATE hands SET scores = ?1 WHERE id = ?2 AND hand = ?3 AND scores IS NOT ?1",
                        params![scores, table, hand],
                    )?;
                }
                Write::Fact { name, value } => run("REPLACE INTO facts VALUES (?, ?)", params![name, value])?,
                Write::Best { game, score } => {
                    run(
                        "INSERT INTO bests VALUES (?1, ?2) ON CONFLICT DO UPDATE SET score = MAX(score, ?2)",
                        params![game, score],
                    )?;
                }
            }
        }
    }
    transaction.commit()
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
