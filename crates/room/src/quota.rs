//! A semaphore for each client, which exists only while that client holds or awaits a place in it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::Semaphore;

pub(crate) struct Quota<K> {
    places: usize,
    shares: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K: Eq + Hash> Quota<K> {
    pub(crate) fn new(places: usize) -> Quota<K> {
        Quota { places, shares: Mutex::default() }
    }

    pub(crate) fn of(&self, client: K) -> Arc<Semaphore> {
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(share) = shares.get(&client).and_then(Weak::upgrade) {
            return share;
        }
        // Sweeping only when the map is full, and leaving it half empty, takes constant amortised time.
        if shares.len() == shares.capacity() {
            shares.retain(|_, share| share.strong_count() > 0);
            let live = shares.len();
            shares.reserve(live);
        }
        let share = Arc::new(Semaphore::new(self.places));
        shares.insert(client, Arc::downgrade(&share));
        share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clients_have_places_of_their_own_and_are_forgotten() {
        let quota = Quota::new(1);
        let held = quota.of(0).try_acquire_owned().unwrap();
        assert!((1..1000).all(|other| quota.of(other).try_acquire_owned().is_ok()));
        assert!(quota.of(0).try_acquire_owned().is_err());
        assert!(quota.shares.lock().unwrap().len() < 10);
        drop(held);
        assert!(quota.of(0).try_acquire_owned().is_ok());
    }
}
