//! Each poker tool plays at the table that it names, or else at its chat's current one.

use qipai_catalog::{canonical_player, game_info, is_human};
use qipai_engine::{Card, Game, Lang, Message, Rng, Seat, excerpt, message, normalize, tr};
use qipai_holdem::{Holdem, View};
use qipai_parts::Prompt;
use qipai_session::limits::MAX_NAME;
use qipai_session::wire::{NewTable, TableChange};
use qipai_session::{Credential, Error, Result, Session};
use rmcp::model::CallToolResult;
use serde_json::{Map, Value, json};

use super::arguments::{ActionDetails, Brain, Equity, HeroAction, OpenPokerTable, OpponentAction, ShowTable};
use super::current::no_table;
use crate::mcp::chat::Chat;
use crate::mcp::handle::Handle;
use crate::mcp::report::{Report, ToolSet};
use crate::mcp::server::ToolServer;
use crate::mcp::turns::{Move, Mover};
use crate::source::Source;

const MAX_CHIPS: i64 = 1_000_000_000;

impl ToolServer {
    /// The table that a poker tool is meant for. `is_change` says whether the tool can change it.
    pub(in crate::mcp) async fn poker_handle(
        &self,
        chat: &Chat,
        named: Option<&str>,
        is_change: bool,
    ) -> Result<Handle> {
        let store = self.room.store();
        let Some(named) = named.filter(|named| !named.trim().is_empty()) else {
            return self.check_open_holdem(self.poker_tables.of(store, chat, is_change).await?).await;
        };
        let unknown = || {
            Error::not_found(message!(
                "`table` names no open Hold'em table; pass the whole handle from the last result",
                "`table` 不是正在进行的德州扑克牌桌；请传入上一次结果里的完整句柄"
            ))
        };
        let found = self.check_open_holdem(Handle::parse(named).map_err(|_| unknown())?).await;
        let handle = found.map_err(|error| if error.is_callers_fault() { unknown() } else { error })?;
        self.poker_tables.name(store, chat, &handle).await?;
        Ok(handle)
    }

    async fn check_open_holdem(&self, handle: Handle) -> Result<Handle> {
        match self.enter(&handle).await {
            Ok((table, ..)) if !table.seating().closed && table.seating().game == Holdem::ID => Ok(handle),
            Err(error) if !error.is_callers_fault() => Err(error),
            _ => Err(no_table()),
        }
    }

    /// Makes a new Hold'em table the chat's current one. The poker tools show its seat without a handle, so a table
    /// among friends never becomes that.
    pub(in crate::mcp) async fn offer_to_poker_tools(&self, chat: &Chat, handle: &Handle) -> Result {
        let (table, ..) = self.enter(handle).await?;
        let is_suitable = table.seating().game == Holdem::ID && table.seating().is_alone();
        drop(table);
        if is_suitable {
            self.poker_tables.open(self.room.store(), chat, handle).await?;
        }
        Ok(())
    }

    /// The state of the poker table that any chat used last, or null. It does not wait for a turn.
    pub(crate) async fn latest_poker_table(&self, lang: Lang) -> Result<Value> {
        let latest =
            async { self.check_open_holdem(self.poker_tables.latest(self.room.store()).await?).await };
        let handle = match latest.await {
            Err(error) if error.is_callers_fault() => return Ok(Value::Null),
            handle => handle?,
        };
        let (table, access, _) = self.enter(&handle).await?;
        Ok(self.structured(&handle, &table.state(access, lang)))
    }

