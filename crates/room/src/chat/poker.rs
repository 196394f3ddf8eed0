//! The six poker tools. Each plays at the table that it names, or else at its chat's current one.

use qipai_catalog::{game_info, is_human};
use qipai_engine::{Card, Lang, Rng, Seat, SecureRng, Table, Viewer, excerpt, message, normalize, tr};
use qipai_holdem::Holdem;
use qipai_parts::Prompt;
use rmcp::model::CallToolResult;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::current::no_table;
use super::general::{Move, Mover};
use super::report::{Dialect, Report};
use super::{Chat, Desk, Handle};
use crate::limits::MAX_NAME;
use crate::refusal::{Answer, Refusal};
use crate::table::Live;
use crate::wire::{NewTable, TableChange};

const MAX_CHIPS: i64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Brain {
    Auto,
    Model,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Wanted {
    hero_name: Option<String>,
    bot_count: Option<i64>,
    bot_styles: Option<String>,
    starting_stack: Option<i64>,
    small_blind: Option<i64>,
    big_blind: Option<i64>,
    bot_brain: Option<Brain>,
    seed: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct Deed {
    brain: Option<Brain>,
    seat: Option<i64>,
    action: Option<String>,
    amount: Option<i64>,
    talk: Option<String>,
    turn: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct Look {
    #[serde(default)]
    reveal: bool,
}

#[derive(Deserialize)]
pub(super) struct Odds {
    seat: Option<i64>,
    iterations: Option<i64>,
}

impl Deed {
    fn by(self, mover: Mover) -> Move {
        let call =
            Map::from_iter([("action".into(), json!(self.action)), ("amount".into(), json!(self.amount))]);
        let text = Holdem::call_to_text(&call).unwrap_or_default();
        let is_sized = text.contains(|c: char| c.is_ascii_digit());
        Move { mover, turn: self.turn, text, is_sized, talk: self.talk }
    }
}

impl Desk {
    pub(super) async fn poker_handle(
        &self,
        chat: &Chat,
        named: Option<&str>,
        is_change: bool,
    ) -> Answer<Handle> {
        let store = &self.room.store;
        let Some(named) = named.filter(|named| !named.trim().is_empty()) else {
            return self.if_open(self.current.of(store, chat, is_change).await?).await;
        };
        let unknown = || {
            Refusal::missing(message!(
                "`table` names no open Hold'em table; pass the whole handle from the last result",
                "`table` 不是正在进行的德州扑克牌桌；请传入上一次结果里的完整句柄"
            ))
        };
        let found = self.if_open(Handle::read(named).map_err(|_| unknown())?).await;
        let handle = found.map_err(|why| if why.0.is_client_error() { unknown() } else { why })?;
        self.current.name(store, chat, &handle).await?;
        Ok(handle)
    }

    async fn if_open(&self, handle: Handle) -> Answer<Handle> {
        match self.enter(&handle).await {
            Ok((table, ..)) if !table.seating.closed && poker(&table).is_ok() => Ok(handle),
            Err(why) if why.0.is_server_error() => Err(why),
            _ => Err(no_table()),
        }
    }

    /// The poker table that any chat used last, at once, or null.
    pub(crate) async fn glance(&self, lang: Lang) -> Answer<Value> {
        let latest = async { self.if_open(self.current.latest(&self.room.store).await?).await };
        let handle = match latest.await {
            Err(why) if why.0.is_client_error() => return Ok(Value::Null),
            handle => handle?,
        };
        let (table, access, _) = self.enter(&handle).await?;
        Ok(self.structured(&handle, &table.state(access, lang)))
    }

    pub(super) async fn poker_new_table(&self, chat: &Chat, wanted: Wanted) -> Answer<CallToolResult> {
        let house = game_info("holdem")?.house;
        let styles = wanted.bot_styles.unwrap_or_default();
        let mut styles: Vec<&str> =
            styles.split([',', '，', '、']).map(str::trim).filter(|style| !style.is_empty()).collect();
        styles.extend(styles.is_empty().then_some("mixed"));
        if styles.iter().any(|style| is_human(&normalize(style))) {
            return Err(Refusal::invalid(message!(
                "use new_table to play with friends",
                "想和朋友一起玩，请用 new_table"
            )));
        }
        let bots = (0..wanted.bot_count.unwrap_or(5).clamp(1, 8) as usize).map(|at| {
            match styles[at % styles.len()] {
                style if normalize(style) == "mixed" => house[at % house.len()],
                style => style,
            }
        });
        let small =
            wanted.small_blind.or(wanted.big_blind.map(|big| big / 2)).unwrap_or(50).clamp(1, MAX_CHIPS);
        let big = wanted.big_blind.unwrap_or(2 * small).clamp(small.max(2), MAX_CHIPS);
        let stack = wanted.starting_stack.unwrap_or(10_000).clamp(200, MAX_CHIPS);
        let table = NewTable {
            game: "holdem".into(),
            seats: Some(["human"].into_iter().chain(bots).map(Into::into).collect()),
            rules: Some(json!({"stack": stack, "small_blind": small, "big_blind": big})),
            name: wanted.hero_name.map(|name| excerpt(&name, MAX_NAME)),
            seed: wanted.seed.map(|seed| (seed as u32).into()),
            ..NewTable::default()
        };
        let handle = self.open(chat, table, wanted.bot_brain == Some(Brain::Model)).await?;
        self.report(&handle, Report { introduces: true, ..Report::new(Dialect::Poker) }).await
    }

    pub(super) async fn poker_action(&self, handle: &Handle, deed: Deed) -> Answer<CallToolResult> {
        self.play(handle, deed.by(Mover::Own), Dialect::Poker).await
    }

    pub(super) async fn poker_table(&self, handle: &Handle, look: Look) -> Answer<CallToolResult> {
        let lang = self.lang();
        let mut report = Report { links: true, ..Report::new(Dialect::Poker) };
        if look.reveal {
            let (table, ..) = self.wait(handle, 0).await?;
            let poker = in_practice(&table)?;
            let cards =
                |seat| Some(format!("{seat}: {}", Card::spaced(&poker.info_state(seat).view.hole()?.0)));
            let cards: Vec<String> = Seat::all(table.seating.chairs.len()).filter_map(cards).collect();
            report.news = tr!(lang, "Hole cards by seat: {}", "各座位的底牌：{}", cards.join(", "));
            (report.more, report.waits) =
                (vec![("view", json!(qipai_parts::scene(poker, Viewer::Omniscient, lang)))], false);
        }
        self.report(handle, report).await
    }

    pub(super) async fn poker_opponent(&self, handle: &Handle, deed: Deed) -> Answer<CallToolResult> {
        let is_acting =
            deed.amount.is_some() || deed.talk.is_some() || deed.seat.is_some() && deed.brain.is_none();
        if is_acting && deed.action.is_none() {
            return Err(Refusal::invalid(message!(
                "poker_opponent needs `action`",
                "poker_opponent 需要 `action`"
            )));
        } else if deed.action.is_some() && deed.turn.is_some() && deed.seat.is_none() {
            return Err(Refusal::invalid(message!(
                "give `seat` with `turn`, since each seat counts its own turns",
                "每个座位各自计算 turn，所以给出 `turn` 时也要给出 `seat`"
            )));
        }
        let (mut table, access, _) = self.enter(handle).await?;
        let since = table.moment();
        if let Some(brain) = deed.brain {
            let change = TableChange { chat_plays: Some(brain == Brain::Model), ..TableChange::default() };
            table.change_table(access, change).await?;
        }
        if deed.action.is_none() {
            drop(table);
            return self.report(handle, Report { since: Some(since), ..Report::new(Dialect::Poker) }).await;
        }
        let named = deed.seat.map(|seat| seat_at(&table, seat)).transpose()?;
        drop(table);
        self.play(handle, deed.by(Mover::Opponent(named)), Dialect::Poker).await
    }

    pub(super) async fn poker_equity(&self, handle: &Handle, odds: Odds) -> Answer<CallToolResult> {
        let lang = self.lang();
        let (table, _, own) = self.enter(handle).await?;
        let seat = odds.seat.map_or(Ok(own), |seat| seat_at(&table, seat))?;
        let view = if seat == own { poker(&table)? } else { in_practice(&table)? }
            .info_state(seat)
            .view
            .into_owned();
        let (since, is_in, rivals) =
            (table.moment(), view.public.live.contains(seat), view.public.live.len() - 1);
        let mut rng = table
            .seating
            .seed
            .map_or_else(|| SecureRng::new().map(|mut rng| rng.fork()), |seed| Ok(Rng::new(seed)))?;
        drop(table);
        let samples = odds.iterations.unwrap_or(1500).clamp(100, 20_000) as usize;
        let [equity, margin] = match is_in {
            true => self.room.study(Box::new(move |_| view.equity_against_random(samples, &mut rng))).await?,
            false => [0.0; 2],
        };
        let (percent, points) = (100.0 * equity, 100.0 * margin);
        let news = match (is_in, rivals) {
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
        };
        let more = vec![("equity", json!(equity)), ("margin", json!(margin)), ("iterations", json!(samples))];
        self.report(
            handle,
            Report { news, more, since: Some(since), waits: false, ..Report::new(Dialect::Poker) },
        )
        .await
    }
}

fn seat_at(table: &Live, number: i64) -> Answer<Seat> {
    let last = table.seating.chairs.len() as i64 - 1;
    let seat = (0..=last).contains(&number).then_some(Seat(number as u8));
    seat.ok_or_else(|| Refusal::invalid(message!("the seats are 0 to {last}", "座位号是 0 至 {last}")))
}

fn poker(table: &Live) -> Answer<&Table<Holdem>> {
    Ok(table.as_game().ok_or_else(|| message!("the current table is not Hold'em", "当前牌桌不是德州扑克"))?)
}

/// The table, for looking at other seats' cards.
fn in_practice(table: &Live) -> Answer<&Table<Holdem>> {
    match table.seating.practice && table.seating.is_alone() {
        true => poker(table),
        false => Err(Refusal::forbidden(message!(
            "other seats' cards are shown only at a practice table with no other person; open one with a `seed`",
            "只有在没有其他人的练习桌上才能看别人的牌；开桌时给出 `seed` 即为练习桌"
        ))),
    }
}
