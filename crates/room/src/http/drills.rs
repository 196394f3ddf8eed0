//! The routes of a drill, which any of the room's people may use.

use axum::Json;
use axum::extract::{Path, Query};
use qipai_session::study::{Drill, DrillSpot};
use serde::Deserialize;

use super::extract::Known;
use crate::api_error::ApiResult;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Attempt {
    seed: u64,
    /// The answer that is to be judged.
    r#move: Option<String>,
}

pub(super) async fn kinds(Known(client, _): Known, Path(game): Path<String>) -> ApiResult<Json<Drill>> {
    Ok(Json(Drill::of(&game, client.lang)?))
}

pub(super) async fn spot(
    Known(client, _): Known,
    Path((game, kind)): Path<(String, String)>,
    Query(attempt): Query<Attempt>,
) -> ApiResult<Json<DrillSpot>> {
    let lang = client.lang;
    let permit = client.queue(&client.room.replays).await?;
    let spot =
        permit.run(move |_| DrillSpot::deal(&game, &kind, attempt.seed, attempt.r#move.as_deref(), lang));
    Ok(Json(spot.await??))
}
