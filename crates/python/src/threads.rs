//! Shares a step among threads. They last for that step, so a process that forks has none to lose.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

/// Checks every job, and does them all only if none has a fault. Returns the lowest fault. Each thread has its own
/// `tools`.
pub(crate) fn check_then_work<J: Send, T>(
    threads: usize,
    jobs: VecDeque<J>,
    check: impl Fn(&J) -> Option<usize> + Sync,
    tools: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, J) + Sync,
) -> Option<usize> {
    if threads == 1 {
        return jobs.iter().find_map(check).or_else(|| {
            let mut tools = tools();
            jobs.into_iter().for_each(|job| work(&mut tools, job));
            None
        });
    }
    let left = AtomicUsize::new(jobs.len());
    let fault = AtomicUsize::new(usize::MAX);
    let checked = Mutex::new(VecDeque::with_capacity(jobs.len()));
    let unchecked = Mutex::new(jobs);
    // Threads take from opposite ends, so that most jobs stay in one processor's cache from step to step.
    let share = |pop: fn(&mut VecDeque<J>) -> Option<J>, push: fn(&mut VecDeque<J>, J)| {
        let next = |queue| pop(&mut lock(queue));
        while let Some(job) = next(&unchecked) {
            check(&job).into_iter().for_each(|at| _ = fault.fetch_min(at, Ordering::Relaxed));
            push(&mut lock(&checked), job);
            left.fetch_sub(1, Ordering::Release);
        }
        // The last checks end sooner than a sleeping thread would wake.
        while left.load(Ordering::Acquire) > 0 {
            thread::yield_now();
        }
        if fault.load(Ordering::Relaxed) == usize::MAX {
            let mut tools = tools();
            std::iter::from_fn(|| next(&checked)).for_each(|job| work(&mut tools, job));
        }
    };
    thread::scope(|scope| {
        (1..threads).for_each(|_| _ = scope.spawn(|| share(VecDeque::pop_back, VecDeque::push_back)));
        share(VecDeque::pop_front, VecDeque::push_front);
    });
    Some(fault.into_inner()).filter(|&at| at != usize::MAX)
}

fn lock<T>(queue: &Mutex<T>) -> MutexGuard<'_, T> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
