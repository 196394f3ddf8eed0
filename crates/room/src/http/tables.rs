//! The routes of one table.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query};
use qipai_engine::Seat;
use qipai_session::coaching::{CoachQuery, Coaching};
use qipai_session::wire::{Join, Joined, Move, SeatChange, State, TableChange};
use qipai_session::{Access, BlockingTask, Credential, Error, PlayerPool, Result, Session, Time, Update};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Client, Member, Owner, Upload};
use crate::api_error::ApiResult;
use crate::store::Role;
use crate::tasks::{blocking, uncancellable};
use crate::work::WorkQueue;

#[derive(Deserialize)]
pub(super) struct AtTurn {
    turn: u64,
}

#[derive(Deserialize)]
pub(super) struct AfterHand {
    hand: Option<u32>,
}

#[derive(Deserialize)]
pub(super) struct Talk {
    text: String,
}

#[derive(Deserialize)]
pub(super) struct InActionSpace {
    actions: Option<String>,
}

type TableState = ApiResult<Json<State>>;

/// Makes a change, and answers with the table after it.
async fn change_table(
    client: Client,
    id: String,
    request: impl FnOnce(&mut Session, Access, Time) -> Result<Update> + Send + 'static,
) -> TableState {
    let state = uncancellable(async move {
        let (mut table, access) = client.enter(&id).await?;
        table.update(|session, now| request(session, access, now)).await?;
        // The change may have ended this client's seat.
        let access = table.admit(&client.credential).unwrap_or(Access { seat: None, ..access });
        Ok(table.state(access, client.lang))
    });
    Ok(Json(state.await?))
}

pub(super) async fn look(client: Client, Path(id): Path<String>) -> TableState {
    let (table, access) = client.enter(&id).await?;
    Ok(Json(table.state(access, client.lang)))
}

pub(super) async fn play(client: Client, Path(id): Path<String>, Body(sent): Body<Move>) -> TableState {
    change_table(client, id, move |session, access, now| session.play(access, sent.turn, &sent.r#move, now))
        .await
}

pub(super) async fn undo(client: Client, Path(id): Path<String>, Body(at): Body<AtTurn>) -> TableState {
    change_table(client, id, move |session, access, now| session.undo(access, at.turn, now)).await
}

pub(super) async fn load(
    client: Client,
    Path(id): Path<String>,
    Query(at): Query<AtTurn>,
    Upload(file): Upload,
) -> TableState {
    change_table(client, id, move |session, access, now| session.play_file(access, at.turn, &file, now)).await
}

pub(super) async fn next_hand(
    client: Client,
    Path(id): Path<String>,
    Body(after): Body<AfterHand>,
) -> TableState {
    change_table(client, id, move |session, access, now| session.next_hand(access, after.hand, now)).await
}

pub(super) async fn change(
    client: Client,
    Path(id): Path<String>,
    Body(wanted): Body<TableChange>,
) -> TableState {
    change_table(client, id, move |session, access, now| session.change_table(access, wanted, now)).await
}

pub(super) async fn change_seat(
    client: Client,
    Path((id, seat)): Path<(String, u8)>,
    Body(mut wanted): Body<SeatChange>,
) -> TableState {
    // Only the host may name a bot or a model, and the session refuses anyone else.
    let (table, access) = client.enter(&id).await?;
    let game = table.game().id;
    drop(table);
    if let Some(host) = access.person.filter(|_| access.is_host)
        && let Some(name) = wanted.player
    {
        client.room.check_may_seat(host, &name)?;
        let room = Arc::clone(&client.room);
        let player = blocking(move || room.players().check(game, &name)).await?.map_err(Error::invalid)?;
        wanted.player = Some(player);
    }
    change_table(client, id, move |session, access, now| session.change_seat(access, Seat(seat), wanted, now))
        .await
}

pub(super) async fn replace_invitation(Member(client, _): Member, Path(id): Path<String>) -> TableState {
    change_table(client, id, Session::replace_invitation).await
}

pub(super) async fn delete(Owner(client): Owner, Path(id): Path<String>) -> ApiResult<Json<Value>> {
    uncancellable(async move { client.room.delete_table(&id).await }).await?;
    Ok(Json(json!({"deleted": true})))
}

pub(super) async fn join(
    client: Client,
    Path(id): Path<String>,
    Body(mut join): Body<Join>,
) -> ApiResult<Json<Joined>> {
    let joined = uncancellable(async move {
        let (mut table, mut access) = client.enter(&id).await?;
        let people = client.room.people();
        if let (None, Some(key)) = (access.person, &join.key) {
            // The seat is checked first, so that an invitation makes no more people than there are seats.
            if people.identify(key).is_none() {
                table.seat_for(access, &join)?;
            }
            let person = people.admit(key, join.name.as_deref().unwrap_or_default(), Role::Guest).await?;
            let token = client.credential.token().map(String::from);
            access = table.admit(&Credential::Person(person.identity(), token))?;
        }
        if let Some(person) = access.person.filter(|_| !access.is_owner) {
            join.name = Some(people.get(person)?.name);
        }
        let joined = table.update_with_reply(|session, now| session.join(access, join, now)).await?;
        table.catch_up_with_people().await?;
        Ok(joined)
    });
    Ok(Json(joined.await?))
}

pub(super) async fn say(
    client: Client,
    Path(id): Path<String>,
    Body(talk): Body<Talk>,
) -> ApiResult<Json<()>> {
    let (mut table, access) = client.enter(&id).await?;
    Ok(Json(table.update(|session, now| session.say(access, &talk.text, now)).await?))
}

pub(super) async fn save(client: Client, Path(id): Path<String>) -> ApiResult<Vec<u8>> {
    let (table, access) = client.enter(&id).await?;
    Ok(table.save(access)?)
}

pub(super) async fn observation(
    client: Client,
    Path(id): Path<String>,
    Query(wanted): Query<InActionSpace>,
) -> ApiResult<Json<Value>> {
    let (table, access) = client.enter(&id).await?;
    Ok(Json(table.observation(access, wanted.actions.as_deref())?))
}

pub(super) async fn hints(client: Client, Path(id): Path<String>) -> ApiResult<Json<Vec<String>>> {
    advise(&client, &client.room.coaching, &id, Session::hints).await
}

pub(super) async fn coach(
    client: Client,
    Path(id): Path<String>,
    Query(query): Query<CoachQuery>,
) -> ApiResult<Json<Coaching>> {
    let queue = if query.is_quick { &client.room.coaching } else { &client.room.full_coaching };
    advise(&client, queue, &id, |session, access| session.coach(access, query, client.lang)).await
}

/// The table is copied only when the request's turn has come, so the queue holds no copies. Its lock is
/// released before the work begins.
async fn advise<T: Send + 'static>(
    client: &Client,
    queue: &WorkQueue,
    id: &str,
    ask: impl FnOnce(&Session, Access) -> Result<BlockingTask<T>>,
) -> ApiResult<Json<T>> {
    let permit = client.queue(queue).await?;
    let (mut table, access) = client.enter(id).await?;
    let task = ask(&table, access)?;
    uncancellable(async move { table.update(Session::note_coaching).await }).await?;
    Ok(Json(permit.run_task(task).await?))
}
