//! The report for programs. Its fields are documented in `docs/matches.md`, and must not change.

use serde_json::{Value, json};

use super::summary::{HeadToHead, Report, Standing};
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
            "deals": self.deals,
            "games": self.games,
            "moves": self.moves,
            "thrown_in": self.redeals,
            "seed": plan.seed,
            "planned": plan.planned(),
            "ending": self.ending,
            "verdict": self.verdict,
            "players": plan.players.iter().zip(&self.players).map(player).collect::<Vec<_>>(),
            "pairs": self.pairs.iter().map(pair).collect::<Vec<_>>(),
        });
        let optional = [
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

fn player((contestant, standing): (&Contestant, &Standing)) -> Value {
    let account = &standing.account;
    let mut player = json!({
        "name": contestant.name,
        "mean": standing.score.mean,
        "ci95": standing.score.ci95,
        "win_rate": standing.win_rate,
        "draw_rate": standing.draw_rate,
        "fallbacks": account.fallback_count(),
    });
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
