//! Makes a call idempotent although it gives no `turn` or `hand`.
//!
//! Before such a call changes a table, the room stores the position that it was meant for. The same call is then
//! taken to be meant for that position too, until a result about the table has reached its caller.

use qipai_engine::Seat;
use qipai_session::Result;
use serde::{Deserialize, Serialize};

use super::handle::Handle;
use super::stored::StoredList;
use crate::store::Store;

/// The position that a call is meant for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Target {
    pub(super) seat: Seat,
    /// The seat's turn, or for a deal the hand that has ended.
    pub(super) number: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Pending {
    table: String,
    request: String,
    target: Target,
    /// A bet of a stated size is seldom meant twice running, so it is remembered for one more call after its result.
    is_sized: bool,
    is_answered: bool,
}

pub(super) enum Attempt {
    First,
    /// The same call was made for this target, and its result has reached nobody.
    Retry(Target),
    /// The same sized bet was the last call, and was answered.
    Repeat(Target),
}

pub(super) struct Retries(StoredList<Pending>);

impl Retries {
    pub(super) fn new() -> Retries {
        Retries(StoredList::new("pending_calls"))
    }

    /// The caller holds the table, so that two copies of a call cannot both be first. `now` is the target of a first
    /// attempt.
    pub(super) async fn begin(
        &self,
        store: &Store,
        handle: &Handle,
        request: String,
        now: Target,
        is_sized: bool,
    ) -> Result<Attempt> {
        let begin = |all: &mut Vec<Pending>| {
            if let Some(same) =
                all.iter_mut().find(|call| call.table == handle.table && call.request == request)
            {
                let was_answered = std::mem::take(&mut same.is_answered);
                return if was_answered { Attempt::Repeat(same.target) } else { Attempt::Retry(same.target) };
            }
            all.retain(|call| call.table != handle.table);
            all.push(Pending {
                table: handle.table.clone(),
                request,
                target: now,
                is_sized,
                is_answered: false,
            });
            Attempt::First
        };
        self.0.update(store, begin).await
    }

    /// A result about this table is on its way to a caller who is still there.
    pub(super) async fn answer(&self, store: &Store, handle: &Handle) -> Result {
        let keeps = |call: &mut Pending| {
            call.table != handle.table || call.is_sized && !std::mem::replace(&mut call.is_answered, true)
        };
        self.0.update(store, |all| all.retain_mut(keeps)).await
    }
}
