//! Parsers for the single lines of a PokerStars or GGPoker history. Matching ignores case. A parser returns
//! `None` for a line of another kind, and an error for a line of its own kind that it cannot read.

use qipai_engine::{Message, message, read_number};

use super::metadata::unsupported_variant;
use crate::cards::{Board, Hole};

/// What a hand's first line says.
pub(super) struct Header {
    pub(super) hand: String,
    pub(super) small_blind: f64,
    pub(super) big_blind: f64,
    pub(super) cap: Option<f64>,
    pub(super) tournament: Option<String>,
    pub(super) time: Option<String>,
}

/// What a line that begins with a player's name says, with its amounts as written.
#[derive(Clone, Copy)]
pub(super) enum PlayerLine {
    Ante(f64),
    SmallBlind(f64),
    BigBlind(f64),
    /// A returning player's small and big blind together.
    BothBlinds(f64),
    Straddle(f64),
    Folds(Option<Hole>),
    Calls(f64),
    Bets(f64),
    RaisesTo(f64),
    Holds(Option<Hole>),
    Mucks,
    Collected(f64),
    /// The player announces a cash-out, whose amount comes later.
    ChoosesCashOut,
    /// The player gets this from the house outside the pots, or pays it if it is negative. Insurance counts
    /// too.
    CashOut(f64),
    /// The player has a seat, but may not have been dealt in.
    Waits,
}

pub(super) fn strip_prefix_ignoring_case<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.get(..word.len()).filter(|head| head.eq_ignore_ascii_case(word)).map(|_| &text[word.len()..])
}

/// Reads the first number in `text`. Its currency may be a sign, or letters such as R$ or Rs.
pub(super) fn amount(text: &str) -> Result<f64, Message> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (before, rest) = text.split_at(text.find(is_digit).unwrap_or(text.len()));
    let (word, following) = rest.split_at(rest.find([' ', '/', '(', ')']).unwrap_or(rest.len()));
    let figures = word.trim_end_matches(|c| !is_digit(c));
    let sign = before.rsplit([' ', '(']).next().unwrap_or_default();
    // The figures of `-5`, `$.50`, `10K` and `1 500` are not the whole amount.
    let is_partial = sign.contains('-')
        || sign.strip_suffix(['.', ',']).is_some_and(|sign| !sign.ends_with(char::is_alphabetic))
        || ["k", "m", "万", "千"].iter().any(|unit| word[figures.len()..].eq_ignore_ascii_case(unit))
        || following.strip_prefix(' ').is_some_and(|next| next.starts_with(is_digit));
    read_number(figures)
        .filter(|_| !is_partial)
        .ok_or_else(|| message!("an amount is missing or unreadable", "数额缺失或无法识别"))
}

/// Returns whether a line that was not understood may change what somebody won, so that skipping it would
/// give a wrong result. `words` is the line after any player's name, and `currency` the sign of the table's
/// amounts.
pub(super) fn moves_money(words: &str, currency: &str) -> bool {
    const HARMLESS: [&str; 9] = [
        " said, ",
        " joins the table",
        " leaves the table",
        " will be allowed to play",
        " seconds",
        " re-buys ",
        " rebuys ",
        " adds ",
        // This is the offer. Its premium and its payment have lines of their own.
        ": get an all-in insurance",
    ];
    let is_digit = |c: char| c.is_ascii_digit();
    let is_action =
        words.starts_with(':') && words.split('[').next().is_some_and(|verb| verb.contains(is_digit));
    let has_cash =
        !currency.is_empty() && words.split(currency).skip(1).any(|rest| rest.starts_with(is_digit));
    let lower = words.to_ascii_lowercase();
    (is_action || has_cash) && !HARMLESS.iter().any(|phrase| lower.contains(phrase))
}

/// Returns the cards in all the square brackets of a line.
pub(super) fn bracketed(text: &str) -> String {
    text.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0)).collect::<Vec<_>>().join(" ")
}

