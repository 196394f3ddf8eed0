//! Only one process runs a data folder's room.

use std::fs::{File, TryLockError};

use qipai_engine::Message;

use crate::disk::replace_file;
use crate::{Home, io_problem, private_file};

/// Held until it is dropped, or its process ends in any way.
pub struct RoomLock {
    _file: File,
}

impl RoomLock {
    /// The lock, or else the owner's link to the room that has it.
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

    /// A full disk is no reason to keep the room shut, so a failure here is not one either.
    pub fn announce(home: &Home, link: &str) {
        let _ = replace_file(&home.room_link(), link.as_bytes());
    }
}
