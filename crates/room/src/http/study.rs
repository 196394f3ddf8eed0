//! The routes to a table's past hands, and to those of a dropped file.

use axum::body::Bytes;
use axum::extract::{FromRequest, Path, Query, Request};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use qipai_engine::message;
use qipai_files::Lines;
use serde::Deserialize;

use super::extract::{Client, Upload};
use crate::refusal::{Answer, Refusal};
use crate::seating::Pass;
use crate::study::{Past, Question, of_file};
use crate::wire;
use crate::work::Slot;

#[derive(Deserialize)]
pub(super) struct Format {
    format: Option<String>,
}

async fn past(client: &Client, id: String, number: u32) -> Answer<Past> {
    let (table, access) = client.enter(&id).await?;
    let hand = client.room.store.hand(id, number).await?;
    let hand =
        hand.ok_or_else(|| Refusal::missing(message!("there is no hand {number}", "没有第 {number} 局")))?;
    let seating = &table.seating;
    let is_current = number == seating.hand && !seating.closed;
    let of = seating.hand - u32::from(!seating.closed && !table.is_over() && number < seating.hand);
    Ok(Past { game: seating.game.clone(), hand, number, of, person: seating.person(access), is_current })
}

/// The answer keeps its slot until it is sent.
pub(super) fn respond(slot: Slot, answer: wire::Json) -> Response {
    let body = slot.attach(Box::<str>::from(answer).into_boxed_bytes().into());
    ([(CONTENT_TYPE, "application/json")], body).into_response()
}

pub(super) async fn stored(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(question): Query<Question>,
) -> Answer<Response> {
    let slot = client.queue(&client.room.reviews).await?;
    let past = past(&client, id, hand).await?;
    let answer = slot.run(move |cancellation| past.answer(&question, client.lang, cancellation)).await?;
    Ok(respond(slot, answer.map_err(Refusal::stale)?.map_err(Refusal::invalid)?))
}

pub(super) async fn download(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(wanted): Query<Format>,
) -> Answer<Bytes> {
    let slot = client.queue(&client.room.reviews).await?;
    let past = past(&client, id, hand).await?;
    let file = slot.run(move |_| past.export(wanted.format.as_deref())).await?;
    Ok(slot.attach(file.map_err(Refusal::invalid)?))
}

#[derive(Deserialize)]
pub(super) struct Dropped {
    hand: Option<u64>,
    /// Where a guest's token belongs.
    table: Option<String>,
}

pub(super) async fn dropped(
    client: Client,
    Query(dropped): Query<Dropped>,
    Query(question): Query<Question>,
    request: Request,
) -> Answer<Response> {
    // The slot comes before the upload, which is what takes the memory.
    let slot = client.queue(&client.room.reviews).await?;
    if !matches!(client.pass, Pass::Owner) {
        drop(client.enter(&dropped.table.ok_or_else(Refusal::not_the_owner)?).await?);
    }
    let Upload(file) = Upload::from_request(request, &()).await?;
    let hand = dropped.hand.unwrap_or(1);
    let answer = slot
        .run(move |cancellation| {
            of_file(Lines::from_bytes(&file), hand, &question, client.lang, cancellation)
        })
        .await?;
    Ok(respond(slot, answer.map_err(Refusal::invalid)?))
}