    /// Numbers that are out of range are clamped, as the original plugin clamps them.
    pub(in crate::mcp) async fn poker_new_table(&self, wanted: OpenPokerTable) -> Result<Handle> {
        let count = wanted.bot_count.unwrap_or(5).clamp(1, 8) as usize;
        let mut seats = vec!["human".into()];
        seats.extend(opponents(&wanted.bot_styles.unwrap_or_default(), count)?);
        let small =
            wanted.small_blind.or(wanted.big_blind.map(|big| big / 2)).unwrap_or(50).clamp(1, MAX_CHIPS);
        let big = wanted.big_blind.unwrap_or(2 * small).clamp(small.max(2), MAX_CHIPS);
        let stack = wanted.starting_stack.unwrap_or(10_000).clamp(200, MAX_CHIPS);
        let table = NewTable {
            game: Holdem::ID.into(),
            seats: Some(seats),
            rules: Some(json!({"stack": stack, "small_blind": small, "big_blind": big})),
            name: wanted.hero_name.map(|name| excerpt(&name, MAX_NAME)),
            seed: wanted.seed.map(|seed| (seed as u32).into()),
            chat_plays: wanted.bot_brain == Some(Brain::Model),
            ..NewTable::default()
        };
        self.open(table).await
    }

    pub(in crate::mcp) async fn poker_action(
        &self,
        handle: &Handle,
        call: HeroAction,
    ) -> Result<CallToolResult> {
        self.play(handle, to_move(Mover::Own, call.action, call.details), ToolSet::Poker).await
    }

    pub(in crate::mcp) async fn poker_table(
        &self,
        handle: &Handle,
        call: ShowTable,
    ) -> Result<CallToolResult> {
        let lang = self.lang();
        let mut report = Report { gives_link: true, ..Report::new(ToolSet::Poker) };
        if call.reveal == Some(true) {
            let (table, _, own) = self.wait(handle, 0).await?;
            report.more.push(("view", json!(table.open_scene(lang)?)));
            let mut cards = Vec::new();
            for seat in Seat::all(table.seating().chairs.len()) {
                let hole = view_of(&table, own, seat)?.hole();
                cards.extend(hole.map(|hole| format!("{seat}: {}", Card::spaced(&hole.0))));
            }
            report.news = tr!(lang, "Hole cards by seat: {}", "各座位的底牌：{}", cards.join(", "));
            report.waits = false;
        }
        self.report(handle, report).await
    }

    /// Sets who plays the opponents, acts for one of them, or does both.
    pub(in crate::mcp) async fn poker_opponent(
        &self,
        handle: &Handle,
        call: OpponentAction,
    ) -> Result<CallToolResult> {
        let OpponentAction { brain, seat, action, details } = call;
        let means_to_act =
            details.amount.is_some() || details.talk.is_some() || seat.is_some() && brain.is_none();
        if means_to_act && action.is_none() {
            return Err(Error::invalid(message!(
                "poker_opponent needs `action`",
                "poker_opponent 需要 `action`"
            )));
        }
        if action.is_some() && details.turn.is_some() && seat.is_none() {
            return Err(Error::invalid(message!(
                "give `seat` with `turn`, since each seat counts its own turns",
                "每个座位各自计算 turn，所以给出 `turn` 时也要给出 `seat`"
            )));
        }
        let (mut table, access, _) = self.enter(handle).await?;
        let since = Some(table.log_position());
        if let Some(brain) = brain {
            let change = TableChange { chat_plays: Some(brain == Brain::Model), ..TableChange::default() };
            table.update(|session, now| session.change_table(access, change, now)).await?;
        }
        let Some(action) = action else {
            drop(table);
            return self.report(handle, Report { since, ..Report::new(ToolSet::Poker) }).await;
        };
        let named = seat.map(|seat| numbered_seat(&table, seat)).transpose()?;
        drop(table);
        self.play(handle, to_move(Mover::Opponent(named), action, details), ToolSet::Poker).await
    }

