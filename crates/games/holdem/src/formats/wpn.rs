//! Translates the text that the Winning Poker Network has written since 2019. `wpn_old` has the earlier one.

use qipai_engine::Message;

use super::history::{Act, History, Street};
use super::metadata::{read_time, unsupported_variant};
use super::reading::{Line, TextReader};
use super::site_lines::{
    Verb, act, begins_with_any, button, digits, is_button_line, muck, raise_to, seat_line, stakes,
    street_named,
};
use super::words::{
    amount, board, contains_ignoring_case, hole, split_ignoring_case, strip_prefix_ignoring_case,
};
use super::{stars_lines, wpn_old};

pub(super) const SITE: &str = "WPN";
pub(super) const READER: TextReader = TextReader { markers: &[is_button_line], translate };

const VERBS: &[Verb] = &[
    ("folds", |_| Ok(Act::Folds(None))),
    ("checks", |_| Ok(Act::Calls(0.0))),
    ("calls ", |rest| amount(rest).map(Act::Calls)),
    ("bets ", |rest| amount(rest).map(Act::Adds)),
    ("raises ", raise_to),
    ("posts ante ", |rest| amount(rest).map(Act::Ante)),
    ("posts the ante ", |rest| amount(rest).map(Act::Ante)),
    ("posts the small blind ", |rest| amount(rest).map(Act::SmallBlind)),
    ("posts the big blind ", |rest| amount(rest).map(Act::BigBlind)),
    ("posts small blind ", |rest| amount(rest).map(Act::SmallBlind)),
    ("posts big blind ", |rest| amount(rest).map(Act::BigBlind)),
    ("posts dead ", |rest| amount(rest).map(Act::BothBlinds)),
    ("posts straddle ", |rest| amount(rest).map(Act::Straddle)),
    ("posts $", |rest| amount(rest).map(Act::BigBlind)),
    ("straddle", |rest| amount(rest).map(Act::Straddle)),
    ("collected ", |rest| amount(rest).map(Act::Collected)),
    ("shows ", |rest| hole(rest).map(Act::Holds)),
    ("mucks", muck),
    ("does not show", |_| Ok(Act::Holds(None))),
    ("sits out", |_| Ok(Act::Waits)),
    ("is sitting out", |_| Ok(Act::Waits)),
    ("waits for big blind", |_| Ok(Act::Waits)),
];

/// A player who "caps" puts in all that the table's cap allows.
pub(super) const CAPS: &[Verb] = &[("caps ", |rest| amount(rest).map(Act::Adds))];

const HEADINGS: &[&str] = &[
    "*** hole cards",
    "*** show",
    "*** summary",
    "*** run it",
    "main pot",
    "side pot",
    "board",
    "uncalled bet",
];

pub(super) fn is_header(line: &str) -> bool {
    title(line).is_some() || wpn_old::is_header(line)
}

/// Splits a line like `Game Hand #123 - rest` into the hand's number and the rest.
fn title(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let line = strip_prefix_ignoring_case(line, "game ").unwrap_or(line);
    let rest = strip_prefix_ignoring_case(line, "hand #")?;
    let hand = digits(rest);
    Some((hand, rest[hand.len()..].strip_prefix(" - ")?))
        .filter(|(_, rest)| contains_ignoring_case(rest, "limit)"))
}

fn translate(lines: &[Line]) -> Result<History<'_>, Message> {
    let (first, header) = &lines[0];
    let mut history = match title(header) {
        Some((hand, rest)) => {
            let mut history = read_header(*first, hand, rest).map_err(|problem| problem.at_line(*first))?;
            history.read_lines(&lines[1..], read_line)?;
            history
        }
        None => wpn_old::translate(lines)?,
    };
    history.add_rake_to_pot();
    history.leave_out_the_silent();
    Ok(history)
}

