//! Says in words how a result came about: the rules, and each player's settings, dates, version and prompt.

use maud::{Markup, html};
use qipai_engine::{Lang, Words, excerpt, tr};
use qipai_llm::Account;
use serde_json::{Map, Value, json};

use super::numbers::money;
use super::summary::Report;
use crate::plan::Contestant;

/// A name, and the fact that it stands for.
type Fact = (Words, String);

fn text(value: &Value) -> String {
    excerpt(&value.as_str().map_or_else(|| value.to_string(), Into::into), 200)
}

fn key_values(value: &Value) -> String {
    let pairs = value.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    pairs.map(|(key, value)| format!("{key}={}", text(value))).collect::<Vec<_>>().join(", ")
}

fn list(facts: &[Fact], lang: Lang) -> Markup {
    html! { dl { @for (name, fact) in facts { dt { (name.get(lang)) } dd { (fact) } } } }
}

/// Puts a model's settings into phrases, and leaves out those that it does not have.
fn settings_in_words(settings: &Map<String, Value>, lang: Lang) -> Vec<String> {
    let phrase = |(key, value): (&String, &Value)| {
        let figure = text(value);
        Some(match (key.as_str(), figure.as_str()) {
            ("style", "tool") => tr!(lang, "moves by calling a tool", "通过调用工具走子"),
            ("style", "json") => tr!(lang, "answers in JSON", "用 JSON 回答"),
            ("style", "text") => tr!(lang, "answers in plain text", "用纯文本回答"),
            ("style", _) => tr!(lang, "chooses among the legal moves", "只能在合法选项中选择"),
            ("temperature", _) => tr!(lang, "temperature {figure}", "温度 {figure}"),
            ("max_tokens", _) => tr!(lang, "up to {figure} tokens a reply", "每次回复最多 {figure} token"),
            ("corrections", "0") => tr!(lang, "one try for each move", "每步只有一次机会"),
            ("corrections", _) => {
                tr!(lang, "up to {figure} more tries after a refused move", "被拒绝后最多再试 {figure} 次")
            }
            ("tips", _) => tr!(lang, "the user's own tips", "自定义策略"),
            ("template", _) => tr!(lang, "the user's own prompt", "自定义提示词"),
            ("extra", _) => tr!(lang, "further request parameters ({figure})", "附加请求参数（{figure}）"),
            ("hide", _) => {
                let hidden: Vec<&str> =
                    value.as_array()?.iter().map(|aid| hidden_aid(aid).get(lang)).collect();
                tr!(lang, "does not see {}", "不提供{}", hidden.join(lang.pick(" or ", "、")))
            }
            _ => return None,
        })
    };
    settings.iter().filter_map(phrase).collect()
}

fn hidden_aid(aid: &Value) -> Words {
    match aid.as_str() {
        Some("legal") => Words("the legal moves", "合法选项"),
        Some("tips") => Words("tips", "策略"),
        Some("history") => Words("the history", "经过"),
        _ => Words("what it could work out", "可以自行推算的信息"),
    }
}

/// Describes a player, with a sample of its prompt. It is empty for a bot under its own name.
pub(crate) fn about_player(player: &Contestant, account: &Account, lang: Lang) -> Markup {
    let mut facts: Vec<Fact> = Vec::new();
    if player.player.is_some() || player.name.starts_with("cmd:") {
        facts.push((Words("Player", "选手"), excerpt(player.source(), 600)));
    }
    if let Some(settings) = &player.model {
        facts.extend(settings.get("model").map(|name| (Words("Model", "模型"), text(name))));
        facts.extend(settings.get("url").map(|url| (Words("Address", "地址"), text(url))));
        let mut phrases = settings_in_words(settings, lang);
        if let Some(seconds) = player.identity.as_ref().and_then(|identity| identity.get("deadline")) {
            phrases.push(tr!(lang, "{seconds} seconds a move", "每步限时 {seconds} 秒"));
        }
        facts.push((Words("Settings", "设置"), phrases.join(lang.pick("; ", "；"))));
    }
    if !account.versions.is_empty() {
        let versions = Vec::from_iter(account.versions.iter().map(String::as_str));
        facts.push((Words("Answered as", "服务商返回的版本"), versions.join(", ")));
    }
    if let Some([first, last]) = account.days {
        let days = if first == last {
            first.to_string()
        } else {
            tr!(lang, "{first} to {last}", "{first} 至 {last}")
        };
        facts.push((Words("Played", "日期"), days));
    }
    if let Some(price) = player.price {
        let [input, output] = [price.input, price.output].map(money);
        let words = tr!(
            lang,
            "{input} for a million tokens in, {output} out",
            "每百万 token 输入 {input}，输出 {output}"
        );
        facts.push((Words("Price", "价格"), words));
    }
    html! {
        @if !facts.is_empty() { (list(&facts, lang)) }
        @if let Some(messages) = &player.prompt {
            details {
                summary { (lang.pick("Its prompt, in a sample position", "提示词（示例局面）")) }
                @for message in messages.iter().filter(|message| !message.is_empty()) { pre tabindex="0" { (message) } }
            }
        }
    }
}

impl Report {
    pub(super) fn set_up(&self, lang: Lang) -> Markup {
        let plan = &self.plan;
        let rules = Some(key_values(&json!(plan.rules))).filter(|rules| !rules.is_empty());
        let mut facts =
            vec![(Words("Rules", "规则"), rules.unwrap_or_else(|| tr!(lang, "the usual ones", "默认")))];
        facts.extend(
            plan.exam
                .map(|version| (Words("Exam", "考试"), tr!(lang, "version {version}", "第 {version} 版"))),
        );
        facts.extend(
            plan.sequential.map(|test| (Words("Sequential test", "序贯检验"), key_values(&json!(test)))),
        );
        if self.external_players().next().is_some() {
            let bot = excerpt(&plan.fallback, 40);
            let then = match (plan.has_forfeits(), plan.exam) {
                (true, Some(_)) => tr!(lang, "counts as the worst move", "按最差的着法计"),
                (true, None) => tr!(lang, "forfeits the game", "判负"),
                (false, _) => tr!(lang, "{bot} moves instead", "由 {bot} 代打"),
            };
            facts.push((Words("On a failure", "走不出时"), then));
        }
        facts.extend(
            plan.language
                .map(|language| (Words("Prompts", "提示词"), language.pick("English", "中文").into())),
        );
        html! {
            (list(&facts, lang))
            @for ((label, player), standing) in plan.labels().iter().zip(&plan.players).zip(&self.players) {
                @let about = about_player(player, &standing.account, lang);
                @if !about.0.is_empty() { h3 { (label) } (about) }
            }
        }
    }
}
