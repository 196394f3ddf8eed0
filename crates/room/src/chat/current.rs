//! Which poker table a chat means when it names none.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::http::HeaderMap;
use qipai_engine::message;
use serde::{Deserialize, Serialize};

use super::Handle;
use super::stored::StoredList;
use crate::refusal::{Answer, Refusal};
use crate::store::Store;

/// Where the first release stored the one table that all chats shared.
const SHARED_TABLE: &str = "poker_seat";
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
    pub(super) const HEADER: &str = "qipai-chat";

    /// The id is escaped, so that it fits in a header.
    pub(super) fn named(id: &str) -> Chat {
        if id.is_empty() { Chat::Nobody } else { Chat::Named(id.escape_default().take(MAX_ID).collect()) }
    }

    pub(crate) fn from_headers(headers: &HeaderMap) -> Chat {
        let header = headers.get(Chat::HEADER);
        header.and_then(|value| serde_json::from_slice(value.as_bytes()).ok()).unwrap_or_default()
    }
}

/// A chat's current table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Claim {
    chat: Chat,
    handle: String,
    /// It took the place of another table, which another conversation may still be playing.
    has_rival: bool,
    /// A call has named a table since this one was opened.
    is_contested: bool,
}

pub(super) struct CurrentTables {
    /// The one that was used last is at the end.
    claims: StoredList<Claim>,
    /// The processes that have called since the room started, and have not left.
    running: Mutex<HashSet<String>>,
}

impl CurrentTables {
    pub(super) fn new() -> CurrentTables {
        CurrentTables { claims: StoredList::new("poker_chats"), running: Mutex::default() }
    }

    fn running(&self) -> MutexGuard<'_, HashSet<String>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn arrive(&self, chat: &Chat) {
        if let Chat::Process(id) = chat {
            self.running().insert(id.clone());
        }
    }

    pub(super) fn leave(&self, chat: &Chat) {
        if let Chat::Process(id) = chat {
            self.running().remove(id);
        }
    }

    async fn update<R>(&self, store: &Store, change: impl FnOnce(&mut Vec<Claim>) -> R) -> Answer<R> {
        let shared = store.fact(SHARED_TABLE).await?;
        let migrated = |claims: &mut Vec<Claim>| {
            if let Some(handle) = shared.filter(|_| claims.is_empty()) {
                claims.push(Claim { chat: Chat::Nobody, handle, has_rival: false, is_contested: false });
            }
            change(claims)
        };
        self.claims.update(store, migrated).await
    }

    pub(super) async fn open(&self, store: &Store, chat: &Chat, handle: &Handle) -> Answer {
        self.update(store, |claims| assign(claims, chat, handle.to_string())).await
    }

    /// The table that any chat used last.
    pub(super) async fn latest(&self, store: &Store) -> Answer<Handle> {
        let handle = self.update(store, |claims| claims.last().map(|claim| claim.handle.clone())).await?;
        Handle::read(&handle.ok_or_else(no_table)?)
    }

    /// Notes that a call has named its table.
    pub(super) async fn name(&self, store: &Store, chat: &Chat, handle: &Handle) -> Answer {
        let note = |claims: &mut Vec<Claim>| {
            if let Some(claim) = claims.iter_mut().find(|claim| claim.chat == *chat) {
                claim.is_contested = claim.has_rival && !matches!(chat, Chat::Named(_));
            }
            if let Some(at) = claims.iter().position(|claim| claim.handle == handle.to_string()) {
                claims[at..].rotate_left(1);
            }
        };
        self.update(store, note).await
    }

    /// The table of a call that names none. A chat takes over the latest table only if no other chat has it.
    pub(super) async fn of(&self, store: &Store, chat: &Chat, is_change: bool) -> Answer<Handle> {
        let find = |claims: &mut Vec<Claim>| {
            let has_own = claims.iter().any(|claim| claim.chat == *chat);
            let is_free = |claim: &mut Claim| match &claim.chat {
                Chat::Nobody => true,
                Chat::Process(id) => !has_own && !self.running().contains(id),
                Chat::Named(_) | Chat::Anonymous => false,
            };
            if let Some(free) = claims.pop_if(is_free) {
                assign(claims, chat, free.handle);
            }
            let at = claims.iter().position(|claim| claim.chat == *chat)?;
            claims[at..].rotate_left(1);
            claims.last().cloned()
        };
        let claim = self.update(store, find).await?.ok_or_else(no_table)?;
        if is_change && claim.is_contested {
            return Err(Refusal::invalid(message!(
                "several poker tables are in use here; pass `table`, as in this chat's last result",
                "这里同时有多张德州扑克牌桌；请传入 `table`，取值见本对话的上一次结果"
            )));
        }
        Handle::read(&claim.handle)
    }
}

fn assign(claims: &mut Vec<Claim>, chat: &Chat, handle: String) {
    let has_rival = claims.iter().any(|claim| claim.chat == *chat);
    claims.retain(|claim| claim.chat != *chat);
    claims.push(Claim { chat: chat.clone(), handle, has_rival, is_contested: false });
}

pub(super) fn no_table() -> Refusal {
    Refusal::missing(message!(
        "this chat has no open poker table; call poker_new_table, or pass the `table` of an earlier result",
        "本对话还没有德州扑克牌桌；请调用 poker_new_table，或传入先前结果里的 `table`"
    ))
}
