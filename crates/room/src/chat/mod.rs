//! Play from a chat: the room's tables as MCP tools.

mod general;
mod page;
mod poker;
mod protocol;
mod report;
mod stdio;
mod tools;

use std::sync::Arc;

use axum::Router;
use qipai_engine::{Lang, Message, Seat, excerpt, message};
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Map, Value};

pub(crate) use self::protocol::{Door, Mcp};
pub use self::stdio::{FindRoom, serve_stdio};
use crate::refusal::{Answer, Refusal};
use crate::room::{Held, Room};
use crate::seating::{Access, Pass};

/// Answers the tools.
pub(crate) struct Desk {
    room: Arc<Room>,
    /// The room's own routes, for a table that is shown inside a chat.
    routes: Router,
    listeners: page::Listeners,
    local_url: String,
    shared_url: Option<String>,
}

/// A table and a seat's token. MCP keeps no state, so each call brings it.
#[derive(Clone, PartialEq)]
struct Handle {
    table: String,
    token: String,
}

impl Handle {
    fn read(text: &str) -> Answer<Handle> {
        let (table, token) = text.trim().split_once('-').ok_or_else(no_such_seat)?;
        Ok(Handle { table: table.into(), token: token.into() })
    }

    fn pass(&self) -> Pass {
        Pass::Token(self.token.clone())
    }
}

impl std::fmt::Display for Handle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.table, self.token)
    }
}

fn no_such_seat() -> Refusal {
    Refusal::forbidden(message!(
        "that opens no seat; `seat` is the whole handle that new_table returned",
        "打不开任何座位；`seat` 应是 new_table 返回的完整句柄"
    ))
}

fn failure(why: &Message, lang: Lang) -> CallToolResult {
    CallToolResult::error(vec![ContentBlock::text(why.get(lang))])
}

impl Desk {
    pub(crate) fn new(
        room: Arc<Room>,
        routes: Router,
        local_url: String,
        shared_url: Option<String>,
    ) -> Desk {
        Desk { room, routes, listeners: page::Listeners::default(), local_url, shared_url }
    }

    fn lang(&self) -> Lang {
        self.room.players.lang(&self.room.players.current())
    }

    /// Runs to its end even if the caller hangs up.
    pub(crate) async fn call(self: Arc<Desk>, tool: String, arguments: Map<String, Value>) -> CallToolResult {
        let lang = self.lang();
        let outcome = tokio::spawn(async move { self.answer(&tool, arguments).await }).await;
        outcome
            .unwrap_or_else(|error| Err(error.into()))
            .unwrap_or_else(|Refusal(_, why)| failure(&why, lang))
    }

    async fn answer(&self, tool: &str, arguments: Map<String, Value>) -> Answer<CallToolResult> {
        let given = tools::Arguments::new(tool, arguments)?;
        match tool {
            "new_table" => self.new_table(given.read()?).await,
            "look" => self.look(given.read()?).await,
            "act" => self.act(given.read()?).await,
            "next_hand" => self.next_hand(given.read()?).await,
            "advise" => self.advise(given.read()?).await,
            "poker_new_table" => self.poker_new_table(given.read()?).await,
            "poker_action" => self.poker_action(given.read()?).await,
            "poker_next_hand" => self.poker_next_hand().await,
            "poker_table" => self.poker_table(given.read()?).await,
            "poker_opponent" => self.poker_opponent(given.read()?).await,
            "poker_equity" => self.poker_equity(given.read()?).await,
            "table_page" => self.table_page(given.read()?).await,
            _ => Err(no_such_tool(tool)),
        }
    }

    /// The owner's powers never come with a handle.
    async fn enter(&self, handle: &Handle) -> Answer<(Held, Access, Seat)> {
        let unknown = |why: Refusal| if why.0.is_client_error() { no_such_seat() } else { why };
        let mut table = self.room.hold(&handle.table).await.map_err(unknown)?;
        let access = table.admit(&handle.pass()).map_err(unknown)?;
        let seat = access.seat.ok_or_else(no_such_seat)?;
        if table.is_unclaimed(access) {
            table.claim(access).await?;
        }
        Ok((table, access, seat))
    }
}

fn no_such_tool(name: &str) -> Refusal {
    Refusal::missing(message!("there is no tool `{}`", "没有 `{}` 这个工具", excerpt(name, 60)))
}
