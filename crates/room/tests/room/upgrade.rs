//! Opening what earlier versions stored, and a large database that is damaged.

use std::path::Path;

use qipai_room::{Config, Limits, OwnerKey};
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite::types::Value as Cell;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{OWNER, Room, Table, column, config, ok, server};

/// The same five tables, as each earlier version stored them.
const OLD_SAMPLES: [(u32, &str); 2] = [(1, include_str!("room-v1.sql")), (2, include_str!("room-v2.sql"))];
const SAMPLE_3: &str = include_str!("room-v3.sql");
const SAMPLE_4: &str = include_str!("room-v4.sql");

fn home_with(sql: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    Connection::open(home.path().join("room.sqlite")).unwrap().execute_batch(sql).unwrap();
    home
}

fn rows(db: &Connection, sql: &str) -> Vec<Vec<Cell>> {
    let mut statement = db.prepare(sql).unwrap();
    let columns = statement.column_count();
    let rows = statement.query_map([], |row| (0..columns).map(|column| row.get(column)).collect());
    rows.unwrap().map(Result::unwrap).collect()
}

/// A database's version, its schema and all its rows.
fn contents(path: &Path) -> Vec<Vec<Cell>> {
    let db = Connection::open(path).unwrap();
    let mut contents = rows(&db, "PRAGMA user_version");
    contents.extend(rows(&db, "SELECT name, sql FROM sqlite_schema ORDER BY name"));
    for table in rows(&db, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name") {
        let [Cell::Text(table)] = &table[..] else { panic!("a table has a name") };
        contents.extend(rows(&db, &format!("SELECT * FROM {table}")));
    }
    contents
}

#[tokio::test]
async fn earlier_hands_become_sittings_and_seat_links_keep_working() {
    for (_, sample) in OLD_SAMPLES {
        let home = home_with(sample);
        let db = Connection::open(home.path().join("room.sqlite")).unwrap();
        let links =
            rows(&db, "SELECT id, seating ->> '$.chairs[0].token', seating ->> 'invite' FROM seatings");
        drop(db);
        // The second start must not add the hands up again.
        let room = Room::at(home.into(), Limits::default()).restart(Limits::default());
        assert_eq!(column(&room.get("/api/tables", OWNER).await, "game").len(), 5);
        let sittings = room.get("/api/sittings", OWNER).await;
        let figures = |sitting: &Value| {
            let results = &sitting["results"];
            let first = &results["players"][0];
            json!([sitting["game"], results["hands"], results["totals"], first["name"], first["bought"]])
        };
        assert_eq!(figures(&sittings[0]), json!(["holdem", 2, [-150, 150], "Ann", 10_000]));
        assert_eq!(figures(&sittings[1]), json!(["blackjack", 1, [-500], "Ann", 100_000]));
        assert!(sittings[2].is_null());
        let replay = room.get(&Table::with_id(&sittings[0]["id"]).at("/hands/1"), OWNER).await;
        assert!(replay["result"].is_object() && replay["fault"].is_null());
        assert_eq!(room.get("/api/people/0", OWNER).await["games"], json!([]), "earlier hands do not count");
        assert_eq!(column(&room.get("/api/tables?resume=2048", OWNER).await, "game"), ["2048"]);

        assert_eq!(links.len(), 5);
        for link in links {
            let [Cell::Text(id), Cell::Text(token), Cell::Text(invite)] = &link[..] else {
                panic!("{link:?}")
            };
            let table = Table::with_id(&json!(id));
            room.get(&table.path, invite).await;
            assert_eq!(room.get(&table.path, OWNER).await["seat"], 0);
            ok(room.play(&table, token, None).await);
        }
    }
}

#[test]
fn an_upgrade_keeps_a_copy_of_the_old_version() {
    for (version, sample) in OLD_SAMPLES.into_iter().chain([(3, SAMPLE_3)]) {
        let home = home_with(sample);
        let database = home.path().join("room.sqlite");
        let before = contents(&database);
        server(config(&home, Limits::default())).unwrap().closer().close().unwrap();
        assert_eq!(before[0], [Cell::from(version)]);
        assert_eq!(contents(&home.path().join(format!("room.v{version}.sqlite"))), before);
        assert_eq!(contents(&database)[0], [Cell::from(4)]);
    }
}

#[test]
fn an_upgrade_that_fails_leaves_the_old_database_as_it_was() {
    // The first fault stops a late change to the schema, and the second the adding up of one table's hands.
    let faults = [
        ("CREATE TABLE import_hands (fault)", "DROP TABLE import_hands"),
        (
            "CREATE TRIGGER fault BEFORE UPDATE ON seatings WHEN old.id = 'de2738e7e6fa'
             BEGIN SELECT RAISE(ABORT, 'fault'); END",
            "DROP TRIGGER fault",
        ),
    ];
    for (_, sample) in OLD_SAMPLES {
        for (fault, mend) in faults {
            let home = home_with(&format!("{sample}{fault}"));
            let database = home.path().join("room.sqlite");
            let before = contents(&database);
            assert!(server(config(&home, Limits::default())).is_err());
            assert_eq!(contents(&database), before);
            Connection::open(&database).unwrap().execute_batch(mend).unwrap();
            assert!(server(config(&home, Limits::default())).is_ok());
        }
    }
}

#[tokio::test]
async fn a_garbled_table_keeps_no_other_from_being_upgraded() {
    let garble = "UPDATE seatings SET seating = CAST(x'ff' AS TEXT) WHERE id = 'de2738e7e6fa';
                  UPDATE hands SET lineup = CAST(x'ff' AS TEXT) WHERE id = 'bf0633e65762' AND hand = 1";
    let room = Room::at(home_with(&format!("{}{garble}", OLD_SAMPLES[1].1)).into(), Limits::default());
    assert_eq!(room.get("/api/tables/bf0633e65762/results", OWNER).await["totals"], json!([-100, 100]));
}

