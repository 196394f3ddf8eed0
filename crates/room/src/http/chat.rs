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

use super::Asset;
use super::extract::{Body, Owner};
use crate::chat::{Chat, Desk, Door, Mcp};
use crate::limits::MAX_BODY;
use crate::refusal::Answer;
use crate::room::Room;

pub(super) fn routes(desk: Desk, assets: &'static [Asset]) -> Router<Arc<Room>> {
    let desk = Arc::new(desk);
    let server = Mcp { door: Door::Inside(Arc::clone(&desk)), assets };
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
        .route("/api/chat/poker", get(glance))
        .layer(Extension(desk))
}

async fn call(
    _: Owner,
    Extension(desk): Extension<Arc<Desk>>,
    Path(tool): Path<String>,
    headers: HeaderMap,
    Body(arguments): Body<Map<String, Value>>,
) -> Json<CallToolResult> {
    Json(desk.call(Chat::from_headers(&headers), tool, arguments).await)
}

async fn glance(Owner(client): Owner, Extension(desk): Extension<Arc<Desk>>) -> Answer<Json<Value>> {
    desk.glance(client.lang).await.map(Json)
}
