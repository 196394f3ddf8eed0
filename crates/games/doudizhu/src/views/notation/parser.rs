//! Turns tokens into cards.
//!
//! A few spellings can be read two ways. For a play, each interpretation is tried, and the first that makes a
//! pattern stands.

use qipai_engine::{Message, message, normalize, tr};

use super::ambiguity::{self, without_label};
use super::lexer::{Interpretation, Token, rank_of_number, tokenize};
use crate::rules::{Cards, Play, Rank};

/// The longest text that is read as a move or a hand.
const MAX_CHARACTERS: usize = 400;

/// A count that no deck holds, and that still fits a rank's nibble in [`Cards`].
const TOO_MANY: u8 = 5;

/// Reads cards that are meant as a play from `hand`, which tells what a lone "joker" means. If no
/// interpretation makes a pattern, the default one stands, and the referee explains what is wrong with it.
pub(super) fn read_play(text: &str, hand: Cards) -> Result<Cards, Message> {
    let whole = normalized(text)?;
    let text = ambiguity::without_suits(without_label(&whole), true)?;
    for interpretation in Interpretation::all() {
        if let Ok(cards) = parse(&text, hand, interpretation)
            && let Ok(play) = Play::of(cards)
        {
            ambiguity::check_named_pattern(&whole, play)?;
            return Ok(cards);
        }
    }
    parse(&text, hand, Interpretation::default())
}

/// Reads any cards, such as a hand. No pattern tells which interpretation is meant, so doubtful text is
/// refused.
pub(in crate::views) fn read_cards(text: &str) -> Result<Cards, Message> {
    let text = ambiguity::without_suits(without_label(&normalized(text)?), false)?;
    let with = |interpretation| parse(&text, Cards::NONE, interpretation);
    if text.contains("bj") && text.contains("rj") {
        return with(Interpretation::JOKERS);
    }
    let cards = with(Interpretation::default())?;
    if with(Interpretation::JOKERS).is_ok_and(|other| other != cards) {
        return Err(message!(
            "BJ or RJ among other cards could be a joker, or a joker and a jack; put a space beside it or inside it",
            "与其他牌连写的 BJ 或 RJ 可能是一张王，也可能是王和 J；请用空格隔开"
        ));
    }
    Ok(cards)
}

/// Normalizes text, and refuses it if it is too long or in a notation that would be misread.
fn normalized(text: &str) -> Result<String, Message> {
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

fn parse(text: &str, hand: Cards, interpretation: Interpretation) -> Result<Cards, Message> {
    let tokens = tokenize(text, interpretation)?;
    // Each group is a rank and a count, and consecutive cards of one rank share a group.
    let mut groups = Vec::<(Rank, u8)>::new();
    // Each range is the index of the group that ends it, and the token that made it.
    let mut ranges = Vec::new();
    // This is a count that waits for its card.
    let mut times = None;
    let mut jokers = 0_u8;
    for (at, &token) in tokens.iter().enumerate() {
        let next = &tokens[at + 1..];
        // "three four five" is three cards, while "three fours" and "three 4" count.
        let precedes_card = times.is_none() && matches!(next.first(), Some(Token::Card(_) | Token::Joker));
        let rank = match token {
            Token::Number(count @ 2..=4) | Token::Times(count)
                if precedes_card || token == Token::Times(count) =>
            {
                // In 对88 and "pair: 8 8" the cards are written out, and the count only names them.
                let written_out =
                    next.get(..count.into()).is_some_and(|cards| cards.iter().all(|&card| card == cards[0]));
                times = Some(if written_out { 1 } else { count });
                None
            }
            Token::Number(number) => rank_of_number(number.into()),
            Token::Card(rank) => Some(rank),
            Token::Through | Token::Dash => {
                ranges.push((groups.len(), token));
                None
            }
            Token::Joker => {
                jokers = jokers.saturating_add(times.take().unwrap_or(1));
                None
            }
            Token::Rocket => {
                jokers = jokers.saturating_add(2);
                None
            }
            Token::Times(_) | Token::Nothing => None,
        };
        let Some(rank) = rank else { continue };
        let count = times.take().unwrap_or(1);
        match groups.last_mut() {
            Some((last, total)) if *last == rank => {
                *total = total.saturating_add(count);
                // A dash between equal ranks, as in `3-3`, makes no range.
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

/// The groups that the ranges leave unsaid. Each range is given by the index of the group that ends it.
fn ranks_between(groups: &[(Rank, u8)], ranges: &[(usize, Token)]) -> Result<Vec<(Rank, u8)>, Message> {
    let mut between = Vec::new();
    for &(end, token) in ranges {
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
            _ if token == Token::Dash => {}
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
    cards.checked_add(Cards::of(rank, count.min(TOO_MANY))).ok_or_else(|| {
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
