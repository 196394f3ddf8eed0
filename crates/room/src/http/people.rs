//! The routes about the room's people: joining, managing them, their pages, the standings, and what they save.

use axum::Json;
use axum::extract::Path;
use qipai_catalog::{GAMES, GameInfo, game_info, player_title};
use qipai_engine::{Lang, Seat, excerpt, message};
use qipai_session::{Credential, Error, OWNER, PersonId};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::extract::{Body, Client, Known, Member, Owner};
use crate::api_error::ApiResult;
use crate::club::mistakes::{self, Mistakes};
use crate::club::people::PersonChange;
use crate::club::standings::{Point, Ranking, Standing};
use crate::limits::{MAX_SAVED, MAX_SAVED_BYTES, MAX_SAVED_NAME};
use crate::store::{Person, Role, Saved};
use crate::tasks::uncancellable;

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct NewPerson {
    /// A key of the client's choosing, which makes the request safe to repeat.
    key: String,
    name: Option<String>,
    /// The table whose seat the request's token opens. Without one, the token must be the room's invitation.
    table: Option<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct Roll {
    people: Vec<Person>,
    /// The token that makes its holder a member.
    invitation: String,
}

/// How a game's results are measured.
#[derive(Serialize, TS)]
struct Scale {
    #[ts(type = "GameId")]
    game: &'static str,
    ranked_by: Ranking,
    /// The unit of results.
    unit: &'static str,
    /// Each bot's name and rating.
    anchors: Vec<(String, f64)>,
}

#[derive(Serialize, TS)]
pub(crate) struct GameStandings {
    scale: Scale,
    rows: Vec<Standing>,
}

#[derive(Serialize, TS)]
pub(crate) struct Profile {
    person: Person,
    games: Vec<GameProfile>,
}

#[derive(Serialize, TS)]
struct GameProfile {
    scale: Scale,
    standing: Standing,
    history: Vec<Point>,
    /// Positions name a person's hidden cards, so only they are given these.
    mistakes: Option<Mistakes>,
}

impl Scale {
    fn of(game: &'static GameInfo, lang: Lang) -> Scale {
        let anchors = game.bot_ratings.iter().map(|&(bot, rating)| (player_title(bot, lang), rating));
        Scale {
            game: game.id,
            ranked_by: Ranking::of(game),
            unit: game.result_unit.get(lang),
            anchors: anchors.collect(),
        }
    }
}

/// The room's invitation makes a member. A seat's token makes a guest, to whom that seat then belongs.
pub(super) async fn join(client: Client, Body(new): Body<NewPerson>) -> ApiResult<Json<Person>> {
    let joined = uncancellable(async move {
        let Client { room, credential, .. } = client;
        let token = credential.token().unwrap_or_default();
        let name = new.name.unwrap_or_default();
        let Some(id) = new.table else {
            if !room.people().is_invitation(token).await? {
                return Err(Error::forbidden(message!(
                    "this invitation is not valid; ask the room's owner for a new one",
                    "这个邀请已失效，请向房主要一个新的"
                )));
            }
            return room.people().admit(&new.key, &name, Role::Member).await;
        };
        let (table, access) = room.enter(&id, &Credential::Token(token.into())).await?;
        let asker = room.people().identify(&new.key).map(|identity| identity.id);
        // The seat is the asker's own already if the request is being sent again.
        let is_claimable = |seat: Seat| {
            let holder = table.seating().chairs[seat].occupant.person_id();
            holder.is_none() || holder == asker
        };
        if !access.seat.is_some_and(is_claimable) {
            return Err(Error::forbidden(message!(
                "this token opens no seat that is free to claim",
                "这个令牌没有可认领的座位"
            )));
        }
        let person = room.people().admit(&new.key, &name, Role::Guest).await?;
        let access = table.admit(&Credential::Person(person.identity(), Some(token.into())))?;
        drop(room.claim(table, access).await?);
        Ok(person)
    });
    Ok(Json(joined.await?))
}

pub(super) async fn list(Owner(client): Owner) -> ApiResult<Json<Roll>> {
    let roll = uncancellable(async move {
        let people = client.room.people();
        Ok(Roll { invitation: people.invitation().await?, people: people.all() })
    });
    Ok(Json(roll.await?))
}

pub(super) async fn replace_invitation(Owner(client): Owner) -> ApiResult<Json<Value>> {
    Ok(Json(json!({"invitation": client.room.people().replace_invitation().await?})))
}

/// People may change their own name. The rest is the owner's.
pub(super) async fn change(
    Known(client, asker): Known,
    Path(id): Path<PersonId>,
    Body(wanted): Body<PersonChange>,
) -> ApiResult<Json<Person>> {
    if asker != OWNER && (id != asker || wanted.is_member.is_some() || wanted.may_seat_models.is_some()) {
        return Err(Error::not_the_owner().into());
    }
    let changed = uncancellable(async move {
        let person = client.room.people().change(id, wanted).await?;
        client.room.catch_up_with_people().await;
        Ok(person)
    });
    Ok(Json(changed.await?))
}

pub(super) async fn remove(Owner(client): Owner, Path(id): Path<PersonId>) -> ApiResult<Json<Value>> {
    uncancellable(async move { client.room.remove_person(id).await }).await?;
    Ok(Json(json!({"removed": true})))
}

#[derive(Deserialize)]
pub(super) struct NewKey {
    key: String,
}

pub(super) async fn replace_key(
    Known(client, asker): Known,
    Body(new): Body<NewKey>,
) -> ApiResult<Json<Person>> {
    if asker == OWNER {
        return Err(Error::invalid(message!(
            "the owner's key is replaced at /api/key",
            "房主密钥请通过 /api/key 更换"
        ))
        .into());
    }
    Ok(Json(uncancellable(async move { client.room.people().replace_key(asker, new.key).await }).await?))
}

/// Members see everyone's page, and a guest only their own.
pub(super) async fn profile(
    Known(client, asker): Known,
    Path(id): Path<PersonId>,
) -> ApiResult<Json<Profile>> {
    let Client { room, credential, lang, .. } = client;
    if id != asker && !credential.is_member() {
        return Err(Error::not_a_member().into());
    }
    let person = room.people().get(id)?;
    let tallies = room.standings.current(room.store()).await?;
    let played = GAMES
        .iter()
        .filter_map(|game| Some((game, tallies.standing(game, &person)?, tallies.history(game, id))));
    let played: Vec<_> = played.collect();
    drop(tallies);
    let mut games = Vec::new();
    for (game, standing, history) in played {
        let mut mistakes = None;
        if id == asker {
            let lessons = room.store().lessons(id, game.id, mistakes::MAX_MOVES, lang).await?;
            mistakes = Some(Mistakes::new(lessons, game.loss, lang));
        }
        games.push(GameProfile { scale: Scale::of(game, lang), standing, history, mistakes });
    }
    Ok(Json(Profile { person, games }))
}

pub(super) async fn standings(Member(client, _): Member) -> ApiResult<Json<Vec<GameStandings>>> {
    let people = client.room.people().all();
    let tallies = client.room.standings.current(client.room.store()).await?;
    let of_game =
        |game| GameStandings { scale: Scale::of(game, client.lang), rows: tallies.ranked(game, &people) };
    Ok(Json(GAMES.iter().map(of_game).collect()))
}

pub(super) async fn saved(
    Known(client, asker): Known,
    Path(game): Path<String>,
) -> ApiResult<Json<Vec<Saved>>> {
    let game = game_info(&game).map_err(Error::not_found)?;
    Ok(Json(client.room.store().saved(asker, game.id).await?))
}

#[derive(Deserialize, TS)]
pub(crate) struct Save {
    name: String,
    /// Without a text, whatever has this name is deleted.
    text: Option<String>,
}

/// Keeps a short text under a name, and answers with all that the person has saved for this game.
pub(super) async fn save(
    Known(client, asker): Known,
    Path(game): Path<String>,
    Body(save): Body<Save>,
) -> ApiResult<Json<Vec<Saved>>> {
    let game = game_info(&game).map_err(Error::not_found)?.id;
    let store = client.room.store();
    let name = excerpt(&save.name, MAX_SAVED_NAME + 1);
    let is_too_long = save.text.as_ref().is_some_and(|text| text.len() > MAX_SAVED_BYTES);
    if !(1..=MAX_SAVED_NAME).contains(&name.chars().count()) || is_too_long {
        return Err(Error::invalid(message!(
            "give a name of 1 to {MAX_SAVED_NAME} characters, and at most {MAX_SAVED_BYTES} bytes to save",
            "名称应为 1 至 {MAX_SAVED_NAME} 个字，内容最多 {MAX_SAVED_BYTES} 字节"
        ))
        .into());
    }
    let others = store.saved(asker, game).await?.into_iter().filter(|other| other.name != name).count();
    if save.text.is_some() && others >= MAX_SAVED {
        return Err(Error::busy(message!(
            "you have saved {MAX_SAVED}; delete one first",
            "已经保存了 {MAX_SAVED} 个，请先删除一个"
        ))
        .into());
    }
    store.set_saved(asker, game, name, save.text).await?;
    Ok(Json(store.saved(asker, game).await?))
}
