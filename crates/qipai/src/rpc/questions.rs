//! Asks the player for numbers and plays, repeating each question until the answer is valid.

use std::ops::RangeInclusive;

use qipai_engine::{Lang, excerpt, normalize, tr};
use qipai_parts::{Line, Tone};
use qipai_rpc::Play;

use crate::app::{Outcome, Stop};
use crate::console::{self, Keyboard, QUIT};

pub(super) struct Questions {
    keyboard: Keyboard,
    lang: Lang,
}

impl Questions {
    pub(super) fn new(lang: Lang) -> Questions {
        Questions { keyboard: Keyboard::new(), lang }
    }

    /// A bare Enter gives `default`.
    pub(super) fn number(
        &mut self,
        question: &str,
        range: RangeInclusive<u64>,
        default: u64,
    ) -> Outcome<u64> {
        let min = range.start();
        let max = range.end();
        let keys =
            tr!(self.lang, " ({min} to {max}; Enter for {default})", "（{min} 至 {max}，回车为 {default}）");
        let wanted = tr!(self.lang, "a whole number from {min} to {max}", "{min} 至 {max} 的整数");
        self.ask(Line::new(Tone::Strong, question).put(Tone::Faint, keys), &wanted, |text| match text {
            "" => Some(default),
            _ => text.parse().ok().filter(|number| range.contains(number)),
        })
    }

    pub(super) fn play(&mut self) -> Outcome<Play> {
        let question = Line::new(Tone::Strong, self.lang.pick("Hit or stand?", "要牌还是停牌？"))
            .put(Tone::Faint, self.lang.pick(" (h or s)", "（h 要牌，s 停牌）"));
        let wanted = self.lang.pick("h (hit) or s (stand)", "h（要牌）或 s（停牌）");
        // 0 and 1 are the protocol's own numbers.
        self.ask(question, wanted, |text| match text {
            "h" | "hit" | "0" | "要" | "要牌" | "拿" | "拿牌" => Some(Play::Hit),
            "s" | "stand" | "1" | "停" | "停牌" => Some(Play::Stand),
            _ => None,
        })
    }

    fn ask<T>(&mut self, question: Line, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Outcome<T> {
        loop {
            console::show([question.clone()])?;
            let typed = normalize(&self.keyboard.read()?);
            if let Some(answer) = read(&typed) {
                return Ok(answer);
            }
            let complaint = match excerpt(&typed, 30).as_str() {
                word if word == "q" || QUIT.contains(&word) => return Err(Stop::Left),
                "" | "?" | "help" | "帮助" => {
                    tr!(self.lang, "Type {wanted}, or quit to leave.", "请输入 {wanted}，或输入 quit 退出。")
                }
                typed => tr!(
                    self.lang,
                    "`{typed}` is not an option. Type {wanted}.",
                    "`{typed}` 无效，请输入 {wanted}。"
                ),
            };
            console::show([Line::new(Tone::Bad, complaint)])?;
        }
    }
}
