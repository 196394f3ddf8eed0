//! The routes of one table.

use axum::Json;
use axum::extract::{Path, Query};
use qipai_engine::{CoachStyle, message};
use serde::Deserialize;
use serde_json::Value;

use super::extract::{Body, Client, Upload};
use crate::coaching::Coaching;
use crate::refusal::{Answer, Refusal};
use crate::room::Held;
use crate::seating::Access;
use crate::study::{Past, Question};
use crate::wire::{self, Join, Joined, Move, SeatChange, State, TableChange};

impl Client {
    pub(super) async fn enter(&self, id: &str) -> Answer<(Held, Access)> {
        let mut table = self.room.hold(id).await?;
        let access = table.admit(&self.pass)?;
        if table.is_unclaimed(access) {
            table = tokio::spawn(async move { table.claim(access).await.map(|()| table) }).await??;
        }
        Ok((table, access))
    }
}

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
pub(super) struct Format {
    format: Option<String>,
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

pub(super) async fn look(client: Client, Path(id): Path<String>) -> Changed {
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
    let errand = client.enter(&id).await.and_then(|(table, access)| table.hints(access))?;
    client.room.run(errand, false).await.map(Json)
}

pub(super) async fn coach(
    client: Client,
    Path(id): Path<String>,
    Query(wanted): Query<Manner>,
) -> Answer<Json<Coaching>> {
    let errand =
        client.enter(&id).await.and_then(|(table, access)| table.coach(access, wanted.style, client.lang))?;
    client.room.study(errand).await.map(Json)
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

pub(super) async fn study(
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
