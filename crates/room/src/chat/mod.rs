//! Play from a chat: the room's tables as MCP tools.

mod current;
mod general;
mod page;
mod poker;
mod protocol;
mod report;
mod retries;
mod stdio;
mod stored;
mod tools;

use std::sync::Arc;

use axum::Router;
use qipai_engine::{Lang, Message, Seat, excerpt, message};
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Map, Value};

pub(crate) use self::current::Chat;
pub(crate) use self::protocol::{Door, Mcp};
use self::report::Dialect;
pub use self::stdio::{FindRoom, serve_stdio};
use self::tools::Arguments;
use crate::refusal::{Answer, Refusal};
use crate::room::{Held, Room};
use crate::seating::{Access, Pass};

/// What `qipai mcp` calls as it ends. No host is offered it as a tool.
const LEAVE: &str = "leave";

/// Answers the tools.
pub(crate) struct Desk {
    room: Arc<Room>,
    /// The room's own routes, for a table that is shown inside a chat.
    routes: Router,
    listeners: page::Listeners,
    current: current::CurrentTables,
    retries: retries::Retries,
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
        Desk {
            room,
            routes,
            listeners: page::Listeners::default(),
            current: current::CurrentTables::new(),
            retries: retries::Retries::new(),
            local_url,
            shared_url,
        }
    }

    fn lang(&self) -> Lang {
        self.room.players.lang(&self.room.players.current())
    }

    /// The tool runs to its end even if the caller hangs up, but then this future is dropped, so that the call still
    /// counts as unanswered.
    pub(crate) async fn call(
        self: Arc<Desk>,
        chat: Chat,
        tool: String,
        arguments: Map<String, Value>,
    ) -> CallToolResult {
        if tool == LEAVE {
            self.current.leave(&chat);
            return CallToolResult::success(Vec::new());
        }
        self.current.arrive(&chat);
        let desk = Arc::clone(&self);
        let run = async move {
            let given = Arguments::new(&tool, arguments)?;
            let Some(handle) = desk.table_of(&chat, &tool, &given).await? else {
                return Ok((None, desk.answer(&chat, &tool, given).await));
            };
            let outcome = desk.answer_at(&handle, &tool, given).await;
            Ok((Some(handle), outcome))
        };
        let outcome = match tokio::spawn(run).await.unwrap_or_else(|error| Err(error.into())) {
            Ok((Some(handle), outcome)) => {
                // If this write fails, the next such call is taken for a retry, which is the safe mistake.
                let _ = self.retries.answer(&self.room.store, &handle).await;
                outcome
            }
            Ok((None, outcome)) => outcome,
            Err(why) => Err(why),
        };
        outcome.unwrap_or_else(|Refusal(_, why)| failure(&why, self.lang()))
    }

    /// The table that a call plays at or shows, if it has one.
    async fn table_of(&self, chat: &Chat, tool: &str, given: &Arguments) -> Answer<Option<Handle>> {
        match tool {
            "new_table" | "poker_new_table" | "table_page" => Ok(None),
            _ if tool.starts_with("poker_") => {
                let is_change = !matches!(tool, "poker_table" | "poker_equity");
                self.poker_handle(chat, given.text("table"), is_change).await.map(Some)
            }
            _ => Handle::read(given.text("seat").unwrap_or_default()).map(Some),
        }
    }

    async fn answer(&self, chat: &Chat, tool: &str, given: Arguments) -> Answer<CallToolResult> {
        match tool {
            "new_table" => self.new_table(chat, given.read()?).await,
            "poker_new_table" => self.poker_new_table(chat, given.read()?).await,
            "table_page" => self.table_page(given.read()?).await,
            _ => Err(no_such_tool(tool)),
        }
    }

    async fn answer_at(&self, handle: &Handle, tool: &str, given: Arguments) -> Answer<CallToolResult> {
        match tool {
            "look" => self.look(handle).await,
            "act" => self.act(handle, given.read()?).await,
            "next_hand" => self.deal(handle, given.read()?, Dialect::General).await,
            "advise" => self.advise(handle).await,
            "poker_action" => self.poker_action(handle, given.read()?).await,
            "poker_next_hand" => self.deal(handle, given.read()?, Dialect::Poker).await,
            "poker_table" => self.poker_table(handle, given.read()?).await,
            "poker_opponent" => self.poker_opponent(handle, given.read()?).await,
            "poker_equity" => self.poker_equity(handle, given.read()?).await,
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
