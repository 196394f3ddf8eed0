//! The requests to one server, as a match shares them out: so many at a time, and none while it asks for a pause.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How soon a waiter notices that the match has stopped.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Gate {
    limit: usize,
    closed: Arc<AtomicBool>,
    traffic: Mutex<Traffic>,
    freed: Condvar,
}

struct Traffic {
    inside: usize,
    held_until: Instant,
}

/// A place inside, until it is dropped.
pub struct Pass<'a>(&'a Gate);

impl Gate {
    /// Nobody gets in once `closed` is set.
    pub fn new(limit: usize, closed: Arc<AtomicBool>) -> Gate {
        let traffic = Mutex::new(Traffic { inside: 0, held_until: Instant::now() });
        Gate { limit, closed, traffic, freed: Condvar::new() }
    }

    pub fn enter(&self) -> Option<Pass<'_>> {
        let mut traffic = self.traffic();
        while !self.closed.load(Relaxed) {
            let held = traffic.held_until.saturating_duration_since(Instant::now());
            if held.is_zero() && traffic.inside < self.limit {
                traffic.inside += 1;
                return Some(Pass(self));
            }
            let wait = if held.is_zero() { GLANCE } else { held.min(GLANCE) };
            traffic = self.freed.wait_timeout(traffic, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
        None
    }

    /// Lets nobody in for this long.
    pub(crate) fn hold(&self, pause: Duration) {
        let mut traffic = self.traffic();
        traffic.held_until = traffic.held_until.max(Instant::now() + pause);
    }

    fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.0.traffic().inside -= 1;
        self.0.freed.notify_one();
    }
}
