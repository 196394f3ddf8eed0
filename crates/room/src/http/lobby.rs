//! The routes outside any one table: games, lists, dropped files and settings.

use std::sync::Arc;

use axum::extract::{FromRequest, Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use qipai_catalog::{GAMES, GameInfo, TRAINED, game_info};
use qipai_engine::{Lang, Rule, RuleValues, Rules, Seat};
use qipai_files::Lines;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Site;
use super::extract::{Body, Client, Owner, Upload, language, pass};
use crate::dealer;
use crate::refusal::{Answer, Refusal};
use crate::room::Room;
use crate::seating::{Cast, OWNER, Pass, title};
use crate::settings::{self, Changes, Edit, Form, Trial};
use crate::store::Listed;
use crate::study::{Question, of_file};
use crate::wire::{self, Choice, GameCard, Host, Listing, Lobby, NewTable, Opened, RuleCard};

pub(super) async fn health(State(room): State<Arc<Room>>, headers: HeaderMap) -> Json<Value> {
    Json(match pass(&room, &headers) {
        Some(Pass::Owner) => json!({"ok": true, "tables_in_memory": room.tables_in_memory()}),
        _ => json!({"ok": true}),
    })
}

pub(super) async fn lobby(
    State(room): State<Arc<Room>>,
    Extension(site): Extension<Arc<Site>>,
    headers: HeaderMap,
) -> Json<Lobby> {
    let (lang, is_owner) = (language(&headers), matches!(pass(&room, &headers), Some(Pass::Owner)));
    let card = |game: &GameInfo| GameCard {
        id: game.id,
        name: game.name.get(lang),
        seats: dealer::open(game.id, &Rules::default()).map_or(1, |dealer| dealer.seats()),
        bots: game
            .players()
            .filter(|&bot| bot != TRAINED || room.players.home.weights(game.id).exists())
            .map(|bot| Choice { value: bot.into(), label: title(game, bot, lang) })
            .collect(),
        house: if is_owner { settings::house(game, &room.players) } else { Vec::new() },
        models: if is_owner { settings::models(game, &room.players, lang) } else { Vec::new() },
        rules: game.rules.iter().map(|rule| rule_card(rule, lang)).collect(),
    };
    let host = is_owner.then(|| {
        let settings = room.players.current().settings.clone().unwrap_or_default();
        let (speed, clock) = (settings.room.speed.unwrap_or(1.0), settings.room.clock.unwrap_or(0));
        Host { address: site.shared_url(), speed, clock }
    });
    Json(Lobby { version: env!("CARGO_PKG_VERSION"), games: GAMES.iter().map(card).collect(), host })
}

fn rule_card(rule: &Rule, lang: Lang) -> RuleCard {
    let options = match rule.values {
        // The others are Chinese spellings of the same values.
        RuleValues::OneOf(words) => {
            words.iter().filter(|word| word.is_ascii()).map(|&word| word.into()).collect()
        }
        RuleValues::Switch => vec!["true".into(), "false".into()],
        RuleValues::Number { least, most } if most - least < 10 => {
            (least..=most).map(|n| n.to_string()).collect()
        }
        RuleValues::Number { .. } | RuleValues::Odds => Vec::new(),
    };
    RuleCard { key: rule.key, help: rule.help.get(lang), options, range: rule.values.describe() }
}

pub(super) async fn new_table(
    Owner(client): Owner,
    Body(wanted): Body<NewTable>,
) -> Answer<(StatusCode, Json<Opened>)> {
    let opened = tokio::spawn(async move { client.room.new_table(wanted).await }).await??;
    Ok((StatusCode::CREATED, Json(opened)))
}

#[derive(Deserialize)]
pub(super) struct Page {
    #[serde(default)]
    skip: u32,
}

pub(super) async fn open_tables(
    Owner(client): Owner,
    Query(page): Query<Page>,
) -> Answer<Json<Vec<Listing>>> {
    Ok(listings(client.room.store.list(false, page.skip).await?, client.lang))
}

pub(super) async fn past_hands(Owner(client): Owner, Query(page): Query<Page>) -> Answer<Json<Vec<Listing>>> {
    Ok(listings(client.room.store.list(true, page.skip).await?, client.lang))
}

fn listings(rows: Vec<Listed>, lang: Lang) -> Json<Vec<Listing>> {
    let listing = |Listed { table, game, hand, sitters, scores, time }| {
        let (info, seat) =
            (game_info(&game).ok()?, sitters.iter().position(|sitter| sitter.is(OWNER)).map(|at| at as u8));
        let in_units = |score: i64| score as f64 / 10_f64.powi(info.decimals.into());
        let scores = scores.map(|scores| scores.into_iter().map(in_units).collect());
        let names = Cast::new(info, &sitters, seat.map(Seat), lang).names;
        Some(Listing { id: table, game, hand, names, seat, scores, time })
    };
    Json(rows.into_iter().filter_map(listing).collect())
}

#[derive(Deserialize)]
pub(super) struct Dropped {
    hand: Option<u64>,
    /// Where a guest's token belongs.
    table: Option<String>,
}

pub(super) async fn study_file(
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

pub(super) async fn settings(Owner(client): Owner) -> Answer<Json<Form>> {
    Ok(Json(settings::form(&client.room.players, client.lang)?))
}

async fn save(client: Client, edit: Edit) -> Answer<Json<Form>> {
    let save = move || settings::save(&client.room.players, edit, client.lang);
    tokio::task::spawn_blocking(save).await?.map(Json).map_err(Refusal::invalid)
}

pub(super) async fn change_settings(
    Owner(client): Owner,
    Body(changes): Body<Changes>,
) -> Answer<Json<Form>> {
    save(client, Edit::Values(changes)).await
}

pub(super) async fn save_model(
    Owner(client): Owner,
    Path(name): Path<String>,
    Body(changes): Body<Changes>,
) -> Answer<Json<Form>> {
    save(client, Edit::Model(name, changes)).await
}

pub(super) async fn remove_model(Owner(client): Owner, Path(name): Path<String>) -> Answer<Json<Form>> {
    save(client, Edit::RemoveModel(name)).await
}

pub(super) async fn test_model(
    Owner(client): Owner,
    Path(name): Path<String>,
    Body(changes): Body<Changes>,
) -> Answer<Json<Trial>> {
    let (players, lang) = (Arc::clone(&client.room.players), client.lang);
    let test = Box::new(move |_| settings::test(&players, name, changes, lang));
    client.room.run(test, true).await?.map(Json).map_err(Refusal::invalid)
}
