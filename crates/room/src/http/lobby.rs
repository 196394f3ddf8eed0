//! The routes outside any one table: the games on offer, new tables, and lists.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use qipai_catalog::{GAMES, GameInfo, TRAINED, game_info};
use qipai_engine::{Lang, Rule, RuleValues, Rules, Seat};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Site;
use super::extract::{Body, Owner, language, pass};
use crate::cast::{Cast, title};
use crate::dealer;
use crate::refusal::{Answer, Refusal};
use crate::room::Room;
use crate::seating::{OWNER, Pass};
use crate::store::Listed;
use crate::wire::{Choice, GameCard, Host, Listing, Lobby, NewTable, Opened, RuleCard};

pub(super) async fn health(State(room): State<Arc<Room>>, headers: HeaderMap) -> Answer<Json<Value>> {
    let writable = room.store.check_writable().await;
    writable.map_err(|Refusal(_, why)| Refusal(StatusCode::SERVICE_UNAVAILABLE, why))?;
    Ok(Json(match pass(&room, &headers) {
        Some(Pass::Owner) => json!({
            "ok": true,
            "tables_in_memory": room.tables_in_memory(),
            "tokens_spent": room.players.spending.spent(),
        }),
        _ => json!({"ok": true}),
    }))
}

pub(super) async fn replace_key(
    Owner(client): Owner,
    Extension(site): Extension<Arc<Site>>,
) -> Answer<Json<Value>> {
    let replace = async move {
        let key = client.room.replace_key().await?;
        site.announce(&client.room);
        Ok(Json(json!({"key": key})))
    };
    tokio::spawn(replace).await?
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
        house: if is_owner { room.players.house(game) } else { Vec::new() },
        models: if is_owner { room.players.models(game, lang) } else { Vec::new() },
        rules: game.rules.iter().map(|rule| rule_card(rule, lang)).collect(),
    };
    let host = is_owner.then(|| {
        let settings = room.players.current().settings.clone().unwrap_or_default();
        let (speed, clock) = (settings.room.speed.unwrap_or(1.0), settings.room.clock.unwrap_or(0));
        Host { address: site.shared_url(), speed, clock }
    });
    Json(Lobby {
        version: env!("CARGO_PKG_VERSION"),
        games: GAMES.iter().filter(|game| game.page_types.is_some()).map(card).collect(),
        host,
    })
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
