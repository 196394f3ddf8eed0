//! The room's people. Each is a name and a key, with no account or password.
//!
//! They are all held in memory, since every request looks one up. A change is stored before it takes effect.

use std::collections::{BTreeMap, HashMap};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use qipai_catalog::{GAMES, player_title};
use qipai_engine::{Lang, message, tr};
use qipai_session::{
    Directory, Error, Identity, OWNER, PersonId, Result, is_hexadecimal, is_same_secret, look_alike,
    read_name, secret,
};
use serde::Deserialize;
use tokio::sync::{Mutex, watch};
use ts_rs::TS;

use crate::limits::MAX_PEOPLE;
use crate::store::{Person, PersonRow, Role, Store};

const KEY_BYTES: usize = 24;
const INVITATION_BYTES: usize = 16;
const INVITATION_FACT: &str = "room_invitation";

pub(crate) struct People {
    store: Store,
    roll: RwLock<Roll>,
    /// This is held from the check of a change until it is stored, so that two people cannot take one name.
    changing: Mutex<()>,
    changed: watch::Sender<()>,
}

#[derive(Default)]
struct Roll {
    by_id: BTreeMap<PersonId, PersonRow>,
    by_key: HashMap<String, PersonId>,
}

/// Whatever is given is changed.
#[derive(Default, Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct PersonChange {
    pub(crate) name: Option<String>,
    pub(crate) is_member: Option<bool>,
    pub(crate) may_seat_models: Option<bool>,
}

impl Roll {
    fn put(&mut self, row: PersonRow) {
        let id = row.person.id;
        let key = row.key.clone();
        if let Some(old_key) = self.by_id.insert(id, row).and_then(|old| old.key) {
            self.by_key.remove(&old_key);
        }
        self.by_key.extend(key.map(|key| (key, id)));
    }

    fn present(&self) -> impl Iterator<Item = &Person> {
        self.by_id.values().map(|row| &row.person).filter(|person| person.role != Role::Removed)
    }

    /// Reads the name that person `id` wants. It must not pass for another person's, or for what tables call their seats.
    fn read_name(&self, name: &str, id: PersonId) -> Result<String> {
        let name = read_name(Some(name)).map_err(Error::invalid)?;
        let others = self.present().filter(|other| other.id != id).map(|other| other.name.clone());
        let mut reserved = Vec::new();
        for lang in Lang::ALL {
            reserved.push(tr!(lang, "You", "你"));
            reserved.extend((id != OWNER).then(|| tr!(lang, "Host", "房主")));
            reserved
                .extend(GAMES.iter().flat_map(|game| game.players().map(move |bot| player_title(bot, lang))));
        }
        let is_alike = |other: &String| !name.is_empty() && look_alike(&name, other);
        if let Some(other) = reserved.into_iter().find(is_alike) {
            return Err(Error::invalid(message!(
                "tables use the name \"{other}\" themselves; choose another",
                "牌桌本身会用到“{other}”这个名字，请换一个"
            )));
        }
        match others.into_iter().find(is_alike) {
            Some(other) => Err(Error::invalid(message!(
                "someone in this room is called \"{other}\". If that is you, open your own link, which is in the settings of your other device; otherwise choose another name",
                "房间里已经有人叫“{other}”。如果就是你，请打开你原来设备的设置里的个人链接；否则请换一个名字"
            ))),
            None => Ok(name),
        }
    }

    fn check_new_key(&self, key: &str) -> Result {
        if !is_hexadecimal(key, KEY_BYTES) || self.by_key.contains_key(key) {
            return Err(Error::invalid(message!(
                "`key` must be 48 random hexadecimal digits, in lower case",
                "`key` 必须是 48 位随机的小写十六进制数字"
            )));
        }
        Ok(())
    }

    fn row(&self, id: PersonId) -> Result<PersonRow> {
        let row = self.by_id.get(&id).filter(|row| row.person.role != Role::Removed);
        row.cloned().ok_or_else(|| Error::not_found(message!("there is no such person", "没有这个人")))
    }
}

impl People {
    pub(crate) fn new(store: Store, rows: Vec<PersonRow>) -> People {
        let mut roll = Roll::default();
        for row in rows {
            roll.put(row);
        }
        People { store, roll: RwLock::new(roll), changing: Mutex::default(), changed: watch::Sender::new(()) }
    }

    fn roll(&self) -> RwLockReadGuard<'_, Roll> {
        self.roll.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn identify(&self, key: &str) -> Option<Identity> {
        let roll = self.roll();
        Some(roll.by_id.get(roll.by_key.get(key)?)?.person.identity())
    }

    /// Someone who has been removed is not found.
    pub(crate) fn get(&self, id: PersonId) -> Result<Person> {
        Ok(self.roll().row(id)?.person)
    }

    pub(crate) fn all(&self) -> Vec<Person> {
        self.roll().present().cloned().collect()
    }

