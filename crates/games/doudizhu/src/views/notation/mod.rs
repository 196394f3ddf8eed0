//! Moves as people type them, in either language.
//!
//! A few spellings can be read two ways. Each way is tried, and the one that makes a pattern stands.

mod ambiguity;

use qipai_engine::{Lang, Message, excerpt, message, normalize, tr};

use crate::rules::{Action, Cards, Pattern, Phase, Play, Rank};

/// The longest text that is read as a move or a hand.
const MAX_CHARACTERS: usize = 400;

const PASS: &[&str] = &[
    "pass",
    "p",
    "no",
    "n",
    "skip",
    "过",
    "过牌",
    "不要",
    "不出",
    "不出牌",
    "要不起",
    "不",
    "過",
    "不叫",
    "不抢",
    "不搶",
    "不加倍",
    "不加",
];
const REFUSALS: &[&str] = &["0", "nobid", "nocall", "norob", "nodouble", "decline"];
const YES: &[&str] = &["y", "yes", "是", "要"];
const CLAIM: &[&str] = &["call", "rob", "叫", "叫地主", "抢", "抢地主", "我抢", "搶", "搶地主"];
const DOUBLE: &[&str] = &["double", "加倍", "加"];

pub(crate) fn read_move(text: &str, phase: Phase, hand: Cards) -> Result<Action, Message> {
    let word: String = normalize(text).chars().filter(|&c| c.is_alphanumeric() || c == '-').collect();
    let is = |words: &[&str]| words.contains(&word.as_str());
    Ok(match phase {
        _ if is(PASS) => Action::Pass,
        Phase::Playing | Phase::Dealing | Phase::Over => Action::Play(read_play(text, hand)?),
        _ if is(REFUSALS) => Action::Pass,
        Phase::Calling if is(CLAIM) || is(YES) => Action::Call,
        Phase::Doubling if is(DOUBLE) || is(YES) => Action::Double,
        Phase::Robbing if is(YES) => Action::Rob,
        _ if is(CLAIM) => Action::Rob,
        _ if is(DOUBLE) => Action::Double,
        _ => {
            // `+1` could mean one more than the last bid.
            let bid = read_bid(&word).filter(|_| !normalize(text).contains('+'));
            Action::Bid(bid.ok_or_else(|| crate::views::text::what_to_say(phase))?)
        }
    })
}

fn read_bid(word: &str) -> Option<u8> {
    let number = ["bid", "叫"].iter().fold(word, |word, verb| word.trim_start_matches(verb));
    let number = ["points", "point", "分"].iter().fold(number, |word, unit| word.trim_end_matches(unit));
    match number {
        "一" | "one" => Some(1),
        "两" | "二" | "兩" | "two" => Some(2),
        "三" | "three" => Some(3),
        // The points of `0.3` are gone by now, so only one digit will do.
        _ => number.parse().ok().filter(|_| number.len() == 1),
    }
}

/// Cards meant as a play from `hand`, which tells what a lone "joker" means.
fn read_play(text: &str, hand: Cards) -> Result<Cards, Message> {
    let whole = bounded(text)?;
    let text = ambiguity::without_suits(without_label(&whole), true)?;
    let usual = read(&text, hand, Reading::default());
    let is_play = |cards: &Cards| Play::of(*cards).is_ok();
    let others = Reading::all().filter_map(|reading| read(&text, hand, reading).ok());
    let cards = usual.iter().copied().chain(others).find(is_play).map_or(usual, Ok)?;
    if let Ok(play) = Play::of(cards) {
        ambiguity::check_named_pattern(&whole, play)?;
    }
    Ok(cards)
}

/// Any cards, such as a hand. No pattern tells which reading is meant, so a doubtful one is refused.
pub(crate) fn read_cards(text: &str) -> Result<Cards, Message> {
    let text = ambiguity::without_suits(without_label(&bounded(text)?), false)?;
    let with = |jokers| read(&text, Cards::NONE, Reading { jokers, ..Reading::default() });
    if text.contains("bj") && text.contains("rj") {
        return with(Some(true));
    }
    let cards = with(None)?;
    if with(Some(true)).is_ok_and(|other| other != cards) {
        return Err(message!(
            "BJ or RJ among other cards could be a joker, or a joker and a jack; put a space beside it or inside it",
            "与其他牌连写的 BJ 或 RJ 可能是一张王，也可能是王和 J；请用空格隔开"
        ));
    }
    Ok(cards)
}

fn bounded(text: &str) -> Result<String, Message> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(message!(
            "cards take at most {MAX_CHARACTERS} characters",
            "牌最多 {MAX_CHARACTERS} 个字符"
        ));
    }
    let text = normalize(text).replace('_', " ");
    ambiguity::check_spelling(&text)?;
    Ok(text)
}

