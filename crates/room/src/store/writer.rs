//! The one thread that writes. It uses group commit: whatever has queued up goes into one transaction.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rusqlite::{Connection, Transaction, params};
use tokio::sync::oneshot;

use super::watermark::Watermark;
use super::{Write, Writes, database};
use crate::refusal::{Answer, Refusal};

const MAX_BATCH: usize = 512;
/// After this long without a write, the log is copied into the database file.
const IDLE: Duration = Duration::from_secs(1);

pub(super) enum Request {
    Write(Writes, oneshot::Sender<Answer>),
    /// Is answered when the database is closed. Nothing is written after it.
    Close(mpsc::Sender<Answer>),
}

pub(super) struct Writer {
    pub(super) db: Connection,
    pub(super) path: PathBuf,
    /// Is set when a commit fails.
    pub(super) failing: Arc<AtomicBool>,
}

impl Writer {
    pub(super) fn run(mut self, queue: &mpsc::Receiver<Request>) {
        let mut watermark = Watermark::open(&self.path);
        while let Some(first) = self.wait(queue) {
            let mut batch = Vec::new();
            let mut closer = None;
            for request in [first].into_iter().chain(queue.try_iter().take(MAX_BATCH)) {
                match request {
                    Request::Write(writes, reply) => batch.push((writes, reply)),
                    Request::Close(reply) => closer = Some(reply),
                }
            }
            if !batch.is_empty() {
                let outcome = commit(&mut self.db, batch.iter().map(|(writes, _)| writes));
                let outcome = outcome.map(|commits| watermark.raise(commits)).map_err(Refusal::from);
                self.failing.fetch_or(outcome.is_err(), Relaxed);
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

    fn close(self) -> Answer {
        if self.checkpoint("TRUNCATE")? {
            Watermark::remove(&self.path);
        }
        Ok(self.db.close().map_err(|(_, error)| error)?)
    }
}

/// Returns the number of the commit.
fn commit<'a>(db: &mut Connection, batch: impl Iterator<Item = &'a Writes>) -> rusqlite::Result<i64> {
    let transaction = db.transaction()?;
    let now = jiff::Timestamp::now().as_second();
    for Writes { table, hand, list } in batch {
        for write in list {
            execute(&transaction, table, *hand, write, now)?;
        }
    }
    transaction.prepare_cached("UPDATE commits SET count = count + 1")?.execute([])?;
    let commits = database::commits(&transaction)?;
    transaction.commit()?;
    Ok(commits)
}

fn execute(db: &Transaction, table: &str, hand: u32, write: &Write, now: i64) -> rusqlite::Result<()> {
    let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(values).map(drop);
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
        Write::Delete => ["steps", "hands", "seatings", "tables"]
            .iter()
            .try_for_each(|rows| run(&format!("DELETE FROM {rows} WHERE id = ?"), params![table])),
        Write::Fact { name, value } => run("REPLACE INTO facts VALUES (?, ?)", params![name, value]),
        Write::Best { game, score } => run(
            "INSERT INTO bests VALUES (?1, ?2) ON CONFLICT DO UPDATE SET score = MAX(score, ?2)",
            params![game, score],
        ),
        Write::Spent { hour, tokens } => run(
            "INSERT INTO spending VALUES (?1, ?2) ON CONFLICT DO UPDATE SET tokens = MAX(tokens, ?2)",
            params![hour, tokens],
        ),
    }
}
