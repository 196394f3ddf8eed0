//! The routes to the lists of tables, and to all that was played at one, which is its sitting.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use qipai_catalog::game_info;
use qipai_engine::{Seat, message};
use qipai_session::study::{export_hands, joinable_formats};
use qipai_session::{Error, OWNER, PersonId, PlayerNames, Results};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::extract::{Client, Known};
use super::study::{Format, past_hands};
use crate::api_error::ApiResult;
use crate::limits::MAX_DOWNLOAD;
use crate::store::{HandRow, TableQuery, TableRow};
use crate::tasks::uncancellable;

/// The hands in one page of a sitting.
const PAGE_HANDS: u32 = 1000;
/// The hands that a download reads from the database at a time.
const BATCH_HANDS: u32 = 100;

#[derive(Deserialize)]
pub(super) struct Page {
    #[serde(default)]
    skip: u32,
    /// Asks only for the tables of this game at which the asker plays alone, to go on with.
    resume: Option<String>,
}

/// A table in one of the lobby's lists.
#[derive(Serialize, TS)]
pub(crate) struct Listing {
    id: String,
    #[ts(type = "GameId")]
    game: String,
    hand: u32,
    closed: bool,
    /// When it was last played at, in seconds since 1970.
    time: i64,
    /// Who is in each seat. It is empty if the stored table is garbled.
    names: Vec<String>,
    /// The asker's seat.
    seat: Option<u8>,
    /// That seat is being kept for them, as for a rematch.
    is_expected: bool,
    free_seats: usize,
    /// The names without those of the free seats.
    seated: Vec<String>,
    /// Whether the asker may close it.
    is_host: bool,
    results: Option<Results>,
}

/// A sitting's figures, and one page of its hands.
#[derive(Serialize, TS)]
pub(crate) struct Sitting {
    results: Results,
    /// The latest comes first.
    hands: Vec<PlayedHand>,
    /// The `before` of the next page.
    earlier: Option<u32>,
    /// The formats in which all the hands can be downloaded as one file.
    formats: Vec<&'static str>,
    /// Whether the asker can still go to the table.
    is_open: bool,
    may_ask_rematch: bool,
}

#[derive(Serialize, TS)]
struct PlayedHand {
    hand: u32,
    /// Seconds since 1970.
    time: i64,
    /// For each seat, an index into the results' `players`, and its score. A hand that was left has none.
    scores: Vec<(usize, i64)>,
    /// Whether the asker may replay it.
    is_shown: bool,
}

pub(super) async fn open_tables(
    Known(client, asker): Known,
    Query(page): Query<Page>,
) -> ApiResult<Json<Vec<Listing>>> {
    let resumes = page.resume.is_some();
    let query = TableQuery {
        sittings: false,
        person: Some(asker).filter(|&asker| asker != OWNER || resumes),
        listed: client.credential.is_member() && !resumes,
        game: page.resume,
        skip: page.skip as usize,
    };
    let credential = client.credential.clone();
    let is_shown = move |row: &TableRow| match &row.seating {
        Some(seating) if resumes => seating.is_own_game(asker),
        Some(seating) => seating.admit(&credential).is_some(),
        None => asker == OWNER && !resumes,
    };
    Ok(listings(&client, asker, client.room.store().tables(query, is_shown).await?))
}

/// The owner is given every sitting, and anyone else those that they opened or played in.
pub(super) async fn sittings(
    Known(client, asker): Known,
    Query(page): Query<Page>,
) -> ApiResult<Json<Vec<Listing>>> {
    let person = Some(asker).filter(|&asker| asker != OWNER);
    let query = TableQuery { sittings: true, person, listed: false, game: None, skip: page.skip as usize };
    let credential = client.credential.clone();
    let is_shown = move |row: &TableRow| {
        row.seating.as_ref().map_or(asker == OWNER, |seating| seating.admit_reader(&credential).is_some())
    };
    Ok(listings(&client, asker, client.room.store().tables(query, is_shown).await?))
}