#[tokio::test]
async fn version_3_opens_with_its_people_standings_and_mistakes() {
    let [ann, bo, removed] = ["a", "b", "c"].map(|digit| digit.repeat(48));
    let room = Room::at(home_with(SAMPLE_3).into(), Limits::default());
    assert_eq!(room.get("/api/tracker", &ann).await["hands"], 0);
    let people = room.get("/api/people", OWNER).await["people"].take();
    assert_eq!(column(&people, "name"), ["", "Ann", "Bo"]);
    assert_eq!(column(&people, "role"), ["owner", "member", "guest"]);
    assert_eq!(room.try_get("/api/tables", &removed).await.0, 403);
    assert_eq!(column(&room.get("/api/me/saved/junqi", &ann).await, "name"), ["Wall"]);

    let games = room.get("/api/people/1", &ann).await["games"].take();
    let [doudizhu, holdem] = [&games[0], &games[1]];
    assert_eq!(doudizhu["standing"]["rating"]["value"].as_f64().unwrap().round(), 1325.0);
    assert_eq!(column(&holdem["history"], "total"), [-0.5, 0.0]);
    assert_eq!(holdem["standing"]["uncounted"], 1);
    assert_eq!(column(&holdem["mistakes"]["worst"], "hand"), [1]);

    let table = Table::with_id(&json!("0000000000aa"));
    let players = room.get(&table.at("/results"), &bo).await["players"].take();
    assert_eq!(column(&players, "net"), [-50, 50]);
    assert_eq!(column(&players, "bought"), [10_050, 10_000]);
    ok(room.play(&table, &bo, Some("fold")).await);
    assert_eq!(room.get("/api/people/1", &ann).await["games"][1]["standing"]["total"], 0.5);
}

#[tokio::test]
async fn version_4_opens_with_its_imported_hands() {
    let ann = "a".repeat(48);
    let room = Room::at(home_with(SAMPLE_4).into(), Limits::default());
    assert!(!room.home.path().join("room.v4.sqlite").exists());
    let imports = room.get("/api/tracker", &ann).await["imports"].take();
    assert_eq!(column(&imports, "added"), [2]);
    assert_eq!(column(&imports[0]["causes"], "hand"), [3]);
    assert_eq!(column(&room.get("/api/tracker/hands/1?ask=review", &ann).await["judged"], "step"), [1, 3]);
    assert_eq!(ok(room.post("/api/tracker/leaks", &ann, json!({})).await)["kinds"][0]["errors"], 2);

    // What was stored as counted must be what the records give today. If it is not, raise `TrackedHand::VERSION`.
    let stored = room.get("/api/tracker/report", &ann).await;
    assert_eq!(stored["total"]["result"], -6.0);
    room.database().execute("UPDATE poker_hands SET version = 0", []).unwrap();
    assert_eq!(room.get("/api/tracker/report", &ann).await, stored);
}

/// A database that is too large to be checked at once, with a bad page that no table of the room's lies in. In WAL
/// mode, its log is as a crash would leave it.
fn large_and_damaged(journal_mode: &str) -> TempDir {
    let padding = "CREATE TABLE padding AS SELECT zeroblob(33 << 20)";
    let home = home_with(&format!("PRAGMA auto_vacuum = FULL; {SAMPLE_4} {padding}"));
    let database = home.path().join("room.sqlite");
    let db = Connection::open(&database).unwrap();
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    db.pragma_update(None, "journal_mode", journal_mode).unwrap();
    db.execute_batch("UPDATE commits SET count = count + 1").unwrap();
    drop(db);
    let mut bytes = std::fs::read(&database).unwrap();
    bytes[16 << 20..][..8192].fill(0xaa);
    std::fs::write(&database, bytes).unwrap();
    home
}

fn files(home: &TempDir) -> [Vec<u8>; 2] {
    ["room.sqlite", "room.sqlite-wal"].map(|name| std::fs::read(home.path().join(name)).unwrap_or_default())
}

#[tokio::test]
async fn a_large_damaged_database_can_be_looked_at_but_is_never_written_to() {
    let home = large_and_damaged("WAL");
    let before = files(&home);
    assert!(server(config(&home, Limits::default())).unwrap().closer().close().is_err());
    let room = Room::at(home.into(), Limits::default());
    let table = Table::with_id(&json!("0000000000aa"));
    let (status, refusal) = room.play(&table, &"b".repeat(48), Some("fold")).await;
    assert!(status == 500 && refusal.to_string().contains("is left as it is"), "{refusal}");
    assert_eq!(room.try_get("/api/health", "").await.0, 503);
    assert_eq!(room.get(&table.path, OWNER).await["over"], false);
    let home = room.home.clone();
    drop(room);
    assert!(files(&home) == before);
}

#[test]
fn a_large_database_is_checked_at_once_if_opening_it_takes_a_write() {
    // The first needs a key, and the second is a restored backup.
    for (journal_mode, owner_key) in [("WAL", OwnerKey::New), ("DELETE", OwnerKey::Given(OWNER.into()))] {
        let home = large_and_damaged(journal_mode);
        let before = files(&home);
        let refusal = server(Config { owner_key, ..config(&home, Limits::default()) }).err().unwrap();
        assert!(refusal.to_string().contains("is left as it is"), "{refusal}");
        assert!(files(&home) == before, "{journal_mode}");
    }
}
