//! The one thread that writes. It uses group commit: whatever has queued up goes into one transaction.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use qipai_session::Write;
use rusqlite::{Connection, Transaction, params};
use tokio::sync::oneshot;

use super::club::ClubWrite;
use super::database::Integrity;
use super::error::{Result, StoreError};
use super::library::LibraryWrite;
use super::watermark::Watermark;
use super::{database, memories};

const MAX_BATCH: usize = 512;
/// After this long without a write, the log is copied into the database file.
const IDLE: Duration = Duration::from_secs(1);

/// One change, which is stored whole or not at all.
pub(super) enum Operation {
    SaveTable {
        table: String,
        hand: u32,
        writes: Vec<Write>,
    },
    /// Deletes a table and all its hands.
    DeleteTable(String),
    SetFact {
        name: &'static str,
        value: String,
    },
    SetSpending {
        hour: i64,
        tokens: i64,
    },
    Club(ClubWrite),
    Library(LibraryWrite),
}

pub(super) enum Request {
    Write(Operation, oneshot::Sender<Result>),
    /// Is answered when the database is closed. Nothing is written after it.
    Close(mpsc::Sender<Result>),
}

pub(super) struct Writer {
    pub(super) db: Connection,
    pub(super) path: PathBuf,
    /// Is set when a commit fails.
    pub(super) failing: Arc<AtomicBool>,
}

impl Writer {
    pub(super) fn run(mut self, queue: &mpsc::Receiver<Request>, integrity: Integrity) {
        if integrity == Integrity::Unchecked
            && let Err(error) = database::check_integrity(&self.db)
        {
            return self.refuse_all(queue, &error);
        }
        let mut watermark = Watermark::open(&self.path);
        while let Some(first) = self.wait(queue) {
            let mut batch = Vec::new();
            let mut closer = None;
            for request in [first].into_iter().chain(queue.try_iter().take(MAX_BATCH)) {
                match request {
                    Request::Write(operation, reply) => batch.push((operation, reply)),
                    Request::Close(reply) => closer = Some(reply),
                }
            }
            if !batch.is_empty() {
                let outcome = commit(&mut self.db, batch.iter().map(|(operation, _)| operation));
                match &outcome {
                    Ok(commits) => watermark.raise(*commits),
                    Err(error) => {
                        tracing::error!("the database could not be written: {error}");
                        self.failing.store(true, Relaxed);
                    }
                }
                let outcome = outcome.map(drop).map_err(StoreError::from);
                for (_, reply) in batch {
                    let _ = reply.send(outcome.clone());
                }
            }
            if let Some(reply) = closer {
                drop(watermark);
                let _ = reply.send(self.close());
                return;
            }
        }
    }

    /// Leaves a damaged database as it is. Its tables can still be looked at, and the room's health says what is wrong.
    fn refuse_all(self, queue: &mpsc::Receiver<Request>, error: &StoreError) {
        tracing::error!("{}", error.clone().into_message());
        self.failing.store(true, Relaxed);
        for request in queue {
            match request {
                Request::Write(_, reply) => _ = reply.send(Err(error.clone())),
                Request::Close(reply) => {
                    let _ = reply.send(Err(error.clone()));
                    return;
                }
            }
        }
    }

    /// Waits for a request, and checkpoints meanwhile. A passive checkpoint never waits for a reader, such as a backup.
    fn wait(&self, queue: &mpsc::Receiver<Request>) -> Option<Request> {
        loop {
            match queue.recv_timeout(IDLE) {
                Err(RecvTimeoutError::Timeout) if self.checkpoint("PASSIVE") == Ok(true) => {
                    return queue.recv().ok();
                }
                Err(RecvTimeoutError::Timeout) => {}
                received => return received.ok(),
            }
        }
    }

