//! The routes to a table's past hands, and to those of a dropped file.

use std::ops::Range;

use axum::body::Bytes;
use axum::extract::{FromRequest, Path, Query, Request};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use qipai_engine::{excerpt, message};
use qipai_files::Source;
use qipai_parts::Json;
use qipai_session::Error;
use qipai_session::study::{History, PastHand, Question, answer_about_file, digest_hands};
use serde::Deserialize;

use super::extract::{Client, Upload};
use crate::api_error::ApiResult;
use crate::limits::MAX_REPLAY_UNPACKED_MIB;
use crate::work::Permit;

#[derive(Deserialize)]
pub(super) struct Format {
    pub(super) format: Option<String>,
}

/// The hands that one request for digests reads. The coach seldom gets through more in one answer.
const DIGESTED_HANDS: u32 = 40;
const MAX_FILE_NAME: usize = 60;

/// Reviews wait apart, so that a hand or a position still opens at once while they run.
pub(super) async fn queue_for(client: &Client, question: &Question) -> ApiResult<Permit> {
    let queue = if question.is_review() { &client.room.reviews } else { &client.room.replays };
    Ok(client.queue(queue).await?)
}

async fn past(client: &Client, id: &str, history: &History, number: u32) -> ApiResult<PastHand> {
    let hand = client.room.store().hand(id.into(), number).await?;
    let hand =
        hand.ok_or_else(|| Error::not_found(message!("there is no hand {number}", "没有第 {number} 局")))?;
    Ok(history.hand(number, hand, client.room.people())?)
}

/// Those of these hands that the client may see. Any that were dealt after `history` was taken are left out.
pub(super) async fn past_hands(
    client: &Client,
    id: &str,
    history: &History,
    numbers: Range<u32>,
) -> ApiResult<Vec<PastHand>> {
    let hands =
        client.room.store().hands(id.into(), numbers.start..numbers.end.min(history.present + 1)).await?;
    Ok(hands
        .into_iter()
        .filter_map(|(number, hand)| history.hand(number, hand, client.room.people()).ok())
        .collect())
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
    let permit = queue_for(&client, &question).await?;
    let history = client.enter_history(&id).await?.1;
    let lang = client.lang;
    let (answer, lessons) = if question.is_about_many() {
        let end = hand.saturating_add(DIGESTED_HANDS);
        let hands = past_hands(&client, &id, &history, hand..end).await?;
        let next = (end <= history.present).then_some(end.into());
        permit
            .run(move |cancellation| digest_hands(&hands, next, &question, lang, &|| cancellation.check()))
            .await??
    } else {
        let past = past(&client, &id, &history, hand).await?;
        permit.run(move |cancellation| past.answer(&question, lang, &|| cancellation.check())).await??
    };
    if let Some(person) = history.reader.person.filter(|_| !lessons.is_empty()) {
        // A review is worth having even if it cannot be kept, and the writer has logged why not.
        let _ = client.room.store().save_lessons(person, history.game.id, id, lessons).await;
    }
    Ok(respond(permit, answer))
}

pub(super) async fn download(
    client: Client,
    Path((id, hand)): Path<(String, u32)>,
    Query(wanted): Query<Format>,
) -> ApiResult<Bytes> {
    let permit = client.queue(&client.room.replays).await?;
    let history = client.enter_history(&id).await?.1;
    let past = past(&client, &id, &history, hand).await?;
    let file = permit.run(move |_| past.export(wanted.format.as_deref())).await?;
    Ok(permit.attach(file.map_err(Error::invalid)?))
}

#[derive(Deserialize)]
pub(super) struct Dropped {
    hand: Option<u64>,
    /// What errors call the file.
    name: Option<String>,
    /// The table that a guest's token opens. The room's people need none.
    table: Option<String>,
}

pub(super) async fn dropped(
    client: Client,
    Query(dropped): Query<Dropped>,
    Query(question): Query<Question>,
    request: Request,
) -> ApiResult<Response> {
    // The permit comes before the upload, which is what takes the memory.
    let permit = queue_for(&client, &question).await?;
    if client.credential.person().is_none() {
        drop(client.enter(&dropped.table.ok_or_else(Error::not_the_owner)?).await?);
    }
    let Upload(file) = Upload::from_request(request, &()).await?;
    let hand = dropped.hand.unwrap_or(1);
    let name =
        excerpt(dropped.name.as_deref().unwrap_or(client.lang.pick("the file", "文件")), MAX_FILE_NAME);
    let answer = permit
        .run(move |cancellation| {
            let source =
                Source::Upload { name: &name, bytes: &file, max_unpacked_mib: MAX_REPLAY_UNPACKED_MIB };
            answer_about_file(source, hand, &question, client.lang, &|| cancellation.check())
        })
        .await?;
    Ok(respond(permit, answer.map_err(Error::invalid)?))
}
