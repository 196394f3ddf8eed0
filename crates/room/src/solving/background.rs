//! Threads that get the processor only when nothing else wants it.

use std::cell::LazyCell;
use std::sync::mpsc;

use qipai_engine::{Message, message};
use qipai_session::Result;
use tokio::sync::oneshot;

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

/// A value on a thread of its own, at the lowest priority. The thread makes it for the first job, runs the jobs in order,
/// and frees it once the handle has been dropped. Freeing a gigabyte is slow too.
pub(super) struct Background<T>(mpsc::Sender<Job<T>>);

impl<T: 'static> Background<T> {
    pub(super) fn new(make: impl FnOnce() -> T + Send + 'static) -> Result<Background<T>> {
        let (sender, jobs) = mpsc::channel::<Job<T>>();
        let serve = move || {
            if let Err(error) = lower_priority() {
                tracing::warn!("the solver's priority cannot be lowered: {error}");
            }
            let mut value = LazyCell::new(make);
            for job in jobs {
                job(&mut value);
            }
        };
        std::thread::Builder::new().name("solver".into()).spawn(serve).map_err(Message::system)?;
        Ok(Background(sender))
    }

    pub(super) async fn call<R: Send + 'static>(
        &self,
        job: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> Result<R> {
        let (reply, answer) = oneshot::channel();
        // Sending fails only after a panic, which the missing answer then reports.
        let _ = self.0.send(Box::new(move |value| {
            if !reply.is_closed() {
                let _ = reply.send(job(value));
            }
        }));
        Ok(answer.await.map_err(|_| message!("the solver has failed", "求解器出错了"))?)
    }
}

/// Runs one piece of work at the lowest priority.
pub(super) async fn in_background<R: Send + 'static>(work: impl FnOnce() -> R + Send + 'static) -> Result<R> {
    Background::new(|| ())?.call(|()| work()).await
}

/// The threads of one solve. Only on Linux do they inherit the priority of the thread that starts them. Half the cores
/// are left alone, since a core shares its caches and often its arithmetic with another.
pub(super) fn solver_threads(cores: usize) -> usize {
    if cfg!(target_os = "linux") { (cores / 2).max(1) } else { 1 }
}

/// A thread with the idle policy gives way at once, where a merely nice one would finish its time slice.
#[cfg(target_os = "linux")]
fn lower_priority() -> Result<(), thread_priority::Error> {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};

    let policy = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
    thread_priority::set_current_thread_priority(ThreadPriority::Min)?;
    let thread = thread_priority::thread_native_id();
    // This call sets the policy and then resets the niceness, which only root may do and the idle policy ignores.
    let _ = thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, policy);
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn lower_priority() -> Result<(), thread_priority::Error> {
    thread_priority::set_current_thread_priority(thread_priority::ThreadPriority::Min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn work_and_the_threads_that_it_starts_have_the_idle_policy() {
        use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy, thread_schedule_policy};

        let policy = in_background(|| std::thread::spawn(thread_schedule_policy).join()).await;
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        assert_eq!(policy.unwrap().unwrap().unwrap(), idle);
    }

    #[tokio::test]
    async fn a_panic_is_an_error_for_that_job_and_the_later_ones() {
        let background = Background::new(|| 7).unwrap();
        assert_eq!(background.call(|value| *value).await.unwrap(), 7);
        assert!(background.call(|_| panic!("on purpose")).await.is_err());
        assert!(background.call(|value| *value).await.is_err());
    }
}
