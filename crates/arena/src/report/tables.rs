//! The report's tables, which the terminal and the page both show.

use qipai_engine::{Lang, Words, tr};
use qipai_llm::Cause;
use qipai_parts::Tone;

use super::numbers::{count, decimals, interval, money, percent, plus_minus, signed};
use super::summary::{Report, Standing};
use crate::stats::Estimate;

pub(crate) type Cell = (Tone, String);

pub(super) struct TextTable {
    pub(super) title: Words,
    pub(super) headers: Vec<String>,
    /// Each row starts with a name, and its other cells are numbers.
    pub(super) rows: Vec<Vec<Cell>>,
}

fn plain(text: String) -> Cell {
    (Tone::Plain, text)
}

impl Report {
    /// Returns the players' indices, best first.
    pub(super) fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.players.len()).collect();
        // Scores against different opponents do not compare, but ratings do.
        let strength = |index: usize| {
            let player = &self.players[index];
            player.rating.filter(|_| !self.plan.is_round_robin()).unwrap_or(player.score).mean
        };
        order.sort_by(|&one, &other| strength(other).total_cmp(&strength(one)));
        order
    }

    pub(super) fn standings(&self, lang: Lang) -> Option<TextTable> {
        type Extra = fn(&Standing) -> Option<Estimate>;
        let extras: [(Words, Extra); 2] = [
            (Words("bb/100", "bb/100"), |player| player.big_blinds),
            (Words("rating", "等级分"), |player| player.rating),
        ];
        let extras = extras.iter().filter(|(_, figure)| figure(&self.players[0]).is_some());
        let mut headers = vec![String::new(), self.measure(lang), tr!(lang, "95% interval", "95% 区间")];
        headers.extend(extras.clone().map(|(head, _)| head.get(lang).into()));
        let rates = match self.plan.exam {
            Some(_) => vec![tr!(lang, "best move", "最佳着法")],
            None => vec![tr!(lang, "won", "胜率"), tr!(lang, "level", "平局")],
        };
        headers.extend(rates.clone());
        let labels = self.plan.labels();
        let precision = self.decimals();
        let row = |index: usize| {
            let player = &self.players[index];
            let score = self.shown(player.score);
            let mut figures =
                vec![self.format()(score.mean, precision), interval(score, self.format(), precision, lang)];
            figures.extend(extras.clone().filter_map(|(_, figure)| {
                Some(plus_minus(
                    figure(player)?,
                    signed,
                    decimals(self.players.iter().filter_map(figure)).min(1),
                ))
            }));
            figures.extend([player.win_rate, player.draw_rate].map(percent).into_iter().take(rates.len()));
            [(Tone::Strong, labels[index].clone())]
                .into_iter()
                .chain(figures.into_iter().map(plain))
                .collect()
        };
        let rows = self.ranking().into_iter().map(row).collect();
        (self.deals > 0).then_some(TextTable { title: Words("Standings", "成绩"), headers, rows })
    }

    pub(super) fn head_to_head_table(&self, lang: Lang) -> Option<TextTable> {
        let labels = self.plan.labels();
        let precision = decimals(self.pairs.iter().map(|pair| pair.lead.map(|lead| self.scaled(lead))));
        let ranking = self.ranking();
        let row = |[one, other]: [usize; 2]| {
            let pair = self
                .pairs
                .iter()
                .find(|pair| pair.players.contains(&one) && pair.players.contains(&other))?;
            let mut lead = pair.lead.map(|lead| self.scaled(lead));
            let mut deals = pair.deals;
            if pair.players[0] != one {
                lead = lead.negated();
                deals.reverse();
            }
            let figures = [signed(lead.mean, precision), interval(lead, signed, precision, lang)]
                .into_iter()
                .chain(deals.map(count));
            let names = (Tone::Strong, tr!(lang, "{} v {}", "{} 对 {}", labels[one], labels[other]));
            Some([names].into_iter().chain(figures.map(plain)).collect())
        };
        let pairs = (0..ranking.len())
            .flat_map(|index| ranking[index + 1..].iter().map(move |&other| (index, other)));
        let rows: Vec<_> = pairs.filter_map(|(index, other)| row([ranking[index], other])).collect();
        let [lead, won, lost] = match self.plan.exam {
            Some(_) => [
                Words("loses less by", "每题少损失"),
                Words("better in", "更好（题）"),
                Words("worse", "更差"),
            ],
            None => [Words("lead a game", "每局领先"), Words("deals won", "胜（副）"), Words("lost", "负")],
        };
        let headers =
            [Words("", ""), lead, Words("95% interval", "95% 区间"), won, Words("level", "平"), lost];
        let headers = headers.map(|head| head.get(lang).into()).into();
        (self.deals > 0 && !rows.is_empty()).then_some(TextTable {
            title: Words("Head to head", "两两对比"),
            headers,
            rows,
        })
    }

    /// Splits the results by role, or an exam's by kind of position.
    pub(super) fn roles(&self, lang: Lang) -> Option<TextTable> {
        let labels = self.plan.labels();
        let ranking = self.ranking();
        let figure = |mean| self.format()(self.shown_mean(mean), self.decimals());
        let mut rows = Vec::new();
        if self.plan.exam.is_some() {
            for kind in &self.players[0].roles {
                let of =
                    |player: usize| self.players[player].roles.iter().find(|other| other.key == kind.key);
                let losses =
                    ranking.iter().map(|&player| of(player).map_or("-".into(), |kind| figure(kind.mean)));
                let figures = [count(kind.games)].into_iter().chain(losses).map(plain);
                rows.push([(Tone::Strong, kind.name.get(lang).into())].into_iter().chain(figures).collect());
            }
            let mut headers = vec![String::new(), tr!(lang, "positions", "题数")];
            headers.extend(ranking.iter().map(|&player| labels[player].clone()));
            return (!rows.is_empty()).then_some(TextTable {
                title: Words("Loss by kind", "各类局面的损失"),
                headers,
                rows,
            });
        }
        for &player in &ranking {
            for role in &self.players[player].roles {
                let name = format!("{} · {}", labels[player], role.name.get(lang));
                let figures = [count(role.games), figure(role.mean), percent(role.win_rate)].map(plain);
                rows.push([(Tone::Strong, name)].into_iter().chain(figures).collect());
            }
        }
        let headers =
            vec![String::new(), tr!(lang, "games", "局数"), self.measure(lang), tr!(lang, "won", "胜率")];
        (!rows.is_empty()).then_some(TextTable { title: Words("By role", "按角色"), headers, rows })
    }

    pub(super) fn usage(&self, lang: Lang) -> Option<TextTable> {
        type Figure = fn(&Standing) -> Option<String>;
        fn counted(number: u64) -> Option<String> {
            (number > 0).then(|| count(number))
        }
        let columns: [(Words, Figure); 7] = [
            (Words("moves", "步数"), |player| counted(player.account.moves)),
            (Words("requests", "请求"), |player| counted(player.account.usage.requests)),
            (Words("tokens in", "输入 token"), |player| counted(player.account.usage.input_tokens)),
            (Words("out", "输出"), |player| counted(player.account.usage.output_tokens)),
            (Words("cost", "花费"), |player| player.cost.map(money)),
            (Words("s a move", "每步秒数"), |player| Some(format!("{:.2}", player.seconds_per_move()))),
            (Words("slowest", "最慢"), |player| {
                Some(format!("{:.2}", player.account.slowest as f64 / 1000.0))
            }),
        ];
        let columns = columns
            .iter()
            .filter(|(_, figure)| self.external_players().any(|(_, player)| figure(player).is_some()));
        let headers = [String::new()]
            .into_iter()
            .chain(columns.clone().map(|(head, _)| head.get(lang).into()))
            .collect();
        let row = |(name, player)| {
            let figures = columns.clone().map(|(_, figure)| plain(figure(player).unwrap_or("-".into())));
            [(Tone::Strong, name)].into_iter().chain(figures).collect()
        };
        let rows: Vec<_> = self.external_players().map(row).collect();
        (!rows.is_empty()).then_some(TextTable { title: Words("Usage", "用量"), headers, rows })
    }

    /// Tabulates the failed tries by cause, and the moves that were lost to them.
    pub(super) fn failures(&self, lang: Lang) -> Option<TextTable> {
        let happened = |cause: &Cause| {
            self.external_players().any(|(_, player)| player.account.failures.contains_key(cause))
        };
        let causes: Vec<Cause> = Cause::IN_MATCH.into_iter().filter(happened).collect();
        let mut headers = vec![String::new()];
        headers.extend(causes.iter().map(|&cause| short_name(cause).get(lang).into()));
        headers.push(if self.plan.has_forfeits() {
            tr!(lang, "forfeits", "判负")
        } else {
            tr!(lang, "fallbacks", "代打")
        });
        let row = |(name, player): (String, &Standing)| {
            let failures = causes
                .iter()
                .map(|cause| plain(count(player.account.failures.get(cause).copied().unwrap_or(0))));
            let fallbacks = match player.account.fallback_count() {
                0 => plain("0".into()),
                moves => (Tone::Bad, format!("{} ({})", count(moves), percent(player.fallback_rate()))),
            };
            [(Tone::Strong, name)].into_iter().chain(failures).chain([fallbacks]).collect()
        };
        let rows = self.external_players().map(row).collect();
        (!causes.is_empty())
            .then_some(TextTable { title: Words("Failed tries", "失败次数"), headers, rows })
    }

    /// The models and programs that have moved, with their labels.
    pub(super) fn external_players(&self) -> impl Iterator<Item = (String, &Standing)> {
        let labels = self.plan.labels();
        let ranked =
            self.ranking().into_iter().map(move |index| (labels[index].clone(), &self.players[index]));
        ranked.filter(|(_, player)| player.account.moves > 0)
    }
}

fn short_name(cause: Cause) -> Words {
    match cause {
        Cause::Illegal => Words("illegal", "违规"),
        Cause::Unreadable => Words("unreadable", "无法识别"),
        Cause::CutOff => Words("cut off", "被截断"),
        Cause::TimedOut => Words("timed out", "超时"),
        Cause::Transport => Words("transport", "传输故障"),
        Cause::Rejected => Words("rejected", "被拒绝"),
        Cause::Crashed => Words("crashed", "崩溃"),
        Cause::OverLimit => cause.words(),
    }
}
