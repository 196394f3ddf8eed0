//! Brings a database up to date, in one transaction.

use qipai_session::{OWNER, Occupant, Seating};
use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, Transaction, params};
use serde_json::json;

use super::memories;

/// Each takes the database one version further.
const MIGRATIONS: &[&str] = &[
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
pub(super) const LATEST_VERSION: usize = MIGRATIONS.len();
/// The first version whose seatings have a ledger.
const HAS_LEDGERS: usize = 3;

pub(super) fn migrate(db: &mut Connection, version: usize) -> rusqlite::Result<()> {
    db.create_scalar_function("deflate", 1, FunctionFlags::SQLITE_DETERMINISTIC, |call| {
        Ok(memories::deflate(&call.get::<Vec<u8>>(0)?))
    })?;
    let transaction = db.transaction()?;
    for migration in &MIGRATIONS[version..] {
        transaction.execute_batch(migration)?;
    }
    if version < HAS_LEDGERS {
        let tables = transaction
            .prepare("SELECT id FROM seatings")?
            .query_map([], |row| row.get(0))?
            .collect::<Result<Vec<String>, _>>()?;
        for table in tables {
            make_sitting(&transaction, &table)?;
        }
    }
    transaction.pragma_update(None, "user_version", LATEST_VERSION as u32)?;
    transaction.commit()
}

/// Adds up a table's earlier hands in its ledger. Whatever is garbled is left as it is, and keeps no other table out.
fn make_sitting(db: &Transaction, table: &str) -> rusqlite::Result<()> {
    let text: Option<String> = db
        .prepare_cached("SELECT seating FROM seatings WHERE id = ?")?
        .query_row([table], |row| Ok(row.get(0).ok()))?;
    let Some(mut seating) = text.and_then(|text| serde_json::from_str::<Seating>(&text).ok()) else {
        return Ok(());
    };
    let sql =
        "SELECT header, lineup, IFNULL(scores, 'null') FROM hands WHERE id = ? AND hand < ? ORDER BY hand";
    let mut hands = db.prepare_cached(sql)?;
    for hand in hands.query_map(params![table, seating.hand], |row| Ok(row.try_into().ok()))? {
        let Some((header, lineup, scores)): Option<(String, String, String)> = hand? else { continue };
        let Ok(occupants) = serde_json::from_str::<Vec<Occupant>>(&lineup) else { continue };
        let scores: Option<Vec<i64>> = serde_json::from_str(&scores).unwrap_or_default();
        seating.add_to_ledger(&header, &occupants, scores.as_deref());
    }
    db.prepare_cached("UPDATE seatings SET seating = ? WHERE id = ?")?
        .execute(params![json!(seating).to_string(), table])?;
    db.prepare_cached("INSERT INTO sitters VALUES (?, ?)")?.execute(params![OWNER, table])?;
    Ok(())
}
