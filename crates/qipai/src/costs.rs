//! The table of each model's requests, tokens, time and fallbacks, which follows a game or a replay.

use qipai_engine::{Lang, Words};
use qipai_llm::Account;
use qipai_parts::{Line, Tone};

const HEADINGS: [Words; 7] = [
    Words("model", "模型"),
    Words("moves", "步数"),
    Words("requests", "请求"),
    Words("tokens in", "输入 token"),
    Words("out", "输出"),
    Words("seconds", "秒"),
    Words("fallbacks", "代打"),
];

/// Returns no lines if no model has moved.
pub(crate) fn table<'a>(accounts: impl Iterator<Item = (&'a String, &'a Account)>, lang: Lang) -> Vec<Line> {
    let mut rows = vec![HEADINGS.map(|heading| Line::new(Tone::Faint, heading.get(lang))).to_vec()];
    for (name, account) in accounts.filter(|(_, account)| account.moves > 0) {
        let usage = account.usage;
        let counts = [account.moves, usage.requests, usage.input_tokens, usage.output_tokens];
        let causes =
            account.fallbacks.iter().map(|(cause, count)| format!("{} × {count}", cause.words().get(lang)));
        let mut row = vec![Line::new(Tone::Strong, name)];
        row.extend(counts.map(|count| Line::plain(count.to_string())));
        row.push(Line::plain(format!("{:.1}", usage.milliseconds as f64 / 1000.0)));
        row.push(match account.fallback_count() {
            0 => Line::plain("0"),
            _ => Line::new(Tone::Bad, causes.collect::<Vec<_>>().join(", ")),
        });
        rows.push(row);
    }
    if rows.len() == 1 {
        return Vec::new();
    }
    [Line::default()].into_iter().chain(Line::columns(rows, |column| (1..=5).contains(&column))).collect()
}
