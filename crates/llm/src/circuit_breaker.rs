//! A circuit breaker for a rejected key or an empty balance. While it is open, only a rare probe is sent.

use std::time::{Duration, Instant};

use crate::fault::{Fault, FaultKind};

/// The wait before the first probe. It doubles after each one that fails.
const FIRST_WAIT: Duration = Duration::from_secs(60);
const MAX_WAIT: Duration = Duration::from_secs(15 * 60);

#[derive(Default)]
pub(crate) struct CircuitBreaker(Option<OpenState>);

struct OpenState {
    fault: Fault,
    wait: Duration,
    next_probe: Instant,
}

impl CircuitBreaker {
    /// Allows a request if the breaker is closed or a probe is due. Otherwise it returns the fault that opened it.
    pub(crate) fn check(&mut self, now: Instant) -> Result<(), Fault> {
        let Some(open) = &mut self.0 else { return Ok(()) };
        if now < open.next_probe {
            return Err(open.fault.clone());
        }
        // The next time is set at once, so that other seats do not probe too.
        open.wait = MAX_WAIT.min(2 * open.wait);
        open.next_probe = now + open.wait;
        Ok(())
    }

    /// Records a request's outcome. A reply closes the breaker, a bad key or an empty balance opens it, and other
    /// faults change nothing.
    pub(crate) fn record(&mut self, fault: Option<&Fault>, now: Instant) {
        match fault {
            None => self.0 = None,
            Some(fault)
                if matches!(fault.kind, FaultKind::BadKey | FaultKind::NoCredit) && self.0.is_none() =>
            {
                tracing::info!(kind = ?fault.kind, "holding back requests to a model");
                self.0 =
                    Some(OpenState { fault: fault.clone(), wait: FIRST_WAIT, next_probe: now + FIRST_WAIT });
            }
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probes_back_off_and_a_reply_closes_it() {
        let start = Instant::now();
        let after = |minutes: u64| start + Duration::from_secs(60 * minutes);
        let rejection = Fault::new(FaultKind::NoCredit, "");
        let mut breaker = CircuitBreaker::default();
        let mut sent = Vec::new();
        for minute in 0..50 {
            if breaker.check(after(minute)).is_ok() {
                sent.push(minute);
                breaker.record(Some(&rejection).filter(|_| minute < 40), after(minute));
            }
        }
        assert_eq!(sent, [0, 1, 3, 7, 15, 30, 45, 46, 47, 48, 49]);
    }
}
