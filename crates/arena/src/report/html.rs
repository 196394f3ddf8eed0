//! The report as a page. It has no script, and loads nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use qipai_engine::{Lang, Words, excerpt, tr};
use qipai_parts::Tone;
use serde_json::{Map, Value, json};

use super::numbers::money;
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

fn section(title: &str, caption: &str, body: Markup) -> Markup {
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

fn key_values(values: &Map<String, Value>) -> String {
    let pair = |(key, value): (&String, &Value)| {
        format!("{key}={}", value.as_str().map_or_else(|| value.to_string(), Into::into))
    };
    excerpt(&values.iter().map(pair).collect::<Vec<_>>().join(", "), 600)
}

impl Report {
    pub fn title(&self, lang: Lang) -> String {
        tr!(lang, "{}: {}", "{}：{}", self.game_name(lang), self.plan.labels().join(lang.pick(" v ", " 对 ")))
    }

    /// Renders a complete HTML file.
    pub fn to_page(&self, lang: Lang) -> String {
        html! {
            (DOCTYPE)
            html lang=(lang.pick("en", "zh-CN")) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (self.title(lang)) " · qipai" }
                    style { (PreEscaped(STYLE)) }
                }
                body { main { h1 { (self.title(lang)) } (PreEscaped(self.to_html(lang))) } }
            }
        }
        .into_string()
    }

    /// Renders everything under the title, with all names escaped.
    pub fn to_html(&self, lang: Lang) -> String {
        let table_section = |data: Option<TextTable>, caption: Words, plot: Markup| {
            data.map(|data| {
                section(data.title.get(lang), caption.get(lang), html! { (plot) (table(&data, lang)) })
            })
        };
        let scores: Vec<_> = self.players.iter().map(|player| player.score).collect();
        let ratings: Option<Vec<_>> = self.players.iter().map(|player| player.rating).collect();
        let sections = [
            table_section(
                self.standings(lang),
                if self.plan.is_solo() {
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
                self.bars(&scores),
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
                section(lang.pick("Ratings", "等级分"), &caption, self.bars(&ratings))
            }),
            table_section(
                self.head_to_head_table(lang),
                Words("The first player's score less the second's.", "前者的得分减去后者的得分。"),
                html! {},
            ),
            table_section(
                self.usage(lang),
                Words(
                    "In the deals that count, as the providers reported it.",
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

    fn set_up(&self, lang: Lang) -> Markup {
        let plan = &self.plan;
        let describe = |value: Value| value.as_object().map(key_values).unwrap_or_default();
        let rules = Some(describe(json!(plan.rules))).filter(|rules| !rules.is_empty());
        let mut facts =
            vec![(tr!(lang, "Rules", "规则"), rules.unwrap_or_else(|| tr!(lang, "the usual ones", "默认")))];
        if let Some(test) = plan.sequential {
            facts.push((
                tr!(lang, "Sequential test", "序贯检验"),
                describe(json!(test)).replace(", margin=null", ""),
            ));
        }
        if self.external_players().next().is_some() {
            facts.push((tr!(lang, "Fallback", "代打"), excerpt(&plan.fallback, 40)));
        }
        if let Some(language) = plan.language {
            facts.push((tr!(lang, "Prompts", "提示词"), language.pick("English", "中文").into()));
        }
        for (label, player) in plan.labels().into_iter().zip(&plan.players) {
            let price = player.price.map(|price| {
                let input = money(price.input);
                let output = money(price.output);
                tr!(
                    lang,
                    "; {input} for a million tokens in, {output} out",
                    "；每百万 token 输入 {input}，输出 {output}"
                )
            });
            let command =
                (player.name.starts_with("cmd:") && label != player.name).then(|| excerpt(&player.name, 600));
            if let Some(about) = player.model.as_ref().map(key_values).or(command) {
                facts.push((label, about + &price.unwrap_or_default()));
            }
        }
        html! { dl { @for (name, fact) in facts { dt { (name) } dd { (fact) } } } }
    }
}
