//! The first line of a hand in PokerStars' text, which GGPoker, other clients and converters write too.

use qipai_engine::{Message, message};

use super::history::History;
use super::metadata::{read_time, unsupported_variant};
use super::words::{amount, contains_ignoring_case, currency, split_ignoring_case};

/// PokerStars writes the first, and converters the others.
const SPELLINGS: [&str; 7] = [
    "hold'em no limit",
    "holdem no limit",
    "hold’em no limit",
    "no limit texas hold'em",
    "no limit hold'em",
    "no limit holdem",
    "no-limit hold'em",
];
/// Games that differ from Hold'em by one word before its name.
const OTHER_HOLDEMS: [&str; 4] = ["6+ ", "short deck ", "split ", "swap "];

/// The parts of a line like `PokerStars Zoom Hand #123: Hold'em No Limit ...`.
struct Title<'a> {
    site: &'a str,
    hand: &'a str,
    game: &'a str,
}

fn title(line: &str) -> Option<Title<'_>> {
    let (head, game) = line.split_once(':')?;
    let (words, hand) = head.rsplit_once('#')?;
    let (client, kind) = words.trim().rsplit_once(' ')?;
    let hand = hand.trim();
    let is_hand = kind.eq_ignore_ascii_case("hand") || kind.eq_ignore_ascii_case("game");
    if !is_hand
        || client.contains('"')
        || !hand.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    {
        return None;
    }
    let site = match client {
        // After a crash, the client writes the next hand straight after the line that it had begun.
        _ if contains_ignoring_case(client, "pokerstars") => "PokerStars",
        _ if client.eq_ignore_ascii_case("poker") || client.eq_ignore_ascii_case("ggpoker") => "GGPoker",
        // Any other client is known by naming the game as PokerStars does.
        _ if client.len() <= 40
            && ["limit (", "limit - ", "hold'em ("].iter().any(|end| contains_ignoring_case(game, end)) =>
        {
            client
        }
        _ => return None,
    };
    Some(Title { site, hand, game })
}

/// Returns whether a line opens a hand, in whatever language.
pub(super) fn is_header(line: &str) -> bool {
    let Some((head, _)) = line.split_once(':') else { return false };
    head.len() > 11 && (title(line).is_some() || is_translated(head))
}

pub(super) fn is_ggpoker(line: &str) -> bool {
    line.starts_with("Poker Hand") && title(line).is_some()
}

/// Returns whether the start of a line is like `Main PokerStars n°123456789` or `Раздача PokerStars №123456789`.
fn is_translated(head: &str) -> bool {
    head.bytes().filter(u8::is_ascii_digit).count() >= 6
        && head.starts_with(char::is_alphabetic)
        && head.contains("PokerStars")
        && !head.contains(['"', ','])
        && (head.contains(['#', '№', '°', 'º']) || head.contains("Nr"))
}

pub(super) fn not_in_english() -> Message {
    message!(
        "this hand is not in English; have PokerStars save hand histories in English",
        "这手牌的记录不是英文的，请在 PokerStars 中把手牌历史的语言设为英文"
    )
}

/// Starts a history from its first line, and refuses any game but no-limit Hold'em.
pub(super) fn read<'a>(number: usize, line: &str) -> Result<History<'a>, Message> {
    let Title { site, hand, game } = title(line).ok_or_else(not_in_english)?;
    let stakes = SPELLINGS.iter().find_map(|name| split_ignoring_case(game, name)).filter(|(before, _)| {
        let before = before.to_ascii_lowercase();
        !OTHER_HOLDEMS.iter().any(|kind| before.ends_with(kind))
    });
    let Some((_, stakes)) = stakes else { return Err(unsupported_variant(game_name(game))) };
    let (small, big) =
        stakes.split_once('/').ok_or_else(|| message!("the header names no blinds", "标题行里没有盲注"))?;
    let small =
        small.rsplit(['(', ' ']).find(|word| word.contains(|c: char| c.is_ascii_digit())).unwrap_or_default();
    let cap = split_ignoring_case(big, " cap")
        .map(|(before, _)| amount(before.rsplit(' ').next().unwrap_or_default()));

    let mut history = History::new(site, number);
    history.blinds = Some([amount(small)?, amount(big)?]);
    history.cap = cap.transpose()?;
    history.about.hand = Some(hand.into());
    history.about.time = read_time(big);
    if contains_ignoring_case(game, "tournament #") {
        let has_time = history.about.time.is_some();
        let tournament = game.rsplit_once(" - ").filter(|_| has_time).map_or(game, |(before, _)| before);
        history.about.tournament = Some(tournament.trim().into());
    } else {
        history.about.currency = currency(small).into();
    }
    Ok(history)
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
        && !stakes.contains("Limit")
    {
        name = game;
    }
    name.trim()
}
