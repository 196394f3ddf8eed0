//! Chinese and English. Both stand side by side in the code, so a missing translation does not compile.

use std::path::Path;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::text::{excerpt, grouped};

/// A parser may quote any amount of its input.
const MAX_COMPLAINT_CHARS: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Zh];

    /// Reads a language tag or a locale, such as `en`, `zh-CN` or `zh_TW.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        match tag.trim().to_lowercase().split(['_', '-', '.']).next()? {
            "en" | "english" => Some(Lang::En),
            "zh" | "cn" | "chinese" | "中文" => Some(Lang::Zh),
            _ => None,
        }
    }

    /// Chooses the value for this language.
    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Lang::En => en,
            Lang::Zh => zh,
        }
    }
}

/// Formats the English or the Chinese string.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $en:literal, $zh:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($en $(, $argument)*),
            $crate::Lang::Zh => format!($zh $(, $argument)*),
        }
    };
}

/// Formats both strings into a [`Message`].
#[macro_export]
macro_rules! message {
    ($en:literal, $zh:literal $(, $argument:expr)* $(,)?) => {
        $crate::Message::new(|lang| $crate::tr!(lang, $en, $zh $(, $argument)*))
    };
}

/// Fixed text: English, then Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }

    /// Puts a number before a noun whose English plural ends in "s": "1 deal", "2,000 deals" or "2,000 副牌".
    pub fn counted(self, number: u64, lang: Lang) -> String {
        let ending = if lang == Lang::En && number != 1 { "s" } else { "" };
        let number = grouped(number.try_into().unwrap_or(i64::MAX));
        format!("{number} {}{ending}", self.get(lang))
    }
}

/// Words for a person, usually about a problem. Whoever shows them picks the language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    en: String,
    zh: String,
}

impl Message {
    /// Calls `words` once for each language.
    pub fn new(words: impl Fn(Lang) -> String) -> Message {
        Message { en: words(Lang::En), zh: words(Lang::Zh) }
    }

    /// Text that needs no translation, such as a path or a figure.
    pub fn raw(text: impl fmt::Display) -> Message {
        Message::new(|_| text.to_string())
    }

    /// A parser's complaint. Libraries speak only English, so the Chinese says what kind of fault it quotes.
    pub fn malformed(complaint: impl fmt::Display) -> Message {
        let complaint = excerpt(&complaint.to_string(), MAX_COMPLAINT_CHARS);
        message!("{complaint}", "内容的格式不对（{complaint}）")
    }

    /// A failure of the system or of a library, which is quoted in the same way.
    pub fn system(error: impl fmt::Display) -> Message {
        message!("{error}", "系统出错（{error}）")
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.zh)
    }

    /// Prefixes the message with the place where the problem arose.
    #[must_use]
    pub fn at(self, place: &Message) -> Message {
        Message::new(|lang| tr!(lang, "{}: {}", "{}：{}", place.get(lang), self.get(lang)))
    }

    #[must_use]
    pub fn in_file(self, path: &Path) -> Message {
        self.at(&Message::raw(path.display()))
    }

    #[must_use]
    pub fn at_line(self, number: usize) -> Message {
        self.at(&message!("line {number}", "第 {number} 行"))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.en)
    }
}

impl std::error::Error for Message {}

impl Message {
    /// Puts an I/O error into words.
    pub fn io(error: &io::Error) -> Message {
        use io::ErrorKind::*;
        if let Some(message) = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            return message.clone();
        }
        let Words(en, zh) = match error.kind() {
            NotFound => Words("there is no such file", "文件不存在"),
            PermissionDenied => Words("permission denied", "没有权限"),
            AlreadyExists => Words("the file exists, and is left as it is", "文件已存在，不会覆盖"),
            StorageFull | QuotaExceeded => Words("the disk is full", "磁盘已满"),
            ReadOnlyFilesystem => Words("the disk is read-only", "磁盘是只读的"),
            IsADirectory => Words("it is a directory, not a file", "这是文件夹，不是文件"),
            NotADirectory => Words("a part of the path is not a directory", "路径中有一段不是文件夹"),
            InvalidFilename => {
                Words("the name is too long, or not allowed", "文件名太长，或含有不允许的字符")
            }
            ConnectionRefused => Words("the connection was refused", "连接被拒绝"),
            ConnectionReset | ConnectionAborted => Words("the connection was cut", "连接已断开"),
            HostUnreachable | NetworkUnreachable => Words("the host cannot be reached", "无法连接到该主机"),
            AddrInUse => Words("the address is in use", "地址已被占用"),
            AddrNotAvailable => Words("this machine has no such address", "本机没有这个地址"),
            InvalidData | UnexpectedEof => return Message::malformed(error),
            _ => return Message::system(error),
        };
        Message::new(|lang| lang.pick(en, zh).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_english_has_a_plural_and_one_takes_none() {
        let deal = Words("deal", "副牌");
        let english = [0, 1, 2000].map(|number| deal.counted(number, Lang::En));
        assert_eq!(english, ["0 deals", "1 deal", "2,000 deals"]);
        assert_eq!(deal.counted(2000, Lang::Zh), "2,000 副牌");
    }

    #[test]
    fn locales_name_their_language() {
        let langs = ["zh_CN.UTF-8", "zh-Hant-TW", "EN", "C.UTF-8"].map(Lang::from_tag);
        assert_eq!(langs, [Some(Lang::Zh), Some(Lang::Zh), Some(Lang::En), None]);
    }

    #[test]
    fn a_place_is_given_in_both_languages() {
        let problem = message!("too low", "太小").at_line(3);
        assert_eq!(Lang::ALL.map(|lang| problem.get(lang)), ["line 3: too low", "第 3 行：太小"]);
    }
}
