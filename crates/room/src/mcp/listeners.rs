//! The tables that are shown inside chats, and follow play by long polling.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{mpsc, oneshot};

use super::handle::Handle;

/// One long poll, which is answered with the messages that have come since the last.
pub(super) type Poll = oneshot::Sender<Vec<Arc<str>>>;

pub(super) struct Listener {
    pub(super) handle: Handle,
    /// When the result that this page shows was made.
    pub(super) time: Option<i64>,
    pub(super) polls: mpsc::Sender<Poll>,
}

/// The key is the ticket that a page sends with each poll.
#[derive(Default)]
pub(super) struct Listeners(Mutex<HashMap<String, Listener>>);

impl Listeners {
    pub(super) fn all(&self) -> MutexGuard<'_, HashMap<String, Listener>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, listener| !listener.polls.is_closed());
        all
    }

    /// Replaces the pages of this seat's earlier results. Returns false if a later result is listening already.
    pub(super) fn admit(&self, ticket: &str, new: Listener) -> bool {
        let mut all = self.all();
        let is_rival = |old: &Listener| old.handle == new.handle && old.time.is_some() && new.time.is_some();
        if all.values().any(|old| is_rival(old) && old.time > new.time) {
            return false;
        }
        all.retain(|_, old| !is_rival(old) || old.time == new.time);
        all.insert(ticket.into(), new);
        true
    }
}
