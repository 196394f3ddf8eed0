//! One decision of a solved river, as a table or as JSON.

use qipai_engine::{Lang, Words, tr};
use qipai_holdem::{NodeHand, River, RiverMove, Solution, SolvedNode};
use qipai_parts::{Line, Tone};
use serde_json::{Value, json};

use super::groups::{Group, Grouping, class, combo};

/// With more classes than this, the rows are made hands instead, unless `--by` chooses.
const MAX_CLASSES: usize = 40;
/// Play in a line this rare hardly moves the exploitability, so the target does not vouch for it.
const RARE_LINE_CHANCE: f64 = 0.005;
const PLAYERS: [Words; 2] = [Words("Out of position", "不利位置"), Words("In position", "有利位置")];

pub(super) struct Report<'a> {
    pub(super) river: &'a River,
    pub(super) solution: &'a Solution,
    pub(super) node: &'a SolvedNode,
    pub(super) target: f64,
}

impl Report<'_> {
    pub(super) fn json(&self) -> Value {
        let Report { solution, node, .. } = self;
        let hand = |hand: &NodeHand| {
            json!({
                "hand": combo(hand.hole), "class": class(hand.hole),
                "reach": round(hand.reach), "share": round(hand.share), "equity": round(hand.equity),
                "strategy": round_all(&hand.strategy), "values": round_all(&hand.values),
            })
        };
        json!({
            "exploitability": round(solution.exploitability),
            "converged": solution.exploitability < self.target,
            "iterations": solution.iterations,
            "values": round_all(&solution.values),
            "line": self.line(Lang::En),
            "chance": round(node.chance),
            "player": node.player,
            "moves": self.moves(Lang::En),
            "frequencies": round_all(&node.frequencies()),
            "hands": node.hands.iter().rev().map(hand).collect::<Vec<_>>(),
        })
    }

    pub(super) fn lines(&self, by: Option<Grouping>, lang: Lang) -> Vec<Line> {
        let River { board, pot, stack, .. } = self.river;
        let player = PLAYERS[self.node.player].get(lang);
        let line = self.line(lang).join(lang.pick(", ", "、"));
        let turn = match line.as_str() {
            "" => tr!(lang, "{player} to act", "{player}行动"),
            _ => tr!(lang, "{player} to act, after {line}", "{line} 之后，{player}行动"),
        };
        let mut lines = vec![
            Line::cards(board)
                .put(Tone::Plain, tr!(lang, "  Pot {pot}, stack {stack}", "  底池 {pot}，筹码 {stack}")),
            Line::new(Tone::Strong, turn),
            Line::default(),
        ];
        lines.extend(self.table(by, lang));
        lines.push(Line::default());
        lines.extend(self.summary(lang));
        lines
    }

    fn table(&self, by: Option<Grouping>, lang: Lang) -> Vec<Line> {
        let group = |by: Grouping| by.group(self.node, self.river.board, lang);
        let mut groups = group(by.unwrap_or(Grouping::Class));
        if by.is_none() && groups.len() > MAX_CLASSES {
            groups = group(Grouping::Made);
        }
        let whole =
            Group::of(tr!(lang, "Whole range", "整个范围"), &self.node.hands.iter().collect::<Vec<_>>());
        let titles = lang.pick(["Hand", "Share", "Equity", "Value"], ["手牌", "占比", "胜率", "期望"]);
        let titles = titles.into_iter().map(String::from).chain(self.moves(lang));
        let mut rows =
            vec![titles.map(|title| Line::new(Tone::Faint, title)).collect(), row(&whole, Tone::Strong)];
        rows.extend(groups.iter().map(|group| row(group, Tone::Plain)));
        Line::columns(rows, |column| column > 0)
    }

    fn summary(&self, lang: Lang) -> Vec<Line> {
        let Solution { exploitability, iterations, values: [first, second], .. } = *self.solution;
        let percent = 100.0 * exploitability;
        let target = round(100.0 * self.target);
        let mut lines = vec![
            Line::plain(tr!(
                lang,
                "Value of the river: {first:.2} out of position, {second:.2} in position.",
                "河牌圈的期望：不利位置 {first:.2}，有利位置 {second:.2}。"
            )),
            Line::plain(tr!(
                lang,
                "Exploitability: {percent:.3}% of the pot, at iteration {iterations}.",
                "可剥削度：底池的 {percent:.3}%，共迭代 {iterations} 次。"
            )),
        ];
        if exploitability >= self.target {
            let words = tr!(
                lang,
                "That misses the target of {target}%; raise --iterations.",
                "未达到 {target}% 的目标，请调高 --iterations。"
            );
            lines.push(Line::new(Tone::Bad, words));
        }
        if self.node.chance < RARE_LINE_CHANCE {
            let words = tr!(
                lang,
                "Solved play takes this line {:.2}% of the time, so the table is only a rough guide.",
                "均衡策略走到这里的概率只有 {:.2}%，上表仅供参考。",
                100.0 * self.node.chance
            );
            lines.push(Line::new(Tone::Accent, words));
        }
        lines
    }

    fn line(&self, lang: Lang) -> Vec<String> {
        let line = &self.river.line;
        line.iter().enumerate().map(|(index, &made)| self.name(made, &line[..index], lang)).collect()
    }

    fn moves(&self, lang: Lang) -> Vec<String> {
        self.node.moves.iter().map(|&next| self.name(next, &self.river.line, lang)).collect()
    }

    /// Names a move in words that `--line` reads back.
    fn name(&self, made: RiverMove, before: &[RiverMove], lang: Lang) -> String {
        match (made, before.last()) {
            (RiverMove::Fold, _) => tr!(lang, "fold", "弃牌"),
            (RiverMove::Check, _) => tr!(lang, "check", "过牌"),
            (RiverMove::Call, _) => tr!(lang, "call", "跟注"),
            (RiverMove::BetTo(total), _) if total >= self.river.stack => tr!(lang, "all-in", "全下"),
            (RiverMove::BetTo(total), Some(RiverMove::BetTo(_))) => {
                tr!(lang, "raise to {total}", "加注到 {total}")
            }
            (RiverMove::BetTo(total), _) => tr!(lang, "bet {total}", "下注 {total}"),
        }
    }
}

fn row(group: &Group, tone: Tone) -> Vec<Line> {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    // Adding 0 turns a rounded -0.0 into 0.0.
    let value = format!("{:.1}", (10.0 * group.value).round() / 10.0 + 0.0);
    let facts = [group.name.clone(), percent(group.share), percent(group.equity), value];
    let chances = group.strategy.iter().map(|&chance| match chance {
        ..0.0005 => Line::new(Tone::Faint, "-"),
        0.5.. => Line::new(Tone::Accent, percent(chance)),
        _ => Line::new(tone, percent(chance)),
    });
    facts.into_iter().map(|fact| Line::new(tone, fact)).chain(chances).collect()
}

fn round(figure: impl Into<f64>) -> f64 {
    (figure.into() * 1e6).round() / 1e6 + 0.0
}

fn round_all(figures: &[impl Into<f64> + Copy]) -> Vec<f64> {
    figures.iter().map(|&figure| round(figure)).collect()
}
