//! The five tools that play every game.

use qipai_catalog::{game_info, is_human};
use qipai_engine::{CoachStyle, Seat, fold, message, tr};
use rmcp::model::CallToolResult;
use serde::Deserialize;
use serde_json::{Value, json};

use super::report::{Dialect, Report};
use super::{Desk, Handle};
use crate::refusal::{Answer, Refusal};
use crate::seating::Access;
use crate::wire::NewTable;

#[derive(Deserialize)]
pub(super) struct Wanted {
    game: String,
    #[serde(default)]
    seats: Vec<String>,
    rules: Option<Value>,
    seed: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct At {
    seat: String,
}

#[derive(Deserialize)]
pub(super) struct Act {
    seat: String,
    turn: u64,
    r#move: String,
}

/// A move for some seat.
pub(super) struct Move {
    pub(super) seat: Option<Seat>,
    pub(super) turn: Option<u64>,
    pub(super) text: String,
    pub(super) talk: Option<String>,
}

impl Desk {
    pub(super) async fn new_table(&self, wanted: Wanted) -> Answer<CallToolResult> {
        let Wanted { game, seats, rules, seed } = wanted;
        let seats = Some(seats).filter(|seats| !seats.is_empty());
        let table =
            NewTable { game, seats, rules, seed: seed.map(|seed| seed as u64), ..NewTable::default() };
        let handle = self.open(table, false).await?;
        // A friend cannot come until this call has given out the link.
        let waits = self.enter(&handle).await?.0.seating.is_alone();
        self.report(&handle, Report { introduces: true, waits, ..Report::new(Dialect::General) }).await
    }

    /// The caller gets the first `human` seat.
    pub(super) async fn open(&self, mut table: NewTable, chat_plays: bool) -> Answer<Handle> {
        // Whoever has the poker tools sees their table's seat, so it is never one among friends.
        let people = table.seats.iter().flatten().filter(|name| is_human(&fold(name))).count();
        let is_poker = game_info(&table.game).map_err(Refusal::invalid)?.id == "holdem" && people < 2;
        let seat =
            table.seats.as_ref().map_or(Some(0), |seats| seats.iter().position(|name| is_human(&fold(name))));
        let seat = seat.ok_or_else(|| {
            Refusal::invalid(message!(
                "`seats` needs a \"human\", which is your own seat",
                "`seats` 里需要一个 \"human\"，也就是你自己的座位"
            ))
        })?;
        (table.sit, table.from_chat, table.chat_plays) = (u8::try_from(seat).ok(), true, chat_plays);
        let opened = self.room.new_table(table).await?;
        let handle = Handle { table: opened.id, token: opened.tokens[seat].clone().unwrap_or_default() };
        if is_poker {
            self.make_current(&handle).await?;
        }
        Ok(handle)
    }

    pub(super) async fn look(&self, at: At) -> Answer<CallToolResult> {
        self.report(&Handle::read(&at.seat)?, Report { links: true, ..Report::new(Dialect::General) }).await
    }

    pub(super) async fn act(&self, act: Act) -> Answer<CallToolResult> {
        let sent = Move { seat: None, turn: Some(act.turn), text: act.r#move, talk: None };
        self.play(&Handle::read(&act.seat)?, sent, Dialect::General).await
    }

    pub(super) async fn play(&self, handle: &Handle, sent: Move, dialect: Dialect) -> Answer<CallToolResult> {
        let (mut table, access, own) = self.enter(handle).await?;
        let (seat, mut report) =
            (sent.seat.unwrap_or(own), Report { since: Some(table.moment()), ..Report::new(dialect) });
        let (access, turn) =
            (Access { seat: Some(seat), ..access }, sent.turn.unwrap_or(table.turn_of(seat)));
        if table.has_just_played(seat, turn, &sent.text) {
            report.since = None;
            report.news = tr!(self.lang(), "That move had been made already.", "这一步之前已经走过了。");
        } else if let Err(why) = table.play(access, turn, &sent.text).await {
            return Err(self.with_position(why, &table, own, dialect));
        } else if let Some(talk) = sent.talk {
            // The move stands even if the words come too fast.
            let _ = table.say(access, &qipai_engine::excerpt(&talk, crate::limits::MOST_TALK));
        }
        drop(table);
        self.report(handle, report).await
    }

    pub(super) async fn next_hand(&self, at: At) -> Answer<CallToolResult> {
        self.deal(&Handle::read(&at.seat)?, Dialect::General).await
    }

    pub(super) async fn deal(&self, handle: &Handle, dialect: Dialect) -> Answer<CallToolResult> {
        let (mut table, access, seat) = self.enter(handle).await?;
        let after = table.seating.hand;
        if table.missed.is_some() && !table.is_over() {
            drop(table);
            return self.report(handle, Report::new(dialect)).await;
        }
        if let Err(why) = table.next_hand(access, None).await {
            return Err(self.with_position(why, &table, seat, dialect));
        }
        drop(table);
        self.report(handle, Report { after_hand: after, ..Report::new(dialect) }).await
    }

    pub(super) async fn advise(&self, at: At) -> Answer<CallToolResult> {
        let (handle, lang) = (Handle::read(&at.seat)?, self.lang());
        let (table, access, _) = self.wait(&handle, 0).await?;
        let (errand, since) = (table.coach(access, CoachStyle::Concise, lang)?, table.moment());
        drop(table);
        let coaching = self.room.study(errand).await?;
        let (news, advice) = match &coaching.advised {
            Some((text, reason)) => (
                tr!(lang, "The coach would play `{text}`. {}", "教练建议 `{text}`。{}", coaching.in_words()),
                json!({"move": text, "reason": reason}),
            ),
            None => (tr!(lang, "There is nothing to decide now.", "现在没有需要决定的事。"), Value::Null),
        };
        let more = vec![("advice", advice)];
        self.report(
            &handle,
            Report { news, more, since: Some(since), waits: false, ..Report::new(Dialect::General) },
        )
        .await
    }
}
