//! Opening a table, for the owner or for a member.

use std::sync::Arc;

use qipai_catalog::{canonical_player, is_model};
use qipai_engine::{Message, message};
use qipai_session::wire::{NewTable, Opened};
use qipai_session::{Blueprint, Chair, Credential, Error, OWNER, PersonId, Result, is_hexadecimal, secret};

use crate::limits::MAX_TABLES_OF_A_MEMBER;
use crate::live_table::LiveTable;
use crate::room::Room;
use crate::services::Services;
use crate::tasks::blocking;

/// A table's id is no secret, so it only needs enough random bytes to be unique.
const TABLE_ID_BYTES: usize = 6;

impl Room {
    /// A request that names an `id` may be sent again, and is then answered with the table that it opened.
    pub(crate) async fn new_table(&self, mut wanted: NewTable, opener: PersonId) -> Result<Opened> {
        for player in wanted.seats.iter().flatten() {
            self.check_may_seat(opener, player)?;
        }
        let chosen_id = wanted.id.take();
        let plan = move |services: &Services| Blueprint::new(wanted, opener, &services.players);
        if chosen_id.is_none() && opener == OWNER {
            return self.open_table(&secret(TABLE_ID_BYTES)?, opener, plan).await;
        }
        let id = chosen_id.map_or_else(|| secret(TABLE_ID_BYTES), Ok)?;
        if !is_hexadecimal(&id, TABLE_ID_BYTES) {
            return Err(Error::invalid(message!(
                "`id` must be 12 random hexadecimal digits, in lower case",
                "`id` 必须是 12 位随机的小写十六进制数字"
            )));
        }
        let _one_at_a_time = self.opening.lock().await;
        if !self.store().has_table(id.clone()).await? {
            return self.open_table(&id, opener, plan).await;
        }
        let table = self.lock(&id).await?;
        if table.seating().opener != opener {
            return Err(Error::stale(message!("another table has that `id`", "这个 `id` 已被别的牌桌使用")));
        }
        Ok(table.reopened(opener))
    }

    /// Opens a table with the rules and the players of an earlier one, and returns its id. Everyone who asks is given
    /// the same table, for as long as that is open.
    pub(crate) async fn rematch(&self, earlier: &str, credential: &Credential) -> Result<String> {
        let opener = credential.member().ok_or_else(Error::not_a_member)?;
        let _one_at_a_time = self.opening.lock().await;
        let (mut table, access) = self.enter(earlier, credential).await?;
        if access.seat.is_none() && !access.is_host {
            return Err(Error::forbidden(message!(
                "only this table's players may ask for a rematch",
                "只有本桌的玩家可以要求再来一场"
            )));
        }
        let seating = table.seating().clone();
        if let Some(id) = &seating.rematch
            && self.store().seating(id.clone()).await?.is_some_and(|rematch| !rematch.closed)
        {
            return Ok(id.clone());
        }
        let id = secret(TABLE_ID_BYTES)?;
        self.open_table(&id, opener, move |services| Blueprint::rematch(&seating, opener, &services.people))
            .await?;
        table.update(|session, now| session.announce_rematch(id.clone(), now)).await?;
        Ok(id)
    }

    /// This comes before the player is looked up, since the reason why a model is unusable may quote the settings.
    pub(crate) fn check_may_seat(&self, person: PersonId, player: &str) -> Result {
        if is_model(&canonical_player(player)) { self.check_may_seat_models(person) } else { Ok(()) }
    }

    /// Models cost the owner money, so a member seats one only if allowed.
    fn check_may_seat_models(&self, person: PersonId) -> Result {
        if !self.people().get(person)?.may_seat_models {
            return Err(Error::forbidden(message!(
                "the owner has not allowed you to seat models",
                "房主还没有允许你使用大模型"
            )));
        }
        Ok(())
    }

    async fn open_table(
        &self,
        id: &str,
        opener: PersonId,
        plan: impl FnOnce(&Services) -> Result<Blueprint, Message> + Send + 'static,
    ) -> Result<Opened> {
        let services = Arc::clone(&self.services);
        let mut blueprint = blocking(move || plan(&services)).await?.map_err(Error::invalid)?;
        blueprint.take_names(self.people());
        if blueprint.has_models() {
            self.check_may_seat_models(opener)?;
        }
        self.check_room_for_a_table(opener).await?;
        let slot = self.slot(id);
        let mut guard = slot.lock().await;
        let table = guard.insert(LiveTable::open(id, blueprint, &self.services, &slot).await?);
        let seating = table.seating();
        tracing::info!(table = id, game = seating.game, "a table was opened");
        // A seat that is kept for a person is opened by their key, and by nothing that the opener is given.
        let token = |chair: &Chair| chair.token.clone().filter(|_| !chair.is_expected());
        Ok(Opened {
            id: id.into(),
            tokens: seating.chairs.iter().map(token).collect(),
            invite: seating.invite.clone(),
        })
    }

    async fn check_room_for_a_table(&self, opener: PersonId) -> Result {
        let limit = self.limits.open_tables;
        if self.store().tables_in_play().await? >= limit {
            return Err(Error::busy(message!(
                "{limit} tables are in play; close some first",
                "已有 {limit} 张牌桌在进行，请先关闭一些"
            )));
        }
        if opener != OWNER && self.store().tables_opened_by(opener).await? >= MAX_TABLES_OF_A_MEMBER {
            return Err(Error::busy(message!(
                "you have {MAX_TABLES_OF_A_MEMBER} tables open; close some first",
                "你已经开了 {MAX_TABLES_OF_A_MEMBER} 张牌桌，请先关闭一些"
            )));
        }
        Ok(())
    }
}
