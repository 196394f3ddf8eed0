//! The room's limit on the tokens that models use in 24 hours.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::store::Store;

/// What a move is expected to use, until one has been made.
const FIRST_ESTIMATE: u64 = 8_000;

pub(crate) struct Spending {
    store: Store,
    ledger: Mutex<Ledger>,
    settled: Condvar,
}

#[derive(Default)]
struct Ledger {
    /// Tokens, by hours since 1970.
    hours: BTreeMap<i64, u64>,
    in_flight: u64,
    /// The most that one move has used.
    largest: u64,
}

fn this_hour() -> i64 {
    jiff::Timestamp::now().as_second() / 3600
}

impl Ledger {
    /// Counts the whole of the hour that began the window, so it errs high.
    fn spent(&self, hour: i64) -> u64 {
        self.hours.range(hour - 24..).fold(0, |sum, (_, &tokens)| sum.saturating_add(tokens))
    }

    /// Whether one more move fits, if it and every move in flight turn out as large as the largest so far.
    fn has_room(&self, hour: i64, limit: u64) -> bool {
        let estimate = if self.largest == 0 { FIRST_ESTIMATE } else { self.largest };
        // One move that used more than the whole limit must not keep models out for ever.
        let reserved = (self.in_flight + 1).saturating_mul(estimate.min(limit).max(1));
        self.spent(hour).saturating_add(reserved) <= limit
    }
}

impl Spending {
    pub(crate) fn new(store: Store, stored: &[(i64, i64)]) -> Spending {
        let hours = stored.iter().map(|&(hour, tokens)| (hour, tokens.unsigned_abs())).collect();
        Spending { store, ledger: Mutex::new(Ledger { hours, ..Ledger::default() }), settled: Condvar::new() }
    }

    /// The tokens of the last 24 hours.
    pub(crate) fn spent(&self) -> u64 {
        self.ledger().spent(this_hour())
    }

    /// Waits until `limit` leaves room for one more move, which is then reserved. `None` if it never will. Blocks.
    pub(crate) fn reserve(&self, limit: u64) -> Option<Reservation<'_>> {
        let mut ledger = self.ledger();
        while !ledger.has_room(this_hour(), limit) {
            if ledger.in_flight == 0 {
                return None;
            }
            ledger = self.settled.wait(ledger).unwrap_or_else(PoisonError::into_inner);
        }
        ledger.in_flight += 1;
        Some(Reservation(self))
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Room for one move, which is given back when this is dropped.
pub(crate) struct Reservation<'a>(&'a Spending);

impl Reservation<'_> {
    /// Counts what the move used. The write is queued before the move's own, so no stored move goes uncounted.
    pub(crate) fn settle(self, tokens: u64) {
        let mut ledger = self.0.ledger();
        ledger.largest = ledger.largest.max(tokens);
        let hour = this_hour();
        let total = ledger.hours.entry(hour).or_default();
        *total = total.saturating_add(tokens);
        self.0.store.set_spending(hour, i64::try_from(*total).unwrap_or(i64::MAX));
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.ledger().in_flight -= 1;
        self.0.settled.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_leave_the_window_after_a_day() {
        let ledger = Ledger { hours: [(100, 900), (110, 50)].into(), in_flight: 0, largest: 100 };
        assert!(!ledger.has_room(124, 1000));
        assert!(ledger.has_room(125, 1000));
    }

    #[test]
    fn moves_in_flight_count_against_the_limit() {
        let ledger = |in_flight| Ledger { in_flight, largest: 10_000, ..Ledger::default() };
        assert!(ledger(2).has_room(0, 30_000));
        assert!(!ledger(3).has_room(0, 30_000));
    }
}
