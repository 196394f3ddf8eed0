//! The routes of the tracker's page. Each is about the hands of the member who asks, and names no other person.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body as RawBody, HttpBody};
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use futures_util::StreamExt;
use qipai_engine::{Lang, message};
use qipai_holdem::tracker::Filter;
use qipai_parts::to_json;
use qipai_session::Result;
use qipai_session::study::Question;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::extract::{Body, Member};
use super::study::{queue_for, respond};
use crate::api_error::{ApiError, ApiResult};
use crate::library::{Import, Library, ListQuery, NewImport, Overview, Part, Unsent};
use crate::limits::{IMPORT_UPLOAD_TIME, MAX_IMPORT_PART};
use crate::room::Room;
use crate::store::HandId;
use crate::tasks::blocking;
use crate::work::{Cancellation, WorkQueue};

/// An upload that is silent for this long has lost its network, and must give its turn to the next try.
const UPLOAD_SILENCE: Duration = Duration::from_secs(20);

pub(super) fn routes() -> Router<Arc<Room>> {
    Router::new()
        .route("/api/tracker", get(overview).delete(delete_all))
        .route("/api/tracker/imports/{id}", get(import).put(begin).post(upload).delete(delete))
        .route("/api/tracker/players", get(players))
        .route("/api/tracker/report", get(report))
        .route("/api/tracker/leaks", get(leaks).post(find_leaks))
        .route("/api/tracker/hands", get(list))
        .route("/api/tracker/hands/{hand}", get(study))
}

/// Runs work that needs no queue. It goes on to its end even if the client hangs up.
async fn run<T: Send + 'static>(
    Member(client, person): Member,
    work: impl FnOnce(Library, Lang) -> Result<T> + Send + 'static,
) -> ApiResult<Json<T>> {
    let library = Library::of(&client.room, person);
    Ok(Json(blocking(move || work(library, client.lang)).await??))
}

/// Runs work that reads all of a person's hands, once it is their turn in the queue.
async fn ask<T: Serialize>(
    Member(client, person): Member,
    queue: fn(&Room) -> &WorkQueue,
    work: impl FnOnce(Library, Lang, &Cancellation) -> Result<T> + Send + 'static,
) -> ApiResult<Response> {
    let permit = client.queue(queue(&client.room)).await?;
    let library = Library::of(&client.room, person);
    let lang = client.lang;
    let answer =
        permit.run(move |cancellation| work(library, lang, cancellation).map(|answer| to_json(&answer)));
    let answer = answer.await??;
    Ok(respond(permit, answer))
}

/// A filter that names no type of game is about cash games, since the two are never added together.
fn one_type(Query(filter): Query<Filter>) -> Filter {
    Filter { game_type: Some(filter.game_type.unwrap_or_default()), ..filter }
}

async fn overview(member: Member) -> ApiResult<Json<Overview>> {
    run(member, |library, lang| library.overview(lang)).await
}

async fn delete_all(member: Member) -> ApiResult<Json<Value>> {
    run(member, |library, _| library.delete(None).map(|()| json!({}))).await
}

async fn import(member: Member, Path(id): Path<String>) -> ApiResult<Json<Import>> {
    run(member, move |library, lang| library.import(&id, lang)).await
}

async fn begin(
    member: Member,
    Path(id): Path<String>,
    Body(wanted): Body<NewImport>,
) -> ApiResult<Json<Import>> {
    run(member, move |library, lang| library.begin(&id, wanted, lang)).await
}

async fn delete(member: Member, Path(id): Path<String>) -> ApiResult<Json<Value>> {
    run(member, move |library, _| library.delete(Some(id)).map(|()| json!({}))).await
}

async fn upload(
    member: Member,
    Path(id): Path<String>,
    Query(part): Query<Part>,
    body: RawBody,
) -> ApiResult<Json<Import>> {
    let Member(client, person) = &member;
    // The turn comes before the upload, which is what takes the memory.
    let turn = client.room.imports.enter(*person).await;
    let bytes = receive(body).await?;
    let read = move |library: Library, lang| {
        let _turn = turn;
        library.read_part(&id, &part, &bytes, lang)
    };
    run(member, read).await
}

async fn receive(body: RawBody) -> ApiResult<Vec<u8>> {
    let too_large = || ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, Unsent::TooLarge.explain());
    let cut_off = || {
        ApiError::new(StatusCode::REQUEST_TIMEOUT, message!("the upload never finished", "文件没有上传完"))
    };
    let announced = body.size_hint().lower();
    if announced > MAX_IMPORT_PART as u64 {
        return Err(too_large());
    }
    let deadline = Instant::now() + IMPORT_UPLOAD_TIME;
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::with_capacity(announced as usize);
    while let Some(chunk) = timeout_at(deadline.min(Instant::now() + UPLOAD_SILENCE), chunks.next())
        .await
        .map_err(|_| cut_off())?
    {
        let chunk = chunk.map_err(|_| cut_off())?;
        if bytes.len() + chunk.len() > MAX_IMPORT_PART {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

async fn players(member: Member) -> ApiResult<Response> {
    ask(member, |room| &room.tracking, |library, _, cancellation| library.players(&|| cancellation.check()))
        .await
}

async fn report(member: Member, filter: Query<Filter>) -> ApiResult<Response> {
    let filter = one_type(filter);
    ask(
        member,
        |room| &room.tracking,
        move |library, _, cancellation| library.report(&filter, &|| cancellation.check()),
    )
    .await
}

async fn list(member: Member, filter: Query<Filter>, Query(query): Query<ListQuery>) -> ApiResult<Response> {
    let filter = one_type(filter);
    let list = move |library: Library, lang, cancellation: &Cancellation| {
        library.list(&filter, &query, lang, &|| cancellation.check())
    };
    ask(member, |room| &room.tracking, list).await
}

async fn leaks(member: Member, filter: Query<Filter>) -> ApiResult<Response> {
    let filter = one_type(filter);
    let tally = move |library: Library, lang, cancellation: &Cancellation| {
        library.leaks(&filter, lang, &|| cancellation.check())
    };
    ask(member, |room| &room.tracking, tally).await
}

async fn find_leaks(member: Member, filter: Query<Filter>) -> ApiResult<Response> {
    let filter = one_type(filter);
    ask(
        member,
        |room| &room.reviews,
        move |library, lang, cancellation| library.find_leaks(&filter, lang, cancellation),
    )
    .await
}

async fn study(
    Member(client, person): Member,
    Path(hand): Path<HandId>,
    Query(filter): Query<Filter>,
    Query(question): Query<Question>,
) -> ApiResult<Response> {
    let permit = queue_for(&client, &question).await?;
    let library = Library::of(&client.room, person);
    let lang = client.lang;
    let answer = permit
        .run(move |cancellation| library.study(hand, &filter, &question, lang, &|| cancellation.check()))
        .await??;
    Ok(respond(permit, answer))
}
