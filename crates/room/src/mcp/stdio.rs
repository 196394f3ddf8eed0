//! `qipai mcp`: the MCP server over stdio.

use std::sync::Arc;

use qipai_engine::{Lang, Message};
use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;

use super::protocol::{Backend, Mcp};
use super::relay::{FindRoom, Relay};
use crate::asset::Asset;

/// Serves until stdin closes.
pub fn serve_stdio(find: FindRoom, lang: Lang, assets: &'static [Asset]) -> Result<(), Message> {
    let relay = Arc::new(Relay::new(find, lang)?);
    let server = Mcp { backend: Backend::Relay(Arc::clone(&relay)), assets };
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Message::system)?;
    let served = runtime.block_on(async {
        match server.serve(rmcp::transport::stdio()).await {
            Ok(service) => service.waiting().await.map(drop).map_err(Message::system),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(Message::system(error)),
        }
    });
    runtime.block_on(relay.leave());
    runtime.shutdown_background();
    served
}
