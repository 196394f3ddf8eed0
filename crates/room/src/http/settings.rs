//! The routes behind the settings page. All are the owner's.

use std::sync::Arc;

use axum::Json;
use axum::extract::Path;

use super::extract::{Body, Client, Owner};
use crate::refusal::{Answer, Refusal};
use crate::settings::{self, Changes, Edit, Form, Trial};

pub(super) async fn form(Owner(client): Owner) -> Answer<Json<Form>> {
    Ok(Json(settings::form(&client.room.players, client.lang)?))
}

async fn save(client: Client, edit: Edit) -> Answer<Json<Form>> {
    let save = move || settings::save(&client.room.players, edit, client.lang);
    tokio::task::spawn_blocking(save).await?.map(Json).map_err(Refusal::invalid)
}

pub(super) async fn change(Owner(client): Owner, Body(changes): Body<Changes>) -> Answer<Json<Form>> {
    save(client, Edit::Values(changes)).await
}

pub(super) async fn save_model(
    Owner(client): Owner,
    Path(name): Path<String>,
    Body(changes): Body<Changes>,
) -> Answer<Json<Form>> {
    save(client, Edit::Model(name, changes)).await
}

pub(super) async fn remove_model(Owner(client): Owner, Path(name): Path<String>) -> Answer<Json<Form>> {
    save(client, Edit::RemoveModel(name)).await
}

pub(super) async fn test_model(
    Owner(client): Owner,
    Path(name): Path<String>,
    Body(changes): Body<Changes>,
) -> Answer<Json<Trial>> {
    let (players, lang) = (Arc::clone(&client.room.players), client.lang);
    let test = Box::new(move |_| settings::test(&players, name, changes, lang));
    client.room.run(test, true).await?.map(Json).map_err(Refusal::invalid)
}
