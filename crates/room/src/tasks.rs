//! Two ways to run work apart from the request that asked for it.

use qipai_engine::message;
use qipai_session::{Error, Result};
use tokio::task::JoinError;

/// Runs work that blocks on a thread of its own.
pub(crate) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(panicked)
}

/// Runs `work` to its end even if the client hangs up. Whatever changes a table must, or it could stop between
/// storing a change and telling the watchers.
pub(crate) async fn uncancellable<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(work).await.map_err(panicked)?
}

fn panicked(error: JoinError) -> Error {
    if error.is_panic() {
        tracing::error!("a request's task panicked");
    }
    message!("the room failed at this request", "处理这个请求时出错").into()
}
