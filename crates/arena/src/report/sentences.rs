//! What the figures come to, and what a reader should know before trusting them.

use qipai_catalog::game_info;
use qipai_engine::{Lang, tr};
use qipai_parts::Tone;

use super::figures::{count, money, percent};
use super::tables::Cell;
use super::{Ending, Report};
use crate::stats::{DOUBT, Method};

impl Report {
    pub(super) fn game_name(&self, lang: Lang) -> &'static str {
        game_info(&self.plan.game).map_or("", |game| game.name.get(lang))
    }

    pub(super) fn heading(&self, lang: Lang) -> String {
        tr!(lang, "{}: {}", "{}：{}", self.game_name(lang), self.extent(lang))
    }

    pub(super) fn extent(&self, lang: Lang) -> String {
        let deals = count(self.deals);
        let planned = count(self.plan.planned());
        let games = count(self.games);
        let seed = self.plan.seed;
        let deals = match self.ending {
            Ending::Finished if self.deals == 1 => tr!(lang, "1 deal", "1 副牌"),
            Ending::Finished => tr!(lang, "{deals} deals", "{deals} 副牌"),
            _ => tr!(lang, "{deals} of {planned} deals", "{planned} 副牌中的 {deals} 副"),
        };
        let plural = if self.games == 1 { "" } else { "s" };
        let shard = self.plan.shard;
        let shard = shard
            .map(|shard| tr!(lang, ", shard {}/{}", "，分片 {}/{}", shard.index, shard.count))
            .unwrap_or_default();
        tr!(
            lang,
            "{deals}, {games} game{plural}, seed {seed}{shard}",
            "{deals}，{games} 局，种子 {seed}{shard}"
        )
    }

    pub(super) fn conclusion(&self, lang: Lang) -> Option<Cell> {
        let test = self.plan.sequential;
        let labels = self.plan.labels();
        let sure = |doubt: f64| (1e6 * (1.0 - doubt)).round() / 1e4;
        Some(match (self.verdict, test.and_then(|test| Some((test.margin?, sure(test.beta))))) {
            _ if self.players.len() == 1 || self.deals == 0 => return None,
            (Some(best), _) => {
                let name = &labels[best];
                let sure = sure(test.map_or(DOUBT, |test| test.alpha));
                (
                    Tone::Good,
                    tr!(lang, "{name} is ahead, at {sure}% confidence.", "{name} 领先（置信度 {sure}%）。"),
                )
            }
            (None, Some((margin, sure))) if self.ending == Ending::Level => {
                let unit = self.unit(lang);
                let words = tr!(
                    lang,
                    "Level: nobody leads by {margin} {unit} a game, at {sure}% confidence.",
                    "不相上下：没有人每局领先达到 {margin}（{unit}），置信度 {sure}%。"
                );
                (Tone::Good, words)
            }
            _ if self.players.len() == 2 => (
                Tone::Plain,
                tr!(lang, "Undecided: the difference could be luck.", "尚无结论：差距可能只是运气。"),
            ),
            _ => (
                Tone::Plain,
                tr!(
                    lang,
                    "Undecided: nobody is clearly ahead of all the others.",
                    "尚无结论：没有人明显领先其他所有人。"
                ),
            ),
        })
    }

    pub(super) fn caveats(&self, lang: Lang) -> Vec<Cell> {
        let by = &self.plan.fallback;
        let leaning =
            self.guests().filter(|(_, player)| player.leans_on_fallbacks()).map(|(name, player)| {
                let share = percent(player.fallback_rate());
                let words = tr!(
                    lang,
                    "{name}'s result leans on fallbacks: {by} made {share} of its moves.",
                    "{name} 的成绩依赖代打：{share} 的步数是 {by} 走的。"
                );
                (Tone::Bad, words)
            });
        let has_played = self.deals > 0;
        let notes = [
            (has_played && self.method == Method::Anytime).then(|| match self.plan.sequential {
                Some(_) => tr!(
                    lang,
                    "The intervals are widened, since the test could stop at any time.",
                    "序贯检验随时可能结束，因此区间已相应放宽。"
                ),
                None => tr!(
                    lang,
                    "The match is unfinished, so the intervals are widened.",
                    "比赛尚未完成，因此区间已相应放宽。"
                ),
            }),
            (has_played && self.plan.all_in_equity)
                .then(|| tr!(lang, "All-ins are scored by their equity.", "全下按胜率结算。")),
            (self.thrown_in > 0).then(|| {
                tr!(
                    lang,
                    "Thrown in, and scored 0: {} of the games.",
                    "有 {} 局流局，计 0 分。",
                    count(self.thrown_in)
                )
            }),
            self.spending(lang).map(|spent| {
                tr!(lang, "Spent in all, test calls included: {spent}.", "连同测试调用，共用去 {spent}。")
            }),
        ];
        leaning.chain(notes.into_iter().flatten().map(|words| (Tone::Faint, words))).collect()
    }

    pub(super) fn spending(&self, lang: Lang) -> Option<String> {
        let tokens = count(Some(self.spent_tokens()).filter(|&tokens| tokens > 0)?);
        Some(match self.spent_money().map(money) {
            Some(cost) => tr!(lang, "{tokens} tokens, costing {cost}", "{tokens} token，花费 {cost}"),
            None => tr!(lang, "{tokens} tokens", "{tokens} token"),
        })
    }
}
