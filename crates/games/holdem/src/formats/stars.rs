//! Translates PokerStars' text, which GGPoker, other clients and converters write too.

use qipai_engine::Message;

use super::history::{Act, History, Uncalled};
use super::reading::{Line, TextReader};
use super::words::{amount, contains_ignoring_case, hole, split_ignoring_case, strip_prefix_ignoring_case};
use super::{stars_header, stars_lines};

pub(super) const READER: TextReader = TextReader { markers: &[is_table_line, is_deal_line], translate };

/// Returns whether a line is like `Table 'Elm' 6-max Seat #1 is the button`.
fn is_table_line(line: &str) -> bool {
    strip_prefix_ignoring_case(line.trim_start(), "table '")
        .is_some_and(|rest| contains_ignoring_case(rest, "seat #"))
}

fn is_deal_line(line: &str) -> bool {
    strip_prefix_ignoring_case(line.trim_start(), "*** hole cards ***")
        .is_some_and(|rest| rest.trim().is_empty())
}

fn translate(lines: &[Line]) -> Result<History<'_>, Message> {
    let (first, header) = &lines[0];
    // Some languages leave the header in English, but none the list of seats.
    if lines.get(2).is_some_and(|(_, line)| stars_lines::is_translated_seat(line)) {
        return Err(stars_header::not_in_english().at_line(*first));
    }
    let mut history = stars_header::read(*first, header).map_err(|problem| problem.at_line(*first))?;
    let mut in_summary = false;
    let mut dealt_face_up = Vec::new();
    history.read_lines(&lines[1..], |history, number, line| {
        if in_summary {
            return read_summary_line(history, number, line);
        }
        in_summary = strip_prefix_ignoring_case(line, "*** summary").is_some();
        read_line(history, &mut dealt_face_up, number, line)
    })?;
    if !history.acts().any(|(.., act)| matches!(act, Act::Collected(_) | Act::CashOut(_))) {
        read_summarised_winnings(&mut history, lines)?;
    }
    history.hero = hero(&history, &dealt_face_up);
    Ok(history)
}

/// Returns the player who saved the hand. Where everyone's cards are dealt face up, only a name can tell.
fn hero(history: &History<'_>, dealt_face_up: &[usize]) -> Option<usize> {
    let &first = dealt_face_up.first()?;
    if dealt_face_up.iter().all(|&player| player == first) {
        return Some(first);
    }
    dealt_face_up.iter().copied().find(|&player| history.players[player].name.eq_ignore_ascii_case("hero"))
}

fn read_line<'a>(
    history: &mut History<'a>,
    dealt_face_up: &mut Vec<usize>,
    number: usize,
    line: &'a str,
) -> Result<(), Message> {
    let after = |prefix| strip_prefix_ignoring_case(line, prefix);
    if let Some((player, act)) = history.after_name(line, stars_lines::act) {
        history.act(number, player, act?);
    } else if history.items.is_empty()
        && let Some(seated) = stars_lines::seated(line)
    {
        let (player, currency) = seated?;
        if history.players.is_empty() && !currency.is_empty() {
            history.about.currency = currency.into();
        }
        history.seat(player)?;
    } else if let Some((run, street, cards)) = stars_lines::street(line) {
        history.deal(number, run, street, cards?);
    } else if let Some((player, cards)) = after("dealt to ").and_then(|rest| history.after_name(rest, Some)) {
        let cards = hole(cards)?;
        if cards.is_some() {
            dealt_face_up.push(player);
        }
        history.act(number, player, Act::Holds(cards));
    } else if history.players.is_empty()
        && let Some(rest) = after("table ")
    {
        let (name, button) = stars_lines::table(rest);
        history.about.table = name.map(Into::into);
        history.button = button;
    } else if let Some(rest) = after("cash drop to pot").or_else(|| after("stp added")) {
        history.drop += amount(rest)?;
    } else if let Some(rest) = after("uncalled bet") {
        // Old histories have no such line, and count the bet in the pot.
        history.uncalled = Uncalled::Returned;
        if let Some((chips, name)) = split_ignoring_case(rest, " returned to ")
            && let Some((player, ())) = history.after_name(name, |rest| rest.is_empty().then_some(()))
        {
            history.act(number, player, Act::Returned(amount(chips)?));
        }
    } else if !stars_lines::is_notice(line) {
        history.skip_unknown(number, line)?;
    }
    Ok(())
}

/// Some converters say only in the summary who won, as in `Seat 4: Bo showed [Ad 8h] and won ($4.27)`.
fn read_summarised_winnings<'a>(history: &mut History<'a>, lines: &'a [Line]) -> Result<(), Message> {
    history.read_lines(lines, |history, number, line| {
        let seat_line = strip_prefix_ignoring_case(line, "seat ").and_then(|rest| rest.split_once(": "));
        if let Some((player, rest)) = seat_line.and_then(|(_, rest)| history.after_name(rest, Some)) {
            for prize in rest.split(" won (").skip(1).chain(rest.split(" collected (").skip(1)) {
                history.act(number, player, Act::Collected(amount(prize)?));
            }
        }
        Ok(())
    })
}

/// The summary mostly repeats the play, so only its total, its cards and its cash-outs are read.
fn read_summary_line(history: &mut History<'_>, number: usize, line: &str) -> Result<(), Message> {
    let seat_line = strip_prefix_ignoring_case(line, "seat ").and_then(|rest| rest.split_once(':'));
    if let Some((_, rest)) = seat_line {
        if rest.contains('[')
            && let Some((player, rest)) = history.after_name(rest.trim_start(), Some)
        {
            history.act(number, player, Act::Holds(hole(rest)?));
        }
    } else if let Some((player, Ok(act @ Act::CashOut(_)))) = history.after_name(line, stars_lines::act) {
        history.act(number, player, act);
    } else if history.summary.is_none() {
        match stars_lines::total(number, line) {
            Some(summary) => history.summary = Some(summary?),
            None if stars_lines::is_notice(line) => {}
            None => history.note_unknown(number, line),
        }
    }
    Ok(())
}
