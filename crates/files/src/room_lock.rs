//! The lock that lets only one process run a data folder's room.

use std::fs::{File, TryLockError};

use qipai_engine::Message;

use crate::disk::{io_problem, private_file, replace_file};
use crate::home::Home;

/// The lock is held until this is dropped, or its process ends in any way.
pub struct RoomLock {
    _file: File,
}

impl RoomLock {
    /// Takes the lock. If another room holds it, the inner error is the owner's link to that room, which is empty until
    /// that room has announced it.
    pub fn take(home: &Home) -> Result<Result<RoomLock, String>, Message> {
        let path = home.0.join("room.lock");
        let link = home.room_link();
        let file = private_file(&path)?;
        match file.try_lock() {
            Ok(()) => {
                // Until the new room is announced, nobody must be sent to the last one's port.
                let _ = std::fs::remove_file(&link);
                Ok(Ok(RoomLock { _file: file }))
            }
            Err(TryLockError::WouldBlock) => Ok(Err(std::fs::read_to_string(link).unwrap_or_default())),
            Err(TryLockError::Error(error)) => Err(io_problem(&path, &error)),
        }
    }

    /// Saves the owner's link for other processes to find. A failure is only logged, because a full disk is no reason
    /// to keep the room shut.
    pub fn announce(home: &Home, link: &str) {
        if let Err(error) = replace_file(&home.room_link(), link.as_bytes()) {
            tracing::warn!(%error, "cannot save the room's link");
        }
    }
}
