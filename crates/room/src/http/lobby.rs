//! The routes outside any one table: the room's health, the games on offer, and new tables.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use qipai_catalog::{GAMES, GameInfo, TRAINED, player_title};
use qipai_engine::{Lang, Rule, RuleValues};
use qipai_session::wire::{Choice, GameCard, NewTable, Opened, RuleCard};
use qipai_session::{Credential, PlayerPool, default_seats};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::extract::{Body, Member, Owner, credential, language};
use super::site::Site;
use crate::api_error::{ApiError, ApiResult};
use crate::room::Room;
use crate::store::Person;
use crate::tasks::uncancellable;

#[derive(Serialize, TS)]
pub(crate) struct Lobby {
    version: &'static str,
    games: Vec<GameCard>,
    /// Whose key the request bears, if anyone's.
    me: Option<Person>,
    /// Where other machines reach the room, if they can. Only the room's people are told.
    address: Option<String>,
    /// Only for those who may open tables.
    defaults: Option<TableDefaults>,
}

#[derive(Serialize, TS)]
struct TableDefaults {
    speed: f32,
    clock: u32,
}

/// Reports whether the database can be written. Only the owner is also told the room's load and spending.
pub(super) async fn health(State(room): State<Arc<Room>>, headers: HeaderMap) -> ApiResult<Json<Value>> {
    let writable = room.store().check_writable().await;
    writable.map_err(|error| ApiError::new(StatusCode::SERVICE_UNAVAILABLE, error.into_message()))?;
    Ok(Json(match credential(&room, &headers) {
        Some(Credential::Owner) => json!({
            "ok": true,
            "tables_in_memory": room.tables_in_memory(),
            "tokens_spent": room.players().spending.spent(),
        }),
        _ => json!({"ok": true}),
    }))
}

/// Gives the owner a new key, and publishes it to the owner's other programs on this machine.
pub(super) async fn replace_key(
    Owner(client): Owner,
    Extension(site): Extension<Arc<Site>>,
) -> ApiResult<Json<Value>> {
    let replace = async move {
        let key = client.room.replace_key().await?;
        site.announce(&client.room);
        Ok(Json(json!({"key": key})))
    };
    Ok(uncancellable(replace).await?)
}

pub(super) async fn lobby(
    State(room): State<Arc<Room>>,
    Extension(site): Extension<Arc<Site>>,
    headers: HeaderMap,
) -> Json<Lobby> {
    let lang = language(&headers);
    let credential = credential(&room, &headers);
    let me = credential.as_ref().and_then(|credential| room.people().get(credential.person()?).ok());
    let is_member = credential.is_some_and(|credential| credential.is_member());
    let may_seat_models = me.as_ref().is_some_and(|me| me.may_seat_models);
    let card = |game: &GameInfo| GameCard {
        id: game.id,
        name: game.name.get(lang),
        seats: default_seats(game.id).unwrap_or(1),
        bots: game
            .players()
            .filter(|&bot| bot != TRAINED || room.players().home.weights(game.id).exists())
            .map(|bot| Choice { value: bot.into(), label: player_title(bot, lang) })
            .collect(),
        house: if is_member { room.players().default_bots(game) } else { Vec::new() },
        models: if may_seat_models { room.players().models(game, lang) } else { Vec::new() },
        rules: game.rules.iter().map(|rule| rule_card(rule, lang)).collect(),
    };
    let defaults = is_member.then(|| {
        let settings = room.players().current().settings.clone().unwrap_or_default();
        let speed = settings.room.speed.unwrap_or(1.0);
        let clock = settings.room.clock.unwrap_or(0);
        TableDefaults { speed, clock }
    });
    Json(Lobby {
        version: env!("CARGO_PKG_VERSION"),
        games: GAMES.iter().filter(|game| game.page_types.is_some()).map(card).collect(),
        address: me.as_ref().and_then(|_| site.shared_url()),
        me,
        defaults,
    })
}

/// Describes a rule for the form that opens a table. It lists options only where they are few enough for a menu.
fn rule_card(rule: &Rule, lang: Lang) -> RuleCard {
    let options = match rule.values {
        RuleValues::Number { least, most } if most - least < 10 => {
            (least..=most).map(|n| n.to_string()).collect()
        }
        _ => rule.values.choices().iter().map(|choice| choice.0.into()).collect(),
    };
    RuleCard { key: rule.key, help: rule.help.get(lang), options }
}

pub(super) async fn new_table(
    Member(client, opener): Member,
    Body(wanted): Body<NewTable>,
) -> ApiResult<(StatusCode, Json<Opened>)> {
    let opened = uncancellable(async move { client.room.new_table(wanted, opener).await }).await?;
    Ok((StatusCode::CREATED, Json(opened)))
}