/// The table itself writes `9 9 (pair)`.
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        Pattern::ALL.iter().any(|pattern| Lang::ALL.iter().any(|&lang| pattern.name().get(lang) == label))
    };
    let labelled = text.trim_end_matches(')').rsplit_once('(').filter(|(_, label)| is_label(label));
    labelled.map_or(text, |(cards, _)| cards)
}

/// One way of settling the ambiguous spellings.
#[derive(Clone, Copy, Default)]
struct Reading {
    /// Whether `BJ` and `RJ` are jokers, not a joker and a jack. By default, when they stand alone.
    jokers: Option<bool>,
    /// `333-444-7-9` has no range in it.
    dash_separates: bool,
    /// "with a 5" has no ace in it.
    a_is_article: bool,
}

impl Reading {
    fn all() -> impl Iterator<Item = Reading> {
        (0..12).map(|n| Reading {
            jokers: [None, Some(true), Some(false)][n % 3],
            dash_separates: n / 3 % 2 == 1,
            a_is_article: n / 6 % 2 == 1,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Card(Rank),
    /// A joker of no stated colour.
    Joker,
    Rocket,
    /// "pair of", 三个: applies to the next card.
    Times(u8),
    /// "three" is a count before a card, and otherwise a card.
    Number(u8),
    /// "to", 到: it joins the ends of a range.
    Through,
    /// It joins the ends of a range, or only separates.
    Dash,
    Nothing,
}

/// Matched in order, so a word comes before any word that it starts with.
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
    (&["five"], Token::Number(5)), (&["sixes"], Token::Card(Rank(3))), (&["six"], Token::Number(6)),
    (&["seven"], Token::Number(7)),
    (&["eight"], Token::Number(8)), (&["nine"], Token::Number(9)),
    (&["through", "to", "到", "至"], Token::Through),
    (&["with", "and", "plus", "single", "straight", "bomb", "play"], Token::Nothing),
    (&["黑桃", "红桃", "红心", "梅花", "草花", "方块", "方片"], Token::Nothing),
    (&["带", "帶", "和", "出", "单张", "顺子", "连对", "飞机", "炸弹"], Token::Nothing),
];

/// The next token and its length in bytes. `before` is the character that precedes `rest`.
fn token(rest: &str, before: Option<char>, reading: Reading) -> Option<(Token, usize)> {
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
                Token::Card(numbered(number.into())?)
            }
            token => token,
        };
        return Some((token, word.len() + usize::from(plural)));
    }
    let mut characters = rest.chars();
    let (first, second) = (characters.next()?, characters.next());
    let number = "一二三四五六七八九".chars().position(|c| c == first).map(|at| at as u32 + 1);
    let number = number.or(first.to_digit(10)).or(matches!(first, '两' | '兩').then_some(2));
    if let (Some(count @ 1..=4), Some(measure @ ('个' | '张' | '個' | '張'))) = (number, second) {
        return Some((Token::Times(count as u8), first.len_utf8() + measure.len_utf8()));
    }
    let token = match first {
        'b' | 'r' if second == Some('j') && reading.jokers.unwrap_or_else(|| starts_word && ends_word(2)) => {
            return Some((Token::Card(if first == 'b' { Rank::SMALL_JOKER } else { Rank::BIG_JOKER }), 2));
        }
        'a' if reading.a_is_article && starts_word && second == Some(' ') => Token::Nothing,
        's' => Token::Card(Rank::SMALL_JOKER),
        'd' => Token::Card(Rank::BIG_JOKER),
        'x' => Token::Joker,
        '~' | '〜' => Token::Through,
        '-' | '–' | '—' if !reading.dash_separates => Token::Dash,
        _ if !first.is_alphanumeric() => Token::Nothing,
        _ => Token::Card(number.map_or_else(|| Rank::try_from(first.to_ascii_uppercase()).ok(), numbered)?),
    };
    Some((token, first.len_utf8()))
}

fn numbered(number: u32) -> Option<Rank> {
    match number {
        0 => Some(Rank::TEN),
        1 => Some(Rank::ACE),
        _ => Rank::try_from(char::from_digit(number, 10)?).ok(),
    }
}

fn tokens(text: &str, reading: Reading) -> Result<Vec<Token>, Message> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let (token, length) =
            token(&text[at..], text[..at].chars().next_back(), reading).ok_or_else(|| {
                let start = text[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
                let word = excerpt(text[start..].split_whitespace().next().unwrap_or_default(), 16);
                message!("`{word}` is not a card", "“{word}”不是牌")
            })?;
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
        tokens.extend((token != Token::Nothing).then_some(token));
    }
    Ok(tokens)
}

