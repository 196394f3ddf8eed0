//! The routes of one table.

use axum::Json;
use axum::extract::{Path, Query};
use qipai_engine::SecureRng;
use qipai_parts::CoachStyle;
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Client, Owner, Upload};
use crate::coaching::Coaching;
use crate::dealer::Errand;
use crate::refusal::Answer;
use crate::seating::Access;
use crate::table::Live;
use crate::wire::{Join, Joined, Move, SeatChange, State, TableChange};

/// Makes a change, and answers with the table after it. The task runs to its end even if the client hangs up.
macro_rules! change {
    ($client:ident, $id:ident, |$table:ident, $access:ident| $change:expr) => {
        tokio::spawn(async move {
            let (mut $table, $access) = $client.enter(&$id).await?;
            $change.await?;
            // The change may have ended this client's seat.
            let access = $table.admit(&$client.pass).unwrap_or(Access { seat: None, ..$access });
            Ok(Json($table.state(access, $client.lang)))
        })
        .await?
    };
}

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
pub(super) struct Manner {
    #[serde(default)]
    style: CoachStyle,
}

#[derive(Deserialize)]
pub(super) struct Encoding {
    actions: Option<String>,
}

type Changed = Answer<Json<State>>;

pub(super) async fn look(client: Client, Path(id): Path<String>) -> Answer<Json<State>> {
    let (table, access) = client.enter(&id).await?;
    Ok(Json(table.state(access, client.lang)))
}

pub(super) async fn play(client: Client, Path(id): Path<String>, Body(sent): Body<Move>) -> Changed {
    change!(client, id, |table, access| table.play(access, sent.turn, &sent.r#move))
}

pub(super) async fn undo(client: Client, Path(id): Path<String>, Body(at): Body<AtTurn>) -> Changed {
    change!(client, id, |table, access| table.undo(access, at.turn))
}

pub(super) async fn load(
    client: Client,
    Path(id): Path<String>,
    Query(at): Query<AtTurn>,
    Upload(file): Upload,
) -> Changed {
    change!(client, id, |table, access| table.play_file(access, at.turn, &file))
}

pub(super) async fn next_hand(
    client: Client,
    Path(id): Path<String>,
    Body(after): Body<AfterHand>,
) -> Changed {
    change!(client, id, |table, access| table.next_hand(access, after.hand))
}

pub(super) async fn change(
    client: Client,
    Path(id): Path<String>,
    Body(wanted): Body<TableChange>,
) -> Changed {
    change!(client, id, |table, access| table.change_table(access, wanted))
}

pub(super) async fn change_seat(
    client: Client,
    Path((id, seat)): Path<(String, u8)>,
    Body(wanted): Body<SeatChange>,
) -> Changed {
    change!(client, id, |table, access| table.change_seat(access, seat, wanted))
}

pub(super) async fn replace_invitation(Owner(client): Owner, Path(id): Path<String>) -> Changed {
    change!(client, id, |table, access| table.replace_invitation())
}

pub(super) async fn delete(Owner(client): Owner, Path(id): Path<String>) -> Answer<Json<Value>> {
    tokio::spawn(async move { client.room.delete_table(&id).await }).await??;
    Ok(Json(json!({"deleted": true})))
}

pub(super) async fn join(
    client: Client,
    Path(id): Path<String>,
    Body(join): Body<Join>,
) -> Answer<Json<Joined>> {
    tokio::spawn(async move {
        let (mut table, access) = client.enter(&id).await?;
        table.join(access, join).await.map(Json)
    })
    .await?
}

pub(super) async fn say(client: Client, Path(id): Path<String>, Body(talk): Body<Talk>) -> Answer<Json<()>> {
    let (mut table, access) = client.enter(&id).await?;
    table.say(access, &talk.text).map(Json)
}

pub(super) async fn save(client: Client, Path(id): Path<String>) -> Answer<Vec<u8>> {
    let (table, access) = client.enter(&id).await?;
    table.save(access)
}

pub(super) async fn observation(
    client: Client,
    Path(id): Path<String>,
    Query(wanted): Query<Encoding>,
) -> Answer<Json<Value>> {
    let (table, access) = client.enter(&id).await?;
    table.observation(access, wanted.actions.as_deref()).map(Json)
}

pub(super) async fn hints(client: Client, Path(id): Path<String>) -> Answer<Json<Vec<String>>> {
    advise(&client, &id, Live::hints).await
}

pub(super) async fn coach(
    client: Client,
    Path(id): Path<String>,
    Query(wanted): Query<Manner>,
) -> Answer<Json<Coaching>> {
    advise(&client, &id, |table, access| table.coach(access, wanted.style, client.lang)).await
}

/// The table is copied only when the request's turn has come, so a queue holds no copies.
async fn advise<T: Send + 'static>(
    client: &Client,
    id: &str,
    ask: impl FnOnce(&Live, Access) -> Answer<Errand<T>>,
) -> Answer<Json<T>> {
    let slot = client.queue(&client.room.coaching).await?;
    let errand = client.enter(id).await.and_then(|(table, access)| ask(&table, access))?;
    let rng = SecureRng::new()?.fork();
    slot.run(|_| errand(rng)).await.map(Json)
}
