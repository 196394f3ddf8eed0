//! Refuses spellings that could be taken for other cards than their writer meant. All text here has been
//! normalized, and so is in lower case.

use qipai_engine::{Lang, Message, message};

use super::lexer::{Interpretation, Token, tokenize};
use crate::rules::{Pattern, Play};

const RANKS: &str = "23456789tjqka0";
const SUITS: &str = "shdc";

/// Words that name a kind of play, and the patterns that fit each.
const PATTERN_WORDS: &[(&[&str], &[Pattern])] = &[
    (&["bomb", "炸弹"], &[Pattern::Bomb, Pattern::Rocket]),
    (&["straight", "顺子"], &[Pattern::Straight, Pattern::PairChain, Pattern::Aeroplane]),
    (&["连对"], &[Pattern::PairChain]),
    (&["pairs"], &[Pattern::PairChain, Pattern::AeroplanePairs, Pattern::FourPairs]),
    (&["triples", "飞机"], &[Pattern::Aeroplane, Pattern::AeroplaneSingles, Pattern::AeroplanePairs]),
];

/// The runs of letters and digits, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).filter_map(move |piece| {
        let start = at;
        at += piece.len();
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        (!word.is_empty()).then_some((start, word))
    })
}

/// A word in which every card but the jokers has its suit.
struct Suited {
    /// The cards without their suits. A comma follows each, which keeps the ranks from spelling a word, and an
    /// ace from being an article.
    plain: String,
    suits: String,
}

/// Reads a word such as `ks`, `10h9h`, or RLCard's `sk` and `s3h4bj`.
fn suited(word: &str) -> Option<Suited> {
    let chars: Vec<char> = word.replace("10", "t").chars().collect();
    let mut cards = Suited { plain: String::new(), suits: String::new() };
    for pair in chars.chunks(2) {
        match *pair {
            [joker @ ('b' | 'r'), 'j'] => cards.plain.push(joker),
            [rank, suit] | [suit, rank] if RANKS.contains(rank) && SUITS.contains(suit) => {
                cards.plain.push(rank);
                cards.suits.push(suit);
            }
            _ => return None,
        }
        cards.plain.push(',');
    }
    (!cards.suits.is_empty()).then_some(cards)
}

/// Takes the suit letters off cards. `s` and `d` also stand for the jokers, so without an `h` or a `c` they
/// are suits only if every card has one. A lone `kd` is accepted as a play, but as a hand it could be two
/// cards.
pub(super) fn without_suits(text: &str, is_play: bool) -> Result<String, Message> {
    let is_plural = |at: usize, word: &str| {
        let before = tokenize(&text[..at], Interpretation::default()).unwrap_or_default();
        word.ends_with('s') && matches!(before.last(), Some(Token::Times(2..) | Token::Number(_)))
    };
    let mut cards = Vec::new();
    let mut has_bare_cards = false;
    for (at, word) in words(text) {
        match suited(word) {
            Some(_) if is_plural(at, word) => {}
            Some(suited) => cards.push((at..at + word.len(), suited)),
            None => has_bare_cards |= word.chars().all(|c| c == '1' || RANKS.contains(c)),
        }
    }
    let suits: String = cards.iter().map(|(_, suited)| suited.suits.as_str()).collect();
    let is_clear_alone = |word: &str| match word {
        // This also names the small joker, where `bj` is the big one.
        _ if word.contains("sj") => text.contains("rj"),
        // RLCard puts the suit first, and has other names for the jokers.
        _ if word.starts_with(['s', 'd']) || text.contains("bj") || text.contains("rj") => true,
        // A lone `9s` may well mean nines.
        _ => is_play && suits == "d",
    };
    let is_clear = suits.contains(['h', 'c'])
        || !has_bare_cards
            && (suits.len() > 1 || cards.iter().all(|(span, _)| is_clear_alone(&text[span.clone()])));
    if let Some((span, ..)) = cards.first().filter(|_| !is_clear) {
        let word = &text[span.clone()];
        return Err(message!(
            "`{word}` could hold a suit, a plural or a joker; leave suits out, and write the jokers as B and R",
            "`{word}` 里的字母可能是花色，也可能是王；请不要写花色，小王写 B，大王写 R"
        ));
    }
    let mut plain = text.to_string();
    for (span, suited) in cards.into_iter().rev() {
        plain.replace_range(span, &suited.plain);
    }
    Ok(plain)
}

/// Refuses notations such as `3x2` and `[11, 11]`, which would give the wrong cards if read a character at a
/// time.
pub(super) fn check_spelling(text: &str) -> Result<(), Message> {
    let chars: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    let multiplies =
        |chars: &[char]| RANKS.contains(chars[0]) && "x×*".contains(chars[1]) && "234".contains(chars[2]);
    if chars.windows(3).any(multiplies) {
        return Err(message!(
            "write each card out, as in `888`, and not a count of it",
            "请逐张写出，例如 888，不要写乘号"
        ));
    }
    if ["三带", "四带", "三帶", "四帶"].iter().any(|name| text.starts_with(name)) {
        return Err(message!(
            "name only the cards, as in `8885`",
            "请只写牌，不写牌型，例如 8885 或 三个8带5"
        ));
    }
    // Programs number the jack 11, and DouZero goes on to 30 for the big joker. Here `11` is two aces.
    let numbers: Option<Vec<u8>> = words(text).map(|(_, word)| word.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| text.is_ascii() && (numbers.len() > 1 || text.starts_with('[')));
    let are_card_numbers = |numbers: Vec<u8>| {
        numbers.iter().all(|number| matches!(number, 2..=17 | 20 | 30))
            && numbers.iter().any(|&number| number > 10)
    };
    if numbers.is_some_and(are_card_numbers) {
        return Err(message!(
            "write the cards above 10 as J, Q, K, A, 2, B and R, not as numbers",
            "比 10 大的牌请写成 J、Q、K、A、2、B、R，不要写数字"
        ));
    }
    Ok(())
}

/// Refuses text that names another pattern than its cards make. Neither "bomb 3" nor `3 (pair)` is a single
/// three.
pub(super) fn check_named_pattern(text: &str, play: Play) -> Result<(), Message> {
    let name = play.pattern.name();
    let cards = without_label(text);
    let is_mislabelled =
        cards != text && !Lang::ALL.iter().any(|&lang| text.ends_with(&format!("({})", name.get(lang))));
    let is_misnamed = |(words, patterns): &(&[&str], &[Pattern])| {
        words.iter().any(|word| cards.contains(word)) && !patterns.contains(&play.pattern)
    };
    if is_mislabelled || PATTERN_WORDS.iter().any(is_misnamed) {
        let cards = play.cards;
        return Err(message!(
            "{cards} is not the kind of play that you named; write out every card",
            "{cards} 不是你说的牌型，请把每张牌都写出来"
        ));
    }
    Ok(())
}

/// Removes the pattern's name from text such as `9 9 (pair)`, which is how the table itself writes a play.
pub(super) fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        Pattern::ALL.iter().any(|pattern| Lang::ALL.iter().any(|&lang| pattern.name().get(lang) == label))
    };
    match text.trim_end_matches(')').rsplit_once('(') {
        Some((cards, label)) if is_label(label) => cards,
        _ => text,
    }
}
