//! Play from a chat: the room's tables as MCP tools.
//!
//! `protocol` speaks MCP, either inside the room or in `qipai mcp`, whose `relay` passes calls on. `dispatch` hands a
//! call to the `general` tools or to the `poker` ones, which are an adapter over the same `turns`.

mod arguments;
mod chat;
mod dispatch;
mod general;
mod handle;
mod listeners;
mod page;
mod poker;
mod protocol;
mod relay;
mod report;
mod retries;
mod schema;
mod server;
mod stdio;
mod stored;
mod tools;
mod turns;

pub(crate) use self::chat::Chat;
pub(crate) use self::protocol::{Backend, Mcp};
pub use self::relay::FindRoom;
pub(crate) use self::server::ToolServer;
pub use self::stdio::serve_stdio;
