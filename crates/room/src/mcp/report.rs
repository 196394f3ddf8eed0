//! A tool's result: words for the model, and the table for the host.

use qipai_engine::{Lang, Message, Seat, tr};
use qipai_session::wire::State;
use qipai_session::{Chair, Error, LogPosition, Result, Session};
use rmcp::model::{CallToolResult, ContentBlock};
use serde_json::{Value, json};

use super::handle::Handle;
use super::server::ToolServer;

/// A result tells this many lines of the log. The position sums up the older ones.
const MAX_LOG_LINES: usize = 40;
/// A result lists this many legal moves.
const MAX_MOVES: usize = 150;

/// Which tools the model is told to go on with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ToolSet {
    General,
    Poker,
}

/// What a result should say.
pub(super) struct Report {
    pub(super) tool_set: ToolSet,
    /// What this call found. It is said first.
    pub(super) news: String,
    /// The log is told from here, or else from the start of the hand.
    pub(super) since: Option<LogPosition>,
    /// The result waits for the seat's turn, in a hand later than `after_hand`.
    pub(super) waits: bool,
    pub(super) after_hand: u32,
    pub(super) is_new_table: bool,
    /// It gives the link that opens the seat in a browser, as a new table's result does anyway.
    pub(super) gives_link: bool,
    /// Further structured fields.
    pub(super) more: Vec<(&'static str, Value)>,
}

impl Report {
    pub(super) fn new(tool_set: ToolSet) -> Report {
        Report {
            tool_set,
            news: String::new(),
            since: None,
            waits: true,
            after_hand: 0,
            is_new_table: false,
            gives_link: false,
            more: Vec::new(),
        }
    }
}

impl ToolServer {
    pub(super) async fn report(&self, handle: &Handle, report: Report) -> Result<CallToolResult> {
        let (mut table, access, seat) = if report.waits {
            self.wait(handle, report.after_hand).await?
        } else {
            self.enter(handle).await?
        };
        let lang = self.lang();
        let missed = table.take_missed_result();
        let state = table.state(access, lang);
        let is_awaiting_deal = table.seating().hand <= report.after_hand;
        let next = if is_awaiting_deal {
            tr!(lang, "The others have not asked for the next hand yet.", "其他人还没有准备好下一局。")
        } else {
            next_step(&table, seat, report.tool_set, lang)
        };
        let needs_outline = (report.is_new_table || report.gives_link)
            && !table.awaits(seat)
            && table.awaited_from_chat().is_none();
        let parts = [
            report.news.clone(),
            missed.map(|ending| ending.get(lang).into()).unwrap_or_default(),
            self.heading(handle, &table, &state, &report),
            recent_log(&table, &state, seat, report.since, lang),
            if needs_outline { table.outline(seat, lang) } else { String::new() },
            next,
        ];
        let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");

        let mut structured = self.structured(handle, &state);
        // Some hosts give the model only the structured part.
        structured["text"] = text.as_str().into();
        structured["opponent"] =
            json!(table.awaited_from_chat().map(|seat| json!({"seat": seat, "turn": table.turn_of(seat)})));
        for (name, value) in report.more {
            structured[name] = value;
        }
        let mut result = CallToolResult::success(vec![ContentBlock::text(text)]);
        result.structured_content = Some(structured);
        // The table that a host shows beside the result reads these.
        let shown = json!({
            "backdrop": table.backdrop(lang),
            "time": jiff::Timestamp::now().as_millisecond(),
            "lang": lang,
            "title": table.title(lang),
            "news": report.news,
        });
        result.meta = serde_json::from_value(json!({"qipai/table": shown})).ok();
        Ok(result)
    }

    /// The fields of `GET /api/tables/ID`, with the handle as `seat`.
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

