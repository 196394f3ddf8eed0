//! What is stored about the room's people: who they are, how their hands ended, their reviewed moves and what they saved.

use qipai_engine::Lang;
use qipai_parts::Grade;
use qipai_session::study::Lesson;
use qipai_session::{Identity, Outcome, PersonId};
use rusqlite::{Connection, Row, Transaction, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::error::Result;
use super::writer::{Operation, execute};
use super::{Store, json, library};

/// The grades in the order of their stored numbers.
const GRADES: [Grade; 4] = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Owner,
    /// Has been invited to the room itself.
    Member,
    /// Has only been invited to tables.
    Guest,
    Removed,
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    /// Is empty if they gave none.
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) may_seat_models: bool,
}

impl Person {
    /// Who a table takes the holder of this person's key to be.
    pub(crate) fn identity(&self) -> Identity {
        Identity { id: self.id, is_member: self.role == Role::Member }
    }
}

/// A person, and the key that they hold. The owner and those who were removed have none here.
#[derive(Clone)]
pub(crate) struct PersonRow {
    pub(crate) person: Person,
    pub(crate) key: Option<String>,
}

pub(crate) struct OutcomeRow<'a> {
    pub(crate) sequence: i64,
    pub(crate) game: &'a str,
    /// Seconds since 1970.
    pub(crate) ended: i64,
    pub(crate) counts: bool,
    pub(crate) outcome: Outcome,
}

/// Takes in the stored outcomes, each once and in order.
pub(crate) trait OutcomeReader: Send + 'static {
    /// Gives the sequence number of the last row that it has taken in. After a new `revision` it must start afresh.
    fn resume(&mut self, revision: i64) -> i64;
    fn add(&mut self, row: OutcomeRow<'_>);
}

pub(crate) struct LessonRow {
    pub(crate) table: String,
    pub(crate) hand: u32,
    pub(crate) step: u32,
    pub(crate) started: i64,
    /// Whether its hand counts for the standings.
    pub(crate) counts: bool,
    pub(crate) grade: Grade,
    pub(crate) loss: f64,
    pub(crate) position: String,
}

#[derive(Serialize, TS)]
pub(crate) struct Saved {
    pub(crate) name: String,
    pub(crate) text: String,
}

pub(super) enum ClubWrite {
    Person(PersonRow),
    Lessons {
        person: PersonId,
        game: &'static str,
        table: String,
        lessons: Vec<Lesson>,
    },
    /// Without a text, the name is deleted.
    Saved {
        person: PersonId,
        game: &'static str,
        name: String,
        text: Option<String>,
    },
}

impl ClubWrite {
    pub(super) fn perform(&self, db: &Transaction) -> rusqlite::Result<()> {
        match self {
            ClubWrite::Person(PersonRow { person: Person { id, name, role, may_seat_models }, key }) => {
                if *role == Role::Removed {
                    library::mark_deleted(db, *id, None)?;
                }
                let role = serde_json::json!(role);
                execute(
                    db,
                    "REPLACE INTO people VALUES (?, ?, ?, ?, ?)",
                    params![id, name, key, role.as_str(), may_seat_models],
                )
            }
            ClubWrite::Lessons { person, game, table, lessons } => {
                // The table may have been deleted while it was being reviewed.
                let sql = "REPLACE INTO lessons SELECT ?1, ?2, ?3, id, ?5, ?6, ?7, ?8, ?9, ?10 FROM tables WHERE id = ?4";
                for Lesson { hand, started, step, grade, loss, position } in lessons {
                    let [en, zh] = [Lang::En, Lang::Zh]
                        .map(|lang| if *grade == Grade::Good { "" } else { position.get(lang) });
                    let grade = GRADES.iter().position(|known| known == grade).unwrap_or(0) as u8;
                    execute(
                        db,
                        sql,
                        params![person, game, started, table, hand, *step as i64, grade, loss, en, zh],
                    )?;
                }
                Ok(())
            }
            ClubWrite::Saved { person, game, name, text: Some(text) } => {
                execute(db, "REPLACE INTO saved VALUES (?, ?, ?, ?)", params![person, game, name, text])
            }
            ClubWrite::Saved { person, game, name, text: None } => execute(
                db,
                "DELETE FROM saved WHERE person = ? AND game = ? AND name = ?",
                params![person, game, name],
            ),
        }
    }
}

