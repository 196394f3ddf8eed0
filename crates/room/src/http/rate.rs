//! How often each source may ask, by a leaky bucket.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::source::Source;

/// Past this many, the buckets that have drained are forgotten.
const MAX_BUCKETS: usize = 10_000;

pub(super) struct RateLimiter {
    /// The requests that drain from a bucket in a second. It holds twice as many.
    rate: f32,
    /// Each bucket's level, and when that was measured.
    buckets: Mutex<HashMap<Source, (f32, Instant)>>,
}

impl RateLimiter {
    pub(super) fn new(rate: u32) -> RateLimiter {
        RateLimiter { rate: rate as f32, buckets: Mutex::default() }
    }

    pub(super) fn knows(&self, source: &Source) -> bool {
        self.buckets().contains_key(source)
    }

    /// Counts one request, unless it would overflow the source's bucket.
    pub(super) fn allows(&self, source: &Source) -> bool {
        let mut buckets = self.buckets();
        let now = Instant::now();
        let level = |&(then_level, then): &(f32, Instant)| {
            (then_level - self.rate * (now - then).as_secs_f32()).max(0.0)
        };
        if buckets.len() >= MAX_BUCKETS && !buckets.contains_key(source) {
            buckets.retain(|_, bucket| level(bucket) > 0.0);
            if buckets.len() >= MAX_BUCKETS {
                return false;
            }
        }
        let raised = buckets.get(source).map_or(0.0, level) + 1.0;
        let fits = raised <= 2.0 * self.rate;
        if fits {
            buckets.insert(source.clone(), (raised, now));
        }
        fits
    }

    fn buckets(&self) -> MutexGuard<'_, HashMap<Source, (f32, Instant)>> {
        self.buckets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
