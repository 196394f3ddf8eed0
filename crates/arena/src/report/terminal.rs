//! The report in a terminal, during a match and after it.

use qipai_engine::{Lang, tr};
use qipai_parts::{Line, Tone};

use super::numbers::{count, plus_minus};
use super::summary::Report;
use super::tables::{Cell, TextTable};

impl Report {
    /// The whole report, for a terminal.
    pub fn lines(&self, lang: Lang) -> Vec<Line> {
        let lay_out = |TextTable { title, mut headers, rows }: TextTable| {
            headers[0] = title.get(lang).into();
            let headers = headers.into_iter().map(|head| (Tone::Faint, head)).collect();
            let cells = |row: Vec<Cell>| row.into_iter().map(|(tone, text)| Line::new(tone, text)).collect();
            let rows = [headers].into_iter().chain(rows).map(cells).collect();
            [Line::default()].into_iter().chain(Line::columns(rows, |column| column > 0))
        };
        let mut lines = vec![Line::plain(self.heading(lang))];
        let tables = [
            self.standings(lang),
            self.head_to_head_table(lang).filter(|_| self.pairs.len() > 1),
            self.roles(lang),
            self.usage(lang),
            self.failures(lang),
        ];
        lines.extend(tables.into_iter().flatten().flat_map(lay_out));
        lines.extend(self.worst_answer_lines(lang));
        let sentences = self.conclusion(lang).into_iter().chain(self.caveats(lang));
        let sentences: Vec<Line> = sentences.map(|(tone, words)| Line::new(tone, words)).collect();
        if !sentences.is_empty() {
            lines.push(Line::default());
            lines.extend(sentences);
        }
        lines
    }

    /// The score so far on one line, leaders first.
    pub fn running_score(&self, lang: Lang) -> String {
        let decimals = self.decimals();
        let labels = self.plan.labels();
        let shown = if self.plan.is_solo() || self.players.len() > 2 { 3 } else { 1 };
        let scores = self.ranking().into_iter().take(if self.deals > 0 { shown } else { 0 });
        let mut parts: Vec<String> = scores
            .map(|index| {
                format!(
                    "{} {}",
                    labels[index],
                    plus_minus(self.shown(self.players[index].score), self.format(), decimals)
                )
            })
            .collect();
        let fallbacks = self.players.iter().map(|player| player.account.fallback_count()).sum();
        if fallbacks > 0 {
            parts.push(tr!(lang, "{} fallbacks", "代打 {} 步", count(fallbacks)));
        }
        parts.extend(self.spending(lang));
        parts.join(" · ")
    }
}
