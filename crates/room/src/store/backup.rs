//! A copy of the data folder, taken while the room may be running.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use qipai_engine::{Message, message};
use qipai_files::{Home, io_problem, private_file};
use rusqlite::{Connection, OpenFlags};
use walkdir::WalkDir;

use super::database;
use super::error::Result;
use super::watermark::Watermark;

/// Fills `target`, which must be new or empty, so that it can serve as a data folder. Returns the bytes written.
pub fn back_up(home: &Home, target: &Path) -> Result<u64, Message> {
    let at_target = |error| io_problem(target, &error);
    if !home.database().exists() && !home.backup_paths().iter().any(|path| path.exists()) {
        return Err(message!("there is nothing here to back up", "这里没有可以备份的内容").in_file(&home.0));
    }
    create_private_folder(target).map_err(at_target)?;
    if fs::read_dir(target).map_err(at_target)?.next().is_some() {
        let why = message!("the folder is not empty; name a new one", "这个文件夹不是空的，请换一个新的");
        return Err(why.in_file(target));
    }
    // Everything is gathered one level down first, so a backup that fails cannot pass for a whole one.
    let staging = Home(dunce::canonicalize(target).map_err(at_target)?.join("unfinished"));
    let copied = copy_all(home, &staging).and_then(|bytes| {
        move_entries(&staging.0, target).map_err(at_target)?;
        Ok(bytes)
    });
    let _ = fs::remove_dir_all(&staging.0);
    copied
}

fn copy_all(home: &Home, copy: &Home) -> Result<u64, Message> {
    create_private_folder(&copy.0).map_err(|error| io_problem(&copy.0, &error))?;
    let mut bytes = 0;
    let database = home.database();
    if database.exists() {
        bytes +=
            snapshot(&database, &copy.database()).map_err(|error| error.into_message().in_file(&database))?;
    }
    for (from, to) in home.backup_paths().iter().zip(copy.backup_paths()).filter(|(from, _)| from.exists()) {
        if dunce::canonicalize(from).is_ok_and(|from| copy.0.starts_with(from)) {
            let why =
                message!("a backup cannot lie in a folder that it copies", "备份不能放在要备份的文件夹里");
            return Err(why.in_file(from));
        }
        for entry in WalkDir::new(from).follow_links(true) {
            match entry.map_err(io::Error::from).and_then(|entry| copy_entry(&entry, from, &to)) {
                Ok(size) => bytes += size,
                // A running match removes each deal's journal when the deal ends.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(io_problem(from, &error)),
            }
        }
    }
    Ok(bytes)
}

/// `VACUUM INTO` reads in one transaction, so the room's writes neither wait for it nor make it start again.
fn snapshot(from: &Path, to: &Path) -> Result<u64> {
    let acknowledged = Watermark::read(from);
    private_file(to)?;
    let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    source.execute("VACUUM INTO CAST(? AS TEXT)", [to.as_os_str().as_encoded_bytes()])?;
    let copy = Connection::open(to)?;
    database::examine(&copy, acknowledged)?;
    database::check_integrity(&copy)?;
    drop(copy);
    Ok(sync(to).map_err(|error| io_problem(to, &error))?)
}

/// Copies one file or makes one folder, from under `from` to the same place under `to`.
fn copy_entry(entry: &walkdir::DirEntry, from: &Path, to: &Path) -> io::Result<u64> {
    let mut place = to.to_path_buf();
    place.extend(entry.path().strip_prefix(from).map_err(io::Error::other)?);
    if entry.file_type().is_dir() {
        return fs::create_dir(place).map(|()| 0);
    }
    if entry.path().extension().is_some_and(|ending| ending == "lock") {
        return Ok(0);
    }
    let mut source = File::open(entry.path())?;
    let mut copy = private_file(&place).map_err(|why| io::Error::other(why.to_string()))?;
    io::copy(&mut source, &mut copy)?;
    sync(&place)
}

/// Returns the file's size once it is on the disk.
fn sync(path: &Path) -> io::Result<u64> {
    let file = File::options().write(true).open(path)?;
    file.sync_all()?;
    Ok(file.metadata()?.len())
}

fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        fs::rename(entry.path(), to.join(entry.file_name()))?;
    }
    Ok(())
}

/// A backup holds every hidden card and every key.
fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