fn read(text: &str, hand: Cards, reading: Reading) -> Result<Cards, Message> {
    let tokens = tokens(text, reading)?;
    // Runs of one rank, and the runs that a range leads into.
    let (mut groups, mut ranges) = (Vec::<(Rank, u8)>::new(), Vec::new());
    let (mut times, mut jokers) = (None, 0_u8);
    for (at, &token) in tokens.iter().enumerate() {
        let next = &tokens[at + 1..];
        // "three four five" is three cards, while "three fours" and "three 4" count.
        let counts = times.is_none() && matches!(next.first(), Some(Token::Card(_) | Token::Joker));
        let rank = match token {
            Token::Number(count @ 2..=4) | Token::Times(count) if counts || token == Token::Times(count) => {
                // In 对88 and "pair: 8 8" the cards are written out, and the count only names them.
                let written_out =
                    next.get(..count.into()).is_some_and(|cards| cards.iter().all(|&card| card == cards[0]));
                times = Some(if written_out { 1 } else { count });
                None
            }
            Token::Number(number) => numbered(number.into()),
            Token::Card(rank) => Some(rank),
            Token::Through | Token::Dash => {
                ranges.push((groups.len(), token));
                None
            }
            Token::Joker | Token::Rocket => {
                jokers =
                    jokers.saturating_add(if token == Token::Rocket { 2 } else { times.take().unwrap_or(1) });
                None
            }
            Token::Times(_) | Token::Nothing => None,
        };
        let Some(rank) = rank else { continue };
        let count = times.take().unwrap_or(1);
        match groups.last_mut() {
            Some((last, so_far)) if *last == rank => {
                *so_far = so_far.saturating_add(count);
                ranges.pop_if(|&mut (end, _)| end == groups.len());
            }
            _ => groups.push((rank, count)),
        }
    }
    let between = ranks_between(&groups, &ranges)?;
    let cards = groups
        .into_iter()
        .chain(between)
        .try_fold(Cards::NONE, |cards, (rank, count)| add(cards, rank, count))?;
    let cards = add_jokers(cards, jokers, hand)?;
    if cards.is_empty() || times.is_some() {
        return Err(message!("name the cards, such as `33` or `34567`", "请写出具体的牌，例如 33 或 34567"));
    }
    Ok(cards)
}

/// What the ranges leave unsaid. Each range is given by the index of the group that ends it.
fn ranks_between(groups: &[(Rank, u8)], ranges: &[(usize, Token)]) -> Result<Vec<(Rank, u8)>, Message> {
    let mut between = Vec::new();
    for &(end, link) in ranges {
        // `3-5-7` is a list.
        let is_chained = ranges.iter().any(|&(other, _)| other.abs_diff(end) == 1);
        match groups.get(end.saturating_sub(1)..=end) {
            Some(&[(Rank::TWO, width), (_, same)]) if width == same && !is_chained => {
                return Err(message!(
                    "a range cannot start at 2, which ranks above the ace",
                    "2 比 A 大，不能作为连牌的起点"
                ));
            }
            // `33-55` is a range, but `333-55` is a triple and a pair.
            Some(&[(from, width), (to, same)]) if width == same && !is_chained => {
                between.extend((from.min(to).0 + 1..from.max(to).0).map(|index| (Rank(index), width)));
            }
            _ if link == Token::Dash => {}
            _ => {
                return Err(message!(
                    "a range has two ends with as many cards each, such as `3 to 7` or `33 to 55`",
                    "连牌的两端张数要相同，例如 3到7 或 33到55"
                ));
            }
        }
    }
    Ok(between)
}

fn add(cards: Cards, rank: Rank, count: u8) -> Result<Cards, Message> {
    cards.checked_add(Cards::of(rank, count.min(5))).ok_or_else(|| {
        let most = Cards::DECK.count(rank);
        Message::new(|lang| {
            tr!(lang, "too many of {}: a deck has {most}", "一副牌只有 {most} 张 {}", rank.face(lang))
        })
    })
}

/// A joker of no stated colour is the one not yet named, or the one in hand.
fn add_jokers(cards: Cards, count: u8, hand: Cards) -> Result<Cards, Message> {
    let unnamed = Cards::ROCKET.without(cards);
    let held = unnamed.without(unnamed.without(hand));
    match u32::from(count) {
        0 => Ok(cards),
        count if count == unnamed.len() => Ok(cards + unnamed),
        1 if held.len() == 1 => Ok(cards + held),
        1 if !unnamed.is_empty() => Err(message!(
            "say which joker: B is the small one, R the big one",
            "请说明是哪张王：小王（B）还是大王（R）"
        )),
        _ => Err(message!("a deck has only two jokers", "一副牌只有两张王")),
    }
}
