//! The pieces that every site's lines are made of: words in either case, amounts and cards in brackets.

use qipai_engine::{Message, message, read_number};

use crate::cards::{Board, Hole};

#[inline]
pub(super) fn strip_prefix_ignoring_case<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let head = text.as_bytes().get(..word.len())?;
    if head.eq_ignore_ascii_case(word.as_bytes()) { text.get(word.len()..) } else { None }
}

/// Splits `text` around the first `word` in it. The word must be ASCII.
pub(super) fn split_ignoring_case<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let at = text
        .as_bytes()
        .windows(word.len())
        .position(|window| window.eq_ignore_ascii_case(word.as_bytes()))?;
    Some((&text[..at], &text[at + word.len()..]))
}

pub(super) fn contains_ignoring_case(text: &str, word: &str) -> bool {
    split_ignoring_case(text, word).is_some()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Reads the first number in `text`. Its currency may be a sign, or letters such as R$ or Rs.
pub(super) fn amount(text: &str) -> Result<f64, Message> {
    let (before, rest) = text.split_at(text.find(is_digit).unwrap_or(text.len()));
    let (word, following) = rest.split_at(rest.find([' ', '/', '(', ')']).unwrap_or(rest.len()));
    let figures = word.trim_end_matches(|c| !is_digit(c));
    let sign = before.rsplit([' ', '(']).next().unwrap_or_default();
    // The figures of `-5`, `$.50`, `10K` and `1 500` are not the whole amount.
    let is_partial = sign.contains('-')
        || sign.strip_suffix(['.', ',']).is_some_and(|sign| !sign.ends_with(char::is_alphabetic))
        || matches!(&word[figures.len()..], "k" | "K" | "m" | "M" | "万" | "千")
        || following.strip_prefix(' ').is_some_and(|next| next.starts_with(is_digit));
    // Most amounts have no separators, and need none of the work that those take.
    let is_plain = figures.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number = if is_plain { figures.parse().ok() } else { read_number(figures) };
    number
        .filter(|_| !is_partial)
        .ok_or_else(|| message!("an amount is missing or unreadable", "数额缺失或无法识别"))
}

/// Returns the currency's sign in one amount such as `$1.50` or `1.50€`, which is empty for chips.
pub(super) fn currency(amount: &str) -> &str {
    let sign = amount.trim().trim_matches(|c| is_digit(c) || c == '.' || c == ',').trim();
    if sign.len() > 4 { "" } else { sign }
}

/// Returns whether a line that was not understood may change what somebody won. `words` is the line after any
/// player's name, and `currency` the sign of the table's amounts.
pub(super) fn names_amount(words: &str, currency: &str) -> bool {
    let is_action =
        words.starts_with(':') && words.split('[').next().is_some_and(|verb| verb.contains(is_digit));
    let touches_figure = |(at, _): (usize, &str)| {
        words[..at].ends_with(is_digit) || words[at + currency.len()..].starts_with(is_digit)
    };
    is_action || !currency.is_empty() && words.match_indices(currency).any(touches_figure)
}

/// Iterates over what stands in each pair of square brackets.
pub(super) fn brackets(text: &str) -> impl Iterator<Item = &str> {
    text.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0))
}

/// Reads the two cards in a line's first brackets. A player who shows one card, or none, shows no hand,
/// and `XX` stands for a card that stayed hidden.
pub(super) fn hole(text: &str) -> Result<Option<Hole>, Message> {
    match brackets(text).next().map(str::trim) {
        Some(cards) if cards.chars().count() >= 4 && !cards.contains(['X', 'x']) => Hole::read(cards),
        _ => Ok(None),
    }
}

/// Reads the cards in all the brackets of a line.
pub(super) fn board(text: &str) -> Result<Board, Message> {
    let mut cards = String::with_capacity(text.len());
    for part in brackets(text) {
        cards.push_str(part);
        cards.push(' ');
    }
    Board::read(&cards)
}
