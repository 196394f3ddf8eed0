//! An exam's worst answers, beside what their players said.

use maud::{Markup, html};
use qipai_engine::{Lang, excerpt, tr};
use qipai_parts::{Line, Tone};

use super::html::section;
use super::summary::Report;
use crate::exam::Answer;

/// The terminal shows this much of a remark. The page has everything.
const MAX_REMARK_CHARS: usize = 100;

impl Report {
    /// One sentence on what an answer lost.
    fn verdict_on(&self, answer: &Answer, lang: Lang) -> String {
        let Answer { number, played, best, .. } = answer;
        let [played, best] = [played, best].map(|text| excerpt(text, 60));
        let loss = self.loss_text(answer.loss, 1, lang);
        tr!(
            lang,
            "#{number}: {played}, where {best} was best, lost {loss}",
            "第 {number} 题：走了 {played}，最佳是 {best}，损失 {loss}"
        )
    }

    /// Each model's and program's very worst answer.
    pub(super) fn worst_answer_lines(&self, lang: Lang) -> Vec<Line> {
        let mut lines = Vec::new();
        for (name, player) in self.external_players() {
            let Some(answer) = player.worst.first() else { continue };
            lines.push(Line::new(Tone::Strong, name).gap(2).put(Tone::Plain, self.verdict_on(answer, lang)));
            let said = answer.note.as_ref().and_then(|note| match &note.fallback {
                Some(fallback) => Some(fallback.words(lang)),
                None => note.remark.clone(),
            });
            lines.extend(
                said.map(|said| Line::default().gap(2).put(Tone::Faint, excerpt(&said, MAX_REMARK_CHARS))),
            );
        }
        if !lines.is_empty() {
            lines.splice(
                ..0,
                [Line::default(), Line::new(Tone::Faint, lang.pick("Worst answer", "最差的回答"))],
            );
        }
        lines
    }

    pub(super) fn worst_answers_section(&self, lang: Lang) -> Option<Markup> {
        let labels = self.plan.labels();
        let players: Vec<usize> =
            self.ranking().into_iter().filter(|&player| !self.players[player].worst.is_empty()).collect();
        let body =
            html! { @for &player in &players { h3 { (labels[player]) } (self.worst_answers(player, lang)) } };
        (!players.is_empty()).then(|| section(lang.pick("The worst answers", "最差的回答"), "", body))
    }

    pub(crate) fn worst_answers(&self, player: usize, lang: Lang) -> Markup {
        html! {
            @for answer in &self.players[player].worst {
                details {
                    summary { (self.verdict_on(answer, lang)) }
                    .answer {
                        div { p.faint { (lang.pick("The position", "局面")) } pre { (answer.position) } }
                        @if let Some(note) = &answer.note { div {
                            @for attempt in note.exchange.iter().flat_map(|exchange| &exchange.tries) {
                                @if !attempt.reasoning.is_empty() {
                                    p.faint { (lang.pick("Its reasoning", "思考过程")) }
                                    pre tabindex="0" { (attempt.reasoning) }
                                }
                                p.faint { (lang.pick("Its reply", "回复")) }
                                pre tabindex="0" { (attempt.reply) }
                                @if let Some(why) = &attempt.refused { p.bad { (why) } }
                            }
                            @if let (Some(remark), None) = (&note.remark, &note.exchange) { pre { (remark) } }
                            @if let Some(fallback) = &note.fallback { p.bad { (fallback.words(lang)) } }
                        } }
                    }
                }
            }
        }
    }
}
