//! The report's tables, which the terminal and the page both show.

use qipai_catalog::game_info;
use qipai_engine::{Cause, Lang, Words, tr};
use qipai_parts::Tone;

use super::figures::{count, give_or_take, interval, money, percent, places, signed};
use super::{Report, Standing};
use crate::Estimate;

pub(super) type Cell = (Tone, String);

pub(super) struct Table {
    pub(super) title: Words,
    pub(super) heads: Vec<String>,
    /// Each starts with a name. The other cells are figures.
    pub(super) rows: Vec<Vec<Cell>>,
}

fn plain(text: String) -> Cell {
    (Tone::Plain, text)
}

impl Report {
    /// Best first.
    pub(super) fn ranking(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.players.len()).collect();
        order.sort_by(|&one, &other| self.players[other].score.mean.total_cmp(&self.players[one].score.mean));
        order
    }

    pub(super) fn places(&self) -> usize {
        places(self.players.iter().map(|player| player.score))
    }

    pub(super) fn unit(&self, lang: Lang) -> &'static str {
        game_info(&self.plan.game).map_or("", |game| game.unit.get(lang))
    }

    pub(super) fn standings(&self, lang: Lang) -> Option<Table> {
        type Extra = fn(&Standing) -> Option<Estimate>;
        let extras: [(Words, Extra); 2] = [
            (Words("bb/100", "bb/100"), |player| player.big_blinds),
            (Words("rating", "等级分"), |player| player.rating),
        ];
        let extras = extras.iter().filter(|(_, figure)| figure(&self.players[0]).is_some());
        let mut heads = vec![
            String::new(),
            tr!(lang, "{} a game", "每局{}", self.unit(lang)),
            tr!(lang, "95% interval", "95% 区间"),
        ];
        heads.extend(extras.clone().map(|(head, _)| head.get(lang).into()));
        heads.extend([tr!(lang, "won", "胜率"), tr!(lang, "level", "平局")]);
        let labels = self.plan.labels();
        let digits = self.places();
        let row = |at: usize| {
            let player = &self.players[at];
            let mut figures = vec![signed(player.score.mean, digits), interval(player.score, digits, lang)];
            figures.extend(extras.clone().filter_map(|(_, figure)| {
                Some(give_or_take(figure(player)?, places(self.players.iter().filter_map(figure)).min(1)))
            }));
            figures.extend([player.win_rate, player.draw_rate].map(percent));
            [(Tone::Strong, labels[at].clone())].into_iter().chain(figures.into_iter().map(plain)).collect()
        };
        let rows = self.ranking().into_iter().map(row).collect();
        (self.deals > 0).then_some(Table { title: Words("Standings", "成绩"), heads, rows })
    }

    pub(super) fn duels(&self, lang: Lang) -> Option<Table> {
        let labels = self.plan.labels();
        let digits = places(self.pairs.iter().map(|pair| pair.lead));
        let ranking = self.ranking();
        let row = |[one, other]: [usize; 2]| {
            let pair = self
                .pairs
                .iter()
                .find(|pair| pair.players.contains(&one) && pair.players.contains(&other))?;
            let mut lead = pair.lead;
            let mut deals = pair.deals;
            if pair.players[0] != one {
                lead = Estimate { mean: -lead.mean, ci95: lead.ci95.map(|[low, high]| [-high, -low]) };
                deals.reverse();
            }
            let figures =
                [signed(lead.mean, digits), interval(lead, digits, lang)].into_iter().chain(deals.map(count));
            let names = (Tone::Strong, tr!(lang, "{} v {}", "{} 对 {}", labels[one], labels[other]));
            Some([names].into_iter().chain(figures.map(plain)).collect())
        };
        let pairs = (0..ranking.len()).flat_map(|at| ranking[at + 1..].iter().map(move |&other| (at, other)));
        let rows: Vec<_> = pairs.filter_map(|(at, other)| row([ranking[at], other])).collect();
        let heads = [
            Words("", ""),
            Words("lead a game", "每局领先"),
            Words("95% interval", "95% 区间"),
            Words("deals won", "胜（副）"),
            Words("level", "平"),
            Words("lost", "负"),
        ];
        let heads = heads.map(|head| head.get(lang).into()).into();
        (self.deals > 0 && !rows.is_empty()).then_some(Table {
            title: Words("Head to head", "两两对比"),
            heads,
            rows,
        })
    }

    pub(super) fn usage(&self, lang: Lang) -> Option<Table> {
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
            (Words("s a move", "每步秒数"), |player| Some(format!("{:.2}", player.seconds_a_move()))),
            (Words("slowest", "最慢"), |player| {
                Some(format!("{:.2}", player.account.slowest as f64 / 1000.0))
            }),
        ];
        let columns =
            columns.iter().filter(|(_, figure)| self.guests().any(|(_, player)| figure(player).is_some()));
        let heads = [String::new()]
            .into_iter()
            .chain(columns.clone().map(|(head, _)| head.get(lang).into()))
            .collect();
        let row = |(name, player)| {
            let figures = columns.clone().map(|(_, figure)| plain(figure(player).unwrap_or("-".into())));
            [(Tone::Strong, name)].into_iter().chain(figures).collect()
        };
        let rows: Vec<_> = self.guests().map(row).collect();
        (!rows.is_empty()).then_some(Table { title: Words("Usage", "用量"), heads, rows })
    }

    /// Every failed try, by cause, and the moves that were lost to them.
    pub(super) fn failures(&self, lang: Lang) -> Option<Table> {
        let happened =
            |cause: &Cause| self.guests().any(|(_, player)| player.account.failures.contains_key(cause));
        let causes: Vec<Cause> = Cause::ALL.into_iter().filter(happened).collect();
        let mut heads = vec![String::new()];
        heads.extend(causes.iter().map(|&cause| short_name(cause).get(lang).into()));
        heads.push(tr!(lang, "fallbacks", "代打"));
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
        let rows = self.guests().map(row).collect();
        (!causes.is_empty()).then_some(Table { title: Words("Failed tries", "失败次数"), heads, rows })
    }

    /// The models and programs that have moved, with their labels.
    pub(super) fn guests(&self) -> impl Iterator<Item = (String, &Standing)> {
        let labels = self.plan.labels();
        let ranked = self.ranking().into_iter().map(move |at| (labels[at].clone(), &self.players[at]));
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
