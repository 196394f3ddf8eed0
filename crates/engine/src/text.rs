//! Moves and refusals as words, and the care that other people's text needs.

use unicode_normalization::UnicodeNormalization;

use crate::{Game, Lang, Message, Words};

/// The words that the terminal, model seats and position questions share.
pub trait Notation: Game {
    const NAME: Words;
    /// What scores count.
    const UNIT: Words;
    /// What players call one hand.
    const HAND: Words = Words("deal", "局");

    /// Reads a move as a person or a model writes it. The referee decides whether it is legal.
    fn parse(view: &Self::View, text: &str) -> Result<Self::Action, Message>;
    /// The one spelling that programs get. `parse` reads it back.
    fn notate(action: &Self::Action) -> String;
    fn explain(illegal: &Self::Illegal) -> Message;
    /// The rules at this table, complete enough to play by.
    fn rules(view: &Self::View, lang: Lang) -> String;
}

/// Typed text without what carries no meaning: case, full-width forms, invisible marks, outer spaces.
pub fn normalize(text: &str) -> String {
    let visible = |c: &char| !is_invisible(*c) && !matches!(c, '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    text.nfkc().filter(visible).collect::<String>().trim().to_lowercase()
}

/// Text that cannot steer a terminal: control characters become spaces, and direction marks go.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// One line of JSON that cannot steer a terminal either. JSON itself escapes only the first 32 characters.
pub fn printable_json(value: &serde_json::Value) -> String {
    let (json, steers) = (value.to_string(), |c: char| c.is_control() || is_invisible(c));
    if !json.contains(steers) {
        return json;
    }
    json.chars().map(|c| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

/// One printable line of at most `limit` characters.
pub fn excerpt(text: &str, limit: usize) -> String {
    let line = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= limit {
        return line;
    }
    line.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

/// To start a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A share from 0 to 1, as a whole percentage.
pub fn percent(share: impl Into<f64>) -> String {
    // An empty sum is −0, which would print its sign.
    format!("{:.0}%", 100.0 * share.into().abs())
}

/// A number with its thousands set apart.
pub fn grouped(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), (number % 1000).abs()),
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([0, -999, 1000, -1_002_030].map(grouped), ["0", "-999", "1,000", "-1,002,030"]);
    }

    #[test]
    fn folding_drops_width_case_and_marks() {
        assert_eq!(normalize("\u{feff} ＱＱ，♠\u{fe0f}１０　"), "qq,♠10");
    }

    #[test]
    fn escape_codes_become_harmless() {
        assert_eq!(excerpt("a\x1b[2Jb\r\n\u{9b}c\u{202e}d", 20), "a [2Jb cd");
        assert_eq!(excerpt("一二三四五", 3), "一二…");
    }
}