    /// Returns whether the database file now holds everything.
    fn checkpoint(&self, mode: &str) -> rusqlite::Result<bool> {
        self.db.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
            let (is_blocked, logged, copied): (bool, i64, i64) = row.try_into()?;
            Ok(!is_blocked && logged == copied)
        })
    }

    fn close(self) -> Result {
        if self.checkpoint("TRUNCATE")? {
            Watermark::remove(&self.path);
        }
        Ok(self.db.close().map_err(|(_, error)| error)?)
    }
}

/// Returns the number of the commit.
fn commit<'a>(db: &mut Connection, batch: impl Iterator<Item = &'a Operation>) -> rusqlite::Result<i64> {
    let transaction = db.transaction()?;
    let now = jiff::Timestamp::now().as_second();
    for operation in batch {
        perform(&transaction, operation, now)?;
    }
    transaction.prepare_cached("UPDATE commits SET count = count + 1")?.execute([])?;
    let commits = database::commits(&transaction)?;
    transaction.commit()?;
    Ok(commits)
}

pub(super) fn execute(db: &Transaction, sql: &str, values: &[&dyn rusqlite::ToSql]) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(values).map(drop)
}

fn perform(db: &Transaction, operation: &Operation, now: i64) -> rusqlite::Result<()> {
    match operation {
        Operation::SaveTable { table, hand, writes } => {
            writes.iter().try_for_each(|write| save(db, table, *hand, write, now))
        }
        Operation::DeleteTable(table) => {
            for rows in ["steps", "hands", "seatings", "sitters", "outcomes", "lessons", "tables"] {
                execute(db, &format!("DELETE FROM {rows} WHERE id = ?"), params![table])?;
            }
            Ok(())
        }
        Operation::SetFact { name, value } => {
            execute(db, "REPLACE INTO facts VALUES (?, ?)", params![name, value])
        }
        Operation::SetSpending { hour, tokens } => execute(
            db,
            "INSERT INTO spending VALUES (?1, ?2) ON CONFLICT DO UPDATE SET tokens = MAX(tokens, ?2)",
            params![hour, tokens],
        ),
        Operation::Club(write) => write.perform(db),
        Operation::Library(write) => write.perform(db, now),
    }
}

fn save(db: &Transaction, table: &str, hand: u32, write: &Write, now: i64) -> rusqlite::Result<()> {
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| execute(db, sql, values);
    match write {
        Write::Seating { game, closed, listed, people, json, header, lineup, memories } => {
            run(
                "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6) ON CONFLICT DO UPDATE SET hand = ?3, closed = ?4, listed = ?6",
                params![table, game, hand, closed, now, listed],
            )?;
            for person in people {
                run("INSERT OR IGNORE INTO sitters VALUES (?, ?)", params![person, table])?;
            }
            run("REPLACE INTO seatings VALUES (?, ?)", params![table, json])?;
            run(
                "INSERT INTO hands VALUES (?1, ?2, ?3, ?4, ?6, NULL, ?5) ON CONFLICT DO UPDATE SET header = ?3, lineup = ?4",
                params![table, hand, header, lineup, now, memories::pack(memories)],
            )
        }
        Write::Step { number, line } => {
            run("INSERT INTO steps VALUES (?, ?, ?, ?)", params![table, hand, number, line])
        }
        Write::Progress { scores } => {
            run(
                "UPDATE tables SET playing = ?, updated = ? WHERE id = ?",
                params![scores.is_none(), now, table],
            )?;
            run(
                "UPDATE hands SET scores = ?1 WHERE id = ?2 AND hand = ?3 AND scores IS NOT ?1",
                params![scores, table, hand],
            )
        }
        Write::Outcome { game, counts, outcome } => run(
            "INSERT OR IGNORE INTO outcomes VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            params![table, hand, game, now, counts, outcome],
        ),
        Write::Undone => {
            run("UPDATE outcomes SET counts = 0 WHERE id = ? AND hand = ? AND counts", params![table, hand])
        }
        Write::Best { game, score } => run(
            "INSERT INTO bests VALUES (?1, ?2) ON CONFLICT DO UPDATE SET score = MAX(score, ?2)",
            params![game, score],
        ),
    }
}
