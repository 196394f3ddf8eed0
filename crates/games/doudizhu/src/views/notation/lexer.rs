//! Splits normalized text into tokens.

use qipai_engine::{Message, excerpt, message};

use crate::rules::Rank;

/// One way of settling the ambiguous spellings.
#[derive(Clone, Copy, Default)]
pub(super) struct Interpretation {
    /// Whether `BJ` and `RJ` are jokers, and not a joker and a jack. With `None` they are when they stand
    /// alone.
    jokers: Option<bool>,
    /// Whether a dash only separates, as in `333-444-7-9`, and makes no range.
    dash_separates: bool,
    /// Whether `a` is an article, as in "with a 5", and not an ace.
    a_is_article: bool,
}

impl Interpretation {
    /// The default, except that `BJ` and `RJ` are always jokers.
    pub(super) const JOKERS: Interpretation =
        Interpretation { jokers: Some(true), dash_separates: false, a_is_article: false };

    /// Every combination, with the default first.
    pub(super) fn all() -> Vec<Interpretation> {
        let mut all = Vec::new();
        for a_is_article in [false, true] {
            for dash_separates in [false, true] {
                for jokers in [None, Some(true), Some(false)] {
                    all.push(Interpretation { jokers, dash_separates, a_is_article });
                }
            }
        }
        all
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Card(Rank),
    /// A joker of no stated colour.
    Joker,
    Rocket,
    /// A count for the next card, such as "pair of" or 三个.
    Times(u8),
    /// A number in words. "three" is a count before a card, and otherwise a card.
    Number(u8),
    /// A word that joins the ends of a range, such as "to" or 到.
    Through,
    /// A dash, which joins the ends of a range if it can, and otherwise only separates.
    Dash,
    /// Punctuation, or a word that says nothing about the ranks.
    Nothing,
}

/// These are matched in order, so a word comes before any word that it starts with.
#[rustfmt::skip]
const WORDS: &[(&[&str], Token)] = &[
    (&["a bomb", "a straight", "a single", "an ", "pairs", "triples", "of spade", "of heart", "of club", "of diamond"], Token::Nothing),
    (&["a rocket", "the rocket", "rocket", "王炸", "火箭", "双王", "雙王", "对王", "大小王"], Token::Rocket),
    (&["black joker", "small joker", "little joker", "小王", "小鬼"], Token::Card(Rank::SMALL_JOKER)),
    (&["red joker", "big joker", "大王", "大鬼"], Token::Card(Rank::BIG_JOKER)),
    (&["joker", "王", "鬼"], Token::Joker),
    (&["a pair of", "pair of", "pair", "一对", "对子", "对", "一對", "對"], Token::Times(2)),
    (&["a triple", "triple"], Token::Times(3)),
    (&["10", "ten", "十"], Token::Card(Rank::TEN)),
    (&["jack", "勾", "钩"], Token::Card(Rank::JACK)),
    (&["queen", "皮蛋", "圈"], Token::Card(Rank::QUEEN)),
    (&["king", "老k"], Token::Card(Rank::KING)),
    (&["ace", "尖"], Token::Card(Rank::ACE)),
    (&["deuce"], Token::Card(Rank::TWO)),
    (&["one"], Token::Times(1)),
    (&["two"], Token::Number(2)), (&["three"], Token::Number(3)), (&["four"], Token::Number(4)),
    (&["five"], Token::Number(5)), (&["sixes"], Token::Card(Rank::SIX)), (&["six"], Token::Number(6)),
    (&["seven"], Token::Number(7)),
    (&["eight"], Token::Number(8)), (&["nine"], Token::Number(9)),
    (&["through", "to", "到", "至"], Token::Through),
    (&["with", "and", "plus", "single", "straight", "bomb", "play"], Token::Nothing),
    (&["黑桃", "红桃", "红心", "梅花", "草花", "方块", "方片"], Token::Nothing),
    (&["带", "帶", "和", "出", "单张", "顺子", "连对", "飞机", "炸弹"], Token::Nothing),
];

/// The next token and its length in bytes. `before` is the character that precedes `rest`.
fn next_token(rest: &str, before: Option<char>, interpretation: Interpretation) -> Option<(Token, usize)> {
    let ends_word = |at: usize| !rest[at..].starts_with(|c: char| c.is_ascii_alphanumeric());
    let starts_word = !before.is_some_and(|c| c.is_ascii_alphanumeric());
    if let Some((word, token)) = WORDS
        .iter()
        .flat_map(|(words, token)| words.iter().map(move |word| (word, *token)))
        .find(|(word, _)| rest.starts_with(**word))
    {
        let spelt_out = word.ends_with(|c: char| c.is_ascii_alphabetic()) && word.is_ascii();
        let plural = spelt_out && rest[word.len()..].starts_with('s') && ends_word(word.len() + 1);
        let token = match token {
            Token::Number(number) if rest[word.len()..].starts_with(|c| c != ' ') => {
                Token::Card(rank_of_number(number.into())?)
            }
            token => token,
        };
        return Some((token, word.len() + usize::from(plural)));
    }
    let mut characters = rest.chars();
    let first = characters.next()?;
    let second = characters.next();
    let number = "一二三四五六七八九".chars().position(|c| c == first).map(|at| at as u32 + 1);
    let number = number.or(first.to_digit(10)).or(matches!(first, '两' | '兩').then_some(2));
    if let (Some(count @ 1..=4), Some(measure @ ('个' | '张' | '個' | '張'))) = (number, second) {
        return Some((Token::Times(count as u8), first.len_utf8() + measure.len_utf8()));
    }
    let token = match first {
        'b' | 'r'
            if second == Some('j')
                && interpretation.jokers.unwrap_or_else(|| starts_word && ends_word(2)) =>
        {
            return Some((Token::Card(if first == 'b' { Rank::SMALL_JOKER } else { Rank::BIG_JOKER }), 2));
        }
        'a' if interpretation.a_is_article && starts_word && second == Some(' ') => Token::Nothing,
        // Some programs write the jokers as S and D, or as X and D.
        's' => Token::Card(Rank::SMALL_JOKER),
        'd' => Token::Card(Rank::BIG_JOKER),
        'x' => Token::Joker,
        '~' | '〜' => Token::Through,
        '-' | '–' | '—' if !interpretation.dash_separates => Token::Dash,
        _ if !first.is_alphanumeric() => Token::Nothing,
        _ => Token::Card(
            number.map_or_else(|| Rank::try_from(first.to_ascii_uppercase()).ok(), rank_of_number)?,
        ),
    };
    Some((token, first.len_utf8()))
}

/// Reads a digit as a rank. People type `0` for a ten and `1` for an ace.
pub(super) fn rank_of_number(number: u32) -> Option<Rank> {
    match number {
        0 => Some(Rank::TEN),
        1 => Some(Rank::ACE),
        _ => Rank::try_from(char::from_digit(number, 10)?).ok(),
    }
}

pub(super) fn tokenize(text: &str, interpretation: Interpretation) -> Result<Vec<Token>, Message> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let before = text[..at].chars().next_back();
        let (token, length) =
            next_token(&text[at..], before, interpretation).ok_or_else(|| not_a_card(text, at))?;
        let word = &text[at..at + length];
        at += length;
        let is_counted = matches!(tokens.last(), Some(Token::Times(2..) | Token::Number(_)));
        if matches!(token, Token::Card(_)) && !is_counted && word.len() > 1 && word.ends_with('s') {
            return Err(message!(
                "say how many {word}, as in `two {word}`",
                "请说明 {word} 有几张，例如 `two {word}`"
            ));
        }
        // In "three 8s" the s is a plural, not the small joker.
        if is_counted && matches!(token, Token::Card(_)) {
            at += ["s", "'s", "’s"].iter().find(|s| text[at..].starts_with(**s)).map_or(0, |s| s.len());
        }
        if token != Token::Nothing {
            tokens.push(token);
        }
    }
    Ok(tokens)
}

/// The error for the word around the byte offset `at`.
fn not_a_card(text: &str, at: usize) -> Message {
    let start = text[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
    let word = excerpt(text[start..].split_whitespace().next().unwrap_or_default(), 16);
    message!("`{word}` is not a card", "“{word}”不是牌")
}
