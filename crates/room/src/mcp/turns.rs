//! What both sets of tools do at a table: open it, move, and deal again. A call that is retried takes effect once.

use qipai_catalog::{canonical_player, is_human};
use qipai_engine::{Seat, excerpt, message, tr};
use qipai_session::limits::MAX_TALK;
use qipai_session::wire::NewTable;
use qipai_session::{Access, Error, OWNER, Result, Session};
use rmcp::model::CallToolResult;
use schemars::JsonSchema;
use serde::Deserialize;

use super::handle::Handle;
use super::report::{Report, ToolSet, with_position};
use super::retries::{Attempt, Target};
use super::server::ToolServer;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Deal {
    /// Always pass the last result's hand, so that a call sent twice deals once.
    hand: Option<u64>,
}

/// Whom a move is for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mover {
    Own,
    /// A seat that the chat plays. Without a number, it is the one that is waiting.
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

impl ToolServer {
    /// Opens a table at which the caller has the first `human` seat.
    pub(super) async fn open(&self, mut table: NewTable) -> Result<Handle> {
        let seat = match &table.seats {
            Some(seats) => seats.iter().position(|name| is_human(&canonical_player(name))),
            None => Some(0),
        };
        let seat = seat.ok_or_else(|| {
            Error::invalid(message!(
                "`seats` needs a \"human\", which is your own seat",
                "`seats` 里需要一个 \"human\"，也就是你自己的座位"
            ))
        })?;
        table.sit = u8::try_from(seat).ok();
        table.from_chat = true;
        let opened = self.room.new_table(table, OWNER).await?;
        Ok(Handle { table: opened.id, token: opened.tokens[seat].clone().unwrap_or_default() })
    }

    /// The first result about a new table.
    pub(super) async fn introduce(&self, handle: &Handle, tool_set: ToolSet) -> Result<CallToolResult> {
        // A friend cannot come until this call has given out the link, so it waits only for bots.
        let waits = self.enter(handle).await?.0.seating().is_alone();
        self.report(handle, Report { is_new_table: true, waits, ..Report::new(tool_set) }).await
    }

    /// The seat and the turn that a move is meant for.
    async fn target(&self, handle: &Handle, table: &Session, own: Seat, sent: &Move) -> Result<Target> {
        let seat = match sent.mover {
            Mover::Own => own,
            // With nobody waiting, this may yet be a retry. The user's own seat is refused below.
            Mover::Opponent(named) => named.or(table.awaited_from_chat()).unwrap_or(own),
        };
        let mut target = Target { seat, number: sent.turn.unwrap_or(table.turn_of(seat)) };
        if sent.turn.is_none() {
            let request = format!("{:?} {}", sent.mover, sent.text);
            match self.retries.begin(self.room.store(), handle, request, target, sent.is_sized).await? {
                Attempt::Retry(earlier) => target = earlier,
                Attempt::Repeat(earlier) if table.turn_of(earlier.seat) != earlier.number => {
                    return Err(Error::stale(message!(
                        "the last call made this same bet, so it was not made again; to bet it again, pass `turn`",
                        "上一次调用已经下过同样的注，这次没有再下；如果确实要再下，请传入 `turn`"
                    )));
                }
                Attempt::First | Attempt::Repeat(_) => {}
            }
        }
        if matches!(sent.mover, Mover::Own) || table.is_played_by_chat(target.seat) {
            Ok(target)
        } else if table.seating().chat_plays {
            Err(Error::stale(message!("no such opponent is waiting for you", "没有这样的对手在等你行动")))
        } else {
            Err(Error::stale(message!(
                "the opponents play themselves; pass brain \"model\" to play them",
                "对手由内置策略操作；传入 brain \"model\" 才由你来操作"
            )))
        }
    }

    pub(super) async fn play(
        &self,
        handle: &Handle,
        sent: Move,
        tool_set: ToolSet,
    ) -> Result<CallToolResult> {
        let (mut table, access, own) = self.enter(handle).await?;
        let target = self.target(handle, &table, own, &sent).await;
        let Target { seat, number: turn } =
            target.map_err(|error| with_position(error, &table, own, tool_set))?;
        let mut report = Report::new(tool_set);
        if table.has_just_played(seat, turn, &sent.text) {
            report.news = tr!(self.lang(), "That move had been made already.", "这一步之前已经走过了。");
        } else {
            report.since = Some(table.log_position());
            let access = Access { seat: Some(seat), ..access };
            let played = table.update(|session, now| session.play(access, turn, &sent.text, now)).await;
            played.map_err(|error| with_position(error, &table, own, tool_set))?;
            if let Some(talk) = sent.talk {
                // The move stands even if the words come too fast.
                let _ =
                    table.update(|session, now| session.say(access, &excerpt(&talk, MAX_TALK), now)).await;
            }
        }
        drop(table);
        self.report(handle, report).await
    }

    pub(super) async fn deal(
        &self,
        handle: &Handle,
        deal: Deal,
        tool_set: ToolSet,
    ) -> Result<CallToolResult> {
        let (mut table, access, seat) = self.enter(handle).await?;
        let present = table.seating().hand;
        let now = Target { seat, number: present.into() };
        let ended = match deal.hand {
            Some(hand) => hand,
            None => match self.retries.begin(self.room.store(), handle, "deal".into(), now, false).await? {
                Attempt::First => now.number,
                Attempt::Retry(earlier) | Attempt::Repeat(earlier) => earlier.number,
            },
        };
        if ended > now.number {
            let why =
                message!("this is hand {present}, not {ended}", "现在是第 {present} 局，而不是第 {ended} 局");
            return Err(with_position(Error::stale(why), &table, seat, tool_set));
        }
        // Friends may have dealt before the chat asked. The report then tells how the last hand ended.
        let is_dealt_by_others = table.has_missed_result() && !table.is_over();
        let mut report = Report::new(tool_set);
        if ended < now.number {
            report.news =
                tr!(self.lang(), "The next hand had been dealt already.", "下一局之前已经发过牌了。");
        } else if !is_dealt_by_others {
            let asked = table.update(|session, now| session.next_hand(access, None, now)).await;
            asked.map_err(|error| with_position(error, &table, seat, tool_set))?;
            report.after_hand = present;
        }
        drop(table);
        self.report(handle, report).await
    }
}
