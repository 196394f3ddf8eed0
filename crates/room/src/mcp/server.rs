//! What every tool works with: the room, and the ways to a handle's table.

use std::sync::Arc;

use axum::Router;
use qipai_engine::{Lang, Seat};
use qipai_session::{Access, Error, Result};
use tokio::time::{Instant, timeout_at};

use super::handle::{Handle, no_such_seat};
use super::listeners::Listeners;
use super::poker::current::CurrentTables;
use super::retries::Retries;
use crate::room::{Room, TableGuard};

/// Runs the tools, inside the room.
pub(crate) struct ToolServer {
    pub(super) room: Arc<Room>,
    /// The room's own routes, for a table that is shown inside a chat.
    pub(super) routes: Router,
    pub(super) listeners: Listeners,
    pub(super) poker_tables: CurrentTables,
    pub(super) retries: Retries,
    pub(super) local_url: String,
    pub(super) shared_url: Option<String>,
}

impl ToolServer {
    pub(crate) fn new(
        room: Arc<Room>,
        routes: Router,
        local_url: String,
        shared_url: Option<String>,
    ) -> ToolServer {
        ToolServer {
            room,
            routes,
            listeners: Listeners::default(),
            poker_tables: CurrentTables::new(),
            retries: Retries::new(),
            local_url,
            shared_url,
        }
    }

    pub(super) fn lang(&self) -> Lang {
        let players = self.room.players();
        players.lang(&players.current())
    }

    /// Locks the handle's table, and returns it with the handle's access and seat.
    pub(super) async fn enter(&self, handle: &Handle) -> Result<(TableGuard, Access, Seat)> {
        let in_tools_words = |error: Error| if error.is_callers_fault() { no_such_seat() } else { error };
        let (table, access) =
            self.room.enter(&handle.table, &handle.credential()).await.map_err(in_tools_words)?;
        Ok((table, access, access.seat.ok_or_else(no_such_seat)?))
    }

    /// As `enter`, but first waits until the chat has something to do in a hand later than `after_hand`. It gives up
    /// before a host would time out.
    pub(super) async fn wait(&self, handle: &Handle, after_hand: u32) -> Result<(TableGuard, Access, Seat)> {
        let deadline = Instant::now() + self.room.limits.tool_call;
        loop {
            let (table, access, seat) = self.enter(handle).await?;
            let has_work = table.is_over() || table.awaits(seat) || table.awaited_from_chat().is_some();
            let is_due = has_work && table.seating().hand > after_hand;
            if is_due || table.seating().closed || Instant::now() >= deadline {
                return Ok((table, access, seat));
            }
            let mut changes = table.changes();
            drop(table);
            let _ = timeout_at(deadline, changes.changed()).await;
        }
    }
}
