//! What the commands that read many files share: naming a hand, and telling what was left out.

use std::path::PathBuf;

use qipai_catalog::Place;
use qipai_engine::{Lang, Message, grouped, tr};

use crate::console;

/// Names a hand: by its number alone in the only file that was named, and otherwise by its file too.
pub(crate) fn hand_name(paths: &[PathBuf], place: Place<'_>) -> String {
    match paths {
        [only] if only == place.file => format!("#{}", place.in_file),
        _ => format!("{} #{}", place.file.display(), place.in_file),
    }
}

/// Counts the hands and the files that a command leaves out, and tells of the first few on stderr.
pub(crate) struct LeftOut {
    lang: Lang,
    /// How many problems are told one by one.
    max_told: u64,
    pub(crate) hands: u64,
    pub(crate) files: u64,
    pub(crate) repeats: u64,
}

impl LeftOut {
    pub(crate) fn telling(max_told: u64, lang: Lang) -> LeftOut {
        LeftOut { lang, max_told, hands: 0, files: 0, repeats: 0 }
    }

    pub(crate) fn hand(&mut self, name: &str, problem: &Message) {
        self.hands += 1;
        self.tell(&tr!(self.lang, "Skipped {name}: {}", "已跳过 {name}：{}", problem.get(self.lang)));
    }

    /// Counts a hand that is used only as far as its fault.
    pub(crate) fn rest_of_hand(&mut self, name: &str, fault: &Message) {
        self.hands += 1;
        self.tell(&tr!(self.lang, "{name}: {}", "{name}：{}", fault.get(self.lang)));
    }

    /// The problem already names the file.
    pub(crate) fn file(&mut self, problem: &Message) {
        self.files += 1;
        self.tell(&tr!(self.lang, "Skipped {}", "已跳过 {}", problem.get(self.lang)));
    }

    fn tell(&self, text: &str) {
        if self.problems() <= self.max_told {
            console::notify(&text.replace('\n', " "));
        }
    }

    pub(crate) fn problems(&self) -> u64 {
        self.hands + self.files
    }

    /// Tells how many hands were repeats, and how many problems went untold.
    pub(crate) fn tell_the_rest(&self) {
        let untold = self.problems().saturating_sub(self.max_told);
        if untold > 0 {
            let untold = grouped(untold as i64);
            console::notify(&tr!(
                self.lang,
                "Skipped {untold} more. `qipai verify` lists them all.",
                "另有 {untold} 项已跳过，`qipai verify` 会全部列出。"
            ));
        }
        if self.repeats > 0 {
            let repeats = grouped(self.repeats as i64);
            console::notify(&tr!(
                self.lang,
                "Repeated hands, counted once: {repeats}.",
                "重复的牌局只算一次：{repeats} 局。"
            ));
        }
    }
}
