//! Opening the database: it is examined before anything is written, and then brought up to date.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use qipai_engine::{Message, excerpt, message};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode};

use crate::refusal::Answer;
use crate::seating::secret;

/// Each takes the database one version further.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
const SMALLEST_PAGE: usize = 512;
const WAL_SIGNATURE: [u8; 3] = [0x37, 0x7f, 0x06];

/// The connection that writes, and the owner's key.
pub(crate) fn open(path: &Path, most_pages: u32) -> Answer<(Connection, String)> {
    examine_files(path)?;
    // It holds every token and hidden card. SQLite gives its journal the same permissions.
    qipai_files::private_file(path)?;
    let mut db = Connection::open(path)?;
    // Or closing a damaged database would write its log into it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let due = match examine(&db) {
        Err(error)
            if matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
            ) =>
        {
            Err(damaged(&Message::raw(error)))
        }
        other => other?,
    }?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    if !due.is_empty() {
        let transaction = db.transaction()?;
        due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.execute("INSERT OR IGNORE INTO facts VALUES ('owner_key', ?)", [secret(24)?])?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    db.pragma_update(None, "max_page_count", most_pages)?;
    let key = db.query_row("SELECT value FROM facts WHERE name = 'owner_key'", [], |row| row.get(0))?;
    Ok((db, key))
}

/// SQLite would take each of these for a fresh start, and write over it.
fn examine_files(path: &Path) -> Result<(), Message> {
    let start = |path: &Path| {
        let mut bytes = Vec::new();
        let _ = File::open(path).and_then(|file| file.take(SMALLEST_PAGE as u64).read_to_end(&mut bytes));
        bytes
    };
    let (main, log) = (start(path), start(&path.with_extension("sqlite-wal")));
    if main.len() < SMALLEST_PAGE && !(main.is_empty() && log.is_empty()) {
        return Err(damaged(&message!("it is missing or cut short", "文件缺失或不完整")));
    }
    if !log.is_empty() && !log.starts_with(&WAL_SIGNATURE) {
        return Err(damaged(&message!("its -wal file is garbled", "它的 -wal 文件已损坏")));
    }
    Ok(())
}

/// The migrations that are due.
fn examine(db: &Connection) -> rusqlite::Result<Result<&'static [&'static str], Message>> {
    let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(due) = MIGRATIONS.get(version as usize..) else {
        return Ok(Err(message!(
            "a newer qipai wrote this database; update to open it",
            "这个数据库来自更新的 qipai，请升级后再打开"
        )));
    };
    if version == 0 && db.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Ok(Err(damaged(&message!("it is not qipai's", "它不是 qipai 的数据库"))));
    }
    let finding: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    Ok(if finding == "ok" { Ok(due) } else { Err(damaged(&Message::raw(excerpt(&finding, 200)))) })
}

fn damaged(cause: &Message) -> Message {
    Message::new(|lang| {
        let cause = cause.get(lang);
        qipai_engine::tr!(
            lang,
            "the database is damaged ({cause}), and is left as it is. Restore a backup, or move it and its -wal file \
             away to start afresh",
            "数据库已损坏（{cause}），文件保持原样。请恢复备份，或把它和 -wal 文件一起移走后重新开始"
        )
    })
}
