//! Shares a step among a pool of threads, which is started anew in a process that has forked.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{process, thread};

use qipai_engine::Message;
use rayon::{ThreadPool, ThreadPoolBuilder};

const NO_FAULT: usize = usize::MAX;
const MAX_SPIN: Duration = Duration::from_millis(1);

/// The threads that help the caller's. They start when they are first needed, and a copy has its own.
#[derive(Default)]
pub(super) struct Threads {
    /// The pool, and the process that started it.
    pool: Option<(ThreadPool, u32)>,
}

impl Clone for Threads {
    fn clone(&self) -> Threads {
        Threads::default()
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.forget_if_forked();
    }
}

impl Threads {
    /// After a fork the pool's threads are gone, perhaps with its locks held, so it can be neither used nor dropped.
    fn forget_if_forked(&mut self) {
        std::mem::forget(self.pool.take_if(|(_, owner)| *owner != process::id()));
    }

    fn pool(&mut self, helpers: usize) -> Result<&ThreadPool, Message> {
        self.forget_if_forked();
        let started = match self.pool.take() {
            Some(started) if started.0.current_num_threads() >= helpers => started,
            _ => {
                (ThreadPoolBuilder::new().num_threads(helpers).build().map_err(Message::raw)?, process::id())
            }
        };
        Ok(&self.pool.insert(started).0)
    }

    /// Checks every job, and does them all only if none has a fault. Returns the lowest fault. `init` makes each thread's own
    /// state, which `work` is given with each job.
    pub(super) fn check_then_work<J: Send, T>(
        &mut self,
        threads: usize,
        jobs: VecDeque<J>,
        check: impl Fn(&J) -> Option<usize> + Sync,
        init: impl Fn() -> T + Sync,
        work: impl Fn(&mut T, J) + Sync,
    ) -> Result<Option<usize>, Message> {
        if threads == 1 {
            if let Some(fault) = jobs.iter().find_map(check) {
                return Ok(Some(fault));
            }
            let mut state = init();
            for job in jobs {
                work(&mut state, job);
            }
            return Ok(None);
        }
        let checks_left = AtomicUsize::new(jobs.len());
        let fault = AtomicUsize::new(NO_FAULT);
        let checked = Mutex::new(VecDeque::with_capacity(jobs.len()));
        let unchecked = Mutex::new(jobs);
        // Threads take from opposite ends, so that most jobs stay in one processor's cache from step to step.
        let worker = |pop: fn(&mut VecDeque<J>) -> Option<J>, push: fn(&mut VecDeque<J>, J)| {
            let next = |queue| pop(&mut lock(queue));
            while let Some(job) = next(&unchecked) {
                if let Some(found) = check(&job) {
                    fault.fetch_min(found, Ordering::Relaxed);
                }
                push(&mut lock(&checked), job);
                checks_left.fetch_sub(1, Ordering::Release);
            }
            // This barrier spins, because the last checks end sooner than a sleeping thread would wake.
            while checks_left.load(Ordering::Acquire) > 0 {
                thread::yield_now();
            }
            if fault.load(Ordering::Relaxed) == NO_FAULT {
                let mut state = init();
                while let Some(job) = next(&checked) {
                    work(&mut state, job);
                }
            }
        };
        let helping = AtomicUsize::new(threads - 1);
        self.pool(threads - 1)?.in_place_scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|_| {
                    worker(VecDeque::pop_back, VecDeque::push_back);
                    helping.fetch_sub(1, Ordering::Release);
                });
            }
            worker(VecDeque::pop_front, VecDeque::push_front);
            // The scope would sleep until the helpers end, which is usually sooner than it would wake.
            let start = Instant::now();
            while helping.load(Ordering::Acquire) > 0 && start.elapsed() < MAX_SPIN {
                thread::yield_now();
            }
        });
        Ok(Some(fault.into_inner()).filter(|&fault| fault != NO_FAULT))
    }
}

fn lock<T>(queue: &Mutex<T>) -> MutexGuard<'_, T> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
