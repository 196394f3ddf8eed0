//! Limits how many requests go to one server at a time, and holds all of them back while it asks for a pause.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How soon a waiter notices that the match has stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// A counting semaphore that can be paused and stopped.
pub struct Limiter {
    limit: usize,
    stopped: Arc<AtomicBool>,
    state: Mutex<State>,
    freed: Condvar,
}

struct State {
    in_flight: usize,
    paused_until: Instant,
}

/// The right to have one request in flight, until this is dropped.
pub struct Permit<'a>(&'a Limiter);

impl Limiter {
    /// Allows `limit` permits at a time, and none once `stopped` is set.
    pub fn new(limit: usize, stopped: Arc<AtomicBool>) -> Limiter {
        let state = Mutex::new(State { in_flight: 0, paused_until: Instant::now() });
        Limiter { limit, stopped, state, freed: Condvar::new() }
    }

    /// Waits for a permit. Returns `None` if the match stops first.
    pub fn acquire(&self) -> Option<Permit<'_>> {
        let mut state = self.state();
        while !self.stopped.load(Relaxed) {
            let paused_for = state.paused_until.saturating_duration_since(Instant::now());
            if paused_for.is_zero() && state.in_flight < self.limit {
                state.in_flight += 1;
                return Some(Permit(self));
            }
            let wait = if paused_for.is_zero() { POLL_INTERVAL } else { paused_for.min(POLL_INTERVAL) };
            state = self.freed.wait_timeout(state, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
        None
    }

    /// Gives out no permit for this long.
    pub(crate) fn pause(&self, pause: Duration) {
        let mut state = self.state();
        state.paused_until = state.paused_until.max(Instant::now() + pause);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.state().in_flight -= 1;
        self.0.freed.notify_one();
    }
}
