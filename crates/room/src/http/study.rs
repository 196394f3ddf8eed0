//! The routes to a table's past hands, and to those of a dropped file.

use axum::Json;
use axum::extract::{FromRequest, Path, Query, Request};
use qipai_engine::message;
use qipai_files::Lines;
use serde::Deserialize;

use super::extract::{Client, Upload};
use crate::refusal::{Answer, Refusal};
use crate::seating::Pass;
use crate::study::{Past, Question, of_file};
use crate::wire;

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

pub(super) async fn stored(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(question): Query<Question>,
) -> Answer<Json<wire::Json>> {
    let (past, lang) = (past(&client, id, hand).await?, client.lang);
    let answer = client.room.study(Box::new(move |_| past.answer(&question, lang))).await?;
    answer.map_err(Refusal::stale)?.map(Json).map_err(Refusal::invalid)
}

pub(super) async fn download(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(wanted): Query<Format>,
) -> Answer<Vec<u8>> {
    let past = past(&client, id, hand).await?;
    client
        .room
        .study(Box::new(move |_| past.export(wanted.format.as_deref())))
        .await?
        .map_err(Refusal::invalid)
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
) -> Answer<Json<wire::Json>> {
    if !matches!(client.pass, Pass::Owner) {
        drop(client.enter(&dropped.table.ok_or_else(Refusal::not_the_owner)?).await?);
    }
    let (Upload(file), lang) = (Upload::from_request(request, &()).await?, client.lang);
    let read = Box::new(move |_| of_file(Lines::new(&file[..]), dropped.hand.unwrap_or(1), &question, lang));
    client.room.study(read).await?.map(Json).map_err(Refusal::invalid)
}
