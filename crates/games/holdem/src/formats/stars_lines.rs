//! Parsers for the single lines of PokerStars' text. Matching ignores case. A parser returns `None` for a line
//! of another kind, and an error for a line of its own kind that it cannot read.

use qipai_engine::Message;

use super::history::{Act, Player, Street, Summary};
use super::site_lines::{Verb, begins_with_any, raise_to, street_named};
use super::words::{amount, board, contains_ignoring_case, currency, hole, strip_prefix_ignoring_case};
use crate::cards::Board;

/// These follow a name and a colon. The commonest come first.
const MOVES: &[Verb] = &[
    ("folds", |rest| hole(rest).map(Act::Folds)),
    ("checks", |_| Ok(Act::Calls(0.0))),
    ("calls ", |rest| amount(rest).map(Act::Calls)),
    ("bets ", |rest| amount(rest).map(Act::Adds)),
    ("raises ", raise_to),
    ("shows ", |rest| hole(rest).map(Act::Holds)),
    ("mucks", |_| Ok(Act::Mucks)),
    ("collected ", |rest| amount(rest).map(Act::Collected)),
    ("straddle ", |rest| amount(rest).map(Act::Straddle)),
    ("straddles ", |rest| amount(rest).map(Act::Straddle)),
    ("bet & muck folds", |_| Ok(Act::Mucks)),
    ("bet & muck ", |rest| amount(rest).map(Act::Adds)),
    ("sits out", |_| Ok(Act::Waits)),
    ("is sitting out", |_| Ok(Act::Waits)),
    ("chooses to ev cashout", |_| Ok(Act::ChoosesCashOut)),
    ("receives cashout", |rest| amount(rest).map(Act::CashOut)),
    ("pays cashout risk", |rest| amount(rest).map(|paid| Act::CashOut(-paid))),
    ("pay premium of all-in insurance", |rest| amount(rest).map(|paid| Act::CashOut(-paid))),
    ("get compensation ", |rest| amount(rest).map(Act::CashOut)),
    ("receives all-in insurance compensation", |rest| amount(rest).map(Act::CashOut)),
];

