//! Translates the text that the Winning Poker Network wrote until 2019, which opens with `Game started at`.

use qipai_engine::Message;

use super::history::{Act, History, Summary};
use super::metadata::{read_time, unsupported_variant};
use super::reading::Line;
use super::site_lines::{Verb, act, begins_with_any, button, no_game_named, seat_line, stakes};
use super::words::{amount, board, hole, split_ignoring_case, strip_prefix_ignoring_case};
use super::wpn::{CAPS, SITE, reach_cap, street};
use crate::cards::Hole;

const JACKPOT_FEE: f64 = 0.25;
const TITLE: &str = "Game started at:";

/// These follow `Player` and a name. Every amount is what the player adds.
const VERBS: &[Verb] = &[
    ("received a card", |_| Ok(Act::Holds(None))),
    ("folds", |_| Ok(Act::Folds(None))),
    ("checks", |_| Ok(Act::Calls(0.0))),
    ("calls ", |rest| amount(rest).map(Act::Calls)),
    ("bets ", |rest| amount(rest).map(Act::Adds)),
    ("raises ", |rest| amount(rest).map(Act::Adds)),
    ("allin ", |rest| amount(rest).map(Act::Adds)),
    ("has small blind ", |rest| amount(rest).map(Act::SmallBlind)),
    ("has big blind ", |rest| amount(rest).map(Act::BigBlind)),
    ("ante ", |rest| amount(rest).map(Act::Ante)),
    ("posts ante ", |rest| amount(rest).map(Act::Ante)),
    ("posts (", |rest| {
        let is_dead = split_ignoring_case(rest, "dead").is_some();
        amount(rest).map(if is_dead { Act::DeadBlind } else { Act::BigBlind })
    }),
    ("straddle ", |rest| amount(rest).map(Act::Straddle)),
    ("sitting out", |_| Ok(Act::Waits)),
    ("wait bb", |_| Ok(Act::Waits)),
    // The winner of a pot without a showdown "mucks" too, so this says nothing about who wins.
    ("mucks cards", |_| Ok(Act::Holds(None))),
    ("is timed out", |_| Ok(Act::Holds(None))),
];

/// A line that begins with one of these changes nothing. The last two are about a player who has lost their name.
const HEADINGS: &[&str] = &[
    "------ summary",
    "board:",
    "uncalled bet",
    "game ended at",
    "player  is timed out",
    "player  sitting out",
];

/// A file may lack its last line break, so in joined files a header can follow `Game ended at` on its line.
pub(super) fn is_header(line: &str) -> bool {
    let line = line.trim_start();
    begins_with_any(line, &[TITLE]) || line.starts_with("Game ended at") && line.contains(TITLE)
}

pub(super) fn translate(lines: &[Line]) -> Result<History<'_>, Message> {
    let (first, header) = &lines[0];
    let mut history = History::new(SITE, *first);
    history.about.time = split_ignoring_case(header, TITLE).and_then(|(_, time)| read_time(time));
    let game = lines.get(1).and_then(|(_, line)| strip_prefix_ignoring_case(line.trim(), "game id:"));
    let read = game.ok_or_else(no_game_named).and_then(|game| read_game(&mut history, game));
    read.map_err(|problem| problem.at_line(*first))?;

    // The hero's two cards come on a line each.
    let mut first_card = None;
    history.read_lines(&lines[2..], |history, number, line| {
        let about_player =
            strip_prefix_ignoring_case(line.trim_start_matches('*'), "player ").unwrap_or_default();
        let received = |rest| strip_prefix_ignoring_case(rest, " received card:");
        if let Some((player, card)) = history.after_name(about_player, received) {
            let card = board(card)?.first().copied();
            match first_card.take().filter(|&(owner, _)| owner == player).zip(card) {
                Some(((_, one), other)) => history.act(number, player, Act::Holds(Some(Hole([one, other])))),
                None => first_card = card.map(|card| (player, card)),
            }
            history.hero.get_or_insert(player);
            return Ok(());
        }
        read_line(history, number, line, about_player)
    })?;
    Ok(history)
}

/// Reads a text like `123 0.10/0.25 Baryte (JP) (Hold'em)`. It names no limit, and no currency.
fn read_game(history: &mut History<'_>, text: &str) -> Result<(), Message> {
    let (hand, rest) = text.trim().split_once(' ').ok_or_else(no_game_named)?;
    let (blinds, rest) = rest.split_once(' ').ok_or_else(no_game_named)?;
    let (table, game) = rest.rsplit_once('(').ok_or_else(no_game_named)?;
    let game = game.split(')').next().unwrap_or_default();
    if !game.eq_ignore_ascii_case("hold'em") {
        return Err(unsupported_variant(game));
    }
    let table = table.trim();
    history.blinds = stakes(blinds, amount);
    history.about.hand = Some(hand.into());
    // A tournament's table is called like `$10 Freeroll, Table 18`, or has no name. Play money's begins `PM`.
    if table.is_empty() || split_ignoring_case(table, ", table ").is_some() {
        history.about.tournament = Some(format!("Tournament {table}").trim_end().into());
    } else if !table.starts_with("PM") {
        history.about.currency = "$".into();
    }
    history.about.table = Some(table.into()).filter(|_| !table.is_empty());
    Ok(())
}

/// `about_player` is what follows the line's `Player`, and is empty in a line without it.
fn read_line<'a>(
    history: &mut History<'a>,
    number: usize,
    line: &'a str,
    about_player: &str,
) -> Result<(), Message> {
    if history.summary.is_some()
        && let Some((player, rest)) = history.after_name(about_player, Some)
        && let Some((cards, collected)) = split_ignoring_case(rest, "collects:")
    {
        history.act(number, player, Act::Holds(hole(cards)?));
        let collected = amount(collected)?;
        if collected > 0.0 {
            history.act(number, player, Act::Collected(collected));
        }
    } else if let Some((player, act)) = history.after_name(about_player, |rest| act(VERBS, rest)) {
        history.act(number, player, act?);
    } else if let Some((player, act)) = history.after_name(about_player, |rest| act(CAPS, rest)) {
        reach_cap(history, number, player, act?);
    } else if let Some((seat, rest)) = seat_line(line) {
        history.seat_listed(seat, rest, amount)?;
    } else if let Some((run, street)) = street(line) {
        history.deal(number, run, street, board(line)?);
    } else if let Some((_, seat)) = button(line) {
        history.button = Some(seat);
    } else if let Some(rest) = strip_prefix_ignoring_case(line, "pot:") {
        let mut summary = read_total(number, rest)?;
        if summary.fees.is_empty() && history.about.table.as_ref().is_some_and(|table| table.contains("JP")) {
            // The earliest histories do not list the jackpot's fee, which only some pots pay.
            summary.pot = None;
            summary.fees.push(JACKPOT_FEE);
        }
        history.summary = Some(summary);
    } else if !begins_with_any(line, HEADINGS) {
        history.skip_line(number, line)?;
    }
    Ok(())
}

/// Reads a line like `Pot: 612. Rake 2.76. JP fee 0.24`, from after its colon.
fn read_total(line: usize, rest: &str) -> Result<Summary, Message> {
    let mut amounts = rest.split(". ").map(amount);
    let pot = amounts.next().transpose()?;
    let rake = amounts.next().unwrap_or(Ok(0.0))?;
    Ok(Summary { line, pot, rake: Some(rake), fees: amounts.collect::<Result<_, _>>()? })
}
