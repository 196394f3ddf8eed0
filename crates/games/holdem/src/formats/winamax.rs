//! Translates Winamax's text.

use qipai_engine::Message;

use super::history::{Act, History, Summary};
use super::metadata::{read_time, unsupported_variant};
use super::reading::{Line, TextReader};
use super::site_lines::{
    Verb, act, begins_with_any, button, is_button_line, muck, no_game_named, raise_to, seat_line, stakes,
};
use super::stars_lines::street;
use super::words::{amount, contains_ignoring_case, hole, split_ignoring_case, strip_prefix_ignoring_case};

pub(super) const READER: TextReader = TextReader { markers: &[is_button_line], translate };

const TITLE: &str = "Winamax Poker - ";

const VERBS: &[Verb] = &[
    ("folds", |_| Ok(Act::Folds(None))),
    ("checks", |_| Ok(Act::Calls(0.0))),
    ("calls ", |rest| amount(rest).map(Act::Calls)),
    ("bets ", |rest| amount(rest).map(Act::Adds)),
    ("raises ", raise_to),
    ("posts ante ", |rest| amount(rest).map(Act::Ante)),
    ("posts small blind ", |rest| {
        // A returning player's two blinds may be written as one small blind.
        let is_missed = contains_ignoring_case(rest, "out of position");
        amount(rest).map(if is_missed { Act::BothBlinds } else { Act::SmallBlind })
    }),
    ("posts big blind ", |rest| amount(rest).map(Act::BigBlind)),
    ("posts straddle ", |rest| amount(rest).map(Act::Straddle)),
    ("collected ", |rest| amount(rest).map(Act::Collected)),
    ("shows ", |rest| hole(rest).map(Act::Holds)),
    ("mucks", muck),
    ("denies ", |_| Ok(Act::Waits)),
];

const HEADINGS: &[&str] = &["*** ante", "*** pre-flop", "*** show", "*** summary", "board", "uncalled bet"];

/// The house adds money to some pots of its fast games.
const DROPS: &[&str] = &["hold-up to pot", "escape to pot"];

/// A file may lack its last line break, so in joined files a header can begin in the middle of a line.
pub(super) fn is_header(line: &str) -> bool {
    line.len() > 40 && line.contains(TITLE) || begins_with_any(line.trim_start(), &[TITLE])
}

fn translate(lines: &[Line]) -> Result<History<'_>, Message> {
    let (first, header) = &lines[0];
    let mut history = read_header(*first, header).map_err(|problem| problem.at_line(*first))?;
    history.read_lines(&lines[1..], read_line)?;
    history.add_rake_to_pot();
    history.leave_out_the_silent();
    Ok(history)
}

/// Reads a line like `Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (1€/2€) - 2024/03/01 19:22:05 UTC`.
fn read_header<'a>(number: usize, line: &str) -> Result<History<'a>, Message> {
    let (_, line) = split_ignoring_case(line, TITLE).unwrap_or_default();
    let (event, rest) = split_ignoring_case(line, " - handid: #").ok_or_else(no_game_named)?;
    let (hand, rest) = rest.split_once(" - ").ok_or_else(no_game_named)?;
    let (game, rest) = rest.split_once('(').unwrap_or((rest, ""));
    if !["holdem no limit", "hold'em no limit"].iter().any(|name| game.trim().eq_ignore_ascii_case(name)) {
        return Err(unsupported_variant(game));
    }
    let (blinds, time) = rest.split_once(')').unwrap_or_default();
    let mut history = History::new("Winamax", number);
    history.blinds = stakes(blinds, amount);
    history.about.hand = Some(hand.into());
    history.about.time = read_time(time);
    history.about.tournament = begins_with_any(event, &["tournament"]).then(|| event.into());
    Ok(history)
}

fn read_line<'a>(history: &mut History<'a>, number: usize, line: &'a str) -> Result<(), Message> {
    if let Some((player, act)) = history.after_name(line, |rest| act(VERBS, rest)) {
        history.act(number, player, act?);
    } else if let Some((seat, rest)) = seat_line(line) {
        // The summary's seats only repeat the play.
        if history.items.is_empty() {
            history.seat_listed(seat, rest, amount)?;
        }
    } else if let Some((run, street, cards)) = street(line) {
        history.deal(number, run, street, cards?);
    } else if let Some(rest) = strip_prefix_ignoring_case(line, "table:") {
        let name = rest.split_once('\'').and_then(|(_, rest)| rest.rsplit_once('\''));
        history.about.table = name.map(|(name, _)| name.into());
        history.button = button(rest).map(|(_, seat)| seat);
    } else if let Some(rest) = strip_prefix_ignoring_case(line, "total pot") {
        history.summary = Some(read_total(number, rest)?);
    } else if begins_with_any(line, DROPS) {
        history.drop += amount(line)?;
    } else if !history.read_dealt(number, line)? && !begins_with_any(line, HEADINGS) {
        history.skip_line(number, line)?;
    }
    Ok(())
}

/// Reads the rest of a line like `Total pot 3.02€ | Rake 0.34€`. A pot like `6.02k` is rounded, and is not checked.
fn read_total(line: usize, rest: &str) -> Result<Summary, Message> {
    let (pot, rake) = rest.split_once('|').unwrap_or((rest, "No rake"));
    let is_rounded = pot.trim_end().ends_with(['k', 'K', 'm', 'M']);
    let pot = if is_rounded { None } else { Some(amount(pot)?) };
    let rake = if contains_ignoring_case(rake, "no rake") { 0.0 } else { amount(rake)? };
    Ok(Summary { line, pot, rake: Some(rake), fees: Vec::new() })
}