    pub(in crate::mcp) async fn poker_equity(&self, handle: &Handle, call: Equity) -> Result<CallToolResult> {
        let (table, _, own) = self.enter(handle).await?;
        let seat = call.seat.map_or(Ok(own), |seat| numbered_seat(&table, seat))?;
        let view = view_of(&table, own, seat)?;
        let since = Some(table.log_position());
        let seeded = table.seating().seed.map(Rng::new);
        drop(table);

        let is_in = view.public.live.contains(seat);
        let rivals = view.public.live.len() - 1;
        let samples = call.iterations.unwrap_or(1500).clamp(100, 20_000) as usize;
        let mut estimate = [0.0; 2];
        if is_in {
            let permit = self.room.coaching.enter(&Source::Local, &Credential::Owner).await?;
            let monte_carlo = move |rng| view.equity_against_random(samples, &mut seeded.unwrap_or(rng));
            estimate = permit.run_task(Box::new(monte_carlo)).await?;
        }
        let [equity, margin] = estimate;
        let news = equity_in_words(seat, is_in, rivals, estimate, samples, self.lang());
        let more = vec![("equity", json!(equity)), ("margin", json!(margin)), ("iterations", json!(samples))];
        self.report(handle, Report { news, more, since, waits: false, ..Report::new(ToolSet::Poker) }).await
    }
}

/// The bots for a list of styles, which is repeated to fill the seats. `mixed` takes the game's own choice for its seat.
fn opponents(styles: &str, count: usize) -> Result<Vec<String>> {
    let mut styles: Vec<&str> =
        styles.split([',', '，', '、']).map(str::trim).filter(|style| !style.is_empty()).collect();
    if styles.is_empty() {
        styles.push("mixed");
    }
    if styles.iter().any(|style| is_human(&canonical_player(style))) {
        return Err(Error::invalid(message!(
            "use new_table to play with friends",
            "想和朋友一起玩，请用 new_table"
        )));
    }
    let mixed = game_info(Holdem::ID)?.default_bots.iter().cycle();
    let bots = styles
        .iter()
        .cycle()
        .zip(mixed)
        .map(|(&style, &mixed)| if normalize(style) == "mixed" { mixed } else { style });
    Ok(bots.take(count).map(String::from).collect())
}

fn to_move(mover: Mover, action: String, ActionDetails { amount, talk, turn }: ActionDetails) -> Move {
    let call = Map::from_iter([("action".into(), json!(action)), ("amount".into(), json!(amount))]);
    let text = Holdem::call_to_text(&call).unwrap_or_default();
    let is_sized = text.contains(|c: char| c.is_ascii_digit());
    Move { mover, turn, text, is_sized, talk }
}

fn numbered_seat(table: &Session, number: i64) -> Result<Seat> {
    let last = table.seating().chairs.len() as i64 - 1;
    if !(0..=last).contains(&number) {
        return Err(Error::invalid(message!("the seats are 0 to {last}", "座位号是 0 至 {last}")));
    }
    Ok(Seat(number as u8))
}

/// The session decides whether the person in `own` may see this seat's cards.
fn view_of(table: &Session, own: Seat, seat: Seat) -> Result<View> {
    Ok(serde_json::from_value(table.view_of(own, seat)?).map_err(Message::system)?)
}

fn equity_in_words(
    seat: Seat,
    is_in: bool,
    rivals: usize,
    [equity, margin]: [f64; 2],
    samples: usize,
    lang: Lang,
) -> String {
    let percent = 100.0 * equity;
    let points = 100.0 * margin;
    match (is_in, rivals) {
        (false, _) => tr!(
            lang,
            "Seat {seat} is out of the hand, so its equity is 0.",
            "{seat} 号位已不在局中，胜率为 0。"
        ),
        (true, 0) => tr!(
            lang,
            "Seat {seat} is the last one in, so its equity is 100%.",
            "只剩 {seat} 号位，胜率为 100%。"
        ),
        _ => tr!(
            lang,
            "Seat {seat}'s equity is {percent:.1}% ± {points:.1}, from {samples} deals with random hands for the other {rivals}. A player who bets usually holds better.",
            "{seat} 号位的胜率是 {percent:.1}% ± {points:.1}（模拟 {samples} 次，其余 {rivals} 人持随机手牌）。下注的对手通常比随机手牌强。"
        ),
    }
}
