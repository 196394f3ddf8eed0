//! The open connections. One address gets only so many, and when the room is full a newcomer takes the place of the
//! connection that has been idle longest. Silent connections therefore lock nobody out.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

use crate::limits::Limits;
use crate::quota::Quota;
use crate::source::Source;

/// The file descriptors that are left for the database, the settings and calls to models.
const SPARE_DESCRIPTORS: u64 = 512;
/// How long an evicted connection gets to give up its place.
const EVICTION_TIME: Duration = Duration::from_millis(100);

pub(super) struct Connections {
    places: Arc<Semaphore>,
    by_source: Quota<Source>,
    idle: Mutex<Idle>,
}

/// The connections that await a request, in the order in which they began to.
#[derive(Default)]
struct Idle {
    evictions: BTreeMap<u64, Arc<Notify>>,
    last_ticket: u64,
}

/// Gives its places back when it is dropped.
pub(super) struct Connection {
    all: Arc<Connections>,
    eviction: Arc<Notify>,
    state: Mutex<State>,
    _places: Vec<OwnedSemaphorePermit>,
}

#[derive(Default)]
struct State {
    /// Its key among the idle connections.
    ticket: Option<u64>,
    /// The place of the client for whom a proxy is using it.
    forwarded: Option<OwnedSemaphorePermit>,
}

impl Connections {
    pub(super) fn new(limits: &Limits) -> Arc<Connections> {
        // Each client takes a descriptor, and the usual allowance is 1,024.
        let wanted = limits.connections as u64 + SPARE_DESCRIPTORS;
        let allowed = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
        let places = allowed.saturating_sub(SPARE_DESCRIPTORS).max(allowed / 2) as usize;
        Arc::new(Connections {
            places: Arc::new(Semaphore::new(places.min(limits.connections))),
            by_source: Quota::new(limits.connections_per_address),
            idle: Mutex::default(),
        })
    }

    /// `None` if the peer has its share already, or if every connection is busy.
    pub(super) async fn admit(self: &Arc<Connections>, peer: Source) -> Option<Arc<Connection>> {
        let mut places = Vec::new();
        if peer != Source::Local {
            places.push(self.by_source.of(peer).try_acquire_owned().ok()?);
        }
        if self.places.available_permits() == 0 {
            let (_, eviction) = self.idle().evictions.pop_first()?;
            eviction.notify_one();
        }
        let place = tokio::time::timeout(EVICTION_TIME, Arc::clone(&self.places).acquire_owned());
        places.push(place.await.ok()?.ok()?);
        let connection = Connection {
            all: Arc::clone(self),
            eviction: Arc::default(),
            state: Mutex::default(),
            _places: places,
        };
        connection.set_idle();
        Some(Arc::new(connection))
    }

    fn idle(&self) -> MutexGuard<'_, Idle> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Connection {
    /// Ends when the connection must close to make room.
    pub(super) async fn evicted(&self) {
        self.eviction.notified().await;
    }

    /// A connection with a request or a WebSocket under way is never evicted.
    pub(super) fn set_busy(&self) {
        if let Some(ticket) = self.state().ticket.take() {
            self.all.idle().evictions.remove(&ticket);
        }
    }

    pub(super) fn set_idle(&self) {
        let mut state = self.state();
        let mut idle = self.all.idle();
        idle.last_ticket += 1;
        let ticket = idle.last_ticket;
        idle.evictions.insert(ticket, Arc::clone(&self.eviction));
        *state = State { ticket: Some(ticket), forwarded: None };
    }

    /// Counts a proxy's connection as `client`'s until it is idle again. False if that client has its share already.
    pub(super) fn lend_to(&self, client: Source) -> bool {
        let mut state = self.state();
        state.forwarded = self.all.by_source.of(client).try_acquire_owned().ok();
        state.forwarded.is_some()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.set_busy();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_address_gets_only_its_share() {
        let all = Connections::new(&Limits { connections_per_address: 1, ..Limits::default() });
        let address = |last| Source::address([192, 0, 2, last].into());
        let first = all.admit(address(1)).await.unwrap();
        assert!(all.admit(address(1)).await.is_none());
        assert!(all.admit(address(2)).await.is_some());
        drop(first);
        assert!(all.admit(address(1)).await.is_some());
        assert!(all.idle().evictions.is_empty());
    }
}