/// Reads a header's rest: `Holdem(No Limit) - $1/$2 - TIME`, or for a tournament
/// `Tournament #7 - Holdem(No Limit) - Level 3 (50/100)- TIME`.
fn read_header<'a>(number: usize, hand: &str, text: &str) -> Result<History<'a>, Message> {
    let (head, rest) = split_ignoring_case(text, "limit)").unwrap_or_default();
    let (event, game) = head.rsplit_once(" - ").unwrap_or(("", head));
    let name = game.replace([' ', '\''], "");
    if !name.eq_ignore_ascii_case("holdem(no") {
        return Err(unsupported_variant(&format!("{game}Limit)")));
    }
    let rest = rest.trim_start_matches([' ', '-']);
    let (level, time) = rest.split_once("- ").unwrap_or((rest, ""));
    let mut history = History::new(SITE, number);
    history.blinds = stakes(level.rsplit('(').next().unwrap_or(level), amount);
    history.about.hand = Some(hand.into());
    history.about.time = read_time(time);
    if contains_ignoring_case(event, "tournament") {
        history.about.tournament = Some(format!("{event} - {}", level.trim()));
    }
    Ok(history)
}

fn read_line<'a>(history: &mut History<'a>, number: usize, line: &'a str) -> Result<(), Message> {
    if let Some((player, act)) = history.after_name(line, |rest| act(VERBS, rest)) {
        history.act(number, player, act?);
    } else if let Some((seat, rest)) = seat_line(line) {
        if history.summary.is_some() {
            read_outcome(history, number, rest)?;
        } else if !["will be allowed to play", "waits for big"]
            .iter()
            .any(|words| contains_ignoring_case(rest, words))
        {
            history.seat_listed(seat, rest, amount)?;
        }
    } else if let Some((run, street)) = street(line) {
        history.deal(number, run, street, board(line)?);
    } else if let Some((table, seat)) = button(line) {
        history.about.table = Some(table_name(table).into());
        history.button = Some(seat);
    } else if let Some(summary) = stars_lines::total(number, line) {
        history.summary = Some(summary?);
    } else if let Some((player, act)) = history.after_name(line, |rest| act(CAPS, rest)) {
        reach_cap(history, number, player, act?);
    } else if !history.read_dealt(number, line)? && !begins_with_any(line, HEADINGS) {
        history.skip_line(number, line)?;
    }
    Ok(())
}

/// Reads a summary's line about a seat. Only here is it said what a pot without a showdown brought.
fn read_outcome(history: &mut History<'_>, number: usize, text: &str) -> Result<(), Message> {
    let Some((player, rest)) = history.after_name(text, Some) else { return Ok(()) };
    if rest.contains('[') {
        history.act(number, player, Act::Holds(hole(rest)?));
    }
    if let Some((_, won)) = split_ignoring_case(rest, " won ")
        && !history.acts().any(|(_, other, act)| other == player && matches!(act, Act::Collected(_)))
    {
        history.act(number, player, Act::Collected(amount(won)?));
    }
    Ok(())
}

/// Reads a line like `*** TURN ***` or `*** TURN 2 ***` as the run, counted from 0, and the street.
pub(super) fn street(line: &str) -> Option<(usize, Street)> {
    let title = line.strip_prefix("***")?.split_once("***")?.0.trim();
    let (name, run) = title.split_once(' ').unwrap_or((title, "1"));
    Some((run.parse::<usize>().ok()?.checked_sub(1)?, street_named(name)?))
}

/// Returns the name in `Table '2' 9-max` or `Fort Lupton 9-max`.
fn table_name(text: &str) -> &str {
    let name = text.rsplit_once(' ').filter(|(_, size)| contains_ignoring_case(size, "-max"));
    let name = name.map_or(text, |(name, _)| name);
    strip_prefix_ignoring_case(name, "table '").map_or(name, |name| name.trim_end_matches('\''))
}

/// Enters a bet that reaches the cap. No line states the cap, so it is all that this player has put in.
pub(super) fn reach_cap(history: &mut History<'_>, number: usize, player: usize, act: Act) {
    history.act(number, player, act);
    history.cap = Some(history.put_in(player));
}
