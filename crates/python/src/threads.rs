//! Shares a step among threads. They last for that step, so a process that forks has none to lose.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

const NO_FAULT: usize = usize::MAX;

/// Checks every job, and does them all only if none has a fault. Returns the lowest fault. `init` makes each thread's own
/// state, which `work` is given with each job.
pub(crate) fn check_then_work<J: Send, T>(
    threads: usize,
    jobs: VecDeque<J>,
    check: impl Fn(&J) -> Option<usize> + Sync,
    init: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, J) + Sync,
) -> Option<usize> {
    if threads == 1 {
        if let Some(fault) = jobs.iter().find_map(check) {
            return Some(fault);
        }
        let mut state = init();
        for job in jobs {
            work(&mut state, job);
        }
        return None;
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
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(|| worker(VecDeque::pop_back, VecDeque::push_back));
        }
        worker(VecDeque::pop_front, VecDeque::push_front);
    });
    match fault.into_inner() {
        NO_FAULT => None,
        fault => Some(fault),
    }
}

fn lock<T>(queue: &Mutex<T>) -> MutexGuard<'_, T> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
