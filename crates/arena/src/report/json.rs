//! The report for programs. Its fields are documented in `docs/matches.md` and `docs/exams.md`, and must not change.

use serde_json::{Value, json};

use super::summary::{HeadToHead, Report, RoleResult, Standing};
use crate::plan::Contestant;

/// Raise this only when a field changes its meaning.
const VERSION: u64 = 1;

impl Report {
    pub fn to_json(&self) -> Value {
        let plan = &self.plan;
        let mut report = json!({
            "version": VERSION,
            "game": plan.game,
            "rules": plan.rules,
        });
        let is_exam = plan.exam.is_some();
        let players = plan.players.iter().zip(&self.players);
        let players: Vec<Value> =
            players.map(|(contestant, standing)| player(contestant, standing, is_exam)).collect();
        let of_match = |count: u64| (!is_exam).then(|| json!(count));
        let optional = [
            ("positions", is_exam.then(|| json!(self.deals))),
            ("deals", of_match(self.deals)),
            ("games", of_match(self.games)),
            ("moves", of_match(self.moves)),
            ("thrown_in", of_match(self.redeals)),
            ("seed", Some(json!(plan.seed))),
            ("planned", Some(json!(plan.planned()))),
            ("ending", Some(json!(self.ending))),
            ("verdict", Some(json!(self.verdict))),
            ("players", Some(players.into())),
            ("pairs", Some(self.pairs.iter().map(pair).collect())),
            ("hands", (plan.hands > 1).then(|| json!(plan.hands))),
            ("aivat", plan.has_all_ins().then(|| json!(plan.aivat))),
            ("all_in_equity", plan.has_all_ins().then(|| json!(plan.all_in_equity))),
            ("sequential", plan.sequential.map(|test| json!(test))),
            ("shard", plan.shard.map(|shard| json!(shard))),
            (
                "spent",
                plan.has_models().then(|| json!({"tokens": self.spent_tokens(), "cost": self.spent_money()})),
            ),
        ];
        extend(&mut report, optional);
        report
    }
}

fn player(contestant: &Contestant, standing: &Standing, is_exam: bool) -> Value {
    let account = &standing.account;
    let mut player = if is_exam {
        let loss = standing.score.negated();
        let kind =
            |kind: &RoleResult| json!({"kind": kind.key, "positions": kind.games, "loss": 0.0 - kind.mean});
        json!({
            "name": contestant.name,
            "loss": loss.mean,
            "ci95": loss.ci95,
            "best_rate": standing.win_rate,
            "kinds": standing.roles.iter().map(kind).collect::<Vec<_>>(),
            "worst": standing.worst,
        })
    } else {
        let role = |role: &RoleResult| json!({"role": role.key, "games": role.games, "mean": role.mean, "win_rate": role.win_rate});
        json!({
            "name": contestant.name,
            "mean": standing.score.mean,
            "ci95": standing.score.ci95,
            "win_rate": standing.win_rate,
            "draw_rate": standing.draw_rate,
            "roles": standing.roles.iter().map(role).collect::<Vec<_>>(),
        })
    };
    player["fallbacks"] = account.fallback_count().into();
    extend(
        &mut player,
        [("bb100", standing.big_blinds), ("rating", standing.rating)]
            .map(|(key, figure)| (key, figure.map(|figure| json!(figure)))),
    );
    if account.moves > 0 {
        let latency =
            json!({"mean": standing.seconds_per_move(), "slowest": account.slowest as f64 / 1000.0});
        let fields = [
            ("moves", json!(account.moves)),
            ("leans_on_fallbacks", json!(standing.leans_on_fallbacks())),
            ("fallback_causes", json!(account.fallbacks)),
            ("failures", json!(account.failures)),
            ("usage", json!(account.usage)),
            ("cost", json!(standing.cost)),
            ("latency", latency),
            ("versions", json!(account.versions)),
            ("days", json!(account.days)),
        ];
        extend(&mut player, fields.map(|(key, value)| (key, Some(value))));
    }
    player
}

fn pair(HeadToHead { players, lead, deals: [won, level, lost] }: &HeadToHead) -> Value {
    json!({"players": players, "lead": lead.mean, "ci95": lead.ci95, "won": won, "level": level, "lost": lost})
}

fn extend<const N: usize>(object: &mut Value, fields: [(&str, Option<Value>); N]) {
    for (key, value) in fields {
        if let Some(value) = value {
            object[key] = value;
        }
    }
}
