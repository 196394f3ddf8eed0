//! Shares a match's deals among threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use qipai_engine::{Dice, Message, Player, Text};

use crate::Report;
use crate::bout::Bout;
use crate::tally::Tally;

/// A thread takes more deals at a time until a batch lasts about this long.
const BATCH_TIME: Duration = Duration::from_millis(10);

/// Makes a player for each thread.
pub type Entrant<G> = Box<dyn Fn() -> Box<dyn Player<G>> + Send + Sync>;

pub struct Match<G: Text> {
    pub setup: G::Setup,
    pub entrants: Vec<Entrant<G>>,
    pub deals: u64,
    /// With the same seed, bots give the same report on any number of threads.
    pub seed: u64,
    pub threads: usize,
}

/// Hears of the match as it goes.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

impl<G: Text> Match<G> {
    /// Plays every deal, or until `stop` is set. `progress` gets the number of deals finished.
    pub fn run(&self, progress: Progress<'_>, stop: &AtomicBool) -> Result<Report, Message> {
        let (next, total) = (AtomicU64::new(0), Mutex::new(Tally::new(self.entrants.len())));
        let work = || {
            let (mut bout, mut batch) = (Bout::new(&self.setup, &self.entrants)?, 1);
            while !stop.load(Relaxed) {
                let first = next.fetch_add(batch, Relaxed);
                if first >= self.deals {
                    break;
                }
                let (mut tally, start) = (Tally::new(self.entrants.len()), Instant::now());
                for deal in first..self.deals.min(first + batch) {
                    bout.play_deal(&Dice::new(self.seed).branch(deal), &mut tally).map_err(|illegal| {
                        stop.store(true, Relaxed);
                        G::explain(&illegal)
                    })?;
                }
                batch = if start.elapsed() < BATCH_TIME { 2 * batch } else { batch.div_ceil(2) };
                let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
                total.merge(&tally);
                progress(total.deals);
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
        .map(|()| total.into_inner().unwrap_or_else(PoisonError::into_inner).report(G::DECIMALS))
    }
}
