//! The routes behind the update button.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::ConnectInfo;
use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use qipai_session::Error;
use serde::Deserialize;

use super::extract::{Body, Client, Owner};
use super::guard::forwarded;
use super::site::Site;
use crate::api_error::ApiResult;
use crate::owner::updates::{self, UpdateAction, UpdateStatus};
use crate::room::Room;
use crate::tasks::blocking;

pub(super) fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/update", get(|Owner(client)| perform(client, UpdateAction::Look)))
        .route("/api/update/check", post(|Owner(client)| perform(client, UpdateAction::CheckAgain)))
        .route("/api/update/install", post(|Owner(client)| perform(client, UpdateAction::Install)))
        .route("/api/update/source", post(set_source))
}

async fn perform(Client { room, lang, .. }: Client, action: UpdateAction) -> ApiResult<Json<UpdateStatus>> {
    Ok(Json(blocking(move || room.updates.perform(action, room.players(), lang)).await?))
}

#[derive(Deserialize)]
struct Named {
    source: String,
}

async fn set_source(
    Owner(client): Owner,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(site): Extension<Arc<Site>>,
    headers: HeaderMap,
    Body(Named { source }): Body<Named>,
) -> ApiResult<Json<UpdateStatus>> {
    // Behind a proxy, everyone seems to be here.
    let is_here =
        peer.ip().to_canonical().is_loopback() && site.public_url.is_none() && forwarded(&headers).is_none();
    let room = Arc::clone(&client.room);
    let set = move || updates::set_source(room.players(), &source, is_here);
    blocking(set).await?.map_err(Error::invalid)?;
    perform(client, UpdateAction::CheckAgain).await
}