/// Reads two cards in brackets. A player who shows one card shows no hand.
fn hole(text: &str) -> Result<Option<Hole>, Message> {
    let cards = bracketed(text);
    if cards.split_whitespace().count() < 2 && cards.len() < 4 { Ok(None) } else { Hole::read(&cards) }
}

/// Reads a hand's first line, and refuses any game but no-limit Hold'em.
pub(super) fn header(line: &str) -> Result<Header, Message> {
    let (hand, rest) = line.split_once('#').and_then(|(_, rest)| rest.split_once(':')).unwrap_or_default();
    let lower = rest.to_lowercase().replace('’', "'").replace("holdem", "hold'em");
    let stakes = lower.split_once("hold'em no limit").filter(|(before, _)| {
        !["6+ ", "short deck ", "split ", "swap "].iter().any(|kind| before.ends_with(kind))
    });
    let Some((_, stakes)) = stakes else { return Err(unsupported_variant(game_name(rest))) };
    let (small, big) =
        stakes.split_once('/').ok_or_else(|| message!("the header names no blinds", "标题行里没有盲注"))?;
    let cap = big.split_once(" cap").map(|(before, _)| amount(before.rsplit(' ').next().unwrap_or_default()));
    let small = small.rsplit(['(', ' ']).find(|word| word.contains(|c: char| c.is_ascii_digit()));
    let (game, time) = rest.rsplit_once(" - ").unwrap_or_default();
    Ok(Header {
        hand: hand.trim().into(),
        small_blind: amount(small.unwrap_or_default())?,
        big_blind: amount(big)?,
        cap: cap.transpose()?,
        tournament: game.trim().starts_with("Tournament #").then(|| game.trim().into()),
        time: time.contains(':').then(|| time.trim().into()),
    })
}

/// Returns the name of the game in a header, without the tournament's number, the stakes or the time.
fn game_name(header: &str) -> &str {
    let mut name = header.split(" - ").next().unwrap_or_default();
    if name.contains("Tournament #")
        && let Some((_, game)) = name.split_once(", ")
    {
        name = game;
    }
    if let Some((game, stakes)) = name.rsplit_once(" (")
        && !stakes.contains(',')
    {
        name = game;
    }
    name.trim()
}

/// A player in the list of seats that follows the header.
pub(super) struct SeatedPlayer<'a> {
    pub(super) number: u32,
    pub(super) name: &'a str,
    pub(super) stack: f64,
    pub(super) currency: &'a str,
    pub(super) away: bool,
}

/// Reads a line like `Seat 3: name ($10 in chips)`.
pub(super) fn seated(line: &str) -> Option<Result<SeatedPlayer<'_>, Message>> {
    let (number, rest) = strip_prefix_ignoring_case(line, "seat ")?.split_once(": ")?;
    let lower = rest.to_ascii_lowercase();
    let end = lower.rfind(" in chips")?;
    let (name, stack) = rest[..end].rsplit_once(" (")?;
    let away = ["sitting out", "out of hand"].iter().any(|words| lower[end..].contains(words));
    let number = number.parse().ok()?;
    let currency = stack.trim_end_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    Some(amount(stack).map(|stack| SeatedPlayer {
        number,
        name,
        stack,
        currency: if currency.len() > 4 { "" } else { currency },
        away,
    }))
}

