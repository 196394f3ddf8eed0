//! The lines of a PartyPoker hand that follow its header. 888poker writes the same layout.

use qipai_engine::{Message, message};

use super::history::{Act, History, Item, Player, Summary};
use super::site_lines::{Verb, act, begins_with_any, button, digits, muck, seat_line, street_named};
use super::words::{board, contains_ignoring_case, hole, split_ignoring_case, strip_prefix_ignoring_case};

/// The seat number of a player who posts without being in the list of seats.
pub(super) const UNLISTED: u32 = u32::MAX;

const VERBS: &[Verb] = &[
    ("folds", |_| Ok(Act::Folds(None))),
    ("checks", |_| Ok(Act::Calls(0.0))),
    ("calls", |rest| local_amount(rest).map(Act::Calls)),
    ("bets", |rest| local_amount(rest).map(Act::Adds)),
    ("raises", |rest| match split_ignoring_case(rest, "to ") {
        Some((_, total)) => local_amount(total).map(Act::RaisesTo),
        None => local_amount(rest).map(Act::Adds),
    }),
    ("posts ante", |rest| local_amount(rest).map(Act::Ante)),
    ("posts small blind", |rest| local_amount(rest).map(Act::SmallBlind)),
    ("posts big blind + dead", |rest| local_amount(rest).map(Act::BothBlinds)),
    ("posts big blind", |rest| local_amount(rest).map(Act::BigBlind)),
    ("posts dead blind", |rest| rest.split('+').map(local_amount).sum::<Result<_, _>>().map(Act::BothBlinds)),
    ("posts straddle", |rest| local_amount(rest).map(Act::Straddle)),
    // The newer layout says this after the bet, and without an amount.
    ("is all-in", |rest| match rest.trim_matches([' ', '.']) {
        "" => Ok(Act::Holds(None)),
        rest => local_amount(rest).map(Act::Adds),
    }),
    ("wins", |rest| local_amount(rest).map(Act::Collected)),
    ("collected", |rest| local_amount(rest).map(Act::Collected)),
    ("shows", |rest| hole(rest).map(Act::Holds)),
    ("doesn't show", |rest| hole(rest).map(Act::Holds)),
    ("mucks", muck),
    ("is sitting out", |_| Ok(Act::Waits)),
    ("opted for cash-out", |_| Ok(Act::ChoosesCashOut)),
    ("cashout amount is", |rest| local_amount(rest).map(Act::CashOut)),
];

/// A line that begins with one of these changes nothing. The first two come before the next hand's header.
const HEADINGS: &[&str] = &[
    "#game no",
    "game #",
    "** summary",
    "total number of players",
    "trny:",
    "blinds(",
    "blinds-antes(",
    "board:",
    "creating ",
    "your time bank",
    ">you have options",
    "congratulations to player",
];

/// Neither does a line with one of these in it. Prizes and bounties are no part of the pot.
const NOTICES: &[&str] = &[
    " not show",
    " has joined the table",
    " has left the table",
    " time bank",
    " not respond in time",
    " finished in ",
    " has been moved",
    " has been reconnected",
    " is disconnected",
    " forward folds",
    " bounty",
    " cash-out premium",
    " probabilty is",
];

/// Splits a line like `***** 888poker Hand History for Game 123 *****` into the brand, which may be empty, and
/// the hand's number.
pub(super) fn title(line: &str) -> Option<(&str, &str)> {
    let (brand, rest) = split_ignoring_case(trim(line).strip_prefix("*****")?, "hand history for game")?;
    Some((brand.trim(), rest.trim_start().split([' ', '*']).next()?))
}

/// PartyPoker's client writes null characters between its lines.
pub(super) fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| c == '\0' || c.is_whitespace())
}

/// Reads the first amount in `text`, as the player's own country writes it: `1,500.25`, `1.500,25` or
/// `1 500,25`. These sites have at most two decimals, so three digits after a mark are always thousands.
pub(super) fn local_amount(text: &str) -> Result<f64, Message> {
    const MARKS: [char; 7] = ['.', ',', ' ', '\'', '’', '\u{202f}', '\u{2009}'];
    let unreadable = || message!("an amount is missing or unreadable", "数额缺失或无法识别");
    let (before, mut rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).ok_or_else(unreadable)?);
    let mut plain = String::from(digits(rest));
    rest = &rest[plain.len()..];
    while let Some(after) = rest.strip_prefix(MARKS)
        && let group = digits(after)
        && !group.is_empty()
    {
        let is_thousands = group.len() == 3 && !plain.starts_with('0');
        if plain.contains('.') || !is_thousands && (group.len() > 2 || !rest.starts_with(['.', ','])) {
            return Err(unreadable());
        }
        if !is_thousands {
            plain.push('.');
        }
        plain.push_str(group);
        rest = &after[group.len()..];
    }
    // The figures of `-5`, `$.50` and `10K` are not the whole amount.
    if before.ends_with(['-', '.', ',']) || before.ends_with("-$") || rest.starts_with(['k', 'K', 'M']) {
        return Err(unreadable());
    }
    plain.parse().map_err(|_| unreadable())
}

