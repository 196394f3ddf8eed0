//! Which poker table a chat means when it names none.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use qipai_engine::message;
use qipai_session::{Error, Result};
use serde::{Deserialize, Serialize};

use crate::mcp::chat::Chat;
use crate::mcp::handle::Handle;
use crate::mcp::stored::StoredList;
use crate::store::Store;

/// In a database of version 1, this fact holds the one table that all chats shared.
const SHARED_TABLE: &str = "poker_seat";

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

pub(in crate::mcp) struct CurrentTables {
    /// The one that was used last is at the end.
    claims: StoredList<Claim>,
    /// The processes that have called since the room started, and have not left.
    running: Mutex<HashSet<String>>,
}

impl CurrentTables {
    pub(in crate::mcp) fn new() -> CurrentTables {
        CurrentTables { claims: StoredList::new("poker_chats"), running: Mutex::default() }
    }

    fn running(&self) -> MutexGuard<'_, HashSet<String>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::mcp) fn arrive(&self, chat: &Chat) {
        if let Chat::Process(id) = chat {
            self.running().insert(id.clone());
        }
    }

    pub(in crate::mcp) fn leave(&self, chat: &Chat) {
        if let Chat::Process(id) = chat {
            self.running().remove(id);
        }
    }

    async fn update<R>(&self, store: &Store, change: impl FnOnce(&mut Vec<Claim>) -> R) -> Result<R> {
        let shared = store.fact(SHARED_TABLE).await?;
        let migrated = |claims: &mut Vec<Claim>| {
            if let Some(handle) = shared.filter(|_| claims.is_empty()) {
                claims.push(Claim { chat: Chat::Nobody, handle, has_rival: false, is_contested: false });
            }
            change(claims)
        };
        self.claims.update(store, migrated).await
    }

    pub(super) async fn open(&self, store: &Store, chat: &Chat, handle: &Handle) -> Result {
        self.update(store, |claims| assign(claims, chat, handle.to_string())).await
    }

    /// The table that any chat used last.
    pub(super) async fn latest(&self, store: &Store) -> Result<Handle> {
        let handle = self.update(store, |claims| claims.last().map(|claim| claim.handle.clone())).await?;
        Handle::parse(&handle.ok_or_else(no_table)?)
    }

    /// Notes that a call has named its table.
    pub(super) async fn name(&self, store: &Store, chat: &Chat, handle: &Handle) -> Result {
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
    pub(super) async fn of(&self, store: &Store, chat: &Chat, is_change: bool) -> Result<Handle> {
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
            return Err(Error::invalid(message!(
                "several poker tables are in use here; pass `table`, as in this chat's last result",
                "这里同时有多张德州扑克牌桌；请传入 `table`，取值见本对话的上一次结果"
            )));
        }
        Handle::parse(&claim.handle)
    }
}

fn assign(claims: &mut Vec<Claim>, chat: &Chat, handle: String) {
    let has_rival = claims.iter().any(|claim| claim.chat == *chat);
    claims.retain(|claim| claim.chat != *chat);
    claims.push(Claim { chat: chat.clone(), handle, has_rival, is_contested: false });
}

pub(super) fn no_table() -> Error {
    Error::not_found(message!(
        "this chat has no open poker table; call poker_new_table, or pass the `table` of an earlier result",
        "本对话还没有德州扑克牌桌；请调用 poker_new_table，或传入先前结果里的 `table`"
    ))
}
