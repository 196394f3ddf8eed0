//! The routes behind the update button.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::ConnectInfo;
use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;

use super::Site;
use super::extract::{Body, Client, Owner};
use super::guard::forwarded;
use crate::refusal::{Answer, Refusal};
use crate::room::Room;
use crate::updates::{self, UpdateStatus, Wish};

pub(super) fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/update", get(|Owner(client)| grant(client, Wish::Look)))
        .route("/api/update/check", post(|Owner(client)| grant(client, Wish::CheckAgain)))
        .route("/api/update/install", post(|Owner(client)| grant(client, Wish::Install)))
        .route("/api/update/source", post(set_source))
}

async fn grant(Client { room, lang, .. }: Client, wish: Wish) -> Answer<Json<UpdateStatus>> {
    Ok(Json(tokio::task::spawn_blocking(move || room.updates.grant(wish, &room.players, lang)).await?))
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
) -> Answer<Json<UpdateStatus>> {
    // Behind a proxy, everyone seems to be here.
    let is_here =
        peer.ip().to_canonical().is_loopback() && site.public_url.is_none() && forwarded(&headers).is_none();
    let players = Arc::clone(&client.room.players);
    let set = move || updates::set_source(&players, &source, is_here);
    tokio::task::spawn_blocking(set).await?.map_err(Refusal::invalid)?;
    grant(client, Wish::CheckAgain).await
}
