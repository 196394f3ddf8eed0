//! The routes behind the settings page. All are the owner's.

use axum::Json;
use axum::extract::Path;
use qipai_session::Error;

use super::extract::{Body, Client, Owner};
use crate::api_error::ApiResult;
use crate::owner::settings::{self, Changes, Edit, Form, Trial};
use crate::tasks::blocking;

pub(super) async fn form(Owner(client): Owner) -> ApiResult<Json<Form>> {
    Ok(Json(settings::form(client.room.players(), client.lang)?))
}

async fn save(client: Client, edit: Edit) -> ApiResult<Json<Form>> {
    let save = move || settings::save(client.room.players(), edit, client.lang);
    Ok(Json(blocking(save).await?.map_err(Error::invalid)?))
}

pub(super) async fn change(Owner(client): Owner, Body(changes): Body<Changes>) -> ApiResult<Json<Form>> {
    save(client, Edit::Values(changes)).await
}

pub(super) async fn save_model(
    Owner(client): Owner,
    Path(name): Path<String>,
    Body(changes): Body<Changes>,
) -> ApiResult<Json<Form>> {
    save(client, Edit::Model(name, changes)).await
}

pub(super) async fn remove_model(Owner(client): Owner, Path(name): Path<String>) -> ApiResult<Json<Form>> {
    save(client, Edit::RemoveModel(name)).await
}

pub(super) async fn test_model(
    Owner(client): Owner,
    Path(name): Path<String>,
    Body(changes): Body<Changes>,
) -> ApiResult<Json<Trial>> {
    let lang = client.lang;
    let trial =
        client.room.services.think(true, move |players, _| settings::test(players, name, changes, lang));
    Ok(Json(trial.await?.map_err(Error::invalid)?))
}
