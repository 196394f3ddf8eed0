//! API keys, which must reach no log, record or screen.

use std::fmt;

use serde::Deserialize;

const HIDDEN: &str = "[key]";
/// A word that shares this many characters with the key is taken for an echo of it.
const TELLING: usize = 12;

/// Has no `Display` and no `Serialize`, so it cannot be printed or stored by accident.
#[derive(Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Key(String);

impl From<String> for Key {
    fn from(pasted: String) -> Key {
        let key = pasted.trim();
        Key(key.strip_prefix("Bearer ").unwrap_or(key).trim().into())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HIDDEN)
    }
}

impl Key {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }

    /// Removes the key from a provider's text, also where it is cut, masked or escaped.
    pub(crate) fn scrub(&self, text: &str) -> String {
        // Local servers take placeholders such as `x` or `none`, which would match ordinary words.
        if self.0.len() < 6 {
            return text.into();
        }
        let echoes = |word: &str| {
            let masked =
                word.split_once("**").is_some_and(|(head, _)| head.len() >= 3 && self.0.starts_with(head));
            masked
                || self
                    .0
                    .as_bytes()
                    .windows(TELLING)
                    .any(|part| word.as_bytes().windows(TELLING).any(|w| w == part))
        };
        replace_words(&text.replace(&self.0, HIDDEN), echoes)
    }
}

/// Hides whatever looks like a key, for messages about text in which one may have been misplaced.
pub fn hide_tokens(text: &str) -> String {
    replace_words(text, |word| {
        word.starts_with("sk-") || word.len() >= 20 && word.contains(|c: char| c.is_ascii_digit())
    })
}

fn replace_words(text: &str, is_secret: impl Fn(&str) -> bool) -> String {
    let is_break = |c: char| !c.is_ascii_alphanumeric() && !"-_*+".contains(c);
    let hide = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        if is_secret(word) { format!("{HIDDEN}{}", &piece[word.len()..]) } else { piece.into() }
    };
    text.split_inclusive(is_break).map(hide).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_cut_and_masked_echoes_are_scrubbed() {
        let key = Key::from(" Bearer sk-abcdefghijklmnopqrstuvwx\n".to_string());
        let text = "密钥sk-abcdefghijklmnopqrstuvwx, 'sk-abcdefghijklm...' or sk-abc****uvwx is **wrong**";
        assert_eq!(key.scrub(text), "密钥[key], '[key]...' or [key] is **wrong**");
        assert_eq!(format!("{key:?}"), "[key]");
    }
}
