//! Why the database could not be read or written.

use qipai_engine::{Message, message};
use qipai_session::{Error, ErrorKind};
use rusqlite::ErrorCode;

#[derive(Clone, Debug)]
pub(crate) enum StoreError {
    DiskFull,
    /// The room is shutting down, and has closed the database.
    Closed,
    Failed(Message),
}

pub(crate) type Result<T = (), E = StoreError> = std::result::Result<T, E>;

impl StoreError {
    pub(crate) fn into_message(self) -> Message {
        match self {
            StoreError::DiskFull => message!(
                "the room's disk is full, so nothing was changed",
                "房间所在的磁盘已满，操作没有生效"
            ),
            StoreError::Closed => message!("the room is closing", "房间正在关闭"),
            StoreError::Failed(why) => why,
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::DiskFull,
            _ => message!("the room's database failed: {error}", "房间的数据库出错：{error}").into(),
        }
    }
}

impl From<Message> for StoreError {
    fn from(why: Message) -> StoreError {
        StoreError::Failed(why)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        let kind = match error {
            StoreError::DiskFull => ErrorKind::DiskFull,
            StoreError::Closed => ErrorKind::Unavailable,
            StoreError::Failed(_) => ErrorKind::Internal,
        };
        Error { kind, message: error.into_message() }
    }
}
