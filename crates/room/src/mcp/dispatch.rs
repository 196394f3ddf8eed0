//! From a tool's name to its method.

use std::sync::Arc;

use qipai_session::Result;
use rmcp::model::CallToolResult;
use serde_json::{Map, Value};

use super::arguments::{Arguments, AtSeat, AtTable, NoArguments};
use super::chat::{Chat, LEAVE};
use super::handle::Handle;
use super::report::{ToolSet, failure};
use super::server::ToolServer;
use super::tools::{find_tool, no_such_tool};
use crate::tasks::uncancellable;

impl ToolServer {
    /// The tool runs to its end even if the caller hangs up. But this future is then dropped, so the call still counts
    /// as unanswered, and a retry of it changes nothing.
    pub(crate) async fn call(
        self: Arc<ToolServer>,
        chat: Chat,
        tool: String,
        arguments: Map<String, Value>,
    ) -> CallToolResult {
        if tool == LEAVE {
            self.poker_tables.leave(&chat);
            return CallToolResult::success(Vec::new());
        }
        self.poker_tables.arrive(&chat);
        let server = Arc::clone(&self);
        let run = async move {
            let given = Arguments::new(find_tool(&tool)?, arguments)?;
            let handle = server.table_of(&chat, &tool, &given).await?;
            let outcome = match &handle {
                Some(handle) => server.call_at(handle, &tool, &given).await,
                None => server.call_without_table(&chat, &tool, &given).await,
            };
            Ok((handle, outcome))
        };
        let (handle, outcome) = uncancellable(run).await.unwrap_or_else(|error| (None, Err(error)));
        if let Some(handle) = handle {
            // If this write fails, the next such call is taken for a retry, which is the safe mistake.
            let _ = self.retries.answer(self.room.store(), &handle).await;
        }
        outcome.unwrap_or_else(|error| failure(&error.message, self.lang()))
    }

    /// The table that a call plays at or shows, if it has one.
    async fn table_of(&self, chat: &Chat, tool: &str, given: &Arguments) -> Result<Option<Handle>> {
        match tool {
            "new_table" | "poker_new_table" | "table_page" => Ok(None),
            _ if tool.starts_with("poker_") => {
                let AtTable::<NoArguments> { table, .. } = given.read()?;
                let is_change = !matches!(tool, "poker_table" | "poker_equity");
                self.poker_handle(chat, table.as_deref(), is_change).await.map(Some)
            }
            _ => {
                let AtSeat::<NoArguments> { seat, .. } = given.read()?;
                Handle::parse(&seat).map(Some)
            }
        }
    }

    async fn call_without_table(&self, chat: &Chat, tool: &str, given: &Arguments) -> Result<CallToolResult> {
        match tool {
            "new_table" => {
                let handle = self.new_table(given.read()?).await?;
                self.offer_to_poker_tools(chat, &handle).await?;
                self.introduce(&handle, ToolSet::General).await
            }
            "poker_new_table" => {
                let handle = self.poker_new_table(given.read()?).await?;
                self.offer_to_poker_tools(chat, &handle).await?;
                self.introduce(&handle, ToolSet::Poker).await
            }
            "table_page" => self.table_page(given.read()?).await,
            _ => Err(no_such_tool(tool)),
        }
    }

    async fn call_at(&self, handle: &Handle, tool: &str, given: &Arguments) -> Result<CallToolResult> {
        match tool {
            "look" => self.look(handle).await,
            "act" => self.act(handle, given.read()?).await,
            "next_hand" => self.deal(handle, given.read()?, ToolSet::General).await,
            "advise" => self.advise(handle).await,
            "poker_action" => self.poker_action(handle, given.read()?).await,
            "poker_next_hand" => self.deal(handle, given.read()?, ToolSet::Poker).await,
            "poker_table" => self.poker_table(handle, given.read()?).await,
            "poker_opponent" => self.poker_opponent(handle, given.read()?).await,
            "poker_equity" => self.poker_equity(handle, given.read()?).await,
            _ => Err(no_such_tool(tool)),
        }
    }
}
