//! Small helpers for text: making input comparable, making other people's text safe to print, and writing numbers.

use unicode_normalization::UnicodeNormalization;

/// Drops what carries no meaning from typed text: case, full-width forms (by NFKC), invisible marks and outer spaces.
pub fn normalize(text: &str) -> String {
    let visible: String = text.nfkc().filter(|&c| !is_invisible(c) && !is_emoji_modifier(c)).collect();
    visible.trim().to_lowercase()
}

/// Makes text safe for a terminal: control characters become spaces, and invisible marks are dropped.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Writes one line of JSON that is safe for a terminal. JSON itself escapes only the first 32 code points.
pub fn printable_json(value: &serde_json::Value) -> String {
    let json = value.to_string();
    let is_unsafe = |c: char| c.is_control() || is_invisible(c);
    if !json.contains(is_unsafe) {
        return json;
    }
    let escape = |c: char| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    json.chars().map(escape).collect()
}

/// One printable line of at most `limit` characters.
pub fn excerpt(text: &str, limit: usize) -> String {
    let line = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= limit {
        return line;
    }
    line.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

/// Puts the first letter in upper case, to start a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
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

/// The zero-width joiner and the variation selectors, which keyboards add to symbols such as suits.
fn is_emoji_modifier(c: char) -> bool {
    matches!(c, '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// The zero-width space, the marks that change the direction of text, and the byte order mark.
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
    fn normalizing_drops_width_case_and_marks() {
        assert_eq!(normalize("\u{feff} ＱＱ，♠\u{fe0f}１０　"), "qq,♠10");
    }

    #[test]
    fn escape_codes_become_harmless() {
        assert_eq!(excerpt("a\x1b[2Jb\r\n\u{9b}c\u{202e}d", 20), "a [2Jb cd");
        assert_eq!(excerpt("一二三四五", 3), "一二…");
    }
}
