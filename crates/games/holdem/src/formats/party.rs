//! Translates PartyPoker's text, which bwin and its other skins write too, in the old and the new layout.

use qipai_engine::{Message, message};

use super::history::{Act, History, Item, Uncalled};
use super::metadata::{unsupported_variant, write_time};
use super::party_lines::{UNLISTED, find_joint, local_amount, read_line, title, trim};
use super::reading::{Line, TextReader};
use super::site_lines::{is_button_line, no_game_named, stakes};
use super::words::{contains_ignoring_case, strip_prefix_ignoring_case};

pub(super) const READER: TextReader = TextReader { markers: &[is_button_line], translate };

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Unlike 888poker, PartyPoker mostly names no brand.
pub(super) fn is_header(line: &str) -> bool {
    title(line).is_some_and(|(brand, _)| {
        brand.is_empty() || ["party", "bwin"].iter().any(|name| contains_ignoring_case(brand, name))
    })
}

fn translate(lines: &[Line]) -> Result<History<'_>, Message> {
    let (first, header) = &lines[0];
    let mut history = History::new("PartyPoker", *first);
    history.about.hand = title(header).map(|(_, hand)| hand.into());
    history.uncalled = Uncalled::Collected;
    let (number, game) = lines.get(1).ok_or_else(|| no_game_named().at_line(*first))?;
    read_game(&mut history, trim(game)).map_err(|problem| problem.at_line(*number))?;
    history.read_lines(&lines[2..], |history, number, mut line| {
        while let Some(at) = find_joint(history, line) {
            read_line(history, number, &line[..at])?;
            line = &line[at..];
        }
        read_line(history, number, line)
    })?;
    if history.summary.is_some() && !history.acts().any(|(.., act)| is_blind(act)) {
        let problem = || message!("no line says who posted the blinds", "没有哪一行说明谁下了盲注");
        let posts = implied_posts(&history, lines).ok_or_else(|| history.blame((*first, problem())))?;
        history.items.splice(..0, posts.into_iter().map(|item| (*first, item)));
    }
    make_late_small_blinds_live(&mut history);
    place_newcomers(&mut history);
    history.leave_out_the_silent();
    Ok(history)
}

fn is_blind(act: Act) -> bool {
    matches!(act, Act::SmallBlind(_) | Act::BigBlind(_))
}

/// Reads a line like `$5 USD NL Texas Hold'em - TIME` or `20/40 Tourney Texas Holdem Game Table (NL) (…) - TIME`.
fn read_game(history: &mut History<'_>, line: &str) -> Result<(), Message> {
    let (game, time) = line.rsplit_once(" - ").unwrap_or((line, ""));
    let has = |word| contains_ignoring_case(game, word);
    let is_no_limit =
        game.split([' ', '(', ')']).any(|word| word.eq_ignore_ascii_case("nl")) || has("no limit");
    if !is_no_limit || !has("hold") || has("double") || has("short deck") {
        if !["hold", "omaha", "stud", "short deck"].into_iter().any(has) {
            return Err(no_game_named());
        }
        return Err(unsupported_variant(game));
    }
    // The `$5` of an old cash game is its buy-in, so only a pair of amounts gives the blinds.
    let blinds = game.split([' ', '(', ')']).find(|word| word.contains('/'));
    history.blinds = blinds.and_then(|blinds| stakes(blinds, local_amount));
    history.about.time = read_time(time);
    if ["trny", "tourn", "buy-in"].into_iter().any(has) {
        history.about.tournament = Some(game.trim().into());
    }
    Ok(())
}

/// Reads a time like `Sunday, March 31, 09:30:36 CEST 2013` or `Mon Jul 12 13:38:32 EDT 2010`.
fn read_time(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let [_, month, day, clock, ref zone @ .., year] = words[..] else { return None };
    let month = MONTHS.iter().position(|name| strip_prefix_ignoring_case(month, name).is_some())?;
    let mut clock = clock.split(':').map(|part| part.parse().ok());
    let parts = [
        year.parse().ok()?,
        month as i16 + 1,
        day.parse().ok()?,
        clock.next()??,
        clock.next()??,
        clock.next()??,
    ];
    write_time(parts, zone.first().unwrap_or(&""))
}