fn listings(client: &Client, asker: PersonId, rows: Vec<TableRow>) -> Json<Vec<Listing>> {
    let listing = |TableRow { id, game, hand, closed, updated, seating }| {
        let info = game_info(&game).ok()?;
        let mut listing = Listing {
            id,
            game,
            hand,
            closed,
            time: updated,
            names: Vec::new(),
            seat: None,
            is_expected: false,
            free_seats: 0,
            seated: Vec::new(),
            is_host: asker == OWNER,
            results: None,
        };
        let Some(seating) = seating else { return Some(listing) };
        let people = client.room.people();
        let access = seating.admit(&client.credential).unwrap_or_default();
        let number = seating.admit_reader(&client.credential)?.number;
        let mut occupants = seating.occupants();
        for occupant in &mut occupants {
            occupant.take_present_name(people);
        }
        listing.names = PlayerNames::new(&occupants, access.seat, client.lang).shown;
        listing.seat = access.seat.map(|seat| seat.0);
        listing.is_expected = access.seat.is_some_and(|seat| seating.chairs[seat].is_expected());
        listing.free_seats = seating.chairs.iter().filter(|chair| chair.is_open()).count();
        let taken = seating.chairs.iter().zip(&listing.names).filter(|(chair, _)| !chair.is_open());
        listing.seated = taken.map(|(_, name)| name.clone()).collect();
        listing.is_host = access.is_host;
        listing.results = Some(seating.ledger().results(info, number, people, client.lang));
        Some(listing)
    };
    Json(rows.into_iter().filter_map(listing).collect())
}

pub(super) async fn results(client: Client, Path(id): Path<String>) -> ApiResult<Json<Results>> {
    let (table, history) = client.enter_history(&id).await?;
    Ok(Json(table.ledger().results(history.game, history.reader.number, client.room.people(), client.lang)))
}

#[derive(Deserialize)]
pub(super) struct Before {
    before: Option<u32>,
}

pub(super) async fn hands(
    client: Client,
    Path(id): Path<String>,
    Query(page): Query<Before>,
) -> ApiResult<Json<Sitting>> {
    // The table stays locked, so that the figures and the hands are of one moment.
    let (table, history) = client.enter_history(&id).await?;
    let ledger = table.ledger();
    let rows = client.room.store().hand_rows(id, page.before.unwrap_or(u32::MAX), PAGE_HANDS).await?;
    let access = table.admit(&client.credential).ok();
    let is_closed = table.seating().closed;
    drop(table);

    let earlier = rows.last().map(|row| row.number).filter(|&first| first > 1);
    let played = |HandRow { number, started, occupants, scores }| {
        let seats = Seat::all(occupants.len()).zip(&occupants).zip(scores.unwrap_or_default());
        let scores =
            seats.filter_map(|((seat, occupant), score)| Some((ledger.index_of(seat, occupant)?, score)));
        PlayedHand {
            hand: number,
            time: started,
            scores: scores.collect(),
            is_shown: history.shows(&occupants),
        }
    };
    let is_past = |row: &HandRow| row.scores.is_some() || row.number < history.present || is_closed;
    Ok(Json(Sitting {
        results: ledger.results(history.game, history.reader.number, client.room.people(), client.lang),
        hands: rows.into_iter().filter(is_past).map(played).collect(),
        earlier,
        formats: joinable_formats(history.game),
        is_open: access.is_some() && !is_closed,
        may_ask_rematch: client.credential.is_member()
            && access.is_some_and(|access| access.seat.is_some() || access.is_host),
    }))
}

/// All the finished hands that the asker may see, as one file.
pub(super) async fn download(
    client: Client,
    Path(id): Path<String>,
    Query(wanted): Query<Format>,
) -> ApiResult<Bytes> {
    let permit = client.queue(&client.room.reviews).await?;
    let history = client.enter_history(&id).await?.1;
    let mut file = Vec::new();
    for first in (1..=history.present).step_by(BATCH_HANDS as usize) {
        let hands = past_hands(&client, &id, &history, first..first + BATCH_HANDS).await?;
        let format = wanted.format.clone();
        let append =
            move |_: &_| export_hands(&hands, history.game, format.as_deref(), &mut file).map(|()| file);
        file = permit.run(append).await?.map_err(Error::invalid)?;
        if file.len() > MAX_DOWNLOAD {
            let limit = MAX_DOWNLOAD >> 20;
            return Err(Error::invalid(message!(
                "this sitting is over {limit} MiB as one file; download its hands one by one",
                "这一场的记录超过了 {limit} MiB，请逐局下载"
            ))
            .into());
        }
    }
    if file.is_empty() {
        return Err(
            Error::stale(message!("no hand has been finished here yet", "这里还没有打完的牌局")).into()
        );
    }
    Ok(permit.attach(file))
}

pub(super) async fn rematch(client: Client, Path(id): Path<String>) -> ApiResult<Json<Value>> {
    let id = uncancellable(async move { client.room.rematch(&id, &client.credential).await }).await?;
    Ok(Json(json!({"id": id})))
}