pub(super) fn read_people(db: &Connection) -> rusqlite::Result<Vec<PersonRow>> {
    let person = |row: &Row| {
        let person =
            Person { id: row.get(0)?, name: row.get(1)?, role: json(row, 2)?, may_seat_models: row.get(3)? };
        Ok(PersonRow { person, key: row.get(4)? })
    };
    db.prepare("SELECT id, name, json_quote(role), may_seat_models, key FROM people")?
        .query_map([], person)?
        .collect()
}

impl Store {
    pub(crate) async fn save_person(&self, row: PersonRow) -> Result {
        self.write(Operation::Club(ClubWrite::Person(row))).await
    }

    pub(crate) async fn save_lessons(
        &self,
        person: PersonId,
        game: &'static str,
        table: String,
        lessons: Vec<Lesson>,
    ) -> Result {
        self.write(Operation::Club(ClubWrite::Lessons { person, game, table, lessons })).await
    }

    pub(crate) async fn set_saved(
        &self,
        person: PersonId,
        game: &'static str,
        name: String,
        text: Option<String>,
    ) -> Result {
        self.write(Operation::Club(ClubWrite::Saved { person, game, name, text })).await
    }

    pub(crate) async fn saved(&self, person: PersonId, game: &'static str) -> Result<Vec<Saved>> {
        let sql = "SELECT name, text FROM saved WHERE person = ? AND game = ? ORDER BY name";
        let saved = |row: &Row| Ok(Saved { name: row.get(0)?, text: row.get(1)? });
        self.read(move |db| db.prepare_cached(sql)?.query_map(params![person, game], saved)?.collect()).await
    }

    /// A person's latest reviewed moves in one game, the latest first.
    pub(crate) async fn lessons(
        &self,
        person: PersonId,
        game: &'static str,
        count: u32,
        lang: Lang,
    ) -> Result<Vec<LessonRow>> {
        let position = lang.pick("position_en", "position_zh");
        let sql = format!(
            "SELECT id, hand, step, started, IFNULL(counts, 0), grade, loss, {position}
             FROM lessons LEFT JOIN outcomes USING (id, hand) WHERE person = ? AND lessons.game = ?
             ORDER BY started DESC, id DESC, hand DESC, step DESC LIMIT ?"
        );
        let lesson = |row: &Row| {
            let (table, hand, step, started, counts, grade, loss, position): (_, _, _, _, _, u8, _, _) =
                row.try_into()?;
            let grade = GRADES.get(usize::from(grade)).copied().unwrap_or(Grade::Good);
            Ok(LessonRow { table, hand, step, started, counts, grade, loss, position })
        };
        self.read(move |db| {
            db.prepare_cached(&sql)?.query_map(params![person, game, count], lesson)?.collect()
        })
        .await
    }

    /// Gives the reader up to `count` outcomes that it has not had, and tells whether there may be more.
    pub(crate) async fn read_outcomes<R: OutcomeReader>(
        &self,
        mut reader: R,
        count: u32,
    ) -> Result<(R, bool)> {
        self.read(move |db| {
            // The revision and the rows must come from one snapshot.
            let snapshot = db.unchecked_transaction()?;
            let last = reader.resume(snapshot.query_row("SELECT count FROM revisions", [], |row| row.get(0))?);
            let sql = "SELECT sequence, game, ended, counts, outcome FROM outcomes WHERE sequence > ? ORDER BY sequence LIMIT ?";
            let mut statement = snapshot.prepare_cached(sql)?;
            let mut rows = statement.query(params![last, count])?;
            let mut taken = 0;
            while let Some(row) = rows.next()? {
                // A garbled row is an outcome for nobody.
                let outcome = json(row, 4).unwrap_or_default();
                let game = row.get_ref(1)?.as_str().unwrap_or_default();
                reader.add(OutcomeRow { sequence: row.get(0)?, game, ended: row.get(2)?, counts: row.get(3)?, outcome });
                taken += 1;
            }
            Ok((reader, taken == count))
        })
        .await
    }
}
