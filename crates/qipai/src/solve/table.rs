//! One solved decision as a table, with what a reader should know about the solution.

use qipai_engine::{Card, Lang, Words, tr};
use qipai_holdem::solver::{LockReport, Report, Spot};
use qipai_parts::{Line, Tone};

use super::args::SolveArgs;
use super::groups::{Group, Grouping};

/// With more classes than this, the rows are made hands instead, unless `--by` chooses.
const MAX_CLASSES: usize = 40;
/// Play in a line this rare hardly moves the exploitability, so the target does not vouch for it.
const RARE_LINE_CHANCE: f64 = 0.005;
const PLAYERS: [Words; 2] = [Words("Out of position", "不利位置"), Words("In position", "有利位置")];
const STREETS: [Words; 3] = [Words("flop", "翻牌圈"), Words("turn", "转牌圈"), Words("river", "河牌圈")];

/// The report must be of a decision, and in this language.
pub(super) struct Table<'a> {
    pub(super) report: &'a Report,
    pub(super) spot: &'a Spot,
    pub(super) lang: Lang,
}

impl Table<'_> {
    pub(super) fn lines(&self, by: Option<Grouping>) -> Vec<Line> {
        let Table { report, lang, .. } = *self;
        let player = PLAYERS[report.player.unwrap_or(0)].get(lang);
        let turn = match self.joined(&report.line).as_str() {
            "" => tr!(lang, "{player} to act", "{player}行动"),
            line => tr!(lang, "{player} to act, after {line}", "{line} 之后，{player}行动"),
        };
        let mut lines = vec![self.heading(), Line::new(Tone::Strong, turn), Line::default()];
        lines.extend(self.rows(by));
        lines.push(Line::default());
        lines.extend(self.summary());
        lines
    }

    /// Says why the target was missed, if it was, and how to go on.
    pub(super) fn shortfall(&self, args: &SolveArgs, target: f64, was_stopped: bool) -> Option<Line> {
        let lang = self.lang;
        if self.report.converged {
            return None;
        }
        let target = typed_percent(target);
        let words = match &args.save {
            Some(path) if was_stopped => tr!(
                lang,
                "Stopped short of {target}%. To go on: qipai solve --open {0} --target {target}% --save {0}",
                "未到 {target}% 就已停止。继续求解：qipai solve --open {0} --target {target}% --save {0}",
                crate::args::shell_word(&path.to_string_lossy())
            ),
            None if was_stopped => tr!(lang, "Stopped short of {target}%.", "未到 {target}% 就已停止。"),
            _ if !args.wants_solving() => tr!(
                lang,
                "That is above the usual target; add --target {target}% to solve further.",
                "这高于通常的目标；加上 --target {target}% 可继续求解。"
            ),
            _ => tr!(
                lang,
                "That misses the target of {target}%; raise --iterations.",
                "未达到 {target}% 的目标，请调高 --iterations。"
            ),
        };
        Some(Line::new(Tone::Bad, words))
    }

    /// The board, and the pot and the stack as they were when its last card fell.
    fn heading(&self) -> Line {
        let Table { report, spot, lang } = *self;
        let board: Vec<Card> = report.board.iter().filter_map(|card| card.clone().try_into().ok()).collect();
        let money =
            |amount: f64| spot.money((amount * f64::from(10_u32.pow(spot.decimals.into()))).round() as i64);
        let pot = money(report.pot - report.put_in[0] - report.put_in[1]);
        let stack = money(report.stack);
        let mut words = tr!(lang, "  Pot {pot}, stack {stack}", "  底池 {pot}，筹码 {stack}");
        if spot.rake.share > 0.0 {
            words += &tr!(lang, ", rake {}%", "，抽水 {}%", typed_percent(spot.rake.share));
            if let Some(cap) = spot.rake.cap {
                words += &tr!(lang, " up to {}", "，上限 {}", spot.money(cap));
            }
        }
        Line::cards(&board).put(Tone::Plain, words)
    }

    fn rows(&self, by: Option<Grouping>) -> Vec<Line> {
        let Table { report, lang, .. } = *self;
        let mut groups = by.unwrap_or(Grouping::Class).group(&report.hands);
        if by.is_none() && groups.len() > MAX_CLASSES {
            groups = Grouping::Made.group(&report.hands);
        }
        let whole = Group::of(lang.pick("Whole range", "整个范围"), &report.hands.iter().collect::<Vec<_>>());
        let titles = lang.pick(["Hand", "Share", "Equity", "Value"], ["手牌", "占比", "胜率", "期望"]);
        let titles = titles.into_iter().chain(report.moves.iter().map(String::as_str));
        let mut rows = vec![titles.map(|title| Line::new(Tone::Faint, title)).collect()];
        rows.push(self.row(&whole, Tone::Strong));
        rows.extend(groups.iter().map(|group| self.row(group, Tone::Plain)));
        Line::columns(rows, |column| column > 0)
    }

    fn row(&self, group: &Group, tone: Tone) -> Vec<Line> {
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        let places = self.spot.decimals.max(1);
        let scale = f64::from(10_u32.pow(places.into()));
        // Adding 0 turns a rounded -0.0 into 0.0.
        let value = format!("{:.*}", places.into(), (scale * group.value).round() / scale + 0.0);
        let facts = [group.name.clone(), percent(group.share), percent(group.equity), value];
        let chances = group.strategy.iter().map(|&chance| match chance {
            ..0.0005 => Line::new(Tone::Faint, "-"),
            0.5.. => Line::new(Tone::Accent, percent(chance)),
            _ => Line::new(tone, percent(chance)),
        });
        facts.into_iter().map(|fact| Line::new(tone, fact)).chain(chances).collect()
    }

    fn summary(&self) -> Vec<Line> {
        let Table { report, spot, lang } = *self;
        let street = STREETS[spot.board.len() - 3].get(lang);
        let places = usize::from(spot.decimals + 1).max(2);
        let [first, second] = report.values.map(|value| format!("{value:.places$}"));
        let percent = 100.0 * report.exploitability;
        let iterations = report.iterations;
        let mut lines = vec![
            Line::plain(tr!(
                lang,
                "Value of the {street}: {first} out of position, {second} in position.",
                "{street}的期望：不利位置 {first}，有利位置 {second}。"
            )),
            Line::plain(tr!(
                lang,
                "Exploitability: {percent:.3}% of the pot, at iteration {iterations}.",
                "可剥削度：底池的 {percent:.3}%，共迭代 {iterations} 次。"
            )),
        ];
        if !report.locks.is_empty() {
            let words = tr!(
                lang,
                "This is a locked solution: the best play for both, given that these moves are fixed.",
                "这是带锁定的解：以下行动固定不变，双方其余的打法都是最佳应对。"
            );
            lines.push(Line::new(Tone::Accent, words));
            lines.extend(report.locks.iter().map(|lock| Line::plain(self.describe(lock))));
        }
        if let Some(chance) = report.chance.filter(|&chance| chance < RARE_LINE_CHANCE) {
            let words = tr!(
                lang,
                "Solved play takes this line {:.2}% of the time, so the table is only a rough guide.",
                "均衡策略走到这里的概率只有 {:.2}%，上表仅供参考。",
                100.0 * chance
            );
            lines.push(Line::new(Tone::Accent, words));
        }
        lines
    }

    fn describe(&self, lock: &LockReport) -> String {
        let lang = self.lang;
        let player = PLAYERS[lock.player].get(lang);
        let place = match self.joined(&lock.line).as_str() {
            "" => tr!(lang, "first to act", "最先行动时"),
            line => tr!(lang, "after {line}", "{line} 之后"),
        };
        let moves = self.joined(&lock.moves);
        let hands = Words("combination", "种组合").counted(lock.combinations as u64, lang);
        tr!(
            lang,
            "  {player}, {place}: {moves}, fixed for {hands}",
            "  {player}，{place}：{moves}，固定了 {hands}"
        )
    }

    fn joined(&self, moves: &[String]) -> String {
        moves.join(self.lang.pick(", ", "、"))
    }
}

/// A share that was typed as a percentage, as that percentage again.
pub(super) fn typed_percent(share: f64) -> f64 {
    (share * 1e8).round() / 1e6
}
