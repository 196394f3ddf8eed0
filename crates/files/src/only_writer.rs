//! Keeps a second process from writing a file, without keeping anyone from reading it.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Opens a file that others may read but not write. The error is `WouldBlock` if it already has such a writer.
#[cfg(unix)]
pub(crate) fn open_as_only_writer(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // A file system that has no locks is no reason to refuse a game.
        _ => Ok(file),
    }
}

/// A lock on Windows would keep readers out too, so there the file is shared only for reading instead.
#[cfg(windows)]
pub(crate) fn open_as_only_writer(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    use windows_sys::Win32::Foundation::ERROR_SHARING_VIOLATION;
    use windows_sys::Win32::Storage::FileSystem::FILE_SHARE_READ;

    options.share_mode(FILE_SHARE_READ).open(path).map_err(|error| {
        let has_writer = error.raw_os_error() == Some(ERROR_SHARING_VIOLATION.cast_signed());
        if has_writer { ErrorKind::WouldBlock.into() } else { error }
    })
}
