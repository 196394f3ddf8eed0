//! A tool's result: words for the model, and the table for the host.

use qipai_engine::{Lang, Message, Seat, tr};
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::{Desk, Handle};
use crate::refusal::{Answer, Refusal};
use crate::room::Held;
use crate::seating::{Access, Chair};
use crate::table::{Live, Moment};
use crate::wire::State;

/// Lines of the log. The position sums up the older ones.
const MAX_LINES: usize = 40;
const MAX_MOVES: usize = 150;

/// Which tools the model is told to go on with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    General,
    Poker,
}

pub(super) struct Report {
    pub(super) dialect: Dialect,
    /// What this call found, said first.
    pub(super) news: String,
    /// The log is told from here, or else from the start of the hand.
    pub(super) since: Option<Moment>,
    /// For the seat's turn, in a hand later than `after_hand`.
    pub(super) waits: bool,
    pub(super) after_hand: u32,
    /// The table is new.
    pub(super) introduces: bool,
    pub(super) links: bool,
    /// Further structured fields.
    pub(super) more: Vec<(&'static str, Value)>,
}

impl Report {
    pub(super) fn new(dialect: Dialect) -> Report {
        let (news, more) = (String::new(), Vec::new());
        Report {
            dialect,
            news,
            since: None,
            waits: true,
            after_hand: 0,
            introduces: false,
            links: false,
            more,
        }
    }
}

impl Desk {
    /// Until there is something for the chat to do, or hosts would time out.
    pub(super) async fn wait(&self, handle: &Handle, after_hand: u32) -> Answer<(Held, Access, Seat)> {
        let deadline = Instant::now() + self.room.limits.tool_call;
        loop {
            let (table, access, seat) = self.enter(handle).await?;
            let is_due = table.is_over() || table.awaits(seat) || table.awaited_from_chat().is_some();
            if is_due && table.seating.hand > after_hand || table.seating.closed || Instant::now() >= deadline
            {
                return Ok((table, access, seat));
            }
            let mut changes = table.changes();
            drop(table);
            let _ = timeout_at(deadline, changes.changed()).await;
        }
    }

    pub(super) async fn report(&self, handle: &Handle, report: Report) -> Answer<CallToolResult> {
        let (mut table, access, seat) = match report.waits {
            true => self.wait(handle, report.after_hand).await?,
            false => self.enter(handle).await?,
        };
        let (lang, missed) = (self.lang(), table.missed.take());
        let state = table.state(access, lang);
        let is_awaiting_deal = table.seating.hand <= report.after_hand;
        let next = match is_awaiting_deal {
            true => {
                tr!(lang, "The others have not asked for the next hand yet.", "其他人还没有准备好下一局。")
            }
            false => prompt(&table, seat, report.dialect, lang),
        };
        let needs_outline =
            (report.introduces || report.links) && !table.awaits(seat) && table.awaited_from_chat().is_none();
        let parts = [
            report.news.clone(),
            missed.map(|ending| ending.get(lang).into()).unwrap_or_default(),
            self.heading(handle, &table, &state, &report),
            story(&table, &state, seat, report.since, lang),
            if needs_outline { table.outline(seat, lang) } else { String::new() },
            next,
        ];
        let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");

        let mut structured = self.structured(handle, &state);
        // Some hosts give the model only the structured part.
        structured["text"] = text.as_str().into();
        structured["opponent"] =
            json!(table.awaited_from_chat().map(|seat| json!({"seat": seat, "turn": table.turn_of(seat)})));
        report.more.into_iter().for_each(|(name, value)| structured[name] = value);
        let mut result = CallToolResult::success(vec![ContentBlock::text(text)]);
        result.structured_content = Some(structured);
        let shown = json!({"backdrop": table.backdrop(lang), "time": jiff::Timestamp::now().as_millisecond(), "lang": lang, "title": table.title(lang), "news": report.news});
        result.meta = serde_json::from_value(json!({"qipai/table": shown})).ok();
        Ok(result)
    }

    pub(super) fn structured(&self, handle: &Handle, state: &State) -> Value {
        let mut structured = json!(state);
        structured["seat_number"] = structured["seat"].take();
        structured["seat"] = handle.to_string().into();
        structured["link"] = self.link(handle).into();
        structured
    }

    fn link(&self, handle: &Handle) -> String {
        format!("{}/#/seat/{}/{}", self.local_url, handle.table, handle.token)
    }

    /// A refusal that also says what can be done.
    pub(super) fn with_position(
        &self,
        Refusal(status, why): Refusal,
        table: &Live,
        seat: Seat,
        dialect: Dialect,
    ) -> Refusal {
        match status.is_client_error() {
            true => Refusal(
                status,
                Message::new(|lang| format!("{}\n\n{}", why.get(lang), prompt(table, seat, dialect, lang))),
            ),
            false => Refusal(status, why),
        }
    }