/// Reads what follows a player's name at the start of a line.
pub(super) fn player_line(rest: &str) -> Option<Result<PlayerLine, Message>> {
    type Verb = (&'static str, fn(&str) -> Result<PlayerLine, Message>);
    const VERBS: &[Verb] = &[
        (": posts the ante ", |rest| amount(rest).map(PlayerLine::Ante)),
        (": posts ante ", |rest| amount(rest).map(PlayerLine::Ante)),
        (": posts an ante of ", |rest| amount(rest).map(PlayerLine::Ante)),
        (": posts small blind ", |rest| amount(rest).map(PlayerLine::SmallBlind)),
        (": posts big blind ", |rest| amount(rest).map(PlayerLine::BigBlind)),
        (": posts small & big blinds ", |rest| amount(rest).map(PlayerLine::BothBlinds)),
        (": posts missed blind ", |rest| amount(rest).map(PlayerLine::SmallBlind)),
        (": posts straddle ", |rest| amount(rest).map(PlayerLine::Straddle)),
        (": straddle ", |rest| amount(rest).map(PlayerLine::Straddle)),
        (": folds", |rest| hole(rest).map(PlayerLine::Folds)),
        (": checks", |_| Ok(PlayerLine::Calls(0.0))),
        (": calls ", |rest| amount(rest).map(PlayerLine::Calls)),
        (": bets ", |rest| amount(rest).map(PlayerLine::Bets)),
        (": bet & muck folds", |_| Ok(PlayerLine::Mucks)),
        (": bet & muck ", |rest| amount(rest).map(PlayerLine::Bets)),
        (": raises ", |rest| {
            amount(rest.to_ascii_lowercase().split_once("to ").unwrap_or_default().1)
                .map(PlayerLine::RaisesTo)
        }),
        (": shows ", |rest| hole(rest).map(PlayerLine::Holds)),
        (": mucks", |_| Ok(PlayerLine::Mucks)),
        (": sits out", |_| Ok(PlayerLine::Waits)),
        (": is sitting out", |_| Ok(PlayerLine::Waits)),
        (" is sitting out", |_| Ok(PlayerLine::Waits)),
        (" will be allowed to play", |_| Ok(PlayerLine::Waits)),
        (" collected ", |rest| amount(rest).map(PlayerLine::Collected)),
        (" cashed out", |rest| amount(rest.split('|').next().unwrap_or_default()).map(PlayerLine::CashOut)),
        (": chooses to ev cashout", |_| Ok(PlayerLine::ChoosesCashOut)),
        (": receives cashout", |rest| amount(rest).map(PlayerLine::CashOut)),
        (": pays cashout risk", |rest| amount(rest).map(|paid| PlayerLine::CashOut(-paid))),
        (": pay premium of all-in insurance", |rest| amount(rest).map(|paid| PlayerLine::CashOut(-paid))),
        (": get compensation ", |rest| amount(rest).map(PlayerLine::CashOut)),
        (": receives all-in insurance compensation", |rest| amount(rest).map(PlayerLine::CashOut)),
    ];
    VERBS.iter().find_map(|(verb, read)| strip_prefix_ignoring_case(rest, verb).map(read))
}

/// Reads what follows a name in `Dealt to name [Ah Kd]`, or in a summary's `showed [..]` and `mucked [..]`.
pub(super) fn holds(rest: &str) -> Result<PlayerLine, Message> {
    hole(rest.find(']').map_or("", |end| &rest[..=end])).map(PlayerLine::Holds)
}

/// Reads a line like `*** SECOND TURN *** [..] [..]` as the run, counted from 0, and its board so far.
pub(super) fn street(line: &str) -> Option<Result<(usize, Board), Message>> {
    let (title, cards) = line.strip_prefix("***")?.split_once("***")?;
    let title = title.trim().to_ascii_lowercase();
    let run = ["first ", "second ", "third "].iter().position(|ordinal| title.starts_with(ordinal));
    let is_street = ["flop", "turn", "river"].iter().any(|street| title.ends_with(street));
    is_street.then(|| Board::read(&bracketed(cards)).map(|board| (run.unwrap_or(0), board)))
}

/// Reads a line like `Total pot $7.04 | Rake $0.15 | Jackpot $0.07` as the pot, and all that the house kept.
pub(super) fn total(line: &str) -> Option<Result<(f64, f64), Message>> {
    let mut parts = strip_prefix_ignoring_case(line, "total pot")?.split('|').map(amount);
    Some(parts.next()?.and_then(|pot| Ok((pot, parts.sum::<Result<f64, _>>()?))))
}
