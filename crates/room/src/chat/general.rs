//! The five tools that play every game.

use qipai_catalog::{game_info, is_human};
use qipai_engine::{Seat, message, normalize, tr};
use qipai_parts::CoachStyle;
use rmcp::model::CallToolResult;
use serde::Deserialize;
use serde_json::{Value, json};

use super::report::{Dialect, Report};
use super::retries::{Attempt, Target};
use super::{Chat, Desk, Handle};
use crate::refusal::{Answer, Refusal};
use crate::seating::Access;
use crate::table::Live;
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
pub(super) struct Deal {
    /// The hand that has ended.
    hand: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Act {
    turn: u64,
    r#move: String,
}

/// Whom a move is for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mover {
    Own,
    /// A seat that the chat plays. Without a number, the one that is waiting.
    Opponent(Option<Seat>),
}

pub(super) struct Move {
    pub(super) mover: Mover,
    pub(super) turn: Option<u64>,
    pub(super) text: String,
    /// It is a bet or a raise of a stated amount.
    pub(super) is_sized: bool,
    pub(super) talk: Option<String>,
}

impl Desk {
    pub(super) async fn new_table(&self, chat: &Chat, wanted: Wanted) -> Answer<CallToolResult> {
        let Wanted { game, seats, rules, seed } = wanted;
        let seats = Some(seats).filter(|seats| !seats.is_empty());
        let table =
            NewTable { game, seats, rules, seed: seed.map(|seed| seed as u64), ..NewTable::default() };
        let handle = self.open(chat, table, false).await?;
        // A friend cannot come until this call has given out the link.
        let waits = self.enter(&handle).await?.0.seating.is_alone();
        self.report(&handle, Report { introduces: true, waits, ..Report::new(Dialect::General) }).await
    }

    /// The caller gets the first `human` seat.
    pub(super) async fn open(&self, chat: &Chat, mut table: NewTable, chat_plays: bool) -> Answer<Handle> {
        // Whoever has the poker tools sees their table's seat, so it is never one among friends.
        let people = table.seats.iter().flatten().filter(|name| is_human(&normalize(name))).count();
        let is_poker = game_info(&table.game).map_err(Refusal::invalid)?.id == "holdem" && people < 2;
        let seat = table
            .seats
            .as_ref()
            .map_or(Some(0), |seats| seats.iter().position(|name| is_human(&normalize(name))));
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
            self.current.open(&self.room.store, chat, &handle).await?;
        }
        Ok(handle)
    }

    pub(super) async fn look(&self, handle: &Handle) -> Answer<CallToolResult> {
        self.report(handle, Report { links: true, ..Report::new(Dialect::General) }).await
    }

    pub(super) async fn act(&self, handle: &Handle, act: Act) -> Answer<CallToolResult> {
        let sent =
            Move { mover: Mover::Own, turn: Some(act.turn), text: act.r#move, is_sized: false, talk: None };
        self.play(handle, sent, Dialect::General).await
    }

    /// The seat and the turn that a move is meant for.
    async fn target(&self, handle: &Handle, table: &Live, own: Seat, sent: &Move) -> Answer<Target> {
        let seat = match sent.mover {
            Mover::Own => own,
            // With nobody waiting, this may yet be a retry. The user's own seat is refused below.
            Mover::Opponent(named) => named.or(table.awaited_from_chat()).unwrap_or(own),
        };
        let mut target = Target { seat, number: sent.turn.unwrap_or(table.turn_of(seat)) };
        if sent.turn.is_none() {
            let request = format!("{:?} {}", sent.mover, sent.text);
            match self.retries.begin(&self.room.store, handle, request, target, sent.is_sized).await? {
                Attempt::Retry(earlier) => target = earlier,
                Attempt::Repeat(earlier) if table.turn_of(earlier.seat) != earlier.number => {
                    return Err(Refusal::stale(message!(
                        "the last call made this same bet, so it was not made again; to bet it again, pass `turn`",
                        "上一次调用已经下过同样的注，这次没有再下；如果确实要再下，请传入 `turn`"
                    )));
                }
                Attempt::First | Attempt::Repeat(_) => {}
            }
        }
        if matches!(sent.mover, Mover::Opponent(_)) && !table.is_played_by_chat(target.seat) {
            return Err(Refusal::stale(match table.seating.chat_plays {
                true => message!("no such opponent is waiting for you", "没有这样的对手在等你行动"),
                false => message!(
                    "the opponents play themselves; pass brain \"model\" to play them",
                    "对手由内置策略操作；传入 brain \"model\" 才由你来操作"
                ),
            }));
        }
        Ok(target)
    }

    pub(super) async fn play(&self, handle: &Handle, sent: Move, dialect: Dialect) -> Answer<CallToolResult> {
        let (mut table, access, own) = self.enter(handle).await?;
        let target = self.target(handle, &table, own, &sent).await;
        let Target { seat, number: turn } =
            target.map_err(|why| self.with_position(why, &table, own, dialect))?;
        let access = Access { seat: Some(seat), ..access };
        let mut report = Report { since: Some(table.moment()), ..Report::new(dialect) };
        if table.has_just_played(seat, turn, &sent.text) {
            report.since = None;
            report.news = tr!(self.lang(), "That move had been made already.", "这一步之前已经走过了。");
        } else if let Err(why) = table.play(access, turn, &sent.text).await {
            return Err(self.with_position(why, &table, own, dialect));
        } else if let Some(talk) = sent.talk {
            // The move stands even if the words come too fast.
            let _ = table.say(access, &qipai_engine::excerpt(&talk, crate::limits::MAX_TALK));
        }
        drop(table);
        self.report(handle, report).await
    }

    pub(super) async fn deal(&self, handle: &Handle, deal: Deal, dialect: Dialect) -> Answer<CallToolResult> {
        let (mut table, access, seat) = self.enter(handle).await?;
        let after = table.seating.hand;
        let now = Target { seat, number: after.into() };
        let ended = match deal.hand {
            Some(hand) => hand,
            None => match self.retries.begin(&self.room.store, handle, "deal".into(), now, false).await? {
                Attempt::First => now.number,
                Attempt::Retry(earlier) | Attempt::Repeat(earlier) => earlier.number,
            },
        };
        if ended > now.number {
            let why =
                message!("this is hand {after}, not {ended}", "现在是第 {after} 局，而不是第 {ended} 局");
            return Err(self.with_position(Refusal::stale(why), &table, seat, dialect));
        }
        if ended < now.number {
            drop(table);
            let news = tr!(self.lang(), "The next hand had been dealt already.", "下一局之前已经发过牌了。");
            return self.report(handle, Report { news, ..Report::new(dialect) }).await;
        }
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

    pub(super) async fn advise(&self, handle: &Handle) -> Answer<CallToolResult> {
        let lang = self.lang();
        let (table, access, _) = self.wait(handle, 0).await?;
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
            handle,
            Report { news, more, since: Some(since), waits: false, ..Report::new(Dialect::General) },
        )
        .await
    }
}