pub(super) fn read_line<'a>(history: &mut History<'a>, number: usize, line: &'a str) -> Result<(), Message> {
    let line = trim(line);
    let after = |prefix| strip_prefix_ignoring_case(line, prefix);
    // A board that 888poker runs twice has its winnings under these two titles.
    let about_player = after("first runout ").or_else(|| after("second runout ")).unwrap_or(line);
    if let Some((player, act)) = history.after_name(about_player, |rest| act(VERBS, rest)) {
        let act = act?;
        if matches!(act, Act::Collected(_)) {
            end_at(history, number);
        }
        history.act(number, player, act);
    } else if let Some((seat, rest)) = seat_line(line).filter(|_| history.summary.is_none()) {
        // Trackers that export in this layout add each player's statistics.
        let listed = rest.split_once(" ) - ").map_or(rest, |(listed, _)| listed);
        history.seat_listed(seat, listed, local_amount)?;
    } else if let Some((name, cards)) = after("** dealing ").and_then(|rest| rest.split_once("**"))
        && let Some(street) = street_named(name.trim())
    {
        history.deal_in_next_run(number, street, board(cards)?);
    } else if after("** dealing down cards").is_some() {
        // A player who leaves a fast table before the deal is said to fold.
        for (_, item) in &mut history.items {
            if let Item::Act(_, act @ Act::Folds(_)) = item {
                *act = Act::Waits;
            }
        }
    } else if let Some((table, seat)) = button(line) {
        history.button = Some(seat);
        read_table(history, table);
    } else if history.players.is_empty() && begins_with_any(line, &["table ", "tournament #"]) {
        read_table(history, line);
    } else if let Some(rest) = after("main pot:") {
        let rake = split_ignoring_case(rest, "rake:").map(|(_, rake)| local_amount(rake)).transpose()?;
        end_at(history, number).rake = Some(rake.unwrap_or(0.0));
    } else if let Some((player, rest)) =
        history.after_name(line, |rest| strip_prefix_ignoring_case(rest, " balance "))
    {
        history.act(number, player, Act::Holds(hole(rest)?));
        if let Some((_, collected)) = split_ignoring_case(rest, "collected ") {
            history.act(number, player, Act::Collected(local_amount(collected)?));
            end_at(history, number);
        }
    } else if let Some((player, rest)) =
        history.after_name(line, |rest| strip_prefix_ignoring_case(rest, " cashed out "))
    {
        history.act(number, player, Act::ChoosesCashOut);
        history.act(number, player, Act::Holds(hole(rest)?));
    } else if !history.read_dealt(number, line)? && !is_notice(history, line) {
        read_unknown(history, number, line)?;
    }
    Ok(())
}

/// PartyPoker deals in a player who has just joined, but may not list them. Their post seats them.
fn read_unknown<'a>(history: &mut History<'a>, number: usize, line: &'a str) -> Result<(), Message> {
    if let Some((name, _)) = split_ignoring_case(line, " posts big blind")
        && history.summary.is_none()
        && !name.is_empty()
        && history.players.iter().all(|player| player.name != name)
    {
        history.seat(Player { number: UNLISTED, name: name.into(), stack: f64::INFINITY, away: false })?;
        return read_line(history, number, line);
    }
    history.skip_line(number, line)
}

/// Returns where a second player's line begins within `line`. The Mac client loses some line breaks.
pub(super) fn find_joint(history: &History<'_>, line: &str) -> Option<usize> {
    let ends =
        line.match_indices('.').chain(line.match_indices("sitting out")).map(|(at, end)| at + end.len());
    ends.filter(|&at| at < line.len()).find(|&at| {
        let (one, other) = line.split_at(at);
        history.after_name(other, |rest| act(VERBS, rest)).is_some()
            && history.after_name(one, |rest| rest.strip_prefix(' ')).is_some()
    })
}

/// Notes that the hand has come to its end. Most of these histories state no pot and no rake, but a tournament
/// is known to have none.
fn end_at<'h>(history: &'h mut History<'_>, line: usize) -> &'h mut Summary {
    let rake = history.about.tournament.is_some().then_some(0.0);
    history.summary.get_or_insert(Summary { line, rake, ..Summary::default() })
}

/// Reads a text like `Table Oslo 6 Max (Real Money)`, or 888poker's `Tournament #1 $1 + $0.10 - Table #2 (Real Money)`.
fn read_table(history: &mut History<'_>, text: &str) {
    let text = text.rsplit_once('(').map_or(text, |(before, _)| before).trim();
    let table = if begins_with_any(text, &["tournament #"]) {
        let (tournament, table) = split_ignoring_case(text, " - table ").unwrap_or((text, ""));
        history.about.tournament = Some(tournament.into());
        table
    } else {
        strip_prefix_ignoring_case(text, "table ").unwrap_or_default()
    };
    if !table.is_empty() {
        history.about.table = Some(table.into());
    }
}

fn is_notice(history: &History<'_>, line: &str) -> bool {
    let is_chat = history.after_name(line, |rest| rest.strip_prefix(':')).is_some()
        || line.split(' ').next().is_some_and(|speaker| speaker.ends_with(':'));
    line.is_empty()
        || is_chat
        || begins_with_any(line, HEADINGS)
        || NOTICES.iter().any(|notice| contains_ignoring_case(line, notice))
}
