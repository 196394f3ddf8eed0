//! Which conversation a call belongs to.

use serde::{Deserialize, Serialize};

/// What `qipai mcp` calls as it ends. No host is offered it as a tool.
pub(super) const LEAVE: &str = "leave";
/// The characters that are kept of a host's id for a chat.
const MAX_ID: usize = 256;

/// Who is calling, as far as can be told. MCP itself has no notion of a chat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub(crate) enum Chat {
    /// One conversation, which the host has named in the call's `_meta`.
    Named(String),
    /// One `qipai mcp` process. A host may run several conversations through it.
    Process(String),
    /// Everyone who calls over HTTP and names no chat.
    #[default]
    Anonymous,
    /// A button outside any chat. Its table goes to the next chat that calls.
    Nobody,
}

impl Chat {
    /// Carries a chat from `qipai mcp` to the room, as JSON.
    pub(crate) const HEADER: &str = "qipai-chat";

    /// The id is escaped, so that it fits in a header.
    pub(super) fn named(id: &str) -> Chat {
        if id.is_empty() { Chat::Nobody } else { Chat::Named(id.escape_default().take(MAX_ID).collect()) }
    }
}