    /// The receiver wakes whenever a key may have come to open something else.
    pub(crate) fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    async fn save(&self, row: PersonRow) -> Result<Person> {
        self.store.save_person(row.clone()).await?;
        let person = row.person.clone();
        self.roll.write().unwrap_or_else(PoisonError::into_inner).put(row);
        Ok(person)
    }

    /// Adds the person who holds this key. If there is one already, as when a request is sent again, they keep their
    /// name, and only a guest's role may rise.
    pub(crate) async fn admit(&self, key: &str, name: &str, role: Role) -> Result<Person> {
        let _one_at_a_time = self.changing.lock().await;
        if let Some(Identity { id, is_member }) = self.identify(key) {
            let mut row = self.roll().row(id)?;
            row.person.role = if is_member { Role::Member } else { role };
            return self.save_and_tell(row).await;
        }
        let row = {
            let roll = self.roll();
            roll.check_new_key(key)?;
            if roll.present().count() >= MAX_PEOPLE {
                return Err(Error::busy(message!(
                    "the room has {MAX_PEOPLE} people; its owner must remove some first",
                    "房间里已有 {MAX_PEOPLE} 人，请房主先移除一些"
                )));
            }
            let id = roll.by_id.last_key_value().map_or(OWNER, |(&last, _)| last) + 1;
            let person = Person { id, name: roll.read_name(name, id)?, role, may_seat_models: false };
            PersonRow { person, key: Some(key.into()) }
        };
        tracing::info!(person = row.person.id, "someone has joined the room");
        self.save(row).await
    }

    async fn save_and_tell(&self, row: PersonRow) -> Result<Person> {
        let person = self.save(row).await?;
        self.changed.send_replace(());
        Ok(person)
    }

    /// The owner's own role and rights stay as they are.
    pub(crate) async fn change(&self, id: PersonId, wanted: PersonChange) -> Result<Person> {
        let _one_at_a_time = self.changing.lock().await;
        let mut row = self.roll().row(id)?;
        let person = &mut row.person;
        if let Some(name) = wanted.name {
            person.name = self.roll().read_name(&name, id)?;
        }
        if id != OWNER {
            // Or someone who is no longer a member could open the invitation again.
            if person.role == Role::Member && wanted.is_member == Some(false) {
                self.replace_invitation().await?;
            }
            if let Some(is_member) = wanted.is_member {
                person.role = if is_member { Role::Member } else { Role::Guest };
            }
            person.may_seat_models =
                person.role == Role::Member && wanted.may_seat_models.unwrap_or(person.may_seat_models);
        }
        self.save_and_tell(row).await
    }

    /// The old key opens nothing from now on.
    pub(crate) async fn replace_key(&self, id: PersonId, key: String) -> Result<Person> {
        let _one_at_a_time = self.changing.lock().await;
        let row = self.roll().row(id)?;
        if row.key.as_ref() != Some(&key) {
            self.roll().check_new_key(&key)?;
        }
        self.save_and_tell(PersonRow { key: Some(key), ..row }).await
    }

    /// Ends a person's key. They may know the room's invitation, so that is replaced first.
    pub(crate) async fn remove(&self, id: PersonId) -> Result {
        if id == OWNER {
            return Err(Error::invalid(message!("the owner cannot be removed", "不能移除房主")));
        }
        let _one_at_a_time = self.changing.lock().await;
        let PersonRow { person, .. } = self.roll().row(id)?;
        self.replace_invitation().await?;
        let person = Person { role: Role::Removed, may_seat_models: false, ..person };
        self.save_and_tell(PersonRow { person, key: None }).await?;
        tracing::info!(person = id, "someone was removed from the room");
        Ok(())
    }

    /// The token that makes its holder a member. There is none until the owner first asks for it.
    pub(crate) async fn invitation(&self) -> Result<String> {
        let _one_at_a_time = self.changing.lock().await;
        match self.store.fact(INVITATION_FACT).await? {
            Some(invitation) => Ok(invitation),
            None => self.replace_invitation().await,
        }
    }

    pub(crate) async fn replace_invitation(&self) -> Result<String> {
        let invitation = secret(INVITATION_BYTES)?;
        self.store.set_fact(INVITATION_FACT, invitation.clone()).await?;
        Ok(invitation)
    }

    pub(crate) async fn is_invitation(&self, token: &str) -> Result<bool> {
        Ok(self.store.fact(INVITATION_FACT).await?.is_some_and(|own| is_same_secret(&own, token)))
    }
}

impl Directory for People {
    fn name(&self, id: PersonId) -> Option<String> {
        Some(self.roll().by_id.get(&id)?.person.name.clone())
    }

    fn is_removed(&self, id: PersonId) -> bool {
        self.roll().by_id.get(&id).is_some_and(|row| row.person.role == Role::Removed)
    }
}