    fn heading(&self, handle: &Handle, table: &Session, state: &State, report: &Report) -> String {
        let lang = self.lang();
        let hand = state.hand;
        let practice = if state.practice { lang.pick(" (practice)", "（练习）") } else { "" };
        let mut lines =
            vec![tr!(lang, "{}, hand {hand}{practice}.", "{}，第 {hand} 局{practice}。", table.title(lang))];
        if state.seats.len() > 1 {
            let names: Vec<String> =
                state.seats.iter().enumerate().map(|(seat, who)| format!("{seat} {}", who.name)).collect();
            lines[0] += &tr!(lang, " Seats: {}.", "座位：{}。", names.join(", "));
        }
        if report.is_new_table && report.tool_set == ToolSet::General {
            lines.push(tr!(lang, "Your handle, for `seat`: {handle}", "你的句柄（用于 `seat`）：{handle}"));
            lines.push(tr!(
                lang,
                "The rules are in the resource qipai://rules/{}.",
                "规则见资源 qipai://rules/{}。",
                state.game
            ));
        }
        if report.tool_set == ToolSet::Poker {
            lines.push(tr!(
                lang,
                "Pass this as `table` in each call: {handle}",
                "每次调用都请传入 `table`：{handle}"
            ));
        }
        if report.is_new_table || report.gives_link {
            lines.push(tr!(
                lang,
                "This seat in a browser: {}",
                "在浏览器里打开这个座位：{}",
                self.link(handle)
            ));
        }
        if table.seating().chairs.iter().any(Chair::is_open) {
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

pub(super) fn failure(why: &Message, lang: Lang) -> CallToolResult {
    CallToolResult::error(vec![ContentBlock::text(why.get(lang))])
}

/// Adds the position and what can be done to an error of the caller's, so that the model can correct itself.
pub(super) fn with_position(error: Error, table: &Session, seat: Seat, tool_set: ToolSet) -> Error {
    if !error.is_callers_fault() {
        return error;
    }
    let message = Message::new(|lang| {
        format!("{}\n\n{}", error.message.get(lang), next_step(table, seat, tool_set, lang))
    });
    Error { message, ..error }
}

/// The log, and after it those lines of the hand's result that it does not have already.
fn recent_log(table: &Session, state: &State, seat: Seat, since: Option<LogPosition>, lang: Lang) -> String {
    let mut lines = table.log_since(seat, since, lang);
    lines.drain(..lines.len().saturating_sub(MAX_LOG_LINES));
    let ending = state.result.iter().flat_map(|result| [&result.headline].into_iter().chain(&result.details));
    let ending: Vec<String> = ending.filter(|line| !lines.contains(line)).cloned().collect();
    [lines, ending].concat().join("\n")
}

/// The position, and which tool to call.
fn next_step(table: &Session, own: Seat, tool_set: ToolSet, lang: Lang) -> String {
    let [look, next] =
        if tool_set == ToolSet::Poker { ["poker_table", "poker_next_hand"] } else { ["look", "next_hand"] };
    if table.seating().closed {
        return tr!(lang, "The table is closed.", "牌桌已关闭。");
    } else if table.is_over() {
        let hand = table.seating().hand;
        return tr!(
            lang,
            "The hand is over. {next} with hand {hand} deals again.",
            "本局已结束。调用 {next}（hand 为 {hand}）可以开始下一局。"
        );
    } else if let Some(seat) = table.awaited_from_chat() {
        let position = position(table, seat, lang);
        let turn = table.turn_of(seat);
        let style = &table.seating().chairs[seat].occupant.player;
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
    let position = position(table, own, lang);
    let turn = table.turn_of(own);
    match tool_set {
        ToolSet::Poker => tr!(
            lang,
            "{position}\nIt is the user's turn. Pass their choice to poker_action, with turn {turn}.",
            "{position}\n轮到用户了。请把用户的选择传给 poker_action，turn 为 {turn}。"
        ),
        ToolSet::General => tr!(
            lang,
            "{position}\nIt is your turn: call act with turn {turn}.",
            "{position}\n轮到你了：请调用 act，turn 为 {turn}。"
        ),
    }
}

fn position(table: &Session, seat: Seat, lang: Lang) -> String {
    let (position, mut moves) = table.describe(seat, lang);
    if let Some(more @ 1..) = moves.len().checked_sub(MAX_MOVES) {
        moves.splice(MAX_MOVES - 1..moves.len() - 1, [tr!(lang, "({more} more)", "（另有 {more} 种）")]);
    }
    tr!(lang, "{position}\nLegal moves: {}", "{position}\n合法选项：{}", moves.join(" | "))
}
