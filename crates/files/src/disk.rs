//! Writes files safely, and puts I/O errors into words.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use qipai_engine::{Message, message};

/// Writes a new file. It is an error if the path exists.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(bytes))
        .map_err(|error| io_problem(path, &error))
}

/// Opens a file that only its owner may read, and makes it and its folder if need be.
pub fn private_file(path: &Path) -> Result<File, Message> {
    open_private(path).map_err(|error| io_problem(path, &error))
}

fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    options.write(true).create(true).truncate(false).open(path)
}

/// Replaces a file atomically, as `replace_with` does.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    replace_with(path, |out| out.write_all(bytes))
}

/// Replaces a file atomically, by writing a temporary file and renaming it. A crash leaves the old file or the new one,
/// never a part. If `path` is a symbolic link, its target is replaced.
pub fn replace_with(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Message> {
    let (path, temporary) = target_and_temporary(path);
    let mut out = BufWriter::new(private_file(&temporary)?);
    out.get_ref()
        .set_len(0)
        .and_then(|()| write(&mut out))
        .and_then(|()| out.flush())
        .and_then(|()| out.get_ref().sync_data())
        .and_then(|()| fs::rename(&temporary, &path))
        .map_err(|error| {
            // A part of a large file would go on filling the disk. If it cannot be removed, the first error matters more.
            let _ = fs::remove_file(&temporary);
            io_problem(&path, &error)
        })
}

/// Finds out whether [`replace_with`] could write here, and makes the folder if need be.
pub fn check_can_replace(path: &Path) -> Result<(), Message> {
    let (_, temporary) = target_and_temporary(path);
    if path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(
            message!("give a file's name, not a folder's", "请给出文件名，而不是文件夹").in_file(path)
        );
    }
    let existed = temporary.exists();
    open_private(&temporary).map_err(|error| io_problem(path, &error))?;
    if existed { Ok(()) } else { fs::remove_file(&temporary).map_err(|error| io_problem(path, &error)) }
}

fn target_and_temporary(path: &Path) -> (PathBuf, PathBuf) {
    let target = dunce::canonicalize(path).unwrap_or_else(|_| path.into());
    let temporary = target.with_added_extension("new");
    (target, temporary)
}

/// Puts an I/O error into words, with its path in front.
pub fn io_problem(path: &Path, error: &io::Error) -> Message {
    Message::io(error).in_file(path)
}
