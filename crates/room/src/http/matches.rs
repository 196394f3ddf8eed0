//! The routes to the matches and exams that have been kept. They are the owner's, and only read.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, HeaderName};
use qipai_arena::{Leaderboard, MatchDir, MatchIndex};
use qipai_engine::{Lang, Message, message};
use qipai_files::Source;
use qipai_session::Error;
use qipai_session::study::{Question, answer_about_file};
use serde::Deserialize;

use super::extract::{Client, Owner};
use crate::api_error::ApiResult;
use crate::leaderboard::{self, LeaderboardPage};
use crate::owner::matches::{self, MatchListing, MatchReport};
use crate::work::Cancellation;

#[derive(Deserialize)]
pub(super) struct Page {
    #[serde(default)]
    skip: u64,
    hand: Option<u64>,
}

pub(super) async fn list(Owner(client): Owner) -> ApiResult<Json<Vec<MatchListing>>> {
    let index = MatchIndex::of(&client.room.players().home);
    let lang = client.lang;
    Ok(client.queue(&client.room.reviews).await?.run(move |_| Json(matches::list(&index, lang))).await?)
}

pub(super) async fn report(
    Owner(client): Owner,
    Path(id): Path<String>,
    Query(page): Query<Page>,
) -> ApiResult<Json<MatchReport>> {
    read(client, id, move |dir, lang, _| matches::report(&dir, page.skip, lang)).await.map(Json)
}

pub(super) async fn download(
    Owner(client): Owner,
    Path((id, format)): Path<(String, String)>,
) -> ApiResult<([(HeaderName, &'static str); 2], String)> {
    let text = read(client, id, move |dir, lang, _| {
        let report = dir.read(|_| Ok(()))?.report();
        let file =
            report.files(lang).into_iter().find(|(name, _)| name.strip_prefix("report.") == Some(&format));
        file.map(|(_, text)| text)
            .ok_or_else(|| message!("a report is html, csv or json", "报告的格式是 html、csv 或 json"))
    });
    Ok(([(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, "attachment")], text.await?))
}

pub(super) async fn study(
    Owner(client): Owner,
    Path((id, deal)): Path<(String, u64)>,
    Query(page): Query<Page>,
    Query(question): Query<Question>,
) -> ApiResult<Json<qipai_parts::Json>> {
    let answer = move |dir: MatchDir, lang, cancellation: &Cancellation| {
        let game = page.hand.unwrap_or(1).saturating_sub(1) as usize;
        let (file, index) =
            dir.record(deal, game).ok_or_else(|| message!("this game has no record", "这一局没有记录"))?;
        let source = Source::Paths(&[file]);
        answer_about_file(source, index as u64 + 1, &question, lang, &|| cancellation.check())
    };
    read(client, id, answer).await.map(Json)
}

/// A page of the leaderboard of all the listed matches. The list says which of them cannot be read.
pub(super) async fn leaderboard(
    Owner(client): Owner,
    Path(name): Path<String>,
) -> ApiResult<Json<LeaderboardPage>> {
    let index = MatchIndex::of(&client.room.players().home);
    let lang = client.lang;
    let task = move |cancellation: &Cancellation| {
        let dirs = index.list().into_iter().rev().filter_map(|listed| listed.dir.ok());
        let board = Leaderboard::read(dirs.collect(), |_| cancellation.check())?;
        leaderboard::page(&board, &name, "#/leaderboard/", lang)
    };
    let page = client.queue(&client.room.reviews).await?.run(task).await?.map_err(Error::invalid)?;
    Ok(Json(page.ok_or_else(|| Error::not_found(message!("there is no such page", "没有这个页面")))?))
}

/// Opens a match's folder on a thread for reviews, and answers from it.
async fn read<T: Send + 'static>(
    client: Client,
    id: String,
    answer: impl FnOnce(MatchDir, Lang, &Cancellation) -> Result<T, Message> + Send + 'static,
) -> ApiResult<T> {
    let index = MatchIndex::of(&client.room.players().home);
    let lang = client.lang;
    let task = move |cancellation: &Cancellation| {
        index.find(&id).map(|path| answer(MatchDir::open(&path)?, lang, cancellation))
    };
    let found = client.queue(&client.room.reviews).await?.run(task).await?;
    Ok(found
        .ok_or_else(|| Error::not_found(message!("there is no such match", "没有这场比赛")))?
        .map_err(Error::invalid)?)
}
