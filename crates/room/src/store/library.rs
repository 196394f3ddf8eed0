//! What is stored of people's imported poker hands. Every method here blocks, and is for a thread that may.
//!
//! The work is cut into small writes and small reads, so that a move at a live table never waits long behind it.

use std::ops::RangeInclusive;

use qipai_catalog::Fingerprint;
use qipai_engine::Seat;
use qipai_session::PersonId;
use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::Store;
use super::error::Result;
use super::writer::{Operation, execute};

/// The hands that one write deletes.
const PURGED_AT_ONCE: u32 = 250;
const IMPORT_COLUMNS: &str = "id, key, name, started, parts, part, position, added, repeats, problems";

pub(crate) type HandId = u32;

/// How far an import has been stored: all the parts before `part`, and `position` items of that one.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub(crate) part: u32,
    pub(crate) position: u32,
}

pub(crate) struct ImportRow {
    pub(crate) id: i64,
    /// The id that the client chose.
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) started: i64,
    pub(crate) parts: u32,
    pub(crate) cursor: Cursor,
    pub(crate) added: u32,
    pub(crate) repeats: u32,
    pub(crate) problems: String,
}

/// What the tracker has counted of one hand.
pub(crate) struct CountedRow {
    pub(crate) id: HandId,
    pub(crate) version: u32,
    pub(crate) counted: Vec<u8>,
}

pub(crate) struct NewHand {
    pub(crate) fingerprint: Fingerprint,
    pub(crate) version: u32,
    pub(crate) counted: Vec<u8>,
    pub(crate) record: Vec<u8>,
}

pub(crate) struct ReviewRow {
    pub(crate) hand: HandId,
    pub(crate) seat: Seat,
    pub(crate) version: u32,
    pub(crate) losses: String,
    pub(crate) judgements: Vec<u8>,
}

/// The next hands of an import. It is stored only if the import still stands at `from`, so none counts twice.
pub(crate) struct Batch {
    pub(crate) import: i64,
    pub(crate) from: Cursor,
    pub(crate) to: Cursor,
    pub(crate) hands: Vec<NewHand>,
    /// All of the import's problems so far.
    pub(crate) problems: String,
}

/// A write shares its transaction with live tables' moves, so none may fail because its rows have gone meanwhile.
pub(crate) enum LibraryWrite {
    Begin {
        person: PersonId,
        key: String,
        name: String,
        parts: u32,
    },
    Batch(Batch),
    Recounted(Vec<CountedRow>),
    Reviews(Vec<ReviewRow>),
    /// Marks one import as deleted, or without a key all of them.
    Delete {
        person: PersonId,
        key: Option<String>,
    },
    /// Removes some hands of an import that is marked as deleted, and the import itself after the last.
    Purge,
}

impl LibraryWrite {
    pub(super) fn perform(&self, db: &Transaction, now: i64) -> rusqlite::Result<()> {
        match self {
            LibraryWrite::Begin { person, key, name, parts } => execute(
                db,
                "INSERT INTO imports (person, key, name, started, parts)
                 SELECT id, ?2, ?3, ?4, ?5 FROM people WHERE id = ?1 AND role != 'removed'
                 ON CONFLICT DO UPDATE SET parts = MAX(parts, ?5)",
                params![person, key, name, now, parts],
            ),
            LibraryWrite::Batch(batch) => add_batch(db, batch),
            LibraryWrite::Recounted(rows) => rows.iter().try_for_each(|row| {
                let sql = "UPDATE poker_hands SET version = ?, counted = ? WHERE id = ?";
                execute(db, sql, params![row.version, row.counted, row.id])
            }),
            LibraryWrite::Reviews(rows) => rows.iter().try_for_each(|row| {
                let sql =
                    "REPLACE INTO poker_reviews SELECT id, ?2, ?3, ?4, ?5 FROM poker_hands WHERE id = ?1";
                execute(db, sql, params![row.hand, row.seat.0, row.version, row.losses, row.judgements])
            }),
            LibraryWrite::Delete { person, key } => mark_deleted(db, *person, key.as_deref()),
            LibraryWrite::Purge => purge(db),
        }
    }
}

pub(super) fn mark_deleted(db: &Transaction, person: PersonId, key: Option<&str>) -> rusqlite::Result<()> {
    let sql = "UPDATE imports SET is_deleted = 1 WHERE person = ?1 AND (?2 IS NULL OR key = ?2)";
    execute(db, sql, params![person, key])
}

fn add_batch(db: &Transaction, Batch { import, from, to, hands, problems }: &Batch) -> rusqlite::Result<()> {
    let sql = "SELECT person FROM imports WHERE id = ? AND part = ? AND position = ? AND NOT is_deleted";
    let place = params![import, from.part, from.position];
    let person: Option<PersonId> = db.prepare_cached(sql)?.query_row(place, |row| row.get(0)).optional()?;
    let Some(person) = person else { return Ok(()) };
    let mut find = db.prepare_cached("SELECT id FROM poker_hands WHERE person = ? AND fingerprint = ?")?;
    let mut added = 0;
    for NewHand { fingerprint, version, counted, record } in hands {
        let id = match find.query_row(params![person, fingerprint.0], |row| row.get(0)).optional()? {
            Some(id) => id,
            None => {
                let sql = "INSERT INTO poker_hands VALUES (NULL, ?, ?, ?, ?)";
                execute(db, sql, params![person, fingerprint.0, version, counted])?;
                let id = db.last_insert_rowid();
                execute(db, "INSERT INTO poker_records VALUES (?, ?)", params![id, record])?;
                added += 1;
                id
            }
        };
        execute(db, "INSERT OR IGNORE INTO import_hands VALUES (?, ?)", params![import, id])?;
    }
    execute(
        db,
        "UPDATE imports SET part = ?, position = ?, added = added + ?, repeats = repeats + ?, problems = ? WHERE id = ?",
        params![to.part, to.position, added, hands.len() as u32 - added, problems, import],
    )
}

