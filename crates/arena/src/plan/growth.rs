//! How one run's plan follows from another's. A match may gain deals and players, and may change nothing else.

use qipai_engine::{Message, Words, excerpt, message, tr};
use serde_json::{Value, json};

use super::Plan;

impl Plan {
    /// Keeps only the pairings in which one of these players takes part.
    pub fn keep_pairings_of(&mut self, players: &[usize]) {
        self.pairings.retain(|sides| sides.iter().any(|player| players.contains(player)));
    }

    /// Makes this plan go on from an earlier one that admits it. The earlier games stay first in each deal, and names and
    /// prices stay unless this plan gives others.
    pub fn grow_from(&mut self, earlier: &Plan) {
        self.pairings.retain(|sides| !earlier.pairings.contains(sides));
        self.pairings.splice(..0, earlier.pairings.iter().copied());
        self.is_extended |= earlier.is_extended;
        for (player, earlier) in self.players.iter_mut().zip(&earlier.players) {
            player.price = player.price.or(earlier.price);
            if player.player.is_none() {
                player.player.clone_from(&earlier.player);
                player.name.clone_from(&earlier.name);
            }
        }
    }

    /// Takes on the identities of an earlier run with the same players. Where the user had to vouch for that, this
    /// run's are kept, so that the next need not.
    pub(crate) fn inherit_identities(&mut self, earlier: &Plan, same_players: bool) {
        for (player, earlier) in self.players.iter_mut().zip(&earlier.players) {
            if player.identity.is_none() || !same_players {
                player.identity.clone_from(&earlier.identity);
            }
        }
    }

    /// Says why `wanted` is neither this plan nor one that it can grow into, if it is not.
    pub(crate) fn difference(&self, wanted: &Plan) -> Option<Message> {
        let fields = |plan: &Plan| {
            let players = plan.players.iter().take(self.players.len());
            let names: Vec<_> = players.clone().map(|player| player.source()).collect();
            let models: Vec<_> = players.filter_map(|player| player.model.as_ref()).collect();
            let deals = if self.exam.is_some() { "--positions" } else { "--deals" };
            [
                (Words("command", "命令"), json!(if plan.exam.is_some() { "exam" } else { "match" })),
                (Words("exam's version", "考试版本"), json!(plan.exam)),
                (Words("game", "游戏"), json!(plan.game)),
                (Words("players", "选手"), json!(names)),
                (Words("rules", "规则"), json!(plan.rules)),
                (Words(deals, deals), json!(plan.deals.min(self.deals))),
                (Words("--hands", "--hands"), json!(plan.hands)),
                (Words("--seed", "--seed"), json!(plan.seed)),
                (
                    Words("--shard", "--shard"),
                    json!(plan.shard.map(|shard| format!("{}/{}", shard.index, shard.count))),
                ),
                (Words("--sequential", "--sequential"), json!(plan.sequential)),
                (Words("--all-in-equity", "--all-in-equity"), json!(plan.all_in_equity)),
                (Words("--aivat", "--aivat"), json!(plan.aivat)),
                (Words("--fallback", "--fallback"), json!(plan.fallback)),
                (Words("--lang", "--lang"), json!(self.language.and(plan.language))),
                (Words("models' settings", "模型设置"), json!(models)),
                (Words("table", "牌桌"), json!(plan.table)),
            ]
        };
        // Reading JSON back can round a long fraction, so a value also matches its stored form.
        let stored = |value: &Value| serde_json::from_str::<Value>(&value.to_string()).ok();
        let mut pairs = fields(self).into_iter().zip(fields(wanted));
        let Some(((name, has), (_, wants))) =
            pairs.find(|((_, has), (_, wants))| has != wants && Some(has) != stored(wants).as_ref())
        else {
            let moves_shards = self.shard.is_some() && wanted.deals > self.deals;
            return moves_shards.then(|| {
                message!(
                    "a shard cannot take more deals; merge the shards first",
                    "分片不能增加牌局，请先合并各分片"
                )
            });
        };
        let [has, wants] = [has, wants]
            .map(|value| excerpt(&value.to_string().replace('"', "").replace("null", "none"), 400));
        Some(Message::new(|lang| {
            tr!(lang, "{}: {has}, not {wants}", "{}：是 {has}，而不是 {wants}", name.get(lang))
        }))
    }
}
