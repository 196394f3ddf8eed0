//! The report's sentences: its heading, its conclusion, and the caveats that a reader should know before trusting
//! it.

use qipai_catalog::game_info;
use qipai_engine::{Lang, Words, tr};
use qipai_parts::Tone;

use super::numbers::{count, money, percent};
use super::summary::{MatchStatus, Report};
use super::tables::Cell;
use crate::stats::{ALPHA, Method};

impl Report {
    pub(crate) fn game_name(&self, lang: Lang) -> &'static str {
        game_info(&self.plan.game).map_or("", |game| game.name.get(lang))
    }

    pub(super) fn heading(&self, lang: Lang) -> String {
        tr!(lang, "{}: {}", "{}：{}", self.game_name(lang), self.match_size(lang))
    }

    pub(crate) fn match_size(&self, lang: Lang) -> String {
        let deals = count(self.deals);
        let planned = self.plan.count_deals(self.plan.planned(), lang);
        let games = Words("game", "局").counted(self.games, lang);
        let seed = self.plan.seed;
        let deals = match self.ending {
            MatchStatus::Finished => self.plan.count_deals(self.deals, lang),
            _ if self.plan.exam.is_some() => tr!(lang, "{deals} of {planned}", "{planned}中的 {deals} 题"),
            _ => tr!(lang, "{deals} of {planned}", "{planned}中的 {deals} 副"),
        };
        let shard = self.plan.shard;
        let shard = shard
            .map(|shard| tr!(lang, ", shard {}/{}", "，分片 {}/{}", shard.index, shard.count))
            .unwrap_or_default();
        let games = match self.plan.hands {
            _ if self.plan.exam.is_some() => String::new(),
            1 => tr!(lang, ", {games}", "，{games}"),
            hands => tr!(lang, ", {games} in sittings of {hands}", "，{games}（每场连打 {hands} 局）"),
        };
        tr!(lang, "{deals}{games}, seed {seed}{shard}", "{deals}{games}，种子 {seed}{shard}")
    }

    pub(super) fn conclusion(&self, lang: Lang) -> Option<Cell> {
        let test = self.plan.sequential;
        let labels = self.plan.labels();
        // A percentage, rounded to four decimals.
        let confidence = |alpha: f64| (1e6 * (1.0 - alpha)).round() / 1e4;
        Some(match (self.verdict, test.and_then(|test| Some((test.margin?, confidence(test.beta))))) {
            _ if self.players.len() == 1 || self.deals == 0 => return None,
            (Some(best), _) => {
                let name = &labels[best];
                let confidence = confidence(test.map_or(ALPHA, |test| test.alpha));
                (
                    Tone::Good,
                    tr!(
                        lang,
                        "{name} is ahead, at {confidence}% confidence.",
                        "{name} 领先（置信度 {confidence}%）。"
                    ),
                )
            }
            (None, Some((margin, confidence))) if self.ending == MatchStatus::Level => {
                let unit = self.unit(lang);
                let words = tr!(
                    lang,
                    "Level: nobody leads by {margin} {unit} a game, at {confidence}% confidence.",
                    "不相上下：没有人每局领先达到 {margin}（{unit}），置信度 {confidence}%。"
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
        let leaning = self.external_players().filter(|(_, player)| player.leans_on_fallbacks()).map(
            |(name, player)| {
                let share = percent(player.fallback_rate());
                let words = if self.plan.has_forfeits() {
                    tr!(lang, "{name} forfeited on {share} of its moves.", "{name} 有 {share} 的步数被判负。")
                } else {
                    tr!(
                        lang,
                        "{name}'s result leans on fallbacks: {by} made {share} of its moves.",
                        "{name} 的成绩依赖代打：{share} 的步数是 {by} 走的。"
                    )
                };
                (Tone::Bad, words)
            },
        );
        let has_played = self.deals > 0;
        let mut caveats: Vec<Cell> = leaning.collect();
        let mut note = |words| caveats.push((Tone::Faint, words));
        if has_played && self.method == Method::Anytime {
            note(match self.plan.sequential {
                Some(_) => tr!(
                    lang,
                    "The intervals are widened, since the test could stop at any time.",
                    "序贯检验随时可能结束，因此区间已相应放宽。"
                ),
                None if self.is_over() => tr!(
                    lang,
                    "It was extended after its first results, so the intervals are widened.",
                    "看到结果之后又追加过，因此区间已相应放宽。"
                ),
                None => tr!(
                    lang,
                    "It is unfinished, so the intervals are widened.",
                    "比赛尚未完成，因此区间已相应放宽。"
                ),
            });
        }
        if self.waiting > 0 {
            let waiting = count(self.waiting);
            note(tr!(
                lang,
                "Another {waiting} will count again once the newcomers have played them.",
                "另有 {waiting} 副要等新选手打完才会重新计入。"
            ));
        }
        if !self.plan.is_round_robin() {
            note(tr!(
                lang,
                "Not everyone met everyone, so compare the ratings and not the scores.",
                "并非人人交过手，请比较等级分，而不是得分。"
            ));
        }
        if let Some(syllabus) = self.plan.syllabus() {
            let cap = self.loss_text(syllabus.max_loss, 0, lang);
            note(tr!(
                lang,
                "No answer counts as losing over {cap}. An exam cannot rank a player that is stronger than its judge.",
                "每题的损失最多按 {cap} 计。比裁判更强的选手，考试无法排出高下。"
            ));
        }
        if has_played && self.plan.aivat {
            note(tr!(lang, "Luck has been subtracted from the scores (AIVAT).", "得分已扣除运气（AIVAT）。"));
        } else if has_played && self.plan.all_in_equity {
            note(tr!(lang, "All-ins are scored by their equity.", "全下按胜率结算。"));
        }
        if self.redeals > 0 {
            let games = count(self.redeals);
            note(tr!(lang, "Thrown in, and scored 0: {games} of the games.", "有 {games} 局流局，计 0 分。"));
        }
        if let Some(spent) = self.spending(lang) {
            note(tr!(lang, "Spent in all, test calls included: {spent}.", "连同测试调用，共用去 {spent}。"));
        }
        caveats
    }

    pub(super) fn spending(&self, lang: Lang) -> Option<String> {
        let tokens = count(Some(self.spent_tokens()).filter(|&tokens| tokens > 0)?);
        Some(match self.spent_money().map(money) {
            Some(cost) => tr!(lang, "{tokens} tokens, costing {cost}", "{tokens} token，花费 {cost}"),
            None => tr!(lang, "{tokens} tokens", "{tokens} token"),
        })
    }
}
