//! MCP over Streamable HTTP, and the routes by which `qipai mcp` reaches the same tools. All are the owner's.

use std::sync::Arc;

use axum::extract::{Path, Request};
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use rmcp::model::CallToolResult;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::{Map, Value};

use super::extract::{Body, Owner};
use crate::api_error::ApiResult;
use crate::asset::Asset;
use crate::limits::MAX_BODY;
use crate::mcp::{Backend, Chat, Mcp, ToolServer};
use crate::room::Room;

pub(super) fn routes(tools: ToolServer, assets: &'static [Asset]) -> Router<Arc<Room>> {
    let tools = Arc::new(tools);
    let server = Mcp { backend: Backend::Inside(Arc::clone(&tools)), assets };
    // The guard has checked `Host` and `Origin`. With no sessions, a client outlives a restart.
    let config = StreamableHttpServerConfig::default()
        .disable_allowed_hosts()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(MAX_BODY);
    let service = StreamableHttpService::new(
        move || Ok(server.clone()),
        Arc::new(NeverSessionManager::default()),
        config,
    );
    let mcp = |_: Owner, request: Request| async move { service.handle(request).await.into_response() };
    Router::new()
        .route("/mcp", any(mcp))
        .route("/api/chat/tools/{tool}", post(call))
        .route("/api/chat/poker", get(latest_poker_table))
        .layer(Extension(tools))
}

async fn call(
    _: Owner,
    Extension(tools): Extension<Arc<ToolServer>>,
    Path(tool): Path<String>,
    headers: HeaderMap,
    Body(arguments): Body<Map<String, Value>>,
) -> Json<CallToolResult> {
    let chat = headers.get(Chat::HEADER).and_then(|value| serde_json::from_slice(value.as_bytes()).ok());
    Json(tools.call(chat.unwrap_or_default(), tool, arguments).await)
}

async fn latest_poker_table(
    Owner(client): Owner,
    Extension(tools): Extension<Arc<ToolServer>>,
) -> ApiResult<Json<Value>> {
    Ok(Json(tools.latest_poker_table(client.lang).await?))
}
