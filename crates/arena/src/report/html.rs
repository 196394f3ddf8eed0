//! The report as a page. It has no script, and loads nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use qipai_engine::{Lang, Words, tr};
use qipai_parts::Tone;

use super::numbers::signed;
use super::summary::Report;
use super::tables::TextTable;

/// The stylesheet that [`Report::to_html`] needs.
pub const STYLE: &str = include_str!("report.css");

fn class(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Good => Some("good"),
        Tone::Bad => Some("bad"),
        Tone::Faint => Some("faint"),
        _ => None,
    }
}

pub(crate) fn section(title: &str, caption: &str, body: Markup) -> Markup {
    html! { section { h2 { (title) } @if !caption.is_empty() { p.faint { (caption) } } (body) } }
}

fn table(TextTable { title, headers, rows }: &TextTable, lang: Lang) -> Markup {
    html! {
        .wide tabindex="0" role="group" aria-label=(title.get(lang)) { table {
            thead { tr { td {} @for head in &headers[1..] { th scope="col" { (head) } } } }
            tbody { @for row in rows { tr {
                th scope="row" { (row[0].1) }
                @for (tone, text) in &row[1..] { td class=[class(*tone)] { (text) } }
            } } }
        } }
    }
}

/// Makes a complete HTML file of a title, and of markup that is safe already.
pub fn document(title: &str, body: &str, lang: Lang) -> String {
    html! {
        (DOCTYPE)
        html lang=(lang.pick("en", "zh-CN")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " · qipai" }
                style { (PreEscaped(STYLE)) }
            }
            body { main { h1 { (title) } (PreEscaped(body)) } }
        }
    }
    .into_string()
}

impl Report {
    pub fn title(&self, lang: Lang) -> String {
        let game = self.game_name(lang);
        let labels = self.plan.labels();
        match self.plan.exam {
            Some(_) => tr!(lang, "{game} exam: {}", "{game}考试：{}", labels.join(lang.pick(", ", "、"))),
            None => tr!(lang, "{game}: {}", "{game}：{}", labels.join(lang.pick(" v ", " 对 "))),
        }
    }

    /// Renders a complete HTML file.
    pub fn to_page(&self, lang: Lang) -> String {
        document(&self.title(lang), &self.to_html(lang), lang)
    }

    /// Renders everything under the title, with all names escaped.
    pub fn to_html(&self, lang: Lang) -> String {
        let table_section = |data: Option<TextTable>, caption: Words, plot: Markup| {
            data.map(|data| {
                section(data.title.get(lang), caption.get(lang), html! { (plot) (table(&data, lang)) })
            })
        };
        let scores: Vec<_> = self.players.iter().map(|player| self.shown(player.score)).collect();
        let ratings: Option<Vec<_>> = self.players.iter().map(|player| player.rating).collect();
        let sections = [
            table_section(
                self.standings(lang),
                if self.plan.exam.is_some() {
                    Words(
                        "What an answer loses against the best move, on average. Lower is better.",
                        "每道题比最佳着法平均损失多少，越低越好。",
                    )
                } else if self.plan.is_solo() {
                    Words(
                        "The mean score, and its 95% interval. Everyone played the same deals.",
                        "平均得分及其 95% 区间。每位选手打的是同样的牌。",
                    )
                } else {
                    Words(
                        "The mean score, and its 95% interval. Each deal was played from both sides.",
                        "平均得分及其 95% 区间。每副牌都换边各打一次。",
                    )
                },
                self.bars(&scores, self.format()),
            ),
            self.curve(lang).map(|curve| {
                let caption = tr!(
                    lang,
                    "The mean score after each number of deals, and its interval.",
                    "打完若干副牌时的平均得分及其区间。"
                );
                section(lang.pick("As the deals went by", "走势"), &caption, curve)
            }),
            ratings.map(|ratings| {
                let caption = tr!(
                    lang,
                    "On Elo's scale, from the scores. They add up to 0.",
                    "按得分折算到 Elo 的尺度，总和为 0。"
                );
                section(lang.pick("Ratings", "等级分"), &caption, self.bars(&ratings, signed))
            }),
            table_section(
                self.head_to_head_table(lang),
                Words("How far the first player is ahead of the second.", "前者比后者领先多少。"),
                html! {},
            ),
            table_section(self.roles(lang), Words("", ""), html! {}),
            self.worst_answers_section(lang),
            table_section(
                self.usage(lang),
                Words(
                    "In the play that counts, as the providers reported it.",
                    "只含计入成绩的牌局，以服务商报告的数字为准。",
                ),
                html! {},
            ),
            table_section(
                self.failures(lang),
                Words(
                    "Each try counts. A fallback is a move that a bot then had to make.",
                    "每次尝试都计数。代打是最终由机器人替它走的步数。",
                ),
                html! {},
            ),
            Some(section(lang.pick("Set-up", "设置"), "", self.set_up(lang))),
        ];
        html! {
            .report {
                p.faint { (self.match_size(lang)) }
                @let conclusion = self.conclusion(lang);
                @let caveats = self.caveats(lang);
                @if conclusion.is_some() || !caveats.is_empty() { .verdict {
                    @if let Some((tone, words)) = conclusion { p class=[class(tone)] { strong { (words) } } }
                    @for (tone, words) in caveats { p class=[class(tone)] { (words) } }
                } }
                @for section in sections.into_iter().flatten() { (section) }
            }
        }
        .into_string()
    }
}
