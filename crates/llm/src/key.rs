//! API keys, which must reach no log, record or screen.

use std::fmt;

use serde::Deserialize;

const REDACTED: &str = "[key]";
/// A word that shares this many characters with the key is taken for an echo of it.
const MIN_ECHO_LENGTH: usize = 12;
/// A shorter key is a placeholder for a local server, such as `x` or `none`, and would match ordinary words.
const MIN_KEY_LENGTH: usize = 6;
/// A word of this length with a digit in it may be a key.
const MIN_TOKEN_LENGTH: usize = 20;

/// A secret. The type has no `Display` and no `Serialize`, so it cannot be printed or stored by accident.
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
        f.write_str(REDACTED)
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
    pub(crate) fn redact(&self, text: &str) -> String {
        if self.0.len() < MIN_KEY_LENGTH {
            return text.into();
        }
        let echoes = |word: &str| {
            let masked =
                word.split_once("**").is_some_and(|(head, _)| head.len() >= 3 && self.0.starts_with(head));
            let is_in_word = |part| word.as_bytes().windows(MIN_ECHO_LENGTH).any(|window| window == part);
            masked || self.0.as_bytes().windows(MIN_ECHO_LENGTH).any(is_in_word)
        };
        replace_words(&text.replace(&self.0, REDACTED), echoes)
    }
}

/// Hides whatever looks like a key, for messages about text in which one may have been misplaced.
pub fn hide_tokens(text: &str) -> String {
    replace_words(text, |word| {
        word.starts_with("sk-")
            || word.len() >= MIN_TOKEN_LENGTH && word.contains(|c: char| c.is_ascii_digit())
    })
}

fn replace_words(text: &str, is_secret: impl Fn(&str) -> bool) -> String {
    let is_break = |c: char| !c.is_ascii_alphanumeric() && !"-_*+".contains(c);
    let hide = |piece: &str| {
        let word = piece.trim_end_matches(is_break);
        if is_secret(word) { format!("{REDACTED}{}", &piece[word.len()..]) } else { piece.into() }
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
        assert_eq!(key.redact(text), "密钥[key], '[key]...' or [key] is **wrong**");
        assert_eq!(format!("{key:?}"), "[key]");
    }
}
