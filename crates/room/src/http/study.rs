//! The routes to a table's past hands, and to those of a dropped file.

use axum::body::Bytes;
use axum::extract::{FromRequest, Path, Query, Request};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use qipai_engine::message;
use qipai_files::Lines;
use qipai_parts::Json;
use qipai_session::study::{PastHand, Question, answer_about_file};
use qipai_session::{Credential, Error};
use serde::Deserialize;

use super::extract::{Client, Upload};
use crate::api_error::ApiResult;
use crate::work::Permit;

#[derive(Deserialize)]
pub(super) struct Format {
    format: Option<String>,
}

async fn past(client: &Client, id: String, number: u32) -> ApiResult<PastHand> {
    let (table, access) = client.enter(&id).await?;
    let hand = client.room.store().hand(id, number).await?;
    let hand =
        hand.ok_or_else(|| Error::not_found(message!("there is no hand {number}", "没有第 {number} 局")))?;
    Ok(table.past_hand(access, number, hand))
}

/// The answer keeps its permit until it is sent.
pub(super) fn respond(permit: Permit, answer: Json) -> Response {
    let body = permit.attach(Box::<str>::from(answer).into_boxed_bytes().into());
    ([(CONTENT_TYPE, "application/json")], body).into_response()
}

pub(super) async fn stored(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(question): Query<Question>,
) -> ApiResult<Response> {
    let permit = client.queue(&client.room.reviews).await?;
    let past = past(&client, id, hand).await?;
    let answer =
        permit.run(move |cancellation| past.answer(&question, client.lang, &|| cancellation.check())).await?;
    Ok(respond(permit, answer?))
}

pub(super) async fn download(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(wanted): Query<Format>,
) -> ApiResult<Bytes> {
    let permit = client.queue(&client.room.reviews).await?;
    let past = past(&client, id, hand).await?;
    let file = permit.run(move |_| past.export(wanted.format.as_deref())).await?;
    Ok(permit.attach(file.map_err(Error::invalid)?))
}

#[derive(Deserialize)]
pub(super) struct Dropped {
    hand: Option<u64>,
    /// The table that a guest's token opens. Only the owner needs none.
    table: Option<String>,
}

pub(super) async fn dropped(
    client: Client,
    Query(dropped): Query<Dropped>,
    Query(question): Query<Question>,
    request: Request,
) -> ApiResult<Response> {
    // The permit comes before the upload, which is what takes the memory.
    let permit = client.queue(&client.room.reviews).await?;
    if !matches!(client.credential, Credential::Owner) {
        drop(client.enter(&dropped.table.ok_or_else(Error::not_the_owner)?).await?);
    }
    let Upload(file) = Upload::from_request(request, &()).await?;
    let hand = dropped.hand.unwrap_or(1);
    let answer = permit
        .run(move |cancellation| {
            answer_about_file(Lines::from_bytes(&file), hand, &question, client.lang, &|| {
                cancellation.check()
            })
        })
        .await?;
    Ok(respond(permit, answer.map_err(Error::invalid)?))
}