    fn heading(&self, handle: &Handle, table: &Live, state: &State, report: &Report) -> String {
        let (lang, hand) = (self.lang(), state.hand);
        let practice = if state.practice { lang.pick(" (practice)", "（练习）") } else { "" };
        let mut lines =
            vec![tr!(lang, "{}, hand {hand}{practice}.", "{}，第 {hand} 局{practice}。", table.title(lang))];
        if state.seats.len() > 1 {
            let names: Vec<String> =
                state.seats.iter().enumerate().map(|(seat, who)| format!("{seat} {}", who.name)).collect();
            lines[0] += &tr!(lang, " Seats: {}.", "座位：{}。", names.join(", "));
        }
        if report.introduces && report.dialect == Dialect::General {
            lines.push(tr!(lang, "Your handle, for `seat`: {handle}", "你的句柄（用于 `seat`）：{handle}"));
            lines.push(tr!(
                lang,
                "The rules are in the resource qipai://rules/{}.",
                "规则见资源 qipai://rules/{}。",
                state.game
            ));
        }
        if report.dialect == Dialect::Poker {
            lines.push(tr!(
                lang,
                "Pass this as `table` in each call: {handle}",
                "每次调用都请传入 `table`：{handle}"
            ));
        }
        if report.introduces || report.links {
            lines.push(tr!(
                lang,
                "This seat in a browser: {}",
                "在浏览器里打开这个座位：{}",
                self.link(handle)
            ));
        }
        if table.seating.chairs.iter().any(Chair::is_open) {
            let url = self.shared_url.as_ref().unwrap_or(&self.local_url);
            lines.push(tr!(
                lang,
                "A friend joins at: {url}/#/join/{}/{}",
                "朋友的入座链接：{url}/#/join/{}/{}",
                state.id,
                state.invite
            ));
            if self.shared_url.is_none() {
                lines.push(tr!(
                    lang,
                    "That link works only on this machine, unless the room is started with `qipai serve --host 0.0.0.0`.",
                    "这个链接只能在本机打开；要让别的设备加入，请用 `qipai serve --host 0.0.0.0` 启动房间。"
                ));
            }
        }
        lines.join("\n")
    }
}

fn story(table: &Live, state: &State, seat: Seat, since: Option<Moment>, lang: Lang) -> String {
    let mut lines = table.log_since(seat, since, lang);
    lines.drain(..lines.len().saturating_sub(MAX_LINES));
    let ending = state.result.iter().flat_map(|result| [&result.headline].into_iter().chain(&result.details));
    let ending: Vec<String> = ending.filter(|line| !lines.contains(line)).cloned().collect();
    [lines, ending].concat().join("\n")
}

/// The position, and which tool to call.
fn prompt(table: &Live, own: Seat, dialect: Dialect, lang: Lang) -> String {
    let [look, next] =
        if dialect == Dialect::Poker { ["poker_table", "poker_next_hand"] } else { ["look", "next_hand"] };
    if table.seating.closed {
        return tr!(lang, "The table is closed.", "牌桌已关闭。");
    } else if table.is_over() {
        let hand = table.seating.hand;
        return tr!(
            lang,
            "The hand is over. {next} with hand {hand} deals again.",
            "本局已结束。调用 {next}（hand 为 {hand}）可以开始下一局。"
        );
    } else if let Some(seat) = table.awaited_from_chat() {
        let (position, turn, style) =
            (position(table, seat, lang), table.turn_of(seat), &table.seating.chairs[seat].sitter.player);
        return tr!(
            lang,
            "You now play seat {seat}, in the style `{style}`. Use only what it can see, and keep its cards from the user.\n{position}\nCall poker_opponent with seat {seat} and turn {turn}.",
            "现在由你操作 {seat} 号位，风格是 `{style}`。只能依据它看得到的信息，也不要把它的牌告诉用户。\n{position}\n请调用 poker_opponent，seat 为 {seat}，turn 为 {turn}。"
        );
    } else if !table.awaits(own) {
        return tr!(
            lang,
            "Others are still to move. Call {look} to wait for them.",
            "还在等其他人行动。调用 {look} 继续等待。"
        );
    }
    let (position, turn) = (position(table, own, lang), table.turn_of(own));
    match dialect {
        Dialect::Poker => tr!(
            lang,
            "{position}\nIt is the user's turn. Pass their choice to poker_action, with turn {turn}.",
            "{position}\n轮到用户了。请把用户的选择传给 poker_action，turn 为 {turn}。"
        ),
        Dialect::General => tr!(
            lang,
            "{position}\nIt is your turn: call act with turn {turn}.",
            "{position}\n轮到你了：请调用 act，turn 为 {turn}。"
        ),
    }
}

fn position(table: &Live, seat: Seat, lang: Lang) -> String {
    let (position, mut moves) = table.describe(seat, lang);
    if let Some(more @ 1..) = moves.len().checked_sub(MAX_MOVES) {
        moves.splice(MAX_MOVES - 1..moves.len() - 1, [tr!(lang, "({more} more)", "（另有 {more} 种）")]);
    }
    tr!(lang, "{position}\nLegal moves: {}", "{position}\n合法选项：{}", moves.join(" | "))
}
