//! Says in both languages what clap has found wrong with a command line.

use std::error::Error;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use qipai_engine::{Lang, Message, excerpt, message, tr};

/// The longest piece of a command line that an error repeats.
const MAX_QUOTED: usize = 200;
const SUGGESTIONS: [ContextKind; 3] =
    [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];

pub(super) fn in_words(error: &clap::Error) -> Message {
    Message::new(|lang| {
        let mut lines = vec![problem(error, lang)];
        if let Some(similar) = SUGGESTIONS.into_iter().find_map(|kind| context(error, kind)) {
            lines.push(tr!(lang, "Did you mean {similar}?", "是不是想输入 {similar}？"));
        }
        let choices =
            context(error, ContextKind::ValidValue).or(context(error, ContextKind::ValidSubcommand));
        lines.extend(choices.map(|choices| tr!(lang, "Choose from {choices}.", "可选：{choices}")));
        if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
            lines.push(super::help::finish(&usage.to_string(), lang));
        }
        lines.push(tr!(lang, "For more, add --help.", "加上 --help 可查看说明。"));
        lines.join("\n")
    })
}

fn problem(error: &clap::Error, lang: Lang) -> String {
    let part = |kind| context(error, kind).unwrap_or_default();
    let flag = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let other = part(ContextKind::PriorArg);
    let command = part(ContextKind::InvalidSubcommand);
    match error.kind() {
        ErrorKind::UnknownArgument => tr!(lang, "unexpected argument {flag}", "无法识别参数 {flag}"),
        ErrorKind::InvalidSubcommand => tr!(lang, "there is no command {command}", "没有 {command} 这个命令"),
        ErrorKind::MissingSubcommand => {
            tr!(lang, "{command} needs a word after it", "{command} 后面还缺一项")
        }
        ErrorKind::MissingRequiredArgument => tr!(lang, "these are required: {flag}", "缺少参数：{flag}"),
        ErrorKind::NoEquals => tr!(lang, "{flag} takes its value after `=`", "{flag} 的值要写在 `=` 之后"),
        ErrorKind::TooManyValues => {
            tr!(lang, "{value} is one value too many for {flag}", "{flag} 多了一个值：{value}")
        }
        ErrorKind::ArgumentConflict if other == flag => tr!(lang, "{flag} is given twice", "{flag} 给了两次"),
        ErrorKind::ArgumentConflict => {
            tr!(lang, "{flag} cannot be used with {other}", "{flag} 不能与 {other} 同时使用")
        }
        ErrorKind::InvalidValue if value.is_empty() => tr!(lang, "{flag} needs a value", "{flag} 需要一个值"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let problem = message!("invalid value {value} for {flag}", "{flag} 不能是 {value}");
            error.source().map_or(problem.clone(), |why| reason(why).at(&problem)).get(lang).into()
        }
        ErrorKind::InvalidUtf8 => {
            tr!(lang, "an argument is not valid UTF-8", "有个参数不是有效的 UTF-8 文本")
        }
        other => Message::malformed(other).get(lang).into(),
    }
}

/// Why a value's parser refused it.
fn reason(why: &(dyn Error + 'static)) -> Message {
    match why.downcast_ref::<Message>() {
        Some(message) => message.clone(),
        None if why.is::<ParseIntError>() => message!("give a whole number, 0 or more", "请输入非负整数"),
        None => Message::malformed(why),
    }
}

/// The words that clap has noted under `kind`, each in backticks.
fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let words = match error.get(kind)? {
        ContextValue::String(word) => std::slice::from_ref(word),
        ContextValue::Strings(words) => words,
        _ => return None,
    };
    let quoted =
        words.iter().filter(|word| !word.is_empty()).map(|word| format!("`{}`", excerpt(word, MAX_QUOTED)));
    Some(quoted.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
}