fn purge(db: &Transaction) -> rusqlite::Result<()> {
    let sql = "SELECT id FROM imports WHERE is_deleted LIMIT 1";
    let import: Option<i64> = db.prepare_cached(sql)?.query_row([], |row| row.get(0)).optional()?;
    let Some(import) = import else { return Ok(()) };
    // The latest hands lie at the end of the file, which then shrinks without moving any page.
    let hands: Vec<HandId> = db
        .prepare_cached("SELECT hand FROM import_hands WHERE import = ? ORDER BY hand DESC LIMIT ?")?
        .query_map(params![import, PURGED_AT_ONCE], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    for hand in &hands {
        execute(db, "DELETE FROM import_hands WHERE import = ? AND hand = ?", params![import, hand])?;
        let sql = "DELETE FROM poker_hands WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM import_hands WHERE hand = ?1)";
        execute(db, sql, params![hand])?;
    }
    if hands.len() < PURGED_AT_ONCE as usize {
        execute(db, "DELETE FROM imports WHERE id = ?", params![import])?;
    }
    Ok(())
}

fn import_row(row: &Row) -> rusqlite::Result<ImportRow> {
    let (id, key, name, started, parts, part, position, added, repeats, problems) = row.try_into()?;
    Ok(ImportRow {
        id,
        key,
        name,
        started,
        parts,
        cursor: Cursor { part, position },
        added,
        repeats,
        problems,
    })
}

fn counted_row(row: &Row) -> rusqlite::Result<CountedRow> {
    let (id, version, counted) = row.try_into()?;
    Ok(CountedRow { id, version, counted })
}

impl Store {
    /// Returns once the change is on the disk.
    pub(crate) fn write_library(&self, write: LibraryWrite) -> Result {
        self.write_blocking(Operation::Library(write))
    }

    /// Removes whatever is marked as deleted, whoever's it was.
    pub(crate) fn purge_imports(&self) -> Result {
        while self
            .read_blocking(|db| db.prepare_cached("SELECT 1 FROM imports WHERE is_deleted")?.exists([]))?
        {
            self.write_library(LibraryWrite::Purge)?;
        }
        Ok(())
    }

    /// A person's imports, the latest first.
    pub(crate) fn imports(&self, person: PersonId) -> Result<Vec<ImportRow>> {
        let sql = format!(
            "SELECT {IMPORT_COLUMNS} FROM imports WHERE person = ? AND NOT is_deleted ORDER BY id DESC"
        );
        self.read_blocking(|db| db.prepare_cached(&sql)?.query_map([person], import_row)?.collect())
    }

    pub(crate) fn import(&self, person: PersonId, key: &str) -> Result<Option<ImportRow>> {
        let sql =
            format!("SELECT {IMPORT_COLUMNS} FROM imports WHERE person = ? AND key = ? AND NOT is_deleted");
        self.read_blocking(|db| {
            db.prepare_cached(&sql)?.query_row(params![person, key], import_row).optional()
        })
    }

    pub(crate) fn count_poker_hands(&self, person: PersonId) -> Result<u32> {
        let sql = "SELECT COUNT(*) FROM poker_hands WHERE person = ?";
        self.read_blocking(|db| db.prepare_cached(sql)?.query_row([person], |row| row.get(0)))
    }

    /// Up to `count` of a person's hands, from the id `first` on.
    pub(crate) fn counted_hands(
        &self,
        person: PersonId,
        first: HandId,
        count: u32,
    ) -> Result<Vec<CountedRow>> {
        let sql =
            "SELECT id, version, counted FROM poker_hands WHERE person = ? AND id >= ? ORDER BY id LIMIT ?";
        self.read_blocking(|db| {
            db.prepare_cached(sql)?.query_map([person, first, count], counted_row)?.collect()
        })
    }

    pub(crate) fn poker_record(&self, person: PersonId, hand: HandId) -> Result<Option<Vec<u8>>> {
        let sql =
            "SELECT record FROM poker_hands JOIN poker_records ON hand = id WHERE person = ? AND id = ?";
        self.read_blocking(|db| {
            db.prepare_cached(sql)?.query_row([person, hand], |row| row.get(0)).optional()
        })
    }

    /// Each hand and seat among these that this version of the coach has reviewed, with its losses.
    pub(crate) fn poker_losses(
        &self,
        person: PersonId,
        hands: RangeInclusive<HandId>,
        version: u32,
    ) -> Result<Vec<(HandId, u8, String)>> {
        let sql = "SELECT hand, seat, losses FROM poker_hands JOIN poker_reviews ON hand = id
                   WHERE person = ? AND id BETWEEN ? AND ? AND poker_reviews.version = ?";
        let values = [person, *hands.start(), *hands.end(), version];
        self.read_blocking(|db| db.prepare_cached(sql)?.query_map(values, |row| row.try_into())?.collect())
    }

    pub(crate) fn poker_judgements(
        &self,
        person: PersonId,
        hand: HandId,
        seat: Seat,
        version: u32,
    ) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT judgements FROM poker_hands JOIN poker_reviews ON hand = id
                   WHERE person = ? AND id = ? AND seat = ? AND poker_reviews.version = ?";
        let values = [person, hand, seat.0.into(), version];
        self.read_blocking(|db| db.prepare_cached(sql)?.query_row(values, |row| row.get(0)).optional())
    }
}
