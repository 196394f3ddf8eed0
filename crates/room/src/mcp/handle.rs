//! How a call names its seat. MCP keeps no state between calls, so each one brings a handle.

use std::fmt;

use qipai_engine::message;
use qipai_session::{Credential, Error, Result};

/// A table's id and a seat's token, written as `TABLE-TOKEN`.
#[derive(Clone, PartialEq)]
pub(super) struct Handle {
    pub(super) table: String,
    pub(super) token: String,
}

impl Handle {
    pub(super) fn parse(text: &str) -> Result<Handle> {
        let (table, token) = text.trim().split_once('-').ok_or_else(no_such_seat)?;
        Ok(Handle { table: table.into(), token: token.into() })
    }

    /// It is always a token, so the owner's powers never come with a handle.
    pub(super) fn credential(&self) -> Credential {
        Credential::Token(self.token.clone())
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.table, self.token)
    }
}

pub(super) fn no_such_seat() -> Error {
    Error::forbidden(message!(
        "that opens no seat; `seat` is the whole handle that new_table returned",
        "打不开任何座位；`seat` 应是 new_table 返回的完整句柄"
    ))
}
