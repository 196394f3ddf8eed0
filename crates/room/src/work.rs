//! Slow work that clients ask for, such as advice and reviews.
//!
//! Requests wait in fair queues: each token and each address runs only a few at a time, so that one client's flood
//! waits behind itself. Work stops when its client has gone.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use qipai_engine::{Message, SecureRng, message};
use qipai_session::{BlockingTask, Credential, Error, PersonId, Result};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::quota::Quota;
use crate::source::Source;
use crate::tasks::blocking;

/// The requests that one token, or one address, runs at a time.
const MAX_RUNNING: usize = 2;
/// The requests of one address that wait or run.
const MAX_WAITING: usize = 64;
/// The requests of all guests that run at a time. Each may hold an upload and a replay in memory.
const MAX_GUESTS_RUNNING: usize = 12;
/// The parts of imports that are received and read at a time. Each is held in memory whole.
const MAX_IMPORTS_RUNNING: usize = 3;
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub(crate) struct WorkQueue {
    waiting: Quota<Source>,
    by_source: Quota<Source>,
    by_credential: Quota<Credential>,
    guests: Arc<Semaphore>,
    threads: Arc<Semaphore>,
}

/// A request's leave to read its upload, to run, and to send its answer.
pub(crate) struct Permit {
    places: Arc<Vec<OwnedSemaphorePermit>>,
    threads: Arc<Semaphore>,
}

/// Tells running work whether it is still wanted.
pub(crate) struct Cancellation {
    /// The request holds the other end, and the server drops a request whose client has hung up.
    request: Weak<()>,
    deadline: Instant,
}

impl WorkQueue {
    pub(crate) fn new(cores: usize) -> WorkQueue {
        WorkQueue {
            waiting: Quota::new(MAX_WAITING),
            by_source: Quota::new(MAX_RUNNING),
            by_credential: Quota::new(MAX_RUNNING),
            guests: Arc::new(Semaphore::new(MAX_GUESTS_RUNNING)),
            // One client can never take them all.
            threads: Arc::new(Semaphore::new(cores.max(MAX_RUNNING) + 1)),
        }
    }

    /// Waits until this client may run one more request.
    pub(crate) async fn enter(&self, source: &Source, credential: &Credential) -> Result<Permit> {
        let mut places = Vec::new();
        if *source != Source::Local {
            let waiting = self.waiting.of(source.clone()).try_acquire_owned();
            places.push(waiting.map_err(|_| Error::too_many_requests())?);
            places.extend(self.by_source.of(source.clone()).acquire_owned().await);
        }
        // A person could send any token beside their key, so only the key counts.
        let holder = match credential {
            Credential::Person(identity, _) => Credential::Person(*identity, None),
            other => other.clone(),
        };
        places.extend(self.by_credential.of(holder).acquire_owned().await);
        if *credential != Credential::Owner {
            places.extend(Arc::clone(&self.guests).acquire_owned().await);
        }
        Ok(Permit { places: Arc::new(places), threads: Arc::clone(&self.threads) })
    }
}

/// Imports take turns: one part at a time for each person, and a few for the whole room. They have no time limit.
pub(crate) struct ImportQueue {
    by_person: Quota<PersonId>,
    running: Arc<Semaphore>,
}

impl ImportQueue {
    pub(crate) fn new() -> ImportQueue {
        ImportQueue { by_person: Quota::new(1), running: Arc::new(Semaphore::new(MAX_IMPORTS_RUNNING)) }
    }

    /// Waits for this person's turn, which lasts until the result is dropped.
    pub(crate) async fn enter(&self, person: PersonId) -> Vec<OwnedSemaphorePermit> {
        let mut places = Vec::new();
        places.extend(self.by_person.of(person).acquire_owned().await);
        places.extend(Arc::clone(&self.running).acquire_owned().await);
        places
    }
}

impl Permit {
    /// Runs `work` on a thread of its own. The thread keeps the permit, so hanging up makes no room for another request.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancellation) -> T + Send + 'static,
    ) -> Result<T> {
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        let places = Arc::clone(&self.places);
        let request = Arc::new(());
        let cancellation =
            Cancellation { request: Arc::downgrade(&request), deadline: Instant::now() + TIME_LIMIT };
        let run = move || {
            let _held = (thread, places);
            work(&cancellation)
        };
        blocking(run).await
    }

    /// Runs a task that is too short to be worth cancelling.
    pub(crate) async fn run_task<T: Send + 'static>(&self, task: BlockingTask<T>) -> Result<T> {
        let rng = SecureRng::new()?.fork();
        self.run(|_| task(rng)).await
    }

    /// An answer that keeps the permit until it is sent, so a client that reads nothing cannot pile answers up.
    pub(crate) fn attach(self, answer: Vec<u8>) -> Bytes {
        struct Attached {
            answer: Vec<u8>,
            _permit: Permit,
        }

        impl AsRef<[u8]> for Attached {
            fn as_ref(&self) -> &[u8] {
                &self.answer
            }
        }

        Bytes::from_owner(Attached { answer, _permit: self })
    }
}

impl Cancellation {
    /// Long work calls this between its steps, and gives up at an error.
    pub(crate) fn check(&self) -> Result<(), Message> {
        if self.request.strong_count() > 0 && Instant::now() < self.deadline {
            return Ok(());
        }
        let seconds = TIME_LIMIT.as_secs();
        Err(message!(
            "this takes the room more than {seconds} seconds; use `qipai review` instead",
            "房间处理它需要超过 {seconds} 秒，请改用 `qipai review`"
        ))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn guest(token: &str) -> Credential {
        Credential::Token(token.into())
    }

    fn address(last: u8) -> Source {
        Source::address([192, 0, 2, last].into())
    }

    #[tokio::test]
    async fn a_flood_waits_behind_itself() {
        let queue = WorkQueue::new(2);
        let enter = |source, token| queue.enter(&source, &guest(token)).now_or_never().map(Result::unwrap);
        let mut running = vec![enter(address(1), "a").unwrap(), enter(address(1), "a").unwrap()];
        assert!(enter(address(2), "a").is_none(), "the token is at its limit");
        assert!(enter(address(1), "b").is_none(), "so is the address");
        assert!(enter(address(2), "b").is_some());
        let answer = running.pop().unwrap().attach(vec![1]);
        assert!(enter(address(1), "a").is_none(), "an answer that is not sent still counts");
        drop(answer);
        assert!(enter(address(1), "a").is_some());
    }

    #[tokio::test]
    async fn work_learns_that_its_request_was_dropped() {
        let permit = WorkQueue::new(1).enter(&Source::Local, &Credential::Owner).await.unwrap();
        assert!(permit.run(|cancellation| cancellation.check()).await.unwrap().is_ok());
        let (resume, paused) = std::sync::mpsc::channel();
        let (report, outcome) = tokio::sync::oneshot::channel();
        let work = move |cancellation: &Cancellation| {
            paused.recv().unwrap();
            report.send(cancellation.check().is_err()).unwrap();
        };
        assert!(permit.run(work).now_or_never().is_none());
        resume.send(()).unwrap();
        assert!(outcome.await.unwrap());
    }
}