/// Until 2013 a tournament's history had no blinds, but only a line like `Blinds-Antes(400/800 -25)`. The audit
/// refuses a hand in which they were not the usual ones, as when the small blind is dead.
fn implied_posts(history: &History<'_>, lines: &[Line]) -> Option<Vec<Item>> {
    let level = lines.iter().rev().find_map(|(_, line)| {
        ["blinds(", "blinds-antes("].iter().find_map(|title| strip_prefix_ignoring_case(trim(line), title))
    })?;
    let (blinds, ante) = level.split_once('-').unwrap_or((level, "0"));
    let [small, big] = stakes(blinds, local_amount)?;
    let ante = local_amount(ante).ok()?;
    let button = history.button?;
    // A player who has just been moved to the table is listed, but does nothing.
    let takes_part = |&player: &usize| history.acts().any(|(_, other, _)| other == player);
    let mut order: Vec<usize> = (0..history.players.len()).filter(takes_part).collect();
    order.sort_by_key(|&player| (history.players[player].number <= button, history.players[player].number));
    let (small_blind, big_blind) = match order[..] {
        // Heads-up, the button posts the small blind.
        [big_blind, small_blind] | [small_blind, big_blind, ..] => (small_blind, big_blind),
        _ => return None,
    };
    let lacks_antes = ante > 0.0 && !history.acts().any(|(.., act)| matches!(act, Act::Ante(_)));
    let antes = order.iter().filter(|_| lacks_antes).map(|&player| Item::Act(player, Act::Ante(ante)));
    let blinds = [Item::Act(small_blind, Act::SmallBlind(small)), Item::Act(big_blind, Act::BigBlind(big))];
    Some(antes.chain(blinds).collect())
}

/// On PartyPoker a second small blind is live, as a late big blind is anywhere.
fn make_late_small_blinds_live(history: &mut History<'_>) {
    let is_big_blind = |item: &Item| matches!(item, Item::Act(_, Act::BigBlind(_)));
    for (_, item) in history.items.iter_mut().skip_while(|(_, item)| !is_big_blind(item)) {
        if let Item::Act(player, Act::SmallBlind(amount)) = *item {
            *item = Item::Act(player, Act::BigBlind(amount));
        }
    }
}

/// A player who joined as the hand began is listed with no chips, or not at all. The stack stays unknown, and a
/// missing seat is next after that of whoever posted or moved just before.
fn place_newcomers(history: &mut History<'_>) {
    // The seats are numbered afresh, with gaps that have room for every newcomer.
    const GAP: u32 = 32;
    let big_blind = history.acts().find(|(.., act)| matches!(act, Act::BigBlind(_)));
    let blinds = history
        .acts()
        .filter(|&(line, _, act)| is_blind(act) && big_blind.is_some_and(|(big, ..)| line <= big));
    let moves = history
        .acts()
        .filter(|(.., act)| matches!(act, Act::Folds(_) | Act::Calls(_) | Act::Adds(_) | Act::RaisesTo(_)));
    let turns: Vec<usize> = blinds.chain(moves).map(|(_, player, _)| player).collect();
    for player in history.players.iter_mut().filter(|player| player.number != UNLISTED) {
        player.number = player.number.saturating_mul(GAP);
    }
    history.button = history.button.map(|button| button.saturating_mul(GAP));
    let mut previous = history.button.unwrap_or(0);
    for turn in turns {
        let player = &mut history.players[turn];
        if player.number == UNLISTED {
            player.number = previous.saturating_add(1);
        }
        if player.stack == 0.0 {
            player.stack = f64::INFINITY;
        }
        previous = player.number;
    }
}
