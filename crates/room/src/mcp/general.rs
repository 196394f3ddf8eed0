//! The tools that play every game.

use qipai_catalog::GAMES;
use qipai_engine::tr;
use qipai_session::coaching::CoachQuery;
use qipai_session::wire::NewTable;
use qipai_session::{Credential, Result, Session};
use rmcp::model::CallToolResult;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::handle::Handle;
use super::report::{Report, ToolSet};
use super::server::ToolServer;
use super::turns::{Move, Mover};
use crate::source::Source;
use crate::tasks::uncancellable;

#[derive(Deserialize, JsonSchema)]
pub(super) struct OpenTable {
    /// Its rules and options are in the resource qipai://rules/GAME.
    #[schemars(extend("enum" = game_ids()))]
    game: String,
    /// One player a seat: human, random, easy, medium, hard, or llm:NAME for a configured model. The first
    /// human is yours, and any other is a friend who joins by a link. Bots fill the rest.
    seats: Option<Vec<String>>,
    /// Options, such as {"bidding":"none"} in doudizhu or {"seats":3} in holdem.
    rules: Option<Map<String, Value>>,
    /// Repeatable deals, for practice against bots.
    seed: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Act {
    /// As in the last result, so that a move sent twice is made once.
    turn: u64,
    /// One of the legal moves, or a bet or a layout of your own.
    r#move: String,
}

fn game_ids() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.id).collect()
}

impl ToolServer {
    pub(super) async fn new_table(
        &self,
        OpenTable { game, seats, rules, seed }: OpenTable,
    ) -> Result<Handle> {
        let table = NewTable {
            game,
            seats: seats.filter(|seats| !seats.is_empty()),
            rules: rules.map(Value::from),
            seed: seed.map(i64::cast_unsigned),
            ..NewTable::default()
        };
        self.open(table).await
    }

    pub(super) async fn look(&self, handle: &Handle) -> Result<CallToolResult> {
        self.report(handle, Report { gives_link: true, ..Report::new(ToolSet::General) }).await
    }

    pub(super) async fn act(&self, handle: &Handle, act: Act) -> Result<CallToolResult> {
        let sent =
            Move { mover: Mover::Own, turn: Some(act.turn), text: act.r#move, is_sized: false, talk: None };
        self.play(handle, sent, ToolSet::General).await
    }

    pub(super) async fn advise(&self, handle: &Handle) -> Result<CallToolResult> {
        let lang = self.lang();
        let (mut table, access, _) = self.wait(handle, 0).await?;
        let task = table.coach(access, CoachQuery::default(), lang)?;
        let since = Some(table.log_position());
        uncancellable(async move { table.update(Session::note_coaching).await }).await?;
        let permit = self.room.full_coaching.enter(&Source::Local, &Credential::Owner).await?;
        let coaching = permit.run_task(task).await?;
        let (news, advice) = match &coaching.advised {
            Some((text, reason)) => (
                tr!(lang, "The coach would play `{text}`. {}", "教练建议 `{text}`。{}", coaching.in_words()),
                json!({"move": text, "reason": reason}),
            ),
            None => (tr!(lang, "There is nothing to decide now.", "现在没有需要决定的事。"), Value::Null),
        };
        let more = vec![("advice", advice)];
        self.report(handle, Report { news, more, since, waits: false, ..Report::new(ToolSet::General) }).await
    }
}