/// A word that tells which forced bet is posted, and that bet.
type Post = (&'static str, fn(f64) -> Act);

/// Each converter words `posts the ante 5` in its own way, so the first of these that a line has decides.
const POSTS: [Post; 9] = [
    ("ante", Act::Ante),
    ("small & big", Act::BothBlinds),
    ("small and big", Act::BothBlinds),
    ("straddle", Act::Straddle),
    ("dead", Act::DeadBlind),
    ("big blind", Act::BigBlind),
    ("missed", Act::DeadBlind),
    ("missing", Act::DeadBlind),
    ("small blind", Act::SmallBlind),
];

/// These follow a name and a space.
const REPORTS: &[Verb] = &[
    ("collected ", |rest| amount(rest).map(Act::Collected)),
    ("shows [", |rest| hole(&format!("[{rest}")).map(Act::Holds)),
    ("is sitting out", |_| Ok(Act::Waits)),
    ("will be allowed to play", |_| Ok(Act::Waits)),
    ("cashed out", |rest| amount(rest.split('|').next().unwrap_or_default()).map(Act::CashOut)),
];

/// A line that begins with one of these changes nothing.
const HEADINGS: &[&str] = &[
    "*** hole cards",
    "*** summary",
    "*** show",
    "*** first show",
    "*** second show",
    "*** third show",
    "board",
    "first board",
    "second board",
    "third board",
    "dealt to ",
    "hand was run",
    "betting is capped",
];

/// Neither does a line with one of these in it. Prizes and bounties are no part of the pot.
const NOTICES: &[&str] = &[
    "doesn't show",
    " said, ",
    " joins the table",
    " leaves the table",
    " will be allowed to play",
    " is disconnected",
    " is connected",
    " has timed out",
    " has returned",
    " was removed from the table",
    " is sitting out",
    " sits out",
    " seconds",
    " re-buys ",
    " rebuys ",
    " takes the add-on",
    " adds ",
    ": table deposit ",
    " finished the tournament",
    " wins the tournament",
    " for eliminating ",
    " for splitting the elimination",
    // This is the offer. Its premium and its payment have lines of their own.
    ": get an all-in insurance",
];

/// Reads what follows a player's name at the start of a line.
pub(super) fn act(rest: &str) -> Option<Result<Act, Message>> {
    let (verbs, words) = match rest.strip_prefix(": ").or_else(|| rest.strip_prefix(" : ")) {
        Some(words) => (MOVES, words),
        None => (REPORTS, rest.strip_prefix(' ')?),
    };
    if let Some(what) = strip_prefix_ignoring_case(words, "posts ") {
        let (_, post) = POSTS.iter().find(|(word, _)| contains_ignoring_case(what, word))?;
        return Some(amount(what).map(post));
    }
    verbs.iter().find_map(|(verb, read)| strip_prefix_ignoring_case(words, verb).map(read))
}

pub(super) fn is_notice(line: &str) -> bool {
    begins_with_any(line, HEADINGS) || NOTICES.iter().any(|notice| contains_ignoring_case(line, notice))
}

/// Reads the rest of a line like `Table 'Elm' 6-max Seat #1 is the button` as the name and the button's seat.
pub(super) fn table(rest: &str) -> (Option<&str>, Option<u32>) {
    let quoted = rest.strip_prefix('\'').and_then(|rest| rest.rsplit_once('\''));
    let after_name = quoted.map_or(rest, |(_, after)| after);
    let button = after_name.rsplit_once('#').and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    (quoted.map(|(name, _)| name), button)
}

/// Reads a line like `Seat 3: name ($10 in chips)` as the player and the sign of the currency.
pub(super) fn seated(line: &str) -> Option<Result<(Player<'_>, &str), Message>> {
    const UNIT: &[u8] = b" in chips";
    let (number, rest) = strip_prefix_ignoring_case(line, "seat ")?.split_once(':')?;
    let number = number.parse().ok()?;
    let end = rest.as_bytes().windows(UNIT.len()).rposition(|window| window.eq_ignore_ascii_case(UNIT))?;
    let (name, stack) = rest[..end].rsplit_once('(')?;
    let name = name.strip_prefix(' ')?.strip_suffix(' ')?.into();
    let away = ["sitting out", "out of hand"].iter().any(|words| contains_ignoring_case(&rest[end..], words));
    Some(amount(stack).map(|chips| (Player { number, name, stack: chips, away }, currency(stack))))
}

/// Returns whether a line is like `Platz 3: name ($10 in Chips)`, with another language's word for a seat.
pub(super) fn is_translated_seat(line: &str) -> bool {
    let Some((head, rest)) = line.split_once([':', '：']) else { return false };
    let word = head.trim_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '.');
    !word.eq_ignore_ascii_case("seat")
        && word.chars().all(char::is_alphabetic)
        && head.contains(|c: char| c.is_ascii_digit())
        && rest.contains(['(', '（'])
}

/// Reads a line like `*** SECOND TURN *** [..] [..]` as the run, counted from 0, the street and its cards.
pub(super) fn street(line: &str) -> Option<(usize, Street, Result<Board, Message>)> {
    let (title, cards) = line.strip_prefix("***")?.split_once("***")?;
    let (ordinal, name) = title.trim().rsplit_once(' ').unwrap_or(("first", title.trim()));
    let street = street_named(name)?;
    let run = ["first", "second", "third"].iter().position(|known| known.eq_ignore_ascii_case(ordinal))?;
    Some((run, street, board(cards)))
}

/// Reads a line like `Total pot $7.04 | Rake $0.15 | Jackpot $0.07`.
pub(super) fn total(number: usize, line: &str) -> Option<Result<Summary, Message>> {
    let rest = strip_prefix_ignoring_case(line, "total pot")?;
    Some(summary(number, rest))
}

fn summary(line: usize, text: &str) -> Result<Summary, Message> {
    let mut parts = text.split('|').map(str::trim);
    let pot = amount(parts.next().unwrap_or_default())?;
    let mut rake = 0.0;
    let mut fees = Vec::new();
    for part in parts.filter(|part| !part.is_empty()) {
        let is = |label| strip_prefix_ignoring_case(part, label).is_some();
        if is("rake") {
            rake += amount(part)?;
        } else if !["main pot", "side pot", "stp", "no rake"].into_iter().any(is) {
            fees.push(amount(part)?);
        }
    }
    Ok(Summary { line, pot: Some(pot), rake: Some(rake), fees })
}
